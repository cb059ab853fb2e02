import { formatHeadline, formatPercent } from '../../format'
import type { Language } from '../../locales/translator'
import { message, type Message } from '../../message'
import { signOf } from '../../tree/model'
import { quoted } from '../../tree/names'
import type { AlternativeRisk, Risk } from './risk'
import { choiceNamed } from '../plan/plan'

const MOST_PLAN_CHANGES = 6

/** How risky the best alternative is, and which other has a better worst case. */
export function riskAnswer({ tree, listed, hasChoice, sampled }: Risk, language: Language): Message {
  const money = (amount: number) => formatHeadline(amount, tree, language)
  const sign = signOf(tree)
  function outlookOf({ worst, best, setback, mean, percentiles }: AlternativeRisk): Message {
    const params = { worst: money(worst), best: money(best), mean: money(mean), chance: formatPercent(setback) }
    if (worst === best) return message(sign > 0 ? 'risk.sureValue' : 'risk.sureCost', params)
    // The extremes of a sample are chance, and move with the seed.
    const likely = { ...params, low: money(percentiles[0]), high: money(percentiles[2]) }
    if (sampled)
      return message(sign < 0 ? 'risk.likelyCost' : setback > 0 ? 'risk.likelyLoss' : 'risk.likelyGain', likely)
    return message(sign < 0 ? 'risk.mayOverrun' : setback > 0 ? 'risk.mayLose' : 'risk.cannotLose', params)
  }
  const [first] = listed
  const outlook = outlookOf(first)
  // The tree's own value takes each estimate at its middle, which a lopsided one does not average.
  const withMean = (answer: Message) =>
    sampled && sign > 0 && first.worst !== first.best
      ? message('risk.withMean', { answer, mean: money(first.mean) })
      : answer
  if (!hasChoice) return withMean(message('risk.answerWhole', { outlook }))
  const isTied = listed.at(1)?.isBest || sampled?.doubt.close.length
  const answer = withMean(message(isTied ? 'risk.answerTied' : 'risk.answer', { name: quoted(first.name), outlook }))
  const floorOf = (each: AlternativeRisk) => (sampled ? each.worstTenth : each.worst)
  const safest = listed.reduce((found, each) => (sign * floorOf(each) > sign * floorOf(found) ? each : found))
  const worst = money(floorOf(safest))
  if (worst === money(floorOf(first))) return answer
  return message(sampled ? 'risk.withSaferTenth' : 'risk.withSafer', { answer, name: quoted(safest.name), worst })
}

export function dominanceSentences({ dominance, sampled }: Risk): Message[] {
  // Noise in a sample can hide dominance.
  if (dominance.length === 0) return sampled ? [] : [message('risk.noDominance')]
  return dominance.map(({ winner, loser, order }) =>
    message(`risk.${order}Order`, { winner: quoted(winner), loser: quoted(loser) }),
  )
}

/** Which alternative is best at which tolerances, from the boldest to the most cautious. */
export function toleranceSentences({ tree, attitude, count }: Risk, language: Language): Message[] {
  if (!attitude) return []
  const { ranges } = attitude
  const money = (amount: number) => formatHeadline(amount, tree, language)
  const later = attitude.planChanges.slice(0, MOST_PLAN_CHANGES).map(({ at, below, above }) =>
    message('plan.belowTolerance', {
      at: money(at),
      decision: above.label,
      below: choiceNamed(below),
      above: choiceNamed(above),
    }),
  )
  if (count < 2) return later
  const first = ranges.map(({ from, best }, nth) => {
    const to = nth > 0 ? ranges[nth - 1].from : Infinity
    const params = { names: best.map(quoted), from: money(from), to: money(to) }
    if (ranges.length === 1) return message('risk.bestThroughout', params)
    return message(
      nth === 0 ? 'risk.bestAbove' : nth < ranges.length - 1 ? 'risk.bestBetween' : 'risk.bestBelow',
      params,
    )
  })
  return [...first, ...later]
}
