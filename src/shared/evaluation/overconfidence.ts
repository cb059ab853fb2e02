import { bestTemperature, eachPosterior, holdOut, type HeldOut } from '../bayes/temperature'
import { plainFitSteps, type Training } from '../bayes/train'
import { formatPercent } from '../format'
import { message, type Message } from '../message'
import { asPart, type Steps } from '../steps'
import { LEAST_POSTERIOR } from './metrics'

/** How plain naive Bayes's confidence held up on rows that it never saw. */
export interface Confidence {
  temperature: number
  /** Mean log loss, without and with calibration. */
  before: number
  after: number
  /** Among its surest answers, the mean probability that it gave, and the share that were right. */
  stated: number
  observed: number
}

const SURE = 0.9
const FEW_CASES = 20
/** Calibration matters where it takes off both this much log loss and this share of it. */
const NOTICEABLE = { amount: 0.01, share: 0.03 }

function lossOf(fold: HeldOut, temperature: number): number {
  let loss = 0
  eachPosterior(fold, temperature, (p, actual) => (loss -= Math.log(Math.max(LEAST_POSTERIOR, p[actual]))))
  return loss
}

/** The answers given at 90% or more, or all of them where those are few. */
function surestOf(folds: readonly HeldOut[]) {
  const answers: { stated: number; right: boolean }[] = []
  for (const fold of folds)
    eachPosterior(fold, 1, (posterior, actual) => {
      const stated = Math.max(...posterior)
      if (stated > 0) answers.push({ stated, right: posterior.indexOf(stated) === actual })
    })
  const sure = answers.filter(({ stated }) => stated >= SURE)
  const chosen = sure.length < FEW_CASES ? answers : sure
  return {
    stated: chosen.reduce((sum, { stated }) => sum + stated, 0) / chosen.length,
    observed: chosen.filter(({ right }) => right).length / chosen.length,
  }
}

/** Each fold is judged at the temperature that the other folds choose. Null with too few rows to tell. */
export function* measureConfidence(training: Training): Steps<Confidence | null> {
  if (training.rows.length < FEW_CASES) return null
  const folds = yield* asPart(holdOut(training, plainFitSteps), 0, 2)
  const parts = 2 * (folds.length + 1)
  let [before, after, cases] = [0, 0, 0]
  for (const [nth, fold] of folds.entries()) {
    before += lossOf(fold, 1)
    after += lossOf(fold, yield* asPart(bestTemperature(folds.toSpliced(nth, 1)), parts / 2 + nth, parts))
    cases += fold.actual.length
  }
  const temperature = yield* asPart(bestTemperature(folds), parts - 1, parts)
  return { temperature, before: before / cases, after: after / cases, ...surestOf(folds) }
}

/** Null unless calibrating the classifier called `name` would help noticeably. */
export function overconfidenceWarning(name: string, confidence: Confidence | null): Message | null {
  if (!confidence) return null
  const { before, after, stated, observed } = confidence
  if (before - after < Math.max(NOTICEABLE.amount, NOTICEABLE.share * before) || stated <= observed) return null
  return message('calibration.overconfident', {
    name,
    stated: formatPercent(Math.min(stated, 0.999)),
    observed: formatPercent(observed),
  })
}
