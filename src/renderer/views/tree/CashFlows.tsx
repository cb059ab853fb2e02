import { formatAmount, formatPercent } from '@shared/format'
import { message } from '@shared/message'
import { pathCashFlows } from '@shared/tree/cash-flows'
import { setList } from '@shared/project/edits/lists'
import type { Draft } from '@shared/project/patch'
import type { CashFlow } from '@shared/tree/model'
import { yearShown } from '@shared/tree/years'
import type { Solution } from '@shared/tree/solution'
import { X } from 'lucide-react'
import type { ClipboardEvent } from 'react'
import { runCommand } from '../../state/command'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { notify } from '../../state/toasts'
import { IconButton } from '../../ui/Button'
import { deferred } from '../../ui/deferred'
import { EditField } from '../../ui/Field'
import { FormulaField } from '../../ui/FormulaInput'
import { blockIn, MOST_CELLS } from '../../ui/InputGrid'
import { Table } from '../../ui/Table'
import { Section } from '../../ui/View'
import { useAmountScopes } from './amount-scope'
import { gridOf, positionOf, withBlock, type Cells } from './cash-grid'
import { CashGridDialog } from './CashGridDialog'
import { moneyCommands } from './money-commands'
import { leaveOnEnter } from '../../state/editor'
import { timedSolver } from './timing'

interface Props {
  solution: Solution
  index: number
}

/** With `pasted`, a block that was pasted into one of the cash flows is already in the grid. */
function openGrid({ solution, index }: Props, pasted?: { item: number; block: Cells }): void {
  const { tree } = solution
  const branch = solution.branch[index]
  const delay = timedSolver(solution)?.branches.startYear[solution.parent[index]] || 0
  const clock = { startYear: tree.startYear, delay }
  let cells = gridOf(branch.cashflows, clock)
  if (pasted) cells = withBlock(cells, pasted.block, positionOf(branch.cashflows, pasted.item, clock), clock)
  const onFlows = (draft: Draft, flows: CashFlow[]) => setList(draft, branch.id, 'cashflows', flows)
  openDialog(<CashGridDialog {...{ tree, branch, clock, onFlows }} initial={cells} />)
}

/** The fields of a branch's cash flows. */
export function CashFlows({ solution, index }: Props) {
  const { id, cashflows } = solution.branch[index]
  const scopeIn = useAmountScopes(solution.branch[index])
  if (cashflows.length === 0) return null

  const listed = cashflows.map((flow, item) => {
    const { amount, amounts, from, to } = flow
    const scope = scopeIn()
    const firstYear = scope.evaluate(from)
    const ofAmount = scopeIn(typeof firstYear === 'number' ? firstYear : 1)
    // A field shows the faults of its own formula. What is left is about the cash flow as a whole.
    const isReadable = [amount, from, to].every(
      (text, nth) => !text.trim() || typeof (nth === 0 ? ofAmount : scope).evaluate(text) === 'number',
    )
    const why = solution.problems.find(
      ({ place }) => 'node' in place && place.node === id && place.field === 'cashflows' && place.item === item,
    )?.cause
    const change = (key: keyof CashFlow) => (draft: Draft, text: string) =>
      draft.update('nodes', id, { cashflows: cashflows.with(item, { ...flow, [key]: text }) })

    function paste(event: ClipboardEvent): void {
      const block = blockIn(event)
      if (!block) return
      if (block.flat().length > MOST_CELLS) notify('error', [message('payoff.tooManyCells', { limit: MOST_CELLS })])
      else openGrid({ solution, index }, { item, block })
    }

    const field = (name: 'amount' | 'from' | 'to') => (
      <FormulaField
        data-field={name}
        label={t(`money.${name}`)}
        placeholder={name === 'to' ? from : undefined}
        scope={name === 'amount' ? ofAmount : scope}
        money={name === 'amount' ? solution.tree : undefined}
        value={flow[name]}
        onEdit={change(name)}
        onKeyDown={leaveOnEnter}
        onPaste={name === 'amount' ? paste : undefined}
      />
    )
    return (
      <div key={item} className="cash-flow" role="group" aria-label={t('money.nthCashFlow', { nth: item + 1 })}>
        {(flow.name !== undefined || cashflows.length > 1) && (
          <EditField label={t('cash.flowName')} value={flow.name ?? ''} onEdit={change('name')} />
        )}
        {amounts ? <p className="ellipsis">{amounts.map((text) => text || '0').join(' · ')}</p> : field('amount')}
        {field('from')}
        {!amounts && field('to')}
        <IconButton
          icon={X}
          label={t('money.removeCashFlow')}
          onClick={() => edit((draft) => setList(draft, id, 'cashflows', cashflows.toSpliced(item, 1)))}
        />
        {why && isReadable && <p className="field-error">{t(why)}</p>}
      </div>
    )
  })
  return (
    <>
      {listed}
      <button className="link" onClick={() => openGrid({ solution, index })}>
        {t('cash.openGrid')}
      </button>
    </>
  )
}

/** What is paid and received from the first node down to a place, year by year. */
export const PathCashFlows = deferred(function PathCashFlows({ solution, index }: Props) {
  const { tree, discountRate, upstream } = solution
  const solver = timedSolver(solution)
  const rows = solver ? pathCashFlows(solver, index) : []
  if (rows.every(({ to }) => to === 0)) return null
  const amount = (value: number) => ({ value, shown: formatAmount(value, tree) })
  return (
    <Section title={t('money.byYear')} hint={t(tree.startYear === null ? 'money.byYearHint' : 'cash.toHere')}>
      <Table
        label={t('money.byYear')}
        headers={[t('money.year'), t('money.perYear'), t('money.present')]}
        rows={[
          ...rows.map((row) => [
            [...new Set([row.from, row.to])].map((year) => yearShown(year, tree)).join('–'),
            amount(row.amount),
            amount(row.present),
          ]),
          [t('money.total'), '', amount(upstream[index])],
        ]}
        marked={(row) => row === rows.length}
      />
      <button className="link" onClick={() => runCommand(moneyCommands.discountRate)}>
        {discountRate === 0
          ? t('money.notDiscounted')
          : t('money.discountedAt', { rate: formatPercent(discountRate, 4) })}
      </button>
    </Section>
  )
})
