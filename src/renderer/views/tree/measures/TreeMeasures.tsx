import { inOrder } from '@shared/project/document'
import { amountOf, setEndAmount, setPrice } from '@shared/project/edits/measures'
import { isReversed, measureHeading, priceEffect, priceLabel } from '@shared/report/tree/measures'
import type { Measure } from '@shared/tree/model'
import { turnPrice } from '@shared/tree/prices'
import type { Solution } from '@shared/tree/solution'
import { Pencil } from 'lucide-react'
import { runCommand } from '../../../state/command'
import { leaveOnEnter } from '../../../state/editor'
import { t, useLanguage } from '../../../state/language'
import { edit, useProject } from '../../../state/project'
import { IconButton } from '../../../ui/Button'
import { Checkbox } from '../../../ui/choices'
import { FormulaField, useFormulaScope } from '../../../ui/FormulaInput'
import { Notice } from '../../../ui/Notice'
import { Section } from '../../../ui/View'
import { useEndScope } from '../PathValues'
import { measuresCommand } from './commands'

interface Props {
  solution: Solution
  measure: Measure
}

function problemIn({ solution: { tree, problems }, measure }: Props, field: 'prices' | 'endMeasures') {
  const item = tree[field].findIndex((each) => each.measure === measure.id)
  return problems.find(({ place }) => 'tree' in place && place.field === field && place.item === item)
}

function Price(props: Props) {
  const { solution, measure } = props
  const { tree } = solution
  const reader = { tree, t, language: useLanguage() }
  const scope = useFormulaScope()
  const stored = amountOf(tree.prices, measure.id)
  const found = stored.trim() ? scope.evaluateMoney(stored, tree) : 0
  const price = typeof found === 'number' ? found : 0
  const problem = problemIn(props, 'prices')
  return (
    <>
      <FormulaField
        label={priceLabel(measure, reader)}
        placeholder={t('amounts.noPrice')}
        hint={price ? priceEffect(measure, price, reader) : undefined}
        scope={scope}
        money={tree}
        per={measure.unit}
        // Its span counts within the stored text, which may have another sign.
        problem={problem && { ...problem, span: undefined }}
        value={turnPrice(stored, measure, tree)}
        onEdit={(draft, text) => setPrice(draft, tree.id, measure.id, turnPrice(text, measure, tree))}
        onKeyDown={leaveOnEnter}
      />
      {isReversed(measure, price, solution) && (
        <Notice tone="warning">{t(`amounts.${measure.objective}Reversed`, { name: measure.name })}</Notice>
      )}
    </>
  )
}

function AtEveryEnd(props: Props) {
  const { solution, measure } = props
  const { tree, measures } = solution
  const failing = measures.find((each) => each.measure.id === measure.id)?.atEnd.findLastIndex(Number.isNaN)
  return (
    <FormulaField
      label={t('amounts.atEveryEnd', { name: measure.name })}
      scope={useEndScope(solution, failing)}
      counts={measure.unit}
      problem={problemIn(props, 'endMeasures')}
      value={amountOf(tree.endMeasures, measure.id)}
      onEdit={(draft, text) => setEndAmount(draft, tree.id, measure.id, text)}
      onKeyDown={leaveOnEnter}
    />
  )
}

/** The one way in for a project that has no measures. */
export const MeasuresOffer = () =>
  useProject(({ measures }) => measures.size === 0) && (
    <button className="link" onClick={() => runCommand(measuresCommand)}>
      {t('amounts.offer')}
    </button>
  )

/** What a tree says of each of the project's measures. */
export function TreeMeasures({ solution }: { solution: Solution }) {
  const { id, hiddenMeasures } = solution.tree
  const measures = inOrder(useProject((project) => project.measures))
  if (measures.length === 0) return null
  function show(measure: Measure, isShown: boolean) {
    const hidden = measures.filter((each) => (each === measure ? !isShown : hiddenMeasures.includes(each.id)))
    edit((draft) => draft.update('trees', id, { hiddenMeasures: hidden.map((each) => each.id) }))
  }
  return (
    <Section
      title={t('amounts.title')}
      actions={<IconButton icon={Pencil} label={t('amounts.command')} onClick={() => runCommand(measuresCommand)} />}
    >
      {measures.map((measure) => (
        <div key={measure.id} className="tree-measure stack" role="group" aria-label={measure.name}>
          <h3>{measureHeading(measure)}</h3>
          <Price solution={solution} measure={measure} />
          <AtEveryEnd solution={solution} measure={measure} />
          <Checkbox
            label={t('amounts.onDrawing')}
            checked={!hiddenMeasures.includes(measure.id)}
            onChange={(isShown) => show(measure, isShown)}
          />
        </div>
      ))}
    </Section>
  )
}
