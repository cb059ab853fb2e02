import { TOLERANCE } from '../../../limits'
import { extremes, groupsOf, isWithin, roundingIn, totalOf, type Knapsack, type Limit } from './knapsack'

/** The best choice if options could be taken in part, rounded to whole ones. */
export interface Relaxed {
  chosen: Int32Array
  /** The options that were taken in part. */
  split: number[]
  /** The worth of one more unit of each limit, and then of each rule. */
  prices: number[]
  /** The limits, lowered where no choice could use the last of them. */
  limits: Limit[]
}

const PARTS_OF_A_UNIT = 10_000

/** Where every option costs a multiple of 5, a room of 52 is one of 50. */
function usableRoom({ first, open }: Knapsack, use: Float64Array, lightest: Int32Array, room: number): number {
  let divisor = 0
  for (let group = 0; group < lightest.length; group++) {
    for (let option = first[group]; option < first[group + 1]; option++) {
      const exact = open[option] ? (use[option] - use[lightest[group]]) * PARTS_OF_A_UNIT : 0
      let parts = Math.round(exact)
      if (Math.abs(exact - parts) > 1e-14 * exact || !Number.isSafeInteger(parts)) return room
      if (parts % divisor === 0) continue
      while (parts > 0) [divisor, parts] = [parts, divisor % parts]
    }
  }
  const step = divisor / PARTS_OF_A_UNIT
  return divisor > 0 ? Math.min(room, Math.floor((room / step) * (1 + TOLERANCE)) * step) : room
}

/** Under one limit: climbs each group's upper convex hull of value against use, the steepest steps first. */
export function greedy(knapsack: Knapsack): Relaxed {
  const { first, open, value, limits } = knapsack
  const [{ use, cap }] = limits
  const lightest = extremes(knapsack, use, -1)
  const steps: { group: number; from: number; to: number; slope: number }[] = []
  for (let group = 0; group < groupsOf(knapsack); group++) {
    for (let from = lightest[group], before = Infinity; ;) {
      let to = -1
      let slope = 0
      for (let option = first[group]; option < first[group + 1]; option++) {
        if (!open[option] || value[option] <= value[from] || use[option] < use[from]) continue
        const its = (value[option] - value[from]) / (use[option] - use[from])
        if (its <= slope) continue
        to = option
        slope = its
      }
      if (to < 0) break
      // Rounding must not put a step before the one that leads to it.
      before = Math.min(before, slope, Number.MAX_VALUE)
      steps.push({ group, from, to, slope: before })
      from = to
    }
  }
  steps.sort((a, b) => b.slope - a.slope)

  const least = totalOf(use, lightest)
  const usable = usableRoom(knapsack, use, lightest, Math.max(0, cap - least) + roundingIn(use, lightest))
  const chosen = lightest.slice()
  const taken: typeof steps = []
  let room = usable * (1 + TOLERANCE / 1000)
  let critical: (typeof steps)[number] | undefined
  for (const step of steps) {
    if (chosen[step.group] !== step.from) continue
    const extra = use[step.to] - use[step.from]
    if (extra > room) critical ??= step
    else {
      room -= extra
      chosen[step.group] = step.to
      taken.push(step)
    }
  }
  // The running total is only nearly exact.
  for (let last; !isWithin(limits[0], chosen) && (last = taken.pop());) chosen[last.group] = last.from
  return {
    chosen,
    split: critical ? [critical.from, critical.to] : [],
    prices: [critical?.slope ?? 0],
    limits: [{ use, cap: least + usable }],
  }
}
