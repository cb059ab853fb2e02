import type { Id } from '@shared/id'
import type { Tree } from '@shared/tree/model'
import { FlaskConical } from 'lucide-react'
import type { Command } from '../../../app/command'
import { openDialog } from '../../../app/dialogs'
import { openTree, selectedNode } from '../../../tree/editor'
import { SurveyDialog } from './SurveyDialog'

export const openAddTest = (tree: Tree, stateNode?: Id): void =>
  openDialog(<SurveyDialog treeId={tree.id} stateNode={stateNode} />)

export const addTestCommand: Command = {
  id: 'addTest',
  label: 'survey.command',
  icon: FlaskConical,
  enabled: () => openTree() !== undefined,
  run() {
    const tree = openTree()
    if (tree) openAddTest(tree, selectedNode()?.id)
  },
}
