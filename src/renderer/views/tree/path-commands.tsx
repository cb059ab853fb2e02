import { startSetting } from '@shared/project/edits/path-values'
import { message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { branchOnEstimate } from '@shared/project/edits/estimates'
import type { Tree, TreeNode } from '@shared/tree/model'
import { namesSetBy } from '@shared/tree/path-values'
import { Equal, GitFork, Sigma, Variable } from 'lucide-react'
import { closeDialog, openDialog } from '../../state/dialogs'
import { goToNode, hasBranches, hasOwnTree, isDrawingShown, nodeOf, onTree } from '../../state/editor'
import { t } from '../../state/language'
import { linkedProject } from '../../state/models'
import { edit, useProject } from '../../state/project'
import { useSolution } from '../../state/solution'
import { notify } from '../../state/toasts'
import { DoneDialog } from '../../ui/Dialog'
import { choiceOf, Picker } from '../../ui/Picker'
import { onNode } from './node-command'
import { EndPayoff } from './PathValues'

function pickVariable(selected: TreeNode): void {
  const node = hasBranches(selected) ? selected : (nodeOf(selected.parent) ?? selected)
  const { variables, nodes } = useProject.getState()
  function start(name: string) {
    goToNode(node.children[0], `=${edit((draft) => startSetting(draft, node.id, name))}`)
  }
  const known = new Map(inOrder(variables).map(({ name, label }) => [name, label]))
  for (const { sets } of nodes.values()) for (const { name } of sets) known.set(name, known.get(name) ?? '')
  for (const name of namesSetBy(nodes, node)) known.delete(name)
  const choices = [...known].map(([name, note]) => ({ label: name, icon: Variable, note, run: () => start(name) }))
  const create = { label: 'setting.newVariable', run: start } as const
  openDialog(<Picker title={t('setting.pickTitle')} choices={choices} create={create} empty={t('setting.typeAName')} />)
}

/** Offers each variable that has a distribution, to become a state node. */
function pickEstimate(tree: Tree): void {
  const variables = inOrder(linkedProject().variables)
  const names = [t('estimate.low'), t('estimate.base'), t('estimate.high')]
  const choices = variables
    .filter(({ distribution }) => distribution.trim())
    .map((variable) =>
      choiceOf(variable, () => {
        const added = edit((draft) => branchOnEstimate(draft, tree, variable, names, variables))
        goToNode(added[0])
        notify('info', [message('estimate.branched', { name: variable.name, places: added.length })])
      }),
    )
  openDialog(<Picker title={t('estimate.pickTitle')} choices={choices} empty={t('estimate.noneYet')} />)
}

function EndPayoffDialog({ opened }: { opened: Tree }) {
  const solution = useSolution(useProject(({ trees }) => trees.get(opened.id)) ?? opened)
  return (
    <DoneDialog title={solution.tree.name}>
      <EndPayoff solution={solution} autoFocus onKeyDown={({ key }) => key === 'Enter' && closeDialog()} />
    </DoneDialog>
  )
}

export const pathCommands = {
  setVariable: onNode({ id: 'setVariable', label: 'setting.command', icon: Equal, keys: ['V'], run: pickVariable }),
  fromEstimate: onTree({
    id: 'fromEstimate',
    label: 'estimate.command',
    icon: GitFork,
    enabled: () => isDrawingShown() && hasOwnTree(),
    run: pickEstimate,
  }),
  endPayoff: onTree({
    id: 'endPayoff',
    label: 'setting.endPayoffCommand',
    icon: Sigma,
    keys: ['P'],
    within: 'tree',
    enabled: isDrawingShown,
    run: (tree) => openDialog(<EndPayoffDialog opened={tree} />),
  }),
}
