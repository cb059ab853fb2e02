import type { Id } from '@shared/id'
import { onceEach } from '@shared/once-each'
import { isDiscounted } from '@shared/tree/discounted'
import { childrenOf } from '@shared/tree/expand'
import type { TreeNode } from '@shared/tree/model'
import type { Solution } from '@shared/tree/solution'
import { shallow } from 'zustand/shallow'
import { useProject } from '../../state/project'
import { marksWidth } from './Marks'
import { valueText } from './node-face'
import { widthOf } from '../../ui/text-width'
import { measureRoom, totalled } from './measures/drawn'
import { hangingAt, isLong, placeRows, type ChildrenOf, type PlacedNode } from './rows'

export type { PlacedNode }

/** From a column's upright line to its labels: room for the corner and the double slash. */
export const LEAD = 28
export const PROBABILITY_ROOM = 46
const END_ROOM = 150
/** From an end to its totals of measures, and the room for those. */
export const END_LEAD = 20
const TOTALS_ROOM = { least: 64, most: 224 }
/** For the words and brackets that mark a present value. */
const PRESENT_ROOM = 50
/** For the words between a payoff and the present value of it and the cash flows. */
const FLOWS_ROOM = 52
const REACH_ROOM = 60
const LABEL_ROOM = { least: 96, most: 240 }
const NAME_ROOM = { least: 56, most: 144 }

/** Where one level of the tree stands: the upright line that its branches leave, their labels, and its nodes. */
export interface Column {
  fork: number
  labelRoom: number
  x: number
  nameRoom: number
  /** From its nodes to the next upright line. In a long tree it holds the totals of ends. */
  after: number
  /** From its ends to the right of their totals of measures. */
  endRoom: number
}

export interface Layout {
  /** In reading order: each node, then its branches from the top down. */
  placedNodes: PlacedNode[]
  byId: Map<Id, PlacedNode>
  columns: Column[]
  bounds: { left: number; top: number; right: number; bottom: number }
}

/** A reuse and a folded node stand for all below them. */
function shownChildren(solution: Solution, index: number, policyOnly: boolean): number[] {
  const { type, folded } = solution.branch[index]
  const all = type === 'reuse' || folded ? [] : childrenOf(solution, index)
  return policyOnly ? all.filter((child) => !solution.pruned[child]) : all
}

// In steps, so that the drawing does not shift at every letter typed.
const roomFor = (width: number, { least, most }: typeof LABEL_ROOM, stretch: number) =>
  Math.min(most * stretch, Math.max(least, Math.ceil(width / 16) * 16))

// Figures are tabular, so a count of them serves where measuring each would be slow: digits, commas, sign, decimals.
const amountWidth = (value: number, decimals: number) =>
  (Math.log10(Math.max(1, Math.abs(value) || 0)) * 1.2 + 2.5 + decimals) * 7.5

/**
 * Measures a branch's name and values. An edit leaves most records as they were, and those are not measured again
 * until the project's variables change, whose labels and units are part of the values that a branch sets.
 */
const labelMeasure = onceEach((_variables: object) =>
  onceEach((record: TreeNode) => {
    const named = widthOf(record.branch) + marksWidth(record) + 8
    return record.sets.reduce((most, set) => Math.max(most, widthOf(valueText(set))), named)
  }),
)

/** The most that one depth holds. Amounts are compared as numbers, and only the largest is measured. */
const EMPTY_LEVEL = {
  label: 0,
  name: 0,
  end: 0,
  payoff: -1,
  statePayoff: -1,
  value: -1,
  total: -1,
  stub: 0,
  present: 0,
}

