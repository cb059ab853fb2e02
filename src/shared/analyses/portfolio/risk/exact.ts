import { TOLERANCE } from '../../../limits'
import type { SharedEvent } from './events'
import { bandOf, type Paths, type Result } from './paths'

/** The sums that may be tried before drawing is the quicker way. */
const MOST_SUMS = 60_000

/** All that can come of some projects together. `discord` has, by event, the chance that they see it differently. */
export interface Totals {
  results: Result[]
  discord: number[]
}

/** Every combination of independent projects' results, with equal totals merged. */
function convolved(projects: readonly Result[][], width: number, budget: { left: number }): Result[] | undefined {
  let totals: Result[] = [{ p: 1, amounts: Array<number>(width).fill(0) }]
  for (const results of projects) {
    const possible = results.filter(({ p }) => p > 0)
    if ((budget.left -= totals.length * possible.length) < 0) return undefined
    const merged = new Map<string, Result>()
    for (const total of totals) {
      for (const result of possible) {
        const amounts = total.amounts.map((amount, at) => amount + result.amounts[at])
        const key = amounts.map((amount) => amount.toPrecision(14)).join()
        const same = merged.get(key)
        if (same) same.p += total.p * result.p
        else merged.set(key, { p: total.p * result.p, amounts })
      }
    }
    totals = [...merged.values()]
  }
  return totals
}

/** Where no input is uncertain, and the combinations are few. Only the first `width` amounts are totalled. */
export function exactTotals(
  projects: readonly Paths[],
  events: readonly SharedEvent[],
  width: number,
): Totals | undefined {
  const budget = { left: MOST_SUMS }
  const totals: Totals = { results: [], discord: events.map(() => 0) }

  /** Given the states of all shared events, the projects are independent. */
  function visit(nth: number, chance: number, weights: Map<Paths, number[]>): boolean {
    if (nth === events.length) {
      const given = [...weights].map(([{ results }, own]) =>
        results.map(({ amounts }, end) => ({ p: own[end], amounts })),
      )
      const found = convolved(given, width, budget)
      for (const { p, amounts } of found ?? []) totals.results.push({ p: p * chance, amounts })
      return found !== undefined
    }
    const { witnesses } = events[nth]
    const chances = witnesses.map((each) => each.chancesOf(weights.get(each.paths) ?? []))
    const edges = chances.flatMap((own) => {
      let below = 0
      return own.map((p) => (below += p))
    })
    let from = 0
    for (const to of edges.sort((a, b) => a - b)) {
      if (to - from <= TOLERANCE * 1e-4) continue
      const states = chances.map((own) => bandOf(own, (from + to) / 2))
      const next = new Map(weights)
      for (const [at, each] of witnesses.entries())
        next.set(each.paths, each.knowing(weights.get(each.paths) ?? [], states[at], chances[at][states[at]]))
      if (states.some((state) => state !== states[0])) totals.discord[nth] += chance * (to - from)
      if (!visit(nth + 1, chance * (to - from), next)) return false
      from = to
    }
    return true
  }
  return visit(0, 1, new Map(projects.map((each) => [each, each.results.map(({ p }) => p)]))) ? totals : undefined
}
