import { formatPercent } from '@shared/format'
import type { Tree } from '@shared/tree/model'
import { tableOfTree } from '@shared/project/payoff/table'
import { solveTree } from '@shared/project/solve'
import { Grid3x3, Scale } from 'lucide-react'
import type { Command } from '../../../state/command'
import { openDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { hasProject } from '../../../state/session'
import { Dialog } from '../../../ui/Dialog'
import { linkedProject } from '../../../state/models'
import { hasOwnTree, onTree } from '../../../state/editor'
import { Amounts, Answer, Criteria, Regrets } from './Criteria'
import { PayoffDialog } from './PayoffDialog'

function showCriteria(tree: Tree): void {
  const found = tableOfTree(solveTree(linkedProject(), tree.id))
  const table = {
    ...found,
    alternatives: found.alternatives.map((name, at) => name || t('payoff.alternativeN', { n: at + 1 })),
  }
  const states = table.states.map((state, at) =>
    table.probabilities ? `${state} (${formatPercent(table.probabilities[at])})` : state,
  )
  openDialog(
    <Dialog title={t('payoff.criteriaTitle', { name: tree.name })} size="wide">
      <Answer table={table} money={tree} />
      <div className="columns">
        <Amounts
          title={t('payoff.table')}
          hint={t('payoff.totalsHint')}
          rows={table.payoffs}
          table={{ ...table, states }}
          money={tree}
        />
        <Regrets table={table} money={tree} />
      </div>
      <Criteria table={table} money={tree} tree={tree.id} />
    </Dialog>,
  )
}

export const payoffCommands = {
  newTree: {
    id: 'newPayoffTree',
    label: 'payoff.newTree',
    icon: Grid3x3,
    enabled: hasProject,
    run: () => openDialog(<PayoffDialog />),
  },
  criteria: onTree({
    id: 'payoffCriteria',
    label: 'payoff.showCriteria',
    icon: Scale,
    enabled: hasOwnTree,
    run: showCriteria,
  }),
} satisfies Record<string, Command>
