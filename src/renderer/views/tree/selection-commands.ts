import type { Id } from '@shared/id'
import type { TreeNode } from '@shared/tree/model'
import type { Command } from '../../state/command'
import {
  extendTo,
  isDrawingShown,
  nodeOf,
  openTree,
  passTo,
  select,
  selectedNode,
  selectSeveral,
  toggle,
} from '../../state/editor'
import { isBranch, onNode } from './node-command'

export const siblingsOf = (node: TreeNode) => nodeOf(node.parent)?.children ?? []
export const rankOf = (node: TreeNode) => siblingsOf(node).indexOf(node.id)

/** The next branch up or down: a sibling or, past the last one, the nearest node at about the same depth. */
function neighbourOf(start: TreeNode, by: 1 | -1): TreeNode {
  let climbed = 0
  for (let node: TreeNode | undefined = start; node; node = nodeOf(node.parent), climbed++) {
    let next = nodeOf(siblingsOf(node)[rankOf(node) + by])
    if (!next) continue
    for (; climbed > 0 && !next.folded; climbed--) next = nodeOf(next.children.at(by === 1 ? 0 : -1)) ?? next
    return next
  }
  return start
}

const TARGETS = {
  Up: (node: TreeNode) => neighbourOf(node, -1).id,
  Down: (node: TreeNode) => neighbourOf(node, 1).id,
  Left: (node: TreeNode) => node.parent,
  Right: (node: TreeNode) => (node.folded ? null : node.children[0]),
}
const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const

const arrow = (direction: keyof typeof TARGETS, held: string, label: Command['label'], go: (id: Id) => void) =>
  ({
    id: `go${held}${direction}`,
    label,
    keys: [`${held}Arrow${direction}`],
    within: 'tree',
    enabled: isDrawingShown,
    run() {
      const node = selectedNode()
      if (node) go(TARGETS[direction](node) ?? node.id)
      else select(openTree()?.root ?? null)
    },
  }) satisfies Command

/** Commands that only the keyboard needs. */
export const TREE_KEYS: Command[] = [
  ...DIRECTIONS.map((direction) => arrow(direction, '', `editor.go${direction}`, select)),
  ...(['Up', 'Down'] as const).map((direction) => arrow(direction, 'Shift+', `structure.extend${direction}`, extendTo)),
  ...DIRECTIONS.map((direction) => arrow(direction, 'Mod+', `structure.pass${direction}`, passTo)),
  onNode({
    id: 'toggleSelected',
    label: 'structure.toggle',
    keys: ['Mod+Enter'],
    when: isBranch,
    several: true,
    run: ({ id }) => toggle(id),
  }),
  onNode({
    label: 'structure.selectSiblings',
    keys: ['Mod+A'],
    several: true,
    run: (node) => selectSeveral(isBranch(node) ? siblingsOf(node) : node.children),
  }),
  {
    label: 'editor.deselect',
    keys: ['Escape'],
    within: 'tree',
    enabled: () => selectedNode() !== undefined,
    run: () => select(null),
  },
]
