import type { Id } from '@shared/id'
import { onceEach } from '@shared/once-each'
import type { Solution } from '@shared/tree/solution'

import { amountsDrawn, totalled } from './measures/drawn'

const ROW = 50
/** Between rows, unless both are ends of one node. */
export const WIDE_ROW = 61
/** What each value that a branch sets adds below it. */
export const VALUE_ROW = 16
/** A tree with fewer levels of branches is drawn as in a textbook, with a row for each end. */
const LONG = 5

export const isLong = (levels: number) => levels >= LONG

const linesBelow = onceEach((solution: Solution) =>
  solution.branch.map(({ sets, measures, type }, index) => {
    const amounts = measures.length === 0 ? 0 : amountsDrawn(solution, index).length
    return Math.max(sets.length + amounts, totalled(solution).length - Number(type === 'end'))
  }),
)

/** The room below a row for the values that its branch sets, its amounts of measures, and its node's totals of them. */
export const hangingAt = (solution: Solution, index: number): number =>
  VALUE_ROW * (solution.measures.length === 0 ? solution.branch[index].sets.length : linesBelow(solution)[index])

export interface PlacedNode {
  /** Its place in the solution. */
  index: number
  id: Id
  depth: number
  /** Its place in reading order, and among its parent's branches. */
  order: number
  rank: number
  y: number
  /** The first and last rows of its subtree. */
  top: number
  bottom: number
  parent: PlacedNode | null
  children: PlacedNode[]
}

export type ChildrenOf = (index: number) => readonly number[] | undefined

/** A subtree's first and last rows at each level, from the deepest up. `shift` is added to them all. */
interface Contour {
  upper: number[]
  lower: number[]
  shift: number
}

function inReadingOrder({ branch }: Solution, first: number, childrenOf: ChildrenOf): PlacedNode[] {
  const placedNodes: PlacedNode[] = []
  const waiting: [number, PlacedNode | null][] = [[first, null]]
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [index, parent] = next
    const placed: PlacedNode = {
      index,
      id: branch[index].id,
      depth: parent ? parent.depth + 1 : 0,
      order: placedNodes.length,
      rank: parent?.children.length ?? 0,
      y: 0,
      top: 0,
      bottom: 0,
      parent,
      children: [],
    }
    parent?.children.push(placed)
    placedNodes.push(placed)
    for (const child of childrenOf(index)?.toReversed() ?? []) waiting.push([child, placed])
  }
  return placedNodes
}

/**
 * Moves `below` up until it is `gap` from `above` at some level, and gives its row and the contour of both.
 * Only the shorter contour is walked, which keeps a whole layout linear.
 */
function stack(above: Contour, below: Contour, gap: number): [number, Contour] {
  const [a, b] = [above.upper.length, below.upper.length]
  const shared = Math.min(a, b)
  let row = -Infinity
  for (let up = 1; up <= shared; up++)
    row = Math.max(row, above.lower[a - up] + above.shift + gap - below.upper[b - up] - below.shift)
  below.shift += row
  for (let up = 1; up <= shared; up++) {
    if (a >= b) above.lower[a - up] = below.lower[b - up] + below.shift - above.shift
    else below.upper[b - up] = above.upper[a - up] + above.shift - below.shift
  }
  return [row, a >= b ? above : below]
}

/**
 * Gives each node a row, with the first at 0. In a long tree an end takes room in its own column alone, so subtrees
 * tuck in beside it, and a node stands level with the one branch that goes on furthest.
 */
export function placeRows(solution: Solution, first: number, childrenOf: ChildrenOf): PlacedNode[] {
  const placedNodes = inReadingOrder(solution, first, childrenOf)
  const levels = placedNodes.reduce((most, { depth }) => Math.max(most, depth), 0)
  const isEnd = ({ index }: PlacedNode) => solution.branch[index].type === 'end'
  const hanging = ({ index }: PlacedNode) => hangingAt(solution, index)
  const backwards = placedNodes.toReversed()

  // Until the second pass, `y` counts from the parent's row. A node finds its branches' contours on top of the pile.
  const pile: Contour[] = []
  for (const placed of backwards) {
    const { children, depth } = placed
    if (children.length === 0) {
      const upper = Array<number>(isLong(levels) ? 1 : levels - depth + 1).fill(0)
      pile.push({ upper, lower: upper.map(() => hanging(placed)), shift: 0 })
      continue
    }
    const contours = pile.splice(-children.length).toReversed()
    const furthest = contours.reduce((most, { upper }) => Math.max(most, upper.length), 0)
    const leading = children.filter((_, nth) => contours[nth].upper.length === furthest)
    let [all] = contours
    for (let nth = 1; nth < children.length; nth++) {
      const gap = isEnd(children[nth - 1]) && isEnd(children[nth]) ? ROW : WIDE_ROW
      ;[children[nth].y, all] = stack(all, contours[nth], gap)
    }
    const row = leading.reduce((sum, { y }) => sum + y, 0) / leading.length
    for (const child of children) child.y -= row
    all.shift -= row
    all.upper.push(-all.shift)
    all.lower.push(hanging(placed) - all.shift)
    pile.push(all)
  }

  for (const placed of placedNodes) {
    placed.top = placed.y += placed.parent?.y ?? 0
    placed.bottom = placed.y + hanging(placed)
  }
  for (const { parent, top, bottom } of backwards) {
    if (!parent) continue
    parent.top = Math.min(parent.top, top)
    parent.bottom = Math.max(parent.bottom, bottom)
  }
  return placedNodes
}
