import type { Draft } from '@shared/project/patch'
import type { CashFlow, Tree, TreeNode } from '@shared/tree/model'
import { useState } from 'react'
import { closeDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Dialog } from '../../ui/Dialog'
import { InputGrid } from '../../ui/InputGrid'
import { useAmountScopes } from './amount-scope'
import { fitsGrid, flowsFrom, isEmpty, startYearOf, withBlock, yearAt, type Cells, type Clock } from './cash-grid'

interface Props {
  tree: Tree
  branch: TreeNode
  clock: Clock
  initial: Cells
  onFlows: (draft: Draft, flows: CashFlow[]) => void
}

/** A branch's cash flows with years across. */
export function CashGridDialog({ tree, branch, clock, initial, onFlows }: Props) {
  const [cells, setCells] = useState(initial)
  const scopeIn = useAmountScopes(branch)
  const startYear = startYearOf(cells, clock)
  const others = branch.cashflows.filter((flow) => !fitsGrid(flow, clock)).length
  const heading = (column: number) =>
    startYear === null ? t('cash.yearHeading', { year: yearAt(cells, column) }) : String(yearAt(cells, column))

  function describe(row: number, column: number) {
    if (row === 0) return { label: column === 0 ? t('app.nameField') : heading(column), fixed: true }
    const name = t('money.nthCashFlow', { nth: row })
    if (column === 0) return { label: t('cash.namedFlow', { name, flow: t('app.nameField') }), placeholder: name }
    const text = cells[row][column]
    // A row counts `year` by the calendar or from its branch.
    const year = yearAt(cells, column)
    const years = startYear === null ? [year] : [year, year - startYear - clock.delay]
    const results = isEmpty(text) ? [0] : years.map((each) => scopeIn(each).evaluateMoney(text, tree))
    const found = results.find((result) => typeof result === 'number') ?? results[0]
    return {
      label: t('cash.namedFlow', { name: cells[row][0] || name, flow: heading(column) }),
      error: typeof found === 'number' ? undefined : t(found.message),
    }
  }

  function apply() {
    edit((draft) => {
      onFlows(draft, flowsFrom(cells, branch.cashflows, clock))
      if (startYear !== tree.startYear) draft.update('trees', tree.id, { startYear })
    })
    closeDialog()
  }

  return (
    <Dialog
      size="wide"
      title={branch.branch.trim() ? t('cash.gridOf', { name: branch.branch }) : t('cash.grid')}
      confirm={{ label: t('app.done'), run: apply }}
    >
      <p className="hint">{t('cash.gridHint')}</p>
      <InputGrid
        label={t('cash.grid')}
        cells={cells}
        onChange={setCells}
        describe={describe}
        actions={{ addRow: t('money.addCashFlow'), addColumn: t('cash.addYear'), removeRow: t('money.removeCashFlow') }}
        arrange={(block, at) => withBlock(cells, block, at, clock)}
        autoFocus={{ row: 1, column: 0 }}
      />
      {startYear !== tree.startYear && <p>{t('cash.setsStartYear', { year: String(startYear) })}</p>}
      {clock.delay > 0 && (
        <p className="hint">
          {t(startYear === null ? 'cash.afterDelay' : 'cash.calendarStays', { years: clock.delay })}
        </p>
      )}
      {others > 0 && <p className="hint">{t('cash.notInGrid')}</p>}
    </Dialog>
  )
}
