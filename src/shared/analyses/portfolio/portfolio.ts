import { greatest } from 'd3-array'
import { ROUNDING_ERROR } from '../../limits'
import { Refusal, refuse } from '../../message'
import { withForcing } from '../../project/edits/portfolios'
import { picksOf, type Forcing } from '../../project/portfolio-record'
import { signOf } from '../../tree/model'
import { Posed, type Condition } from './conditions'
import { conflictIn } from './conflict'
import type { Forced, PortfolioResult, Slate, Switch, Switches, Worth } from './result'
import { isProved, keepsRules, roundingIn, totalOf, type Found, type Knapsack } from './search/knapsack'
import type { Optimiser } from './search/program'
import { search, type Aim } from './search/search'

export type Choice = Required<Found>

const MOST_SWITCHES = 12
const MOST_ROWS_SHOWN = 500

/** Nothing is spent for no gain: of equal values, the one that uses less is taken, or else doing nothing. */
function thrifty({ slate, limits }: Posed, knapsack: Knapsack, found: Int32Array): Int32Array {
  const { first, open, value } = knapsack
  // A curve tries limits on a measure that the portfolio itself may leave free.
  const uses = [...new Set([...limits, ...knapsack.limits].filter(({ cap }) => cap < Infinity).map(({ use }) => use))]
  const chosen = found.slice()
  for (let group = 0; group < chosen.length; group++) {
    const { alternatives } = slate.prospects[group]
    for (let option = first[group]; option < first[group + 1]; option++) {
      const now = chosen[group]
      if (option === now || !open[option] || value[option] < value[now] - ROUNDING_ERROR * Math.abs(value[now]))
        continue
      const saves = uses.some((use) => use[option] < use[now]) || !alternatives[option - first[group]].funded
      if (!saves || uses.some((use) => use[option] > use[now])) continue
      chosen[group] = option
      if (!keepsRules(knapsack, chosen)) chosen[group] = now
    }
  }
  return chosen
}

export async function bestFor(posed: Posed, knapsack: Knapsack, optimiser: Optimiser, aim?: Aim): Promise<Found> {
  const found = await search(knapsack, optimiser, aim)
  return found.chosen ? { ...found, chosen: thrifty(posed, knapsack, found.chosen) } : found
}

/** Refuses, naming what cannot be met. */
export async function choiceUnder(posed: Posed, conditions: Condition[], optimiser: Optimiser): Promise<Choice> {
  const { chosen, ...worth } = await bestFor(posed, posed.knapsack(conditions), optimiser)
  if (chosen) return { chosen, ...worth }
  if (!isProved(worth)) refuse('portfolio.noneFound')
  throw new Refusal(await conflictIn(posed, conditions, optimiser))
}

export const worthOf = ({ slate }: Posed, found: Found): Worth => ({
  value: signOf(slate) * found.value + 0,
  proved: isProved(found),
  gap: Math.max(0, found.bound - found.value),
})

function switchOf({ slate, first }: Posed, group: number, from: number, to: number): Switch {
  const { key, name, row, alternatives } = slate.prospects[group]
  const isSole = alternatives.filter(({ funded }) => funded).length === 1
  return { key, name, row, isSole, from: alternatives[from - first[group]], to: alternatives[to - first[group]] }
}

export function switchesBetween(posed: Posed, before: Int32Array, after: Int32Array): Switches {
  const all: Switch[] = []
  after.forEach((to, group) => to === before[group] || all.push(switchOf(posed, group, before[group], to)))
  const size = ({ from, to }: Switch) => Math.abs(to.value - from.value)
  all.sort((a, b) => size(b) - size(a))
  const enters = all.filter(({ to }) => to.funded)
  const leaves = all.filter(({ from, to }) => from.funded && !to.funded)
  return {
    enters: enters.slice(0, MOST_SWITCHES),
    leaves: leaves.slice(0, MOST_SWITCHES),
    counts: { enters: enters.length, leaves: leaves.length },
  }
}