/** No column is narrower than it is in `held`. */
function placeColumns(
  solution: Solution,
  placedNodes: readonly PlacedNode[],
  stretch = 1,
  held: readonly Column[] = [],
): Column[] {
  const { branch, node, payoff, upstream, onward, tree } = solution
  const decimals = tree.decimals ?? 2
  const labelWidth = labelMeasure(useProject.getState().variables)
  const levels: (typeof EMPTY_LEVEL)[] = []
  for (const { index, depth, parent, children } of placedNodes) {
    const level = (levels[depth] ??= { ...EMPTY_LEVEL })
    const record = branch[index]
    const amount = Math.abs(payoff[index]) || 0
    if (parent && node[parent.index].type === 'chance') level.statePayoff = Math.max(level.statePayoff, amount)
    else level.payoff = Math.max(level.payoff, amount)
    if (record.type !== 'end')
      level.value = Math.max(level.value, Math.abs(upstream[index]) + Math.abs(onward[index]) || 0)
    else level.total = Math.max(level.total, Math.abs(upstream[index] + onward[index]) || 0)
    if (record.type !== 'end' && children.length === 0) level.stub = END_ROOM
    if (isDiscounted(solution, index)) {
      const typed = amountWidth(solution.statedPayoff[index], tree.decimals ?? 0)
      const stated = record.cashflows.length === 0 ? typed : solution.statedPayoff[index] ? typed + FLOWS_ROOM : 0
      const beside = parent && node[parent.index].type === 'chance' ? PROBABILITY_ROOM : 0
      level.present = Math.max(level.present, beside + stated + PRESENT_ROOM + amountWidth(amount, decimals))
    }
    level.label = Math.max(level.label, labelWidth(record))
    if (node[index].name) level.name = Math.max(level.name, widthOf(node[index].name))
  }
  for (const [depth, placed] of Map.groupBy(solution.measures.length > 0 ? placedNodes : [], (each) => each.depth)) {
    const room = measureRoom(
      solution,
      placed.map(({ index }) => index),
    )
    for (const part of ['label', 'name', 'end'] as const)
      levels[depth][part] = Math.max(levels[depth][part], room[part])
  }
  const widest = (amount: number, beside = 0) => (amount < 0 ? 0 : beside + amountWidth(amount, decimals))
  const labels = levels.map((level) =>
    Math.max(level.label, widest(level.payoff), widest(level.statePayoff, PROBABILITY_ROOM)),
  )
  const names = levels.map((level) => Math.max(level.name, widest(level.value)))

  // A total's line holds a name and a figure.
  const nameStretch = Math.max(stretch, totalled(solution).length > 0 ? 1.5 : 1)
  let fork = 0
  return labels.map((width, depth) => {
    const least = held.at(depth) ?? { labelRoom: 0, nameRoom: 16, after: 0 }
    const needed = Math.max(roomFor(width, LABEL_ROOM, stretch), roomFor(levels[depth].present, LABEL_ROOM, 2))
    const labelRoom = Math.max(least.labelRoom, depth === 0 ? 0 : needed)
    const nameRoom = Math.max(least.nameRoom, names[depth] === 0 ? 0 : roomFor(names[depth], NAME_ROOM, nameStretch))
    const endRoom = levels[depth].end && END_LEAD + roomFor(levels[depth].end, TOTALS_ROOM, stretch)
    const tail = isLong(levels.length - 1)
      ? Math.max(levels[depth].stub, endRoom, widest(levels[depth].total, REACH_ROOM + 20))
      : 0
    const after = Math.max(least.after, nameRoom / 2 + 8, Math.ceil(tail / 16) * 16)
    const column = {
      fork,
      labelRoom,
      nameRoom,
      after,
      endRoom,
      x: fork + (depth === 0 ? 0 : LEAD + labelRoom + 6) + nameRoom / 2,
    }
    fork = column.x + after
    return column
  })
}

/** Whether the rows of an earlier layout still serve, as they do after most keystrokes. */
function hasSameRows(solution: Solution, earlier: Solution, placedNodes: readonly PlacedNode[]): boolean {
  return (
    solution.size === earlier.size &&
    placedNodes.every(({ index }) => {
      const [now, then] = [solution.branch[index], earlier.branch[index]]
      const isSameNode =
        now.id === then.id && now.children === then.children && now.type === then.type && now.folded === then.folded
      return (
        isSameNode &&
        hangingAt(solution, index) === hangingAt(earlier, index) &&
        solution.firstChild[index] === earlier.firstChild[index]
      )
    })
  )
}

