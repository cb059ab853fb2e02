import { formatMoney } from '@shared/format'
import { measureAmount, totalsHint } from '@shared/report/tree/measures'
import { alternativesTable } from '@shared/report/tree/recommendation'
import { measureTotal } from '@shared/tree/measures'
import type { Solution } from '@shared/tree/solution'
import { t, useLanguage } from '../../../state/language'
import { deferred } from '../../../ui/deferred'
import { Facts } from '../../../ui/Facts'
import { Sentence } from '../../../ui/Sentence'
import { Table } from '../../../ui/Table'
import { Disclosure, Section } from '../../../ui/View'
import './measures.css'

/** What the paths through a place come to in each measure. */
export function MeasureTotals({ solution: { measures, node, tree }, index }: { solution: Solution; index: number }) {
  if (measures.length === 0) return null
  const isEnd = node[index].type === 'end'
  return (
    <Section title={t(isEnd ? 'amounts.pathTotals' : 'amounts.totals')} hint={isEnd ? '' : totalsHint(tree, t)}>
      <Facts
        facts={measures.map((each) => [each.measure.name, measureAmount(measureTotal(each, index), each.measure)])}
      />
    </Section>
  )
}

/** Under the recommendation: what it comes to in each measure and, on request, what each alternative does. */
export const PlanMeasures = deferred(function PlanMeasures({ solution }: { solution: Solution }) {
  const language = useLanguage()
  const { tree, measures, onward } = solution
  if (measures.length === 0 || Number.isNaN(onward[0])) return null
  const figures = measures.map((each) => {
    const { measure, price } = each
    const total = measureTotal(each)
    const params = { name: measure.name, amount: measureAmount(total, measure) }
    const worth = price * total
    return worth
      ? t('amounts.pricedFigure', { ...params, worth: formatMoney(worth, tree, language) })
      : t('amounts.figure', params)
  })
  const lead = <Sentence text={t('amounts.lead', { figures: figures.join(' · ') })} />
  const data = alternativesTable(solution, { tree, t, language })
  return (
    <div className="plan-measures" data-testid="plan-measures">
      {data ? (
        <Disclosure title={lead}>
          <Table label={data.title} {...data} marked={(row) => data.marked.includes(row)} />
          <p className="hint">{totalsHint(tree, t)}</p>
        </Disclosure>
      ) : (
        <p>{lead}</p>
      )}
    </div>
  )
})
