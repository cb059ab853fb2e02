import { Adder, range } from 'd3-array'
import { ROUNDING_ERROR } from '../../../limits'
import type { Program } from './program'

/** One option of each group is to be chosen, for the most value. Options are numbered across the groups. */
export interface Knapsack {
  /** Each group's first option, and then the count of options. */
  first: Int32Array
  value: Float64Array
  /** 1 on the options that may be chosen. */
  open: Uint8Array
  limits: Limit[]
  /** Their columns are options. */
  rules: Program['rows']
}

export interface Limit {
  use: Float64Array
  cap: number
}

export interface Found {
  /** An option of each group. Absent where no choice was found: there is none if `bound` is −∞ too. */
  chosen?: Int32Array
  value: number
  /** No choice is worth more. It equals `value` where that is proved best. */
  bound: number
}

export const IMPOSSIBLE: Found = { value: -Infinity, bound: -Infinity }

export const isProved = ({ value, bound }: Found): boolean => bound <= value

export const groupsOf = ({ first }: Pick<Knapsack, 'first'>): number => first.length - 1

export const openIn = ({ first, open }: Knapsack, group: number): number[] =>
  range(first[group], first[group + 1]).filter((option) => open[option])

export function totalOf(amounts: Float64Array, chosen: Int32Array): number {
  const total = new Adder()
  for (let group = 0; group < chosen.length; group++) total.add(amounts[chosen[group]])
  return Number(total)
}

/** How far a total may be out by rounding alone, so that 0.1 + 0.2 is within 0.3. */
export function roundingIn(amounts: Float64Array, chosen: Int32Array): number {
  let size = 0
  for (let group = 0; group < chosen.length; group++) size += Math.abs(amounts[chosen[group]])
  return ROUNDING_ERROR * size
}

export const isWithin = ({ use, cap }: Limit, chosen: Int32Array): boolean =>
  totalOf(use, chosen) <= cap + roundingIn(use, chosen)

export function keepsRules({ rules }: Knapsack, chosen: Int32Array): boolean {
  const taken = new Set(rules.length > 0 ? chosen : [])
  return rules.every(
    ({ columns, weights, most }) =>
      columns.reduce((sum, at, nth) => sum + (taken.has(at) ? weights[nth] : 0), 0) <= most,
  )
}

export const isAllowed = (knapsack: Knapsack, chosen: Int32Array): boolean =>
  knapsack.limits.every((limit) => isWithin(limit, chosen)) && keepsRules(knapsack, chosen)

/** Each group's open option with the highest `sign` × amount, the first of equals; −1 where none is open. */
export function extremes({ first, open }: Knapsack, amounts: Float64Array, sign: 1 | -1): Int32Array {
  const found = new Int32Array(first.length - 1)
  for (let group = 0; group < found.length; group++) {
    let best = -1
    for (let option = first[group]; option < first[group + 1]; option++)
      if (open[option] && (best < 0 || sign * amounts[option] > sign * amounts[best])) best = option
    found[group] = best
  }
  return found
}

/** Without the options that can never fit, and the limits that can never bind. Undefined if nothing fits. */
export function narrowed(whole: Knapsack): Knapsack | undefined {
  const { first } = whole
  const knapsack = { ...whole, open: whole.open.slice() }
  for (const limit of whole.limits) {
    const { use, cap } = limit
    const lightest = extremes(knapsack, use, -1)
    if (lightest.includes(-1) || !isWithin(limit, lightest)) return undefined
    const room = cap - totalOf(use, lightest) + roundingIn(use, lightest)
    for (let group = 0; group < lightest.length; group++) {
      const least = lightest[group]
      for (let option = first[group]; option < first[group + 1]; option++)
        if (use[option] - use[least] > room + ROUNDING_ERROR * Math.abs(use[option])) knapsack.open[option] = 0
    }
  }
  if (extremes(knapsack, knapsack.value, 1).includes(-1)) return undefined
  return { ...knapsack, limits: whole.limits.filter((limit) => !isWithin(limit, extremes(knapsack, limit.use, 1))) }
}
