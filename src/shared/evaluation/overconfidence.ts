import { sum } from 'd3-array'
import { bestTemperature, eachPosterior, holdOut, type HeldOut } from '../bayes/temperature'
import { plainFitSteps, type Training } from '../bayes/train'
import { formatPercent } from '../format'
import { message, type Message } from '../message'
import { asPart, type Steps } from '../steps'
import { LEAST_POSTERIOR } from './metrics'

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
    stated: sum(chosen, ({ stated }) => stated) / chosen.length,
    observed: chosen.filter(({ right }) => right).length / chosen.length,
  }
}

export const helpsNoticeably = (lossBefore: number, lossAfter: number): boolean =>
  lossBefore - lossAfter >= Math.max(NOTICEABLE.amount, NOTICEABLE.share * lossBefore)

/**
 * A warning where calibration would lower the held-out log loss noticeably; null where not, or where the rows are too
 * few to tell. Each fold is judged at the temperature that the other folds choose.
 */
export function* overconfidenceOf(training: Training): Steps<Message | null> {
  if (training.rows.length < FEW_CASES) return null
  const folds = yield* asPart(holdOut(training, plainFitSteps), 0, 2)
  let [before, after, cases] = [0, 0, 0]
  for (const [nth, fold] of folds.entries()) {
    const others = folds.toSpliced(nth, 1)
    before += lossOf(fold, 1)
    after += lossOf(fold, yield* asPart(bestTemperature(others), folds.length + nth, 2 * folds.length))
    cases += fold.actual.length
  }
  const { stated, observed } = surestOf(folds)
  if (!(helpsNoticeably(before / cases, after / cases) && stated > observed)) return null
  return message('calibration.overconfident', {
    stated: formatPercent(Math.min(stated, 0.999)),
    observed: formatPercent(observed),
  })
}
