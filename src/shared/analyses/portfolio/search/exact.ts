import { greatest, max, range, sum } from 'd3-array'
import { ROUNDING_ERROR } from '../../../limits'
import type { Relaxed } from './greedy'
import { extremes, groupsOf, IMPOSSIBLE, isAllowed, isWithin, narrowed, openIn, totalOf } from './knapsack'
import type { Found, Knapsack } from './knapsack'
import { solvedBy, type Optimiser, type Program } from './program'

export type Effort = Pick<Program, 'nodes' | 'seconds'>

/** How often the solver is asked again because its answer passed a limit by a hair: at first with that ruled out. */
const MOST_SPLITS = 100
const MOST_CUTS = 2
/** A share of a row's largest weight. */
const FAINT = 1e-6
/** Ten times the share of an option that the solver takes for none of it. */
const MARGIN = 1e-5

/** The solver's tolerances are absolute, so amounts are brought near `size`, by a power of two, which loses nothing. */
function scaleFor(amounts: readonly number[], size: number): number {
  const largest = max(amounts, Math.abs) ?? 0
  return largest > 0 ? 2 ** Math.min(1000, Math.round(Math.log2(size) - Math.log2(largest))) : 1
}

/** Each column is a change from `base` to another open option of the same group. */
function programFor(knapsack: Knapsack, base: Int32Array) {
  const changes = range(groupsOf(knapsack)).flatMap((group) =>
    openIn(knapsack, group).flatMap((option) => (option === base[group] ? [] : { group, option })),
  )
  const changeIn = (amount: (option: number) => number) =>
    changes.map(({ group, option }) => amount(option) - amount(base[group]))
  function row(all: number[], most: number, scale = 1) {
    const columns = range(all.length).filter((column) => all[column] !== 0)
    return { columns, weights: columns.map((column) => all[column] * scale), most: most * scale, scale }
  }
  const limits = knapsack.limits.map(({ use, cap }) => {
    const weights = changeIn((option) => use[option])
    // The solver misjudges what only just fits, so it is given a little more room, and no weight that it cannot see.
    const faint = FAINT * (max(weights, Math.abs) ?? 0)
    const unseen = sum(weights, (weight) => (weight < 0 && weight > -faint ? -weight : 0))
    const room = cap - totalOf(use, base) + ROUNDING_ERROR * Math.abs(cap) + unseen + faint / 4
    const seen = weights.map((weight) => (Math.abs(weight) < faint ? 0 : weight))
    return row(seen, room, scaleFor(weights, 1e3))
  })
  const inBase = new Set(knapsack.rules.length > 0 ? base : [])
  const rules = knapsack.rules.map(({ columns, weights, most }) => {
    const weightOf = new Map(columns.map((option, nth) => [option, weights[nth]]))
    const already = columns.reduce((sum, option, nth) => sum + (inBase.has(option) ? weights[nth] : 0), 0)
    return row(
      changeIn((option) => weightOf.get(option) ?? 0),
      most - already,
    )
  })
  const oneEach = [...Map.groupBy(changes.keys(), (column) => changes[column].group).values()].flatMap((columns) =>
    columns.length > 1 ? { columns, weights: columns.map(() => 1), most: 1 } : [],
  )
  const gains = changeIn((option) => knapsack.value[option])
  const scale = scaleFor(gains, 1e7)
  function chosenBy(taken: Float64Array): Int32Array {
    const chosen = base.slice()
    for (const [column, { group, option }] of changes.entries()) if (taken[column] > 0.5) chosen[group] = option
    return chosen
  }
  const priced = [...limits, ...rules]
  return { changes, priced, scale, chosenBy, gains: gains.map((gain) => gain * scale), rows: [...priced, ...oneEach] }
}

