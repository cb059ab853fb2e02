import { deviation, mean } from 'd3-array'
import { asPart, type Steps } from '../../steps'
import type { Calibration, FittedModel } from '../fitted'
import type { Training } from '../train'
import type { Weighting } from '../weighting'
import { holdOut, type Fitter, type HeldOut } from './held-out'
import { addMultiple, toPosteriors } from './logistic'
import { learnWeights } from './weights'

/**
 * A gain in log loss is clear from this amount, this share of the textbook's, and this many standard errors. A large
 * share needs no such test, which a few ruinous answers would fail by their very size.
 */
const CLEAR = { amount: 0.0005, share: 0.01, errors: 1.5, largeShare: 0.1 }
/** A log loss counts no posterior as less than this, so that one impossible case does not make it infinite. */
export const LEAST_POSTERIOR = 1e-15

function judge(scores: Float64Array, held: HeldOut) {
  const { actual, width } = held
  const losses = toPosteriors(scores, held).map((loss) => Math.min(loss, -Math.log(LEAST_POSTERIOR)))
  const stated = new Float64Array(actual.length)
  const right = Uint8Array.from(actual, (label, index) => {
    let best = index * width
    for (let at = best + 1; at < (index + 1) * width; at++) if (scores[at] > scores[best]) best = at
    stated[index] = scores[best]
    return Number(scores[best] > 0 && best === index * width + label)
  })
  return { losses, stated, right, figures: { logLoss: mean(losses) ?? 0, error: 1 - (mean(right) ?? 1) } }
}

/** The weights in the order of a model's features. One that no fold could learn has shown nothing, and counts in full. */
function weightingFor({ features, offsets }: Weighting, names: readonly string[], model: FittedModel): Weighting {
  const placeOf = new Map(model.features.map(({ name }, place) => [name, place]))
  const learned = new Map(names.map((name, nth) => [name, features[nth]]))
  return {
    offsets,
    features: model.features.map(({ name }) => {
      const { overlaps, ...rest } = learned.get(name) ?? { weight: 1, alone: 1, spread: 0, overlaps: [] }
      return {
        ...rest,
        overlaps: overlaps.flatMap(({ feature, correlation }) => {
          const place = placeOf.get(names[feature])
          return place === undefined ? [] : { feature: place, correlation }
        }),
      }
    }),
  }
}

interface Comparison {
  heldOut: Calibration['heldOut']
  clearlyBetter: boolean
  /** For each held-out row, the textbook's highest posterior and whether that class was right. */
  answers: { stated: Float64Array; right: Uint8Array }
  intervals: Training['columns']
  /** For a model that was fitted with `intervals`. */
  weightingFor: (model: FittedModel) => Weighting
}

/** The textbook against intervals and weights, on rows that neither has seen. */
export function* compareMethods(training: Training, fitPlain: Fitter): Steps<Comparison> {
  const held = yield* asPart(holdOut(training, fitPlain), 0, 2)
  const { weighting, scores } = yield* asPart(learnWeights(held), 1, 2)
  const plain = held.logPriors.slice()
  for (const { logs } of held.textbook.values()) addMultiple(plain, logs, 1)
  const [textbook, calibrated] = [judge(plain, held), judge(scores, held)]

  const rows = held.actual.length
  const gain = textbook.figures.logLoss - calibrated.figures.logLoss
  const error =
    (deviation(textbook.losses.map((loss, index) => loss - calibrated.losses[index])) ?? 0) / Math.sqrt(rows)
  return {
    heldOut: rows > 0 ? { rows, textbook: textbook.figures, calibrated: calibrated.figures } : null,
    clearlyBetter:
      gain >
      Math.max(
        CLEAR.amount,
        CLEAR.share * textbook.figures.logLoss,
        Math.min(CLEAR.errors * error, CLEAR.largeShare * textbook.figures.logLoss),
      ),
    answers: textbook,
    intervals: held.intervals,
    weightingFor: (model) => weightingFor(weighting(), [...held.reshaped.keys()], model),
  }
}
