import { ROUNDING_ERROR } from '../../limits'
import type { Steps } from '../../steps'
import { childrenOf } from '../../tree/expand'
import { firstAlternatives, type Solver } from '../../tree/solver'
import { sameChoice, type LaterChoice } from '../plan/plan'

export const SCAN_STEPS = 1000
const HAIR = 1e-7

export interface Range {
  low: number
  high: number
  whole: boolean
}

export interface Point {
  at: number
  /** NaN where the tree is invalid. */
  value: number
  /** The places of the root's best alternatives, as the solver sees ties. */
  best: number[]
  /** Those of them that only rounding error keeps from being the very best. */
  leaders: number[]
}

/** Part of a range, ends included, with one best choice. */
export interface Stretch {
  from: number
  to: number
  valid: boolean
  best: number[]
}

export type Probe = (at: number) => Point

/** `run` must leave `solver` solved at the value that it is given. `decision` is a place, the root by default. */
export function probeOf(solver: Solver, run: (at: number) => number, decision = 0): Probe {
  const alternatives = decision ? childrenOf(solver.compiled.shape, decision) : firstAlternatives(solver)
  return (at) => {
    const value = run(at)
    if (!Number.isFinite(value)) return { at, value: NaN, best: [], leaders: [] }
    const best = alternatives.filter((child) => !solver.pruned[child])
    const size = best.reduce((largest, child) => Math.max(largest, solver.scaleOf(child)), 0)
    // The solver's own tolerance is wide enough to move a break-even point.
    const leaders = best.filter(
      (child) => Math.abs(solver.valueOf(child) - solver.onward[decision]) <= ROUNDING_ERROR * size,
    )
    return { at, value, best, leaders }
  }
}

/** `count` even steps with both ends, or fewer where a range has fewer whole numbers. */
export function spaced({ low, high, whole }: Range, count: number): number[] {
  const between = Array.from({ length: count - 2 }, (_, nth) => {
    const share = (nth + 1) / (count - 1)
    const at = low * (1 - share) + high * share
    return whole ? Math.round(at) : tidy(at, 2 * Number.EPSILON * Math.max(-low, high))
  })
  return [...new Set([low, ...between.filter((at) => at > low && at < high), high])]
}

/** The shortest decimal within `slack`: 0.3 for 0.30000000000000004. */
function tidy(value: number, slack: number): number {
  if (Math.abs(value) <= slack) return 0
  for (let digits = 1; digits <= 15; digits++) {
    const rounded = Number(value.toPrecision(digits))
    if (Math.abs(rounded - value) <= slack) return rounded
  }
  return value
}

const isValid = ({ value }: Point) => !Number.isNaN(value)
const agree = (a: Point, b: Point) => isValid(a) === isValid(b) && sameChoice(a.leaders, b.leaders)

/** A hair's breadth of tie beside one of the tied is where their lines cross or touch. */
function isCrossing(stretches: Stretch[], nth: number, { low, high }: Range): boolean {
  const { from, to, best } = stretches[nth]
  // A later decision has no choice where the plan does not reach it. A short stretch beside that is real, unless it is a hair.
  const isHair = to - from <= HAIR * Math.max(-from, to)
  if (to - from > (high - low) / SCAN_STEPS / 10) return false
  return [stretches[nth - 1], stretches[nth + 1]].some(
    (beside) =>
      beside?.valid &&
      (isHair || beside.best.length > 0 || best.length === 0) &&
      beside.best.every((place) => best.includes(place)),
  )
}

/** Shrinks each crossing to its middle, and closes the gaps that bisection leaves. */
function joined(stretches: Stretch[], range: Range, resolution: number): Stretch[] {
  const kept = stretches.filter((_, nth) => !isCrossing(stretches, nth, range))
  for (let nth = 1; nth < kept.length; nth++) {
    const [below, above] = [kept[nth - 1], kept[nth]]
    if (!below.valid || !above.valid) continue
    const middle = below.to / 2 + above.from / 2
    below.to = above.from = tidy(middle, 10 * resolution + 2 * Number.EPSILON * Math.abs(middle))
  }
  if (kept[0].valid) kept[0].from = range.low
  if (kept[kept.length - 1].valid) kept[kept.length - 1].to = range.high
  return kept
}

