import { message } from '@shared/message'
import { addEverywhere } from '@shared/project/edits/events'
import { removeBranches, shiftBranches } from '@shared/project/edits/several'
import { foldAtDepth, pathTo, setType } from '@shared/project/edits/tree'
import type { TreeNode } from '@shared/tree/model'
import {
  ArrowDown,
  ArrowUp,
  ChevronsDownUp,
  ChevronsUpDown,
  Circle,
  CornerDownRight,
  ListPlus,
  Maximize,
  Minus,
  Pencil,
  Plus,
  Square,
  Trash2,
  Triangle,
} from 'lucide-react'
import { addTestCommand } from '../analyses/information/survey/open'
import type { Command, CommandGroups } from '../../state/command'
import { edit } from '../../state/project'
import { notify } from '../../state/toasts'
import { clipboardCommands as clipboard } from './clipboard'
import { fitToWindow, useCamera, zoomBy } from './camera'
import { hasBranches, isDrawingShown, labelsOf, nodeOf, openTree, select, useEditor } from '../../state/editor'
import { isBranch, onNode, warnOfReuses } from './node-command'
import { linkCommand } from './link/commands'
import { pathCommands } from './path-commands'
import { rankOf, siblingsOf } from './selection-commands'
import { structureCommands as structure } from './structure-commands'

function changeType(node: TreeNode, type: 'decision' | 'chance' | 'end'): void {
  if (type === 'end') warnOfReuses(node)
  edit((draft) => setType(draft, node.id, type))
  select(node.id, node.type === 'end' ? 'name' : null)
}

const typeCommand = (type: 'decision' | 'chance' | 'end', key: string, icon: Command['icon']) =>
  onNode({
    id: `make-${type}`,
    label: `editor.${type}`,
    icon,
    keys: [key],
    when: (node) => node.type !== type && (type !== 'end' || isBranch(node)),
    otherwise: type === 'end' ? 'structure.noEnd' : 'structure.alreadySo',
    run: (node) => changeType(node, type),
  })

const reorderCommand = (by: 1 | -1) =>
  onNode({
    label: by < 0 ? 'editor.moveUp' : 'editor.moveDown',
    icon: by < 0 ? ArrowUp : ArrowDown,
    keys: [by < 0 ? 'Alt+ArrowUp' : 'Alt+ArrowDown'],
    when: (node) => siblingsOf(node)[rankOf(node) + by] !== undefined,
    otherwise: by < 0 ? 'structure.noneAbove' : 'structure.noneBelow',
    several: true,
    run: (_, all) => edit((draft) => shiftBranches(draft, all, by)),
  })

export const nodeCommands = {
  addChild: onNode({
    label: 'editor.addChild',
    icon: CornerDownRight,
    keys: ['Tab'],
    when: (node) => node.type !== 'reuse',
    otherwise: 'structure.notOnReuse',
    run(node) {
      if (!hasBranches(node)) return changeType(node, nodeOf(node.parent)?.type === 'decision' ? 'chance' : 'decision')
      select(
        edit((draft) => addEverywhere(draft, node.id)),
        'branch',
      )
    },
  }),
  addSibling: onNode({
    label: 'editor.addSibling',
    icon: ListPlus,
    keys: ['Enter'],
    when: isBranch,
    run: (node) =>
      select(
        edit((draft) => addEverywhere(draft, node.parent ?? '', {}, rankOf(node) + 1)),
        'branch',
      ),
  }),
  decision: typeCommand('decision', 'D', Square),
  chance: typeCommand('chance', 'S', Circle),
  end: typeCommand('end', 'E', Triangle),
  rename: onNode({
    label: 'editor.editLabels',
    icon: Pencil,
    keys: ['F2', 'Space'],
    run: (node) => select(node.id, labelsOf(node)[0]),
  }),
  fold: onNode({
    label: 'structure.fold',
    icon: ChevronsDownUp,
    keys: ['F'],
    when: (node) => node.children.length > 0,
    otherwise: 'structure.nothingToFold',
    run: (node) => edit((draft) => draft.update('nodes', node.id, { folded: !node.folded })),
  }),
  foldLevel: onNode({
    label: 'structure.foldLevel',
    keys: ['Shift+F'],
    run: (node) =>
      edit((draft) => {
        const path = pathTo(draft.project.nodes, node.id)
        foldAtDepth(draft, path[0].id, path.length - 1)
      }),
  }),
  moveUp: reorderCommand(-1),
  moveDown: reorderCommand(1),
  remove: onNode({
    label: 'editor.deleteBranch',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    when: isBranch,
    several: true,
    run(_, all) {
      const [first] = all
      const ids = all.map(({ id }) => id)
      const near = [...siblingsOf(first).slice(rankOf(first)), ...siblingsOf(first).toReversed(), first.parent]
      warnOfReuses(...all)
      const elsewhere = edit((draft) => removeBranches(draft, ids))
      const lost = elsewhere.some(
        ({ type, payoff, cashflows, measures }) => type !== 'end' || payoff || cashflows.length + measures.length > 0,
      )
      if (lost) notify('warning', [message('structure.removedElsewhere', { count: elsewhere.length })])
      select(near.find(nodeOf) ?? null)
    },
  }),
}

const onDrawing = (command: Command): Command => ({ ...command, enabled: isDrawingShown })

export const viewCommands = {
  zoomIn: onDrawing({ label: 'editor.zoomIn', icon: Plus, keys: ['Mod+=', 'Mod++'], run: () => zoomBy(1.25) }),
  zoomOut: onDrawing({ label: 'editor.zoomOut', icon: Minus, keys: ['Mod+-'], run: () => zoomBy(0.8) }),
  actualSize: onDrawing({ label: 'editor.actualSize', keys: ['Mod+1'], run: () => zoomBy(1 / useCamera.getState().k) }),
  fit: onDrawing({ label: 'editor.fit', icon: Maximize, keys: ['Mod+0'], run: fitToWindow }),
  unfoldAll: onDrawing({
    label: 'structure.unfoldAll',
    icon: ChevronsUpDown,
    keys: ['U'],
    within: 'tree',
    run: () => edit((draft) => foldAtDepth(draft, openTree()?.root ?? '', Infinity)),
  }),
  onward: onDrawing({
    id: 'onward',
    label: 'editor.showOnward',
    checked: () => useEditor.getState().onward,
    run: () => useEditor.setState(({ onward }) => ({ onward: !onward })),
  }),
}

export const TREE_MENU: CommandGroups = [
  [nodeCommands.addChild, nodeCommands.addSibling, nodeCommands.rename],
  [nodeCommands.decision, nodeCommands.chance, nodeCommands.end],
  [structure.insertDecision, structure.insertChance, structure.attachEvent, structure.reuse, structure.detach],
  [pathCommands.setVariable, pathCommands.fromEstimate, pathCommands.endPayoff],
  [linkCommand, addTestCommand],
  [clipboard.cut, clipboard.copy, clipboard.paste, clipboard.pasteReuse, clipboard.duplicate],
  [nodeCommands.fold, nodeCommands.moveUp, nodeCommands.moveDown, structure.removeNode, nodeCommands.remove],
]

export const TREE_VIEW_MENU: CommandGroups = [
  [viewCommands.zoomIn, viewCommands.zoomOut, viewCommands.actualSize, viewCommands.fit],
  [structure.find, nodeCommands.foldLevel, viewCommands.unfoldAll],
  [viewCommands.onward],
]
