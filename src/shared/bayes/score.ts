import { TOLERANCE } from '../limits'
import { message } from '../message'
import type { Cases, Warn } from './cases'
import type { FittedModel } from './fitted'
import { inputsOf, kindOf } from './kinds'
import type { Evidence, LogSums } from './kinds/kind'
import { lossesOf, type LossAt } from './losses'
import { tableWarnings } from './outliers'
import { caseWeights, type CaseWeights, type Weighting } from './weighting'

/** The scores of a run of cases that starts at `first`. Figures by class are at `case × classes + class`. */
export interface Scores {
  first: number
  /** ln(prior × likelihoods), whatever the weights. */
  logJoint: Float64Array
  /** All 0 where every class is impossible. */
  posterior: Float64Array
  /** The likeliest class, the first of any that tie; −1 where every class is impossible. */
  predicted: Int32Array
  /** By the row among all the cases. Needed to decide where a loss is a formula. */
  lossAt?: LossAt
}

/** Few enough sums to stay in the processor's cache while every feature adds to them. */
const SUMS_PER_RUN = 1 << 15

export const emptySums = (first: number, cases: number, classes: number): LogSums => ({
  first,
  byClass: new Float64Array(cases * classes),
  shared: new Float64Array(cases),
})

/** A feature adds nothing at all to a case that has no usable value of it. */
export function hasValue({ byClass, shared }: LogSums, index: number, width: number): boolean {
  for (let at = index * width; at < (index + 1) * width; at++) if (byClass[at] !== 0) return true
  return shared[index] !== 0
}

/** No weight brings back a class that a value rules out. */
const weighted = (log: number, weight: number) => (log === -Infinity ? log : weight * log)

/** Adds the evidence to `sums` as it is, and returns offset + Σ weight × evidence, at `case × classes + class`. */
function addWeighted(weighting: Weighting, evidence: readonly (Evidence | null)[], sums: LogSums): Float64Array {
  const { features, offsets } = weighting
  const [count, width] = [sums.shared.length, offsets.length]
  const totals = new Float64Array(count * width)
  const known = new Uint8Array(count * features.length)
  const values = new Uint32Array(count)
  const own = emptySums(sums.first, count, width)
  const { byClass: logs } = own
  const read = (add: Evidence) => {
    logs.fill(0)
    own.shared.fill(0)
    add(own)
  }
  evidence.forEach((add, feature) => {
    if (!add) return
    read(add)
    const { weight } = features[feature]
    for (let index = 0; index < count; index++) {
      if (!hasValue(own, index, width)) continue
      known[index * features.length + feature] = 1
      values[index]++
      sums.shared[index] += own.shared[index]
      for (let at = index * width; at < (index + 1) * width; at++) {
        sums.byClass[at] += logs[at]
        totals[at] += weighted(logs[at], weight)
      }
    }
  })

  // A case with gaps has weights of its own, which are known only now.
  const partial: { index: number; given: CaseWeights }[] = []
  for (let index = 0; index < count; index++) {
    const given =
      values[index] < features.length &&
      caseWeights(weighting, known.subarray(index * features.length, (index + 1) * features.length))
    if (given) partial.push({ index, given })
    for (let label = 0, at = index * width; label < width; label++, at++)
      totals[at] = given ? given.completeness * offsets[label] : totals[at] + offsets[label]
  }
  if (partial.length === 0) return totals
  evidence.forEach((add, feature) => {
    if (!add) return
    read(add)
    for (const { index, given } of partial)
      for (let at = index * width; at < (index + 1) * width; at++)
        totals[at] += weighted(logs[at], given.weights[feature])
  })
  return totals
}

const LOG_OF_TIE = Math.log1p(-TOLERANCE)

/** The highest log score of the case whose evidence begins at `start`. */
function highestAt(evidence: Float64Array, logPriors: Float64Array, start: number): number {
  let highest = -Number.MAX_VALUE
  for (let label = 0; label < logPriors.length; label++)
    highest = Math.max(highest, logPriors[label] + evidence[start + label])
  return highest
}

function likeliestOf(evidence: Float64Array, logPriors: Float64Array): Int32Array {
  const width = logPriors.length
  const predicted = new Int32Array(evidence.length / width)
  for (let index = 0, start = 0; index < predicted.length; index++, start += width) {
    const highest = highestAt(evidence, logPriors, start)
    let best = -1
    for (let label = width - 1; label >= 0; label--)
      if (logPriors[label] + evidence[start + label] - highest >= LOG_OF_TIE) best = label
    predicted[index] = best
  }
  return predicted
}

/** Each log score is taken less the case's highest, so that none underflows. */
function sharesOf(evidence: Float64Array, logPriors: Float64Array): Float64Array {
  const width = logPriors.length
  const shares = new Float64Array(evidence.length)
  for (let start = 0; start < shares.length; start += width) {
    const highest = highestAt(evidence, logPriors, start)
    let total = 0
    for (let label = 0, at = start; label < width; label++, at++) {
      const log = logPriors[label] + evidence[at] - highest
      total += shares[at] = log === 0 ? 1 : Math.exp(log)
    }
    for (let at = start; at < start + width; at++) shares[at] /= total || 1
  }
  return shares
}

