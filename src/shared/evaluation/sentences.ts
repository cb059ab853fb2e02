import { sum } from 'd3-array'
import { formatNumber, formatPercent } from '../format'
import { message, type Message } from '../message'
import type { Labelled } from '../bayes/strata'
import type { Partition, Plan } from './folds'
import type { Metrics } from './metrics'
import type { Duel } from './significance'

export function accuracySentence({ accuracy, baseline }: Metrics, classes: readonly string[]): Message {
  return message(`accuracy.answer-${baseline.winner ?? 'level'}`, {
    accuracy: formatPercent(accuracy),
    baseline: formatPercent(baseline.accuracy),
    name: classes[baseline.label],
  })
}

export function methodSentence(plan: Plan, folds: number, { cases, interval: [low, high] }: Metrics): Message {
  return message(`accuracy.tested-${plan.method}`, { cases, folds, low: formatPercent(low), high: formatPercent(high) })
}

export const costSentence = ({ minimumRisk, minimumError, blind }: NonNullable<Metrics['costs']>): Message =>
  message('accuracy.costs', {
    risk: formatNumber(minimumRisk, 3),
    error: formatNumber(minimumError, 3),
    blind: formatNumber(blind, 3),
  })

/** Naive Bayes is the duel's first. Its winner is judged by accuracy, so a loss table that disagrees is mentioned. */
export function trustSentences(bayes: Metrics, tree: Metrics, { winner }: Duel): Message[] {
  const params = { bayes: formatPercent(bayes.accuracy), tree: formatPercent(tree.accuracy) }
  const beatsGuessing = [bayes, tree].some(({ baseline }) => baseline.winner === 'first')
  const verdict = message(`accuracy.trust-${beatsGuessing ? (winner ?? 'level') : 'neither'}`, params)
  if (!bayes.costs || !tree.costs) return [verdict]
  const [first, second] = [bayes.costs.minimumRisk, tree.costs.minimumRisk]
  const cheaper = first < second ? 'first' : 'second'
  const costs = { bayes: formatNumber(first, 3), tree: formatNumber(second, 3) }
  if (costs.bayes === costs.tree || (beatsGuessing && cheaper === winner)) return [verdict]
  return [verdict, message(`accuracy.cheaper-${cheaper}`, costs)]
}

const FEW_CASES = 30
const FEW_MEMBERS = 5
const CLASSES_NAMED = 5

/** Why the figures deserve less trust than they seem to. */
export function caveatsOf(data: Labelled, plan: Plan, { tests }: Partition, metrics: Metrics): Message[] {
  const caveats: Message[] = []
  if (plan.method === 'folds' && tests.length < plan.folds)
    caveats.push(message('accuracy.fewerFolds', { rows: tests.length, folds: plan.folds }))
  const rare = data.classes.filter((_, label) => metrics.byClass[label].cases < FEW_MEMBERS)
  if (metrics.cases < FEW_CASES) caveats.push(message('accuracy.fewCases', { count: metrics.cases }))
  else if (rare.length > 0)
    caveats.push(
      message('accuracy.rareClasses', { count: rare.length, least: FEW_MEMBERS, names: rare.slice(0, CLASSES_NAMED) }),
    )
  const count = sum(metrics.unanswered)
  if (count > 0) caveats.push(message('accuracy.unanswered', { count }))
  return caveats
}
