import type { Steps } from '../../steps'
import { caseWeights, type Weighting } from '../weighting'
import { MANY_ROWS, type HeldOut } from './held-out'
import { fitOf, minimise, minimiseSteps, scoresOf, type Problem, type Term } from './logistic'
import { overlapsOf } from './overlaps'

/** A weight is expected within about 1 / √stiffness of the weight that suits all the features together. */
const STIFFNESS = 10
const HIGHEST_WEIGHT = 1.5
/** Beyond these, the features share one weight, and the classes have no offsets. */
const MOST_FEATURES = 120
const MOST_CLASSES = 12
/** Evidence is cut off here while weights are fitted, so that its square is finite. */
const LOWEST_LOG = -1e6
/** A value on its own counts in full, unless less lowers the log loss of all the cases by this much. */
const CLEAR_GAIN = 3
const ROUNDS_FOR_GAPS = 3

const weightTerm = (figures: Float64Array, usual: number, highest = HIGHEST_WEIGHT, stiffness = STIFFNESS): Term => ({
  figures,
  usual,
  stiffness,
  lowest: 0,
  highest,
})

/** What no weight changes goes into the base: the classes that a value rules out. */
function figuresOf(logs: Float64Array, base: Float64Array, total: Float64Array): Float64Array {
  let figures = logs
  for (let at = 0; at < logs.length; at++) {
    if (logs[at] < LOWEST_LOG) {
      if (figures === logs) figures = logs.slice()
      if (logs[at] === -Infinity) base[at] = -Infinity
      figures[at] = logs[at] === -Infinity ? 0 : LOWEST_LOG
    }
    total[at] += figures[at]
  }
  return figures
}

interface Learned {
  weighting: () => Weighting
  /** Each case's log loss under the best weights for these very cases, where there are such: gaps move them. */
  leastLosses?: Float64Array
  /** The scores that weights give to cases they never saw. */
  scores: () => Steps<Float64Array>
}

/** Weights for the features of `held.reshaped`, in its order. */
export function* learnWeights(held: HeldOut): Steps<Learned> {
  const { width, actual, folds } = held
  const features = [...held.reshaped.values()]
  const base = held.logPriors.slice()
  const total = new Float64Array(base.length)
  const columns = features.map(({ logs }) => figuresOf(logs, base, total))
  // From 0, where the loss is well curved. From 1, overconfident evidence leaves Newton's method nothing to go by.
  const [common] = minimise({ width, actual, base, terms: [weightTerm(total, 1, 1, 1)] }, [0]).coefficients
  const separate = features.length <= MOST_FEATURES
  const weights = (separate ? columns : [total]).map((figures) => weightTerm(figures, common))
  const offsets = Array.from({ length: width <= MOST_CLASSES ? width : 0 }, (_, label): Term => {
    const figures = new Float64Array(base.length)
    for (let at = label; at < figures.length; at += width) figures[at] = 1
    return { figures, usual: 0, stiffness: STIFFNESS, lowest: -Infinity, highest: Infinity }
  })
  const problem: Problem = { width, actual, base, terms: [...weights, ...offsets] }
  const best = yield* minimiseSteps(
    problem,
    problem.terms.map(({ usual }) => usual),
  )
  let { coefficients } = best

  function alone(figures: Float64Array): number {
    const single = { width, actual, base, terms: [weightTerm(figures, 1, 1)] }
    const {
      coefficients: [weight],
      gain,
    } = minimise(single, [1], 10)
    return gain > CLEAR_GAIN ? weight : 1
  }
  // Needed only for gaps, or once calibration is chosen.
  let traits: Omit<Weighting['features'][number], 'weight'>[] | undefined
  function weighting(): Weighting {
    traits ??= overlapsOf(features, held).map((trait, nth) => ({ ...trait, alone: alone(columns[nth]) }))
    // Short enough to be shown in full, so that the working can be checked by hand.
    const short = (figure: number) => Number(figure.toPrecision(3))
    return {
      features: traits.map((trait, nth) => ({
        ...trait,
        alone: short(trait.alone),
        weight: short(coefficients[separate ? nth : 0]),
      })),
      offsets: Array.from({ length: width }, (_, label) =>
        Number((coefficients[weights.length + label] ?? 0).toFixed(3)),
      ),
    }
  }

  // Cases with gaps are scored with weights of their own. What that adds is held still while the rest is fitted again.
  const gapped = features.filter(({ known }) => known.includes(0))
  const gappy =
    gapped.length === 0 ? [] : [...actual.keys()].filter((index) => gapped.some(({ known }) => !known[index]))
  const whole = (features.length - gapped.length) * actual.length
  const filled = gapped.reduce((sum, { known }) => sum + known.reduce((count, has) => count + has, 0), whole)
  const damping = filled / (features.length * actual.length)
  for (let round = 0; round < ROUNDS_FOR_GAPS && gappy.length > 0; round++) {
    const full = weighting()
    problem.base = base.slice()
    for (const index of gappy) {
      const given = caseWeights(
        full,
        Uint8Array.from(features, ({ known }) => known[index]),
      )
      for (let label = 0, at = index * width; label < width; label++, at++) {
        problem.base[at] += (given.completeness - 1) * full.offsets[label]
        for (let nth = 0; nth < columns.length; nth++)
          problem.base[at] += (given.weights[nth] - full.features[nth].weight) * columns[nth][at]
      }
    }
    const next = minimise(problem, coefficients, 2).coefficients
    coefficients = coefficients.map((coefficient, nth) => coefficient + damping * (next[nth] - coefficient))
    yield 1
  }

  function* crossFitted(): Steps<Float64Array> {
    const scores = new Float64Array(base.length)
    const start = gappy.length > 0 ? fitOf(problem, coefficients) : best
    for (const [nth, without] of folds.entries()) {
      const others = minimise({ ...problem, without }, start, actual.length < MANY_ROWS ? 2 : 1).coefficients
      scores.set(scoresOf(problem, others, without), without[0] * width)
      yield nth / folds.length
    }
    return scores
  }
  return { weighting, leastLosses: gappy.length > 0 ? undefined : best.losses, scores: crossFitted }
}