function jointOf({ byClass, shared }: LogSums, logPriors: Float64Array): Float64Array {
  const joint = new Float64Array(byClass.length)
  for (let index = 0, at = 0; index < shared.length; index++)
    for (let label = 0; label < logPriors.length; label++, at++)
      joint[at] = byClass[at] + logPriors[label] + shared[index]
  return joint
}

/** P(class | case) is in proportion to prior × e^evidence. A count of the classes asks for neither it nor the joint. */
function normalise(sums: LogSums, evidence: Float64Array, priors: readonly number[]): Scores {
  const logPriors = new Float64Array(priors.map(Math.log))
  let [logJoint, posterior]: (Float64Array | undefined)[] = []
  return {
    first: sums.first,
    predicted: likeliestOf(evidence, logPriors),
    get logJoint() {
      return (logJoint ??= jointOf(sums, logPriors))
    },
    get posterior() {
      return (posterior ??= sharesOf(evidence, logPriors))
    },
  }
}

/** Each feature's evidence about the cases; null where they have no such column. */
export const evidenceFor = (model: FittedModel, cases: Cases, warn: Warn): (Evidence | null)[] =>
  model.features.map((feature) =>
    inputsOf([feature]).some(({ name }) => cases.has(name))
      ? kindOf(feature.kind).evidence(feature, cases, warn)
      : null,
  )

/** `evidence` is in the order of the model's features. */
export function scoreRun(
  model: FittedModel,
  evidence: readonly (Evidence | null)[],
  first: number,
  count: number,
): Scores {
  const sums = emptySums(first, count, model.classes.length)
  if (model.weighting) return normalise(sums, addWeighted(model.weighting, evidence, sums), model.priors)
  for (const add of evidence) add?.(sums)
  return normalise(sums, sums.byClass, model.priors)
}

/** One case's posterior taken apart. Every list of numbers is by class, in natural logarithms. */
export interface WeighedCase {
  logPriors: number[]
  /** Calibration's correction to the priors: all 0 for the textbook, and for a case with one value or none. */
  offsets: number[]
  /** One for each feature of which the case has a usable value. */
  terms: {
    /** Its place among the model's features. */
    feature: number
    /** 1 for the textbook. */
    weight: number
    logLikelihoods: number[]
    /** weight × log-likelihood, less a term that all classes share. */
    evidence: number[]
  }[]
  /** logPriors + offsets + Σ evidence. The posterior is in proportion to e to this power. */
  logScores: number[]
}

/** The weighted evidence of the case at `row`, feature by feature. `evidence` comes from `evidenceFor`. */
export function weighCase(model: FittedModel, evidence: readonly (Evidence | null)[], row = 0): WeighedCase {
  const { weighting, priors } = model
  const read = model.features.map((_, feature) => {
    const sums = emptySums(row, 1, priors.length)
    evidence[feature]?.(sums)
    return sums
  })
  const known = Uint8Array.from(read, (sums) => Number(hasValue(sums, 0, priors.length)))
  const given = weighting && caseWeights(weighting, known)
  const terms = read.flatMap(({ byClass, shared }, feature) => {
    if (!known[feature]) return []
    const weight = given?.weights[feature] ?? 1
    const logs = [...byClass]
    return {
      feature,
      weight,
      logLikelihoods: logs.map((log) => log + shared[0]),
      evidence: logs.map((log) => weighted(log, weight)),
    }
  })
  const logPriors = priors.map(Math.log)
  const offsets = priors.map((_, label) => (given ? given.completeness * weighting.offsets[label] : 0))
  const logScores = logPriors.map((log, label) =>
    terms.reduce((sum, term) => sum + term.evidence[label], log + offsets[label]),
  )
  return { logPriors, offsets, terms, logScores }
}

/** Scores every case, a run at a time, so that memory stays small and a caller can pause or stop between runs. */
export function* scoreCases(model: FittedModel, cases: Cases, warn: Warn): Generator<Scores> {
  const evidence = evidenceFor(model, cases, warn)
  for (const warning of tableWarnings(model, cases)) warn(warning)
  const lossAt = lossesOf(model.loss, cases, warn)
  const step = Math.ceil(SUMS_PER_RUN / model.classes.length)
  const impossible = { count: 0, row: 0 }
  for (let first = 0; first < cases.rows; first += step) {
    const scores = scoreRun(model, evidence, first, Math.min(step, cases.rows - first))
    for (let at = scores.predicted.indexOf(-1); at >= 0; at = scores.predicted.indexOf(-1, at + 1))
      if (impossible.count++ === 0) impossible.row = first + at + 1
    scores.lossAt = lossAt
    yield scores
  }
  if (impossible.count > 0) warn(message('bayes.impossible', impossible))
}
