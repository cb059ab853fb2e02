import { deviation } from 'd3-array'
import { asPart, type Steps } from '../../steps'
import type { Calibration, FittedModel } from '../fitted'
import type { Training } from '../train'
import type { Weighting } from '../weighting'
import { holdOut, type Fitter, type HeldOut } from './held-out'
import { addMultiples, toPosteriors } from './logistic'
import { learnWeights } from './weights'

/**
 * A gain in log loss is clear from this amount, this share of the textbook's, and this many standard errors. A large
 * share needs no such test, which a few ruinous answers would fail by their very size.
 */
const CLEAR = { amount: 0.0005, share: 0.01, errors: 1.5, largeShare: 0.1 }
/** A log loss counts no posterior as less than this, so that one impossible case does not make it infinite. */
export const LEAST_POSTERIOR = 1e-15

const WORST_LOSS = -Math.log(LEAST_POSTERIOR)

function meanLoss(losses: Float64Array): number {
  let total = 0
  for (let index = 0; index < losses.length; index++) total += Math.min(losses[index], WORST_LOSS)
  return total / (losses.length || 1)
}

function judge(scores: Float64Array, held: HeldOut) {
  const { actual, width } = held
  const losses = toPosteriors(scores, held)
  const [stated, right] = [new Float64Array(actual.length), new Uint8Array(actual.length)]
  let wrong = 0
  for (let index = 0; index < actual.length; index++) {
    let best = index * width
    for (let at = best + 1; at < (index + 1) * width; at++) if (scores[at] > scores[best]) best = at
    stated[index] = scores[best]
    right[index] = Number(scores[best] > 0 && best === index * width + actual[index])
    wrong += 1 - right[index]
    losses[index] = Math.min(losses[index], WORST_LOSS)
  }
  const rows = actual.length || 1
  return { losses, stated, right, figures: { logLoss: meanLoss(losses), error: 1 - (rows - wrong) / rows } }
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

export type Wanted = 'figures' | 'verdict'

interface Comparison {
  heldOut: Calibration['heldOut']
  clearlyBetter: boolean
  /** For each held-out row, the textbook's highest posterior and whether that class was right. */
  answers: { stated: Float64Array; right: Uint8Array }
  intervals: Training['columns']
  /** For a model that was fitted with `intervals`. */
  weightingFor: (model: FittedModel) => Weighting
}

/**
 * The textbook against intervals and weights, on rows that neither has seen. Where only the verdict is `wanted`, the
 * figures are not worked out if it is plain without them.
 */
export function* compareMethods(training: Training, fitPlain: Fitter, wanted: Wanted = 'figures'): Steps<Comparison> {
  const held = yield* asPart(holdOut(training, fitPlain), 0, 3)
  const { weighting, leastLosses, scores } = yield* asPart(learnWeights(held), 1, 3)
  const plain = held.logPriors.slice()
  const evidence = [...held.textbook.values()].map(({ logs }) => logs)
  addMultiples(
    plain,
    evidence,
    evidence.map(() => 1),
  )
  const textbook = judge(plain, held)
  const { logLoss } = textbook.figures
  const least = Math.max(CLEAR.amount, CLEAR.share * logLoss)
  const shared = {
    answers: textbook,
    intervals: held.intervals,
    weightingFor: (model: FittedModel) => weightingFor(weighting(), [...held.reshaped.keys()], model),
  }
  // Weights that never saw a fold do no better on it than those that did.
  if (wanted === 'verdict' && leastLosses && logLoss - meanLoss(leastLosses) < least / 2)
    return { ...shared, heldOut: null, clearlyBetter: false }

  const calibrated = judge(yield* asPart(scores(), 2, 3), held)
  const rows = held.actual.length
  const gain = logLoss - calibrated.figures.logLoss
  const error =
    (deviation(textbook.losses.map((loss, index) => loss - calibrated.losses[index])) ?? 0) / Math.sqrt(rows)
  return {
    ...shared,
    heldOut: rows > 0 ? { rows, textbook: textbook.figures, calibrated: calibrated.figures } : null,
    clearlyBetter: gain > Math.max(least, Math.min(CLEAR.errors * error, CLEAR.largeShare * logLoss)),
  }
}
