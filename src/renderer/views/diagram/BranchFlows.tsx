import type { DiagramBranch, DiagramNode } from '@shared/diagram/model'
import type { Draft } from '@shared/project/patch'
import type { CashFlow, Tree } from '@shared/tree/model'
import { Pencil, Plus } from 'lucide-react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { Button } from '../../ui/Button'
import { Disclosure } from '../../ui/View'
import { gridOf } from '../tree/cash-grid'
import { CashGridDialog } from '../tree/CashGridDialog'
import { diagramIn } from './edit'
import { nameOf } from './picture'
import { standIn } from './stand-in'

/** Opens each branch's cash flows in the grid of years. */
export function BranchFlows({ tree, shape: { id, branches } }: { tree: Tree; shape: DiagramNode }) {
  function open(branch: DiagramBranch): void {
    const clock = { startYear: tree.startYear, delay: 0 }
    const onFlows = (draft: Draft, cashflows: CashFlow[]) =>
      diagramIn(draft).updateBranches(id, (each) => (each.id === branch.id ? { cashflows } : {}))
    const initial = gridOf(branch.cashflows, clock)
    openDialog(<CashGridDialog {...{ tree, clock, initial, onFlows }} branch={standIn(tree.diagram ?? [], branch)} />)
  }
  return (
    <div className="section">
      <Disclosure title={t('cash.grid')} open={branches.some(({ cashflows }) => cashflows.length > 0)}>
        <div className="row wrap">
          {branches.map((branch) => (
            <Button
              key={branch.id}
              icon={branch.cashflows.length > 0 ? Pencil : Plus}
              aria-label={t('cash.gridOf', { name: nameOf(branch) })}
              onClick={() => open(branch)}
            >
              <span className="ellipsis">{nameOf(branch)}</span>
            </Button>
          ))}
        </div>
      </Disclosure>
    </div>
  )
}
