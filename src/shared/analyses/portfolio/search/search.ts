import { Adder, range } from 'd3-array'
import { better, relax, solveExactly, type Effort } from './exact'
import { greedy, type Relaxed } from './greedy'
import { extremes, groupsOf, IMPOSSIBLE, isAllowed, isProved, narrowed, roundingIn, totalOf } from './knapsack'
import type { Found, Knapsack } from './knapsack'
import type { Optimiser } from './program'

export interface Aim extends Effort {
  /** The solver is given this many of the closest calls, then the next number of them, and so on. */
  cores: number[]
  /** A gap of this share of the value needs no more work. */
  enough: number
}

const MANY = 1_000
const VERY_MANY = 5_000

/** For an answer. Among many rows each is so small a part that the last of the gap is not worth a wait. */
export const thorough = (knapsack: Knapsack): Aim => ({
  nodes: groupsOf(knapsack) > MANY ? 2_000 : 200_000,
  seconds: 30,
  cores: [30, 2_000],
  enough: groupsOf(knapsack) > VERY_MANY ? 1e-4 : 0,
})

/** For one of many points of a curve. */
export const QUICK: Aim = { nodes: 200, seconds: 2, cores: [30], enough: 1e-3 }

/**
 * Lagrange's bound: with the limits and rules priced, each group takes its best option. A choice falls short of the
 * bound by at least the `loss` of each of its options.
 */
function atPrices(knapsack: Knapsack, { prices, limits }: Relaxed) {
  const { first, rules } = knapsack
  const net = knapsack.value.slice()
  const bound = new Adder()
  limits.forEach(({ use, cap }, nth) => {
    bound.add(prices[nth] * cap)
    for (let option = 0; option < net.length; option++) net[option] -= prices[nth] * use[option]
  })
  rules.forEach(({ columns, weights, most }, nth) => {
    const price = prices[limits.length + nth]
    bound.add(price * most)
    columns.forEach((option, at) => (net[option] -= price * weights[at]))
  })
  const loss = new Float64Array(net.length)
  extremes(knapsack, net, 1).forEach((best, group) => {
    bound.add(net[best])
    for (let option = first[group]; option < first[group + 1]; option++) loss[option] = net[best] - net[option]
  })
  return { bound: Number(bound), loss }
}

/** The best choice that can be found with the effort allowed, and a bound on any better one. */
export async function search(whole: Knapsack, optimiser: Optimiser, aim = thorough(whole)): Promise<Found> {
  const knapsack = narrowed(whole)
  if (!knapsack) return IMPOSSIBLE
  const { value, limits, rules } = knapsack
  const effort = { nodes: aim.nodes, seconds: aim.seconds }
  const isSimple = limits.length === 1 && rules.length === 0
  const isSmall = value.length - groupsOf(knapsack) <= aim.cores[0]
  if (isAllowed(knapsack, extremes(knapsack, value, 1)) || (isSmall && !isSimple))
    return solveExactly(knapsack, optimiser, effort)
  const relaxed = isSimple ? greedy(knapsack) : await relax(knapsack, optimiser, effort)
  if (relaxed === null) return IMPOSSIBLE
  if (!relaxed) return solveExactly(knapsack, optimiser, effort)

  const { bound, loss } = atPrices(knapsack, relaxed)
  let found: Found = isAllowed(knapsack, relaxed.chosen)
    ? { chosen: relaxed.chosen, value: totalOf(value, relaxed.chosen), bound }
    : { value: -Infinity, bound }
  const rounding = roundingIn(value, relaxed.chosen)
  const isDone = () => found.chosen && found.bound - found.value <= rounding + aim.enough * Math.abs(found.value)

  for (const size of aim.cores) {
    if (isDone()) break
    const open = new Uint8Array(value.length)
    for (const options of [relaxed.chosen, relaxed.split, found.chosen ?? []])
      for (const option of options) open[option] = 1
    const closest = range(value.length)
      .filter((option) => knapsack.open[option] && !open[option] && loss[option] < bound - found.value + rounding)
      .sort((a, b) => loss[a] - loss[b])
    for (const option of closest.slice(0, size)) open[option] = 1
    const inCore = await solveExactly({ ...knapsack, open }, optimiser, effort, found.chosen)
    const outside = size < closest.length ? bound - loss[closest[size]] : -Infinity
    found = { ...better(found, inCore), bound: Math.min(found.bound, Math.max(inCore.bound, outside)) }
    if (isProved(found)) break
  }
  if (!found.chosen) return isProved(found) ? IMPOSSIBLE : solveExactly(knapsack, optimiser, effort)
  return found.bound - found.value <= rounding ? { ...found, bound: found.value } : found
}
