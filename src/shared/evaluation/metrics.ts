import { maxIndex, sum } from 'd3-array'
import type { FittedModel } from '../bayes/fitted'
import { actionFor, decide } from '../bayes/verdict'
import type { Steps } from '../steps'
import { posteriorOf, type Predictions } from './predictions'
import { duel, shareInterval, type Duel } from './significance'

/** A share of no cases is null. */
interface ClassMetrics {
  cases: number
  precision: number | null
  recall: number | null
  f1: number | null
}

/** Mean loss per case. */
interface Costs {
  minimumRisk: number
  /** Acting as if the likeliest class were certain. */
  minimumError: number
  /** Taking the one action that is best overall, whatever the case. */
  blind: number
}

export interface Metrics {
  cases: number
  correct: number
  accuracy: number
  interval: [low: number, high: number]
  /** Always naming the commonest class. The classifier is the duel's first. */
  baseline: Duel & { label: number; accuracy: number }
  /** By actual class, then by predicted class. */
  confusion: number[][]
  /** By actual class, the cases for which every class was impossible. They count as wrong. */
  unanswered: number[]
  byClass: ClassMetrics[]
  logLoss: number
  costs: Costs | null
}

/** Keeps the log loss finite where the actual class was ruled out. */
export const LEAST_POSTERIOR = 1e-15
const CASES_PER_STEP = 4096

const ratio = (part: number, whole: number) => (whole === 0 ? null : part / whole)

/** A case with no posterior gets the action that is best overall. */
function* costsOf(predictions: Predictions, loss: FittedModel['loss'], shares: number[]): Steps<Costs> {
  const { actual, predicted } = predictions
  const overall = decide(loss, shares)
  const ifCertain = shares.map((_, label) => actionFor(loss, label))
  const costs = { minimumRisk: 0, minimumError: 0, blind: overall.risks[overall.action] }
  for (let index = 0; index < actual.length; index++) {
    const cost = (action: number) => loss[action].values[actual[index]] / actual.length
    const answered = predicted[index] >= 0
    costs.minimumRisk += cost((answered ? decide(loss, [...posteriorOf(predictions, index)]) : overall).action)
    costs.minimumError += cost(answered ? ifCertain[predicted[index]] : overall.action)
    if (index % CASES_PER_STEP === 0) yield index / actual.length
  }
  return costs
}

export function* metricsOf(predictions: Predictions, loss: FittedModel['loss']): Steps<Metrics> {
  const { classCount, actual, predicted, posterior } = predictions
  const cases = actual.length
  const unanswered = Array.from({ length: classCount }, () => 0)
  const confusion = unanswered.map(() => [...unanswered])
  let surprise = 0
  actual.forEach((label, index) => {
    if (predicted[index] < 0) unanswered[label]++
    else confusion[label][predicted[index]]++
    surprise -= Math.log(Math.max(LEAST_POSTERIOR, posterior[index * classCount + label]))
  })

  const byClass = confusion.map((row, label): ClassMetrics => {
    const members = sum(row) + unanswered[label]
    const named = sum(confusion, (each) => each[label])
    const hits = row[label]
    return {
      cases: members,
      precision: ratio(hits, named),
      recall: ratio(hits, members),
      f1: ratio(2 * hits, members + named),
    }
  })
  const correct = sum(confusion, (row, label) => row[label])
  const shares = byClass.map((each) => each.cases / cases)
  const label = maxIndex(shares)
  return {
    cases,
    correct,
    accuracy: correct / cases,
    interval: shareInterval(correct, cases),
    baseline: { label, accuracy: shares[label], ...duel(predictions, new Int32Array(cases).fill(label)) },
    confusion,
    unanswered,
    byClass,
    logLoss: surprise / cases,
    costs: loss.length > 0 ? yield* costsOf(predictions, loss, shares) : null,
  }
}
