import { asPart, type Steps } from '@shared/steps'
import type { Solution } from '@shared/tree/solution'
import { range } from 'd3'
import { layOutPrint, type PrintLayout } from '../tree/layout'
import { hangingAt, WIDE_ROW } from '../tree/rows'
import type { Room } from './page'

/** Keeps labels above six points. */
const LEAST_SCALE = 0.66
const MOST_SCALE = 0.88
/** Up to this many branches of a node stay side by side, even where all that follows them must go elsewhere. */
const NARROW_FAN = 6
const MOST_PARTS = 40

/** A node with some or all of its branches. */
interface Band {
  root: number
  branches: number[]
}

export interface Part extends Band {
  layout: PrintLayout
  scale: number
  /** The places that go on beyond this part, each with the numbers of its parts: none where it is left out. */
  cuts: Map<number, number[]>
}

export interface Parts {
  parts: Part[]
  leftOut: 'nothing' | 'pruned' | 'more'
}

/** A reuse stands for all below it, which is drawn where its original is. */
export const branchesOf = ({ branch, firstChild, childCount }: Solution, index: number): number[] =>
  branch[index].type === 'reuse' ? [] : range(firstChild[index], firstChild[index] + childCount[index])

const rowsIn = ({ height }: Room) => Math.floor(height / LEAST_SCALE / WIDE_ROW)

function* split(
  solution: Solution,
  room: Room,
  below: (index: number) => number[],
): Steps<{ parts: Part[]; isWhole: boolean }> {
  const mostRows = rowsIn(room)
  const scaleOf = ({ bounds: { left, top, right, bottom } }: PrintLayout) =>
    Math.min(MOST_SCALE, room.width / (right - left), room.height / (bottom - top))
  const rows = new Float64Array(solution.size)
  const levels = new Int32Array(solution.size)
  for (let index = solution.size - 1; index >= 0; index--) {
    for (const child of below(index)) {
      rows[index] += rows[child]
      levels[index] = Math.max(levels[index], levels[child] + 1)
    }
    rows[index] ||= 1 + hangingAt(solution, index) / WIDE_ROW
  }

  function bandsOf(root: number): Band[] {
    const all = below(root)
    if (all.length <= NARROW_FAN) return [{ root, branches: all }]
    const bands: Band[] = []
    let used = Infinity
    for (const child of all) {
      const needed = rows[child] > mostRows ? 1 : rows[child]
      if ((used += needed) > mostRows) {
        bands.push({ root, branches: [] })
        used = needed
      }
      bands[bands.length - 1].branches.push(child)
    }
    return bands
  }

  /** Takes in whole subtrees, the smallest first. One that no page could hold is opened a level at a time. */
  function fill({ root, branches }: Band): PrintLayout {
    const open = new Map([[root, branches]])
    const layOut = (whole?: number) => {
      const inside = new Set<number>()
      return layOutPrint(solution, root, (index) => {
        if (index !== whole && !inside.has(solution.parent[index])) return open.get(index)
        inside.add(index)
        return below(index)
      })
    }
    const fits = (layout: PrintLayout) => scaleOf(layout) >= LEAST_SCALE
    const bySize = (places: number[]) => places.toSorted((a, b) => rows[a] - rows[b])
    const waiting = bySize(branches)
    for (const index of waiting) {
      const next = below(index)
      if (next.length === 0 || (next.length > NARROW_FAN && rows[index] > mostRows)) continue
      const isSmall = rows[index] <= mostRows && levels[index] <= mostRows
      if (isSmall && !fits(layOut(index)) && fits(layOutPrint(solution, index, below))) continue
      open.set(index, next)
      if (fits(layOut())) waiting.push(...bySize(next))
      else open.delete(index)
    }
    return layOut()
  }

  const queue = bandsOf(0)
  const parts: Part[] = []
  for (const band of queue) {
    if (parts.length === MOST_PARTS) break
    yield parts.length / MOST_PARTS
    const layout = fill(band)
    const cuts = new Map<number, number[]>()
    for (const { index, children } of layout.placedNodes) {
      if (children.length > 0 || branchesOf(solution, index).length === 0) continue
      const numbers = below(index).length > 0 ? bandsOf(index).map((next) => queue.push(next)) : []
      cuts.set(
        index,
        numbers.filter((number) => number <= MOST_PARTS),
      )
    }
    parts.push({ ...band, layout, scale: scaleOf(layout), cuts })
  }
  return { parts, isWhole: queue.length <= MOST_PARTS }
}

/** Pieces that each fit a page. Where there would be too many, pruned alternatives go first, then the deepest parts. */
export function* partsOf(solution: Solution, room: Room): Steps<Parts> {
  const all = yield* asPart(
    split(solution, room, (index) => branchesOf(solution, index)),
    0,
    2,
  )
  if (all.isWhole) return { parts: all.parts, leftOut: 'nothing' }
  const { pruned } = solution
  const best = yield* asPart(
    split(solution, room, (index) => {
      const branches = pruned[index] ? [] : branchesOf(solution, index)
      return branches.length > rowsIn(room) ? branches.filter((child) => !pruned[child]) : branches
    }),
    1,
    2,
  )
  return { parts: best.parts, leftOut: best.isWhole ? 'pruned' : 'more' }
}