const boundsOf = ({ top, bottom }: PlacedNode, right: number) => ({
  left: -8,
  top: top - 36,
  right,
  bottom: bottom + 36,
})

let last: { solution: Solution; layout: Layout } | null = null

/**
 * While a label `isTyped` in, columns only widen, so that the drawing does not jump to and fro under the field.
 * Where nothing has moved, the result is the very layout of last time.
 */
export function layOut(solution: Solution, policyOnly: boolean, isTyped: boolean): Layout {
  const earlier =
    last && !policyOnly && hasSameRows(solution, last.solution, last.layout.placedNodes) ? last.layout : null
  const placedNodes =
    earlier?.placedNodes ?? placeRows(solution, 0, (index) => shownChildren(solution, index, policyOnly))
  const columns = placeColumns(solution, placedNodes, 1, isTyped ? earlier?.columns : [])
  const isUnmoved = earlier?.columns.every((column, depth) => shallow(column, columns[depth]))
  const layout =
    earlier && isUnmoved
      ? earlier
      : {
          placedNodes,
          byId: earlier?.byId ?? new Map(placedNodes.map((placed) => [placed.id, placed])),
          columns,
          bounds: boundsOf(
            placedNodes[0],
            columns.reduce((most, { x, endRoom }) => Math.max(most, x + Math.max(END_ROOM, endRoom)), 0),
          ),
        }
  if (!policyOnly) last = { solution, layout }
  return layout
}

export type PrintLayout = Omit<Layout, 'byId'>

/** Any piece of a tree, for paper. Long names get up to `stretch` times the room that they have on screen. */
export function layOutPrint(solution: Solution, first: number, below: ChildrenOf, stretch = 1): PrintLayout {
  const placedNodes = placeRows(solution, first, below)
  const columns = placeColumns(solution, placedNodes, stretch)
  const right = placedNodes.reduce((most, { index, depth, children }) => {
    const total = amountWidth(solution.upstream[index], solution.tree.decimals ?? 2)
    const after =
      solution.branch[index].type === 'end' ? Math.max(total + REACH_ROOM, columns[depth].endRoom) : END_ROOM
    return children.length > 0 ? most : Math.max(most, columns[depth].x + after)
  }, 0)
  return { placedNodes, columns, bounds: boundsOf(placedNodes[0], right) }
}

/** The placedNodes whose line or labels reach into a band of the drawing, leaving out subtrees thinner than `finest`. */
export function nodesWithin(
  { placedNodes }: Pick<Layout, 'placedNodes'>,
  top: number,
  bottom: number,
  finest = 0,
): PlacedNode[] {
  const found: PlacedNode[] = []
  const waiting = [placedNodes[0]]
  for (let placed = waiting.pop(); placed; placed = waiting.pop()) {
    found.push(placed)
    const { children } = placed
    if (placed.bottom < top || placed.top > bottom || placed.bottom - placed.top < finest) continue
    for (let nth = children.length - 1; nth >= 0; nth--) {
      // One branch beyond each edge is kept, for the upright line that leads out of sight to it.
      const isAbove = children[nth].bottom < top && (children[nth + 1]?.y ?? Infinity) < top
      const isFar = isAbove || (children[nth].top > bottom && (children[nth - 1]?.y ?? -Infinity) > bottom)
      if (!isFar || nth === 0 || nth === children.length - 1) waiting.push(children[nth])
    }
  }
  return found
}

/** The line from a placed's parent to it: out, round a corner, and along under its name. */
export function lineTo(
  { depth, y, parent }: { depth: number; y: number; parent: { y: number } | null },
  columns: readonly Pick<Column, 'fork' | 'x'>[],
): string {
  if (!parent) return ''
  const { fork, x } = columns[depth]
  const turn = Math.sign(y - parent.y) * Math.min(8, fork - columns[depth - 1].x, Math.abs(y - parent.y) / 2)
  const across = Math.abs(turn)
  return `M${columns[depth - 1].x},${parent.y}H${fork - across}q${across},0 ${across},${turn}V${y - turn}q0,${turn} ${across},${turn}H${x}`
}
