import { answerTo } from '@shared/bayes/cases'
import { askedFor, MOST_OPTIONS } from '@shared/bayes/derived'
import type { FittedModel } from '@shared/bayes/fitted'
import { inputsOf } from '@shared/bayes/kinds'
import { levelsIn } from '@shared/bayes/kinds/categorical'
import type { Input } from '@shared/bayes/kinds/kind'
import { lossColumns } from '@shared/bayes/losses'
import type { Classifier } from '@shared/bayes/model'
import type { Draft } from '@shared/project/patch'
import { findColumn } from '@shared/table/columns'
import { naturalOrder } from '@shared/table/natural-order'
import { readNumber } from '@shared/table/number'
import { Eraser } from 'lucide-react'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'
import { Select } from '../../ui/choices'
import { EditInput } from '../../ui/EditInput'
import { Field } from '../../ui/Field'
import { Section } from '../../ui/View'
import { DerivedFields } from './DerivedFields'
import { setAnswer } from './edits'
import { pastAverage } from './past-average'
import { useFirst } from '../../ui/show-more'
import { whySkipped } from './why-skipped'

interface FieldProps {
  input: Input
  value: string
  skipped: boolean
  afresh?: boolean
  hint?: string
  onEdit: (draft: Draft, value: string) => void
}

export function CaseField({ input, value, skipped, afresh, hint: purpose, onEdit }: FieldProps) {
  const form = input.takes === 'category' && input.isDate ? t('derived.date') : undefined
  const hint = purpose ?? form
  const common = { 'aria-label': input.name, 'aria-invalid': skipped }
  const picked = input.takes === 'category' && input.levels.length > 0 && input.levels.length <= MOST_OPTIONS
  // A step may know a category that no past case has.
  const level = picked ? input.levels[levelsIn(input, [value])[0]] : undefined
  return (
    <Field label={input.name} hint={hint} error={skipped ? whySkipped(input, value) : undefined}>
      {picked ? (
        <Select
          {...common}
          value={level ?? value.trim()}
          options={[
            { value: '', label: t('classifier.unknown') },
            ...[
              ...(naturalOrder(input.levels)?.map((at) => input.levels[at]) ?? input.levels),
              ...(level === undefined && value.trim() ? [value.trim()] : []),
            ].map((each) => ({ value: each, label: each })),
          ]}
          onChange={(chosen) => edit((draft) => onEdit(draft, chosen))}
        />
      ) : (
        <EditInput
          {...common}
          afresh={afresh}
          multiline={input.takes === 'text'}
          value={value}
          placeholder={t('classifier.unknown')}
          onEdit={onEdit}
        />
      )}
    </Field>
  )
}

interface Props {
  classifier: Classifier
  model: FittedModel
  skipped: readonly Input[]
}

export function CaseForm({ classifier: { id, case: answers }, model, skipped }: Props) {
  const used = inputsOf(model.features)
  const inputs = askedFor(model, used)
  const [shown, more] = useFirst(inputs, 40)
  const lacking = (among: Input[]) => (input: Input) => findColumn({ columns: among }, input.name) < 0
  const ofLoss = lossColumns(model.loss)
    .map((name): Input => ({ name, takes: 'number' }))
    .filter(lacking(used))
  const onlyForLoss = askedFor(model, ofLoss).filter(lacking(inputs))
  function field(input: Input, hint?: string) {
    const { name, takes } = input
    const value = answerTo(answers, name)
    const mean = pastAverage(model, input)
    const isUnread = takes === 'number' && value.trim() !== '' && Number.isNaN(readNumber(value))
    return (
      <CaseField
        key={name}
        input={input}
        hint={mean ? t('classifier.average', { mean }) : hint}
        value={value}
        skipped={isUnread || skipped.some((each) => each.name === name)}
        onEdit={(draft, text) => setAnswer(draft, id, name, text)}
      />
    )
  }
  // The working lists what is known.
  const clear = (
    <Button
      variant="quiet"
      icon={Eraser}
      disabled={answers.length === 0}
      onClick={() => edit((draft) => draft.update('classifiers', id, { case: [] }))}
    >
      {t('classifier.clear')}
    </Button>
  )
  return (
    <Section title={t('classifier.theCase')} hint={t('classifier.theCaseHint')} actions={clear}>
      <div className="case-fields">
        {shown.map((input) => field(input))}
        {onlyForLoss.map((input) => field(input, t('losses.forLoss')))}
        <DerivedFields model={model} inputs={[...used, ...ofLoss]} answers={answers} skipped={skipped} typed={field} />
      </div>
      {more}
    </Section>
  )
}
