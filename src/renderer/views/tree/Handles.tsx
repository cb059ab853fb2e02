import type { TreeNode } from '@shared/tree/model'
import type { MouseEvent } from 'react'
import { idOf, runCommand, titleOf, type Command } from '../../state/command'
import { nodeCommands } from './commands'
import { hasBranches, select } from '../../state/editor'
import type { Column, PlacedNode } from './layout'

const SIGNS = { plus: 'M-4,0h8M0,-4v8', square: 'M-3.5,-3.5h7v7h-7z', circle: 'M-4,0a4,4 0 1 0 8,0a4,4 0 1 0 -8,0' }

/** The buttons that grow the tree from the node under the pointer. The keyboard has its own keys for them. */
export function Handles({ placed, column, node }: { placed: PlacedNode; column: Column; node: TreeNode }) {
  function handle(command: Command, sign: keyof typeof SIGNS, x: number, y: number) {
    const run = (event: MouseEvent) => {
      event.stopPropagation()
      select(placed.id)
      runCommand(command)
    }
    return (
      <g className="handle" data-handle={idOf(command)} transform={`translate(${x},${y})`} onClick={run}>
        <title>{titleOf(command)}</title>
        <circle r={8.5} />
        <path d={SIGNS[sign]} />
      </g>
    )
  }

  return (
    <g data-node={placed.id} transform={`translate(0,${placed.y})`} aria-hidden>
      {placed.parent && handle(nodeCommands.addSibling, 'plus', column.fork + 13, 19)}
      {hasBranches(node) && !node.folded && handle(nodeCommands.addChild, 'plus', column.x + 22, 0)}
      {node.type === 'end' && handle(nodeCommands.decision, 'square', column.x + 20, 18)}
      {node.type === 'end' && handle(nodeCommands.chance, 'circle', column.x + 39, 18)}
    </g>
  )
}