function leftOutOf(posed: Posed, chosen: Int32Array): PortfolioResult['leftOut'] {
  const { slate, first, value } = posed
  const gains = [false, true].map(() => ({ group: 0, option: 0, gain: 0 }))
  chosen.forEach((now, group) => {
    const { alternatives } = slate.prospects[group]
    const best = gains[Number(alternatives[now - first[group]].funded)]
    for (let option = first[group]; option < first[group + 1]; option++) {
      const gain = value[option] - value[now]
      if (gain > best.gain && alternatives[option - first[group]].funded) Object.assign(best, { group, option, gain })
    }
  })
  const { group, option, gain } = greatest(gains, (each) => Math.sign(each.gain))!
  return gain > 0 ? { ...switchOf(posed, group, chosen[group], option), gain } : null
}

const forcedAgainst = (posed: Posed, before: Choice, after: Choice): Forced => ({
  cost: before.value - after.value,
  proved: isProved(before) && isProved(after),
  ...switchesBetween(posed, before.chosen, after.chosen),
})

/** One alternative of each project, for the best total expected value within the limits, the rules and what is forced. */
export async function choosePortfolio(slate: Slate, optimiser: Optimiser): Promise<PortfolioResult> {
  const posed = new Posed(slate)
  const [rules, forced] = [posed.conditions(slate.portfolio.rules), posed.conditions(slate.portfolio.forced)]
  const choice = await choiceUnder(posed, [...rules, ...forced], optimiser)
  const { chosen } = choice
  const free = forced.length > 0 ? await choiceUnder(posed, rules, optimiser) : undefined
  const prospects = slate.prospects.map(({ key, name, tree, row, factor, alternatives }, nth) => {
    return { key, name, tree, row, factor, alternatives, chosen: chosen[nth] - posed.first[nth] }
  })
  return {
    ...slate,
    ...worthOf(posed, choice),
    warnings: [...slate.warnings, ...posed.warnings],
    measures: slate.measures.map((measure, nth) => {
      const { use, cap } = posed.limits[nth]
      const total = totalOf(use, chosen)
      const left = cap - total > roundingIn(use, chosen) ? cap - total : 0
      return { ...measure, total: -signOf(measure) * total + 0, left: measure.limit === null ? null : left }
    }),
    prospects,
    counts: {
      prospects: prospects.length,
      funded: prospects.filter((each) => each.alternatives[each.chosen].funded).length,
    },
    leftOut: leftOutOf(posed, chosen),
    // Whatever can be forced can be chosen freely, and then nothing need change.
    forcing: free
      ? forcedAgainst(posed, free.value > choice.value ? free : { ...choice, bound: free.bound }, choice)
      : null,
  }
}

/** What forcing one more thing would cost, against today's choice. Refuses if it cannot be done. */
export async function costOfForcing(slate: Slate, { choose, way }: Forcing, optimiser: Optimiser): Promise<Forced> {
  const posed = new Posed(slate)
  const { rules, forced } = slate.portfolio
  const under = (all: readonly Forcing[]) => choiceUnder(posed, posed.conditions([...rules, ...all]), optimiser)
  return forcedAgainst(posed, await under(forced), await under(withForcing(forced, choose, way)))
}

/** For the window: of many rows, the first that are funded, the first that are not, and all that a rule names. */
export function abridged(result: PortfolioResult): PortfolioResult {
  const { rows, rules, forced } = result.portfolio
  const named = new Set([...rules, ...forced].flatMap((rule) => picksOf(rule).map(({ project }) => project)))
  const seen = [0, 0]
  const isShown = ({ key, alternatives, chosen }: PortfolioResult['prospects'][number]) =>
    ++seen[Number(alternatives[chosen].funded)] <= MOST_ROWS_SHOWN || named.has(key)
  return rows ? { ...result, prospects: result.prospects.filter(isShown) } : result
}
