import type { Steps } from '../steps'
import { oneCase } from './cases'
import { completeCase } from './derived'
import { distributionOf, gridOf, massBetween, sumOf, type Distribution } from './distribution'
import type { FittedModel } from './fitted'
import type { Classifier } from './model'
import { evidenceFor, weighCase } from './score'

/** Natural logarithms of the odds of one class against another: prior + Σ weights + correction = posterior. */
export interface Weighing {
  prior: number
  /** ln of each given value's likelihood ratio, times its weight, the largest in size first. Infinite where it rules the rival out. */
  weights: { feature: string; weight: number }[]
  /** Calibration's, for the case as a whole. */
  correction: number
  posterior: number
}

/** `label` must be a class that the case leaves possible. */
export function weighEvidence(model: FittedModel, answers: Classifier['case'], label: number, rival: number): Weighing {
  const { terms, logPriors, offsets } = weighCase(
    model,
    evidenceFor(model, oneCase(completeCase(model, answers)), () => {}),
  )
  const weights = terms.map(({ feature, evidence }) => ({
    feature: model.features[feature].name,
    weight: evidence[label] - evidence[rival],
  }))
  weights.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || 0)
  const prior = logPriors[label] - logPriors[rival]
  const correction = offsets[label] - offsets[rival]
  return { prior, weights, correction, posterior: prior + correction + sumOf(weights.map(({ weight }) => weight)) }
}

/** A curve is cut into slices that are too thin to matter. */
function rowsOf(distribution: Distribution): number[][] {
  if (distribution.form === 'levels') return distribution.rows
  const cuts = gridOf(distribution, 5)
  return [-Infinity, ...cuts].map((from, slice) =>
    distribution.bumps.map((_, label) => massBetween(distribution, label, from, cuts[slice] ?? Infinity)),
  )
}

/** I(feature; class) = Σ P(class) P(value | class) log₂(P(value | class) / P(value)). */
function bitsOf(rows: readonly number[][], priors: readonly number[]): number {
  let bits = 0
  for (const row of rows) {
    const joints = row.map((p, label) => p * priors[label])
    const overall = Math.log2(sumOf(joints))
    joints.forEach((joint, label) => (bits += joint > 0 ? joint * (Math.log2(row[label]) - overall) : 0))
  }
  return bits < 1e-12 ? 0 : bits
}

export interface Ranking {
  /** Each feature's mutual information with the class, and that as a share of the class's entropy. Largest first. */
  ranked: { feature: string; bits: number; share: number }[]
  unranked: string[]
}

export function* rankFeatures({ features, classes, priors }: FittedModel): Steps<Ranking> {
  const entropy = -sumOf(priors.map((prior) => (prior > 0 ? prior * Math.log2(prior) : 0)))
  const ranking: Ranking = { ranked: [], unranked: [] }
  for (const [index, feature] of features.entries()) {
    const distribution = distributionOf(feature, classes)
    if (distribution) {
      const bits = bitsOf(rowsOf(distribution), priors)
      ranking.ranked.push({ feature: feature.name, bits, share: entropy > 0 ? Math.min(1, bits / entropy) : 0 })
    } else ranking.unranked.push(feature.name)
    yield index / features.length
  }
  ranking.ranked.sort((a, b) => b.bits - a.bits)
  return ranking
}