/** Null where not even parts of options fit, and undefined where the solver did not finish. */
export async function relax(
  knapsack: Knapsack,
  optimiser: Optimiser,
  effort: Effort,
): Promise<Relaxed | null | undefined> {
  const base = extremes(knapsack, knapsack.value, 1)
  const { gains, rows, changes, priced, scale, chosenBy } = programFor(knapsack, base)
  if (changes.length === 0) return undefined
  const { taken, prices, proved } = await solvedBy(optimiser, { gains, rows, whole: false, ...effort })
  if (!taken || !prices) return proved ? null : undefined
  return {
    chosen: chosenBy(taken),
    split: changes.flatMap(({ group, option }, at) => (taken[at] > 0 && taken[at] < 1 ? [option, base[group]] : [])),
    prices: priced.map((row, nth) => (Math.abs(prices[nth]) * row.scale) / scale),
    limits: knapsack.limits,
  }
}

/** Rules out a choice that uses too much, and all that use as much in every group. */
function noHeavier(knapsack: Knapsack, use: Float64Array, chosen: Int32Array): Knapsack['rules'][number] {
  const columns = [...chosen].flatMap((taken, group) =>
    openIn(knapsack, group).filter((each) => use[each] >= use[taken]),
  )
  return { columns, weights: columns.map(() => 1), most: chosen.length - 1 }
}

export const better = (one: Found, other: Found): Found => (other.value > one.value ? other : one)

/** By the solver, whose answer is then checked in full precision. `start` must be allowed. */
export async function solveExactly(
  whole: Knapsack,
  optimiser: Optimiser,
  effort: Effort,
  start?: Int32Array,
  splits = { left: MOST_SPLITS },
): Promise<Found> {
  const knapsack = narrowed(whole)
  if (!knapsack) return IMPOSSIBLE
  const richest = extremes(knapsack, knapsack.value, 1)
  const most = totalOf(knapsack.value, richest)
  if (isAllowed(knapsack, richest)) return { chosen: richest, value: most, bound: most }

  const base = start ?? richest
  const { gains, rows, changes, scale, chosenBy } = programFor(knapsack, base)
  if (changes.length === 0) return IMPOSSIBLE
  const solved = await solvedBy(optimiser, { gains, rows, whole: true, start: start && gains.map(() => 0), ...effort })
  const bound = Math.min(most, totalOf(knapsack.value, base) + solved.bound / scale)
  if (!solved.taken) return { value: -Infinity, bound }
  const chosen = chosenBy(solved.taken)
  const value = totalOf(knapsack.value, chosen)
  const passed = knapsack.limits.find((limit) => !isWithin(limit, chosen))
  if (!passed) return { chosen, value, bound: solved.proved ? value : bound }

  const spread = (group: number) =>
    max(openIn(knapsack, group), (option) => Math.abs(passed.use[option] - passed.use[chosen[group]])) ?? 0
  const widest = greatest(range(chosen.length), spread) ?? 0
  if (splits.left < 0) return { value: -Infinity, bound }
  if (splits.left-- === 0 || !solved.proved) {
    const limits = knapsack.limits.map((limit) =>
      limit === passed ? { ...limit, cap: limit.cap - MARGIN * spread(widest) } : limit,
    )
    const found = await solveExactly({ ...knapsack, limits }, optimiser, effort, undefined, { left: -1 })
    return { ...found, bound }
  }
  if (MOST_SPLITS - splits.left <= MOST_CUTS) {
    const rules = [...knapsack.rules, noHeavier(knapsack, passed.use, chosen)]
    return solveExactly({ ...knapsack, rules }, optimiser, effort, start, splits)
  }
  // With the largest amount settled either way, the solver can tell the smaller ones apart.
  const without = knapsack.open.with(chosen[widest], 0)
  const only = knapsack.open.slice().fill(0, knapsack.first[widest], knapsack.first[widest + 1])
  only[chosen[widest]] = 1
  const one = await solveExactly({ ...knapsack, open: without }, optimiser, effort, undefined, splits)
  const other = await solveExactly({ ...knapsack, open: only }, optimiser, effort, undefined, splits)
  return { ...better(one, other), bound: Math.max(one.bound, other.bound) }
}
