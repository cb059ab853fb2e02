import { message, type Message } from '../../message'
import { signOf } from '../../tree/model'
import type { Condition, Posed } from './conditions'
import { isProved, totalOf } from './search/knapsack'
import type { Optimiser } from './search/program'
import { search, thorough } from './search/search'
import { measureText } from './sentences'

/** A part of `all` that is still impossible, and that nothing more can be dropped from. */
async function essential<T>(all: readonly T[], isImpossible: (some: T[]) => Promise<boolean>): Promise<T[]> {
  let kept = [...all]
  for (const each of all) {
    const others = kept.filter((other) => other !== each)
    if (await isImpossible(others)) kept = others
  }
  return kept
}

/** Why nothing can be chosen: the rules that contradict each other, or the limits, each with the nearest that would do. */
export async function conflictIn(posed: Posed, all: readonly Condition[], optimiser: Optimiser): Promise<Message[]> {
  const { measures } = posed.slate
  const posing = (conditions: readonly Condition[], limits: readonly number[]) =>
    posed.knapsack(
      conditions,
      limits.map((nth) => posed.limits[nth]),
    )
  async function isImpossible(conditions: readonly Condition[], limits: readonly number[]) {
    const knapsack = posing(conditions, limits)
    return (await search(knapsack, optimiser, { ...thorough(knapsack), enough: Number.MAX_VALUE })).bound === -Infinity
  }
  const behind = async (limits: readonly number[]) =>
    (await essential(all, (some) => isImpossible(some, limits))).map(({ words }) => words)

  if (await isImpossible(all, [])) return [message('portfolio.rulesConflict', { rules: await behind([]) })]

  async function nearest(nth: number, others: readonly number[]) {
    const { use } = posed.limits[nth]
    const found = await search({ ...posing(all, others), value: use.map((amount) => -amount) }, optimiser)
    const measure = measures[nth]
    const amount = found.chosen ? -signOf(measure) * totalOf(use, found.chosen) : NaN
    const key = isProved(found) ? 'portfolio.nearestAt' : 'portfolio.nearestFound'
    return message(key, { name: measure.name, amount: measureText(amount, measure, 12) })
  }
  async function refusal(limits: readonly number[]): Promise<Message> {
    const ways: Message[] = []
    for (const nth of limits)
      ways.push(
        await nearest(
          nth,
          limits.filter((other) => other !== nth),
        ),
      )
    const named = limits.map((nth) => {
      const { name, limit, objective } = measures[nth]
      return message(`portfolio.limit-${objective}`, { name, amount: measureText(limit ?? NaN, measures[nth], 12) })
    })
    const rules = await behind(limits)
    const unmet = message(rules.length > 0 ? 'portfolio.unmetWith' : 'portfolio.unmet', { limits: named, rules })
    return message(limits.length > 1 ? 'portfolio.nearestOfSeveral' : 'portfolio.nearest', { unmet, ways })
  }

  const limited = [...measures.keys()].filter((nth) => measures[nth].limit !== null)
  const reasons: Message[] = []
  for (const nth of limited) if (await isImpossible(all, [nth])) reasons.push(await refusal([nth]))
  return reasons.length > 0 ? reasons : [await refusal(await essential(limited, (some) => isImpossible(all, some)))]
}