/** Names each stretch's choice as the solver would, so that alternatives which it cannot tell apart never swap. */
function withSolverTies(stretches: Stretch[], probe: Probe, whole: boolean): Stretch[] {
  const merged: Stretch[] = []
  for (const stretch of stretches) {
    const middle = stretch.from / 2 + stretch.to / 2
    const seen = [stretch.from, whole ? Math.round(middle) : middle, stretch.to].map((at) => probe(at).best)
    const throughout = seen[1].filter((place) => seen.every((best) => best.includes(place)))
    const best = stretch.valid && throughout.length > stretch.best.length ? throughout : stretch.best
    const last = merged.at(-1)
    if (last?.valid === stretch.valid && sameChoice(last.best, best)) last.to = stretch.to
    else merged.push({ ...stretch, best })
  }
  return merged
}

/** Scans a range, and bisects each step whose ends disagree. Both halves are followed, so a step may hold many changes. */
export function* scan(
  probe: Probe,
  range: Range,
  grid = spaced(range, SCAN_STEPS + 1),
): Steps<{ points: Point[]; stretches: Stretch[] }> {
  const resolution = 1e-13 * Math.min(1, range.high - range.low)
  const stretchAt = (point: Point) => ({ from: point.at, to: point.at, valid: isValid(point), best: point.leaders })
  const [start, ...rest] = grid
  let reached = probe(start)
  const points = [reached]
  const found: Stretch[] = [stretchAt(reached)]
  for (const at of rest) {
    const ahead = [probe(at)]
    points.push(ahead[0])
    for (let next = ahead.at(-1); next; next = ahead.at(-1)) {
      if (agree(reached, next)) found[found.length - 1].to = next.at
      else {
        const half = reached.at / 2 + next.at / 2
        const middle = range.whole ? Math.floor(half) : half
        if (next.at - reached.at > resolution && middle > reached.at && middle < next.at) {
          ahead.push(probe(middle))
          continue
        }
        found.push(stretchAt(next))
      }
      reached = next
      ahead.pop()
    }
    yield points.length / (rest.length + 1)
  }
  const stretches = range.whole ? found : joined(found, range, resolution)
  return { points, stretches: withSolverTies(stretches, probe, range.whole) }
}

/** Each change of choice, as the valid stretches on either side of it. */
export function changesIn(stretches: readonly Stretch[]): { below: Stretch; above: Stretch }[] {
  const valid = stretches.filter((stretch) => stretch.valid)
  return valid
    .slice(1)
    .map((above, nth) => ({ below: valid[nth], above }))
    .filter(({ below, above }) => !sameChoice(below.best, above.best))
}

/** A change of choice as it is met on the way out from today's value. */
export interface Flip {
  at: number
  rising: boolean
  /** The new first choice. None where it is a `later` decision that changes. */
  best: number[]
  later?: LaterChoice
}

/** Nearest first. */
export function flipsFrom(
  base: number,
  stretches: readonly Stretch[],
  planChanges: readonly { until: number; at: number; below: LaterChoice; above: LaterChoice }[] = [],
): Flip[] {
  const later = planChanges.map(({ until, at, below, above }): Flip =>
    base <= until ? { at, rising: true, best: [], later: above } : { at: until, rising: false, best: [], later: below },
  )
  return changesIn(stretches)
    .map(({ below, above }): Flip =>
      base <= below.to
        ? { at: above.from, rising: true, best: above.best }
        : { at: below.to, rising: false, best: below.best },
    )
    .concat(later)
    .sort((a, b) => Math.abs(a.at - base) - Math.abs(b.at - base))
}
