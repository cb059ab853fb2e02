import { answerTo } from '@shared/bayes/cases'
import { askedFor, fieldsOf } from '@shared/bayes/derived'
import type { FittedModel } from '@shared/bayes/fitted'
import { inputsOf } from '@shared/bayes/kinds'
import type { Input } from '@shared/bayes/kinds/kind'
import type { Classifier } from '@shared/bayes/model'
import type { Draft } from '@shared/project/patch'
import { foldText } from '@shared/table/text'
import type { FormulaScope } from '@shared/tree/formula-scope'
import { t } from '../../../state/language'
import { edit } from '../../../state/project'
import { CaseField } from '../../classifier/CaseForm'
import { pastAverage } from '../../classifier/past-average'
import { DerivedFields } from '../../classifier/DerivedFields'
import { useFirst } from '../../../ui/show-more'
import { Button } from '../../../ui/Button'
import { FormulaField } from '../../../ui/FormulaInput'

interface Props {
  answers: Classifier['case']
  /** With their formulas worked out. */
  values: Classifier['case']
  scope: FormulaScope
  model: FittedModel
  skipped: readonly Input[]
  onAnswer: (draft: Draft, feature: string, value: string) => void
}

export function LinkedCase({ answers, values, scope, model, skipped, onAnswer }: Props) {
  const [shown, more] = useFirst(askedFor(model), 12)
  const used = new Set(fieldsOf(model).map(({ name }) => foldText(name)))
  const unused = answers.map(({ feature }) => feature).filter((feature) => !used.has(foldText(feature)))

  function field(input: Input) {
    const { name } = input
    // Afresh, so that a node does not pick up partners whose case it passes through on the way from 1 to 100.
    const props = {
      afresh: true,
      value: answerTo(answers, name),
      onEdit: (draft: Draft, value: string) => onAnswer(draft, name, value),
    }
    if (input.takes !== 'number')
      return <CaseField key={name} input={input} skipped={skipped.some((each) => each.name === name)} {...props} />
    const mean = pastAverage(model, input)
    const placeholder = mean ? t('link.unknownAverage', { mean }) : t('classifier.unknown')
    return <FormulaField key={name} label={name} scope={scope} placeholder={placeholder} {...props} />
  }

  function dropUnused(draft: Draft): void {
    for (const feature of unused) onAnswer(draft, feature, '')
  }
  return (
    <>
      <p className="hint">{t('link.caseHint')}</p>
      {shown.map(field)}
      {more}
      <DerivedFields model={model} inputs={inputsOf(model.features)} answers={values} skipped={skipped} typed={field} />
      {unused.length > 0 && <Button onClick={() => edit(dropUnused)}>{t('link.dropUnused', { names: unused })}</Button>}
    </>
  )
}
