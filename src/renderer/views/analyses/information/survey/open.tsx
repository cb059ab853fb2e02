import type { Id } from '@shared/id'
import type { Tree } from '@shared/tree/model'
import { FlaskConical } from 'lucide-react'
import { openDialog } from '../../../../state/dialogs'
import { hasOwnTree, onTree, selectedNode } from '../../../../state/editor'
import { setTyped } from './typed'

export function openAddTest(tree: Tree, stateNode?: Id): void {
  if (stateNode) setTyped(tree.id, { picked: stateNode })
  void import('./SurveyDialog').then(({ SurveyDialog }) => openDialog(<SurveyDialog treeId={tree.id} />))
}

export const addTestCommand = onTree({
  id: 'addTest',
  label: 'survey.command',
  icon: FlaskConical,
  enabled: hasOwnTree,
  run(tree) {
    const node = selectedNode()
    openAddTest(tree, node?.type === 'chance' ? node.id : undefined)
  },
})
