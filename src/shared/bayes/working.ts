import { formatNumber } from '../format'
import type { Message } from '../message'
import { oneCase, type Cases } from './cases'
import { completeCase, madeFrom } from './derived'
import type { Feature, FittedModel } from './fitted'
import { inputsOf, kindOf } from './kinds'
import { levelsIn } from './kinds/categorical'
import type { Description, Input } from './kinds/kind'
import { lossesOf } from './losses'
import type { Classifier } from './model'
import { outliersOf, type Outlier } from './outliers'
import { emptySums, evidenceFor, scoreRun, weighCase } from './score'
import { verdictAt, type Verdict } from './verdict'

/** One known value of a case, with its ln P(value | class). */
export interface Term extends Description {
  feature: Feature
  logLikelihoods: number[]
  /** The power that its likelihoods are raised to: 1 unless the model is calibrated. */
  weight: number
}

export interface Working extends Verdict {
  terms: Term[]
  /** Columns whose value was given but could not be used: an unseen category, or text for a number. */
  skipped: Input[]
  /** Why a loss table's formulas have no value for this case. */
  whyNoLoss: Message[]
  outliers: Outlier[]
  /** Calibration's correction by class, as a logarithm. */
  offsets: number[]
  /** ln(prior × e^offset × Π likelihood^weight): the joints themselves, unless the model is calibrated. */
  logWeights: number[]
  /** ln Σ weights, which the posterior is divided by. */
  logEvidence: number
  /**
   * Each joint over Π P(value), as many books print it. That takes the features to be independent overall, so the
   * figures need not sum to 1. Null unless the case has two or more values, all of them categories, and the model is not calibrated.
   */
  shortcut: { marginals: number[]; scores: number[] } | null
}

/** ln(likelihood^weight). A class that the value rules out stays so at any weight. */
export const logFactorOf = ({ logLikelihoods, weight }: Term, label: number): number =>
  logLikelihoods[label] === -Infinity ? -Infinity : weight * logLikelihoods[label]

function logSum(logs: readonly number[]): number {
  const highest = Math.max(...logs)
  return highest === -Infinity ? highest : highest + Math.log(logs.reduce((sum, x) => sum + Math.exp(x - highest), 0))
}

function isReadable(input: Input, cases: Cases): boolean {
  if (input.takes === 'category') return levelsIn(input, cases.texts(input.name))[0] >= 0
  return input.takes === 'text' || !Number.isNaN(cases.numbers(input.name, () => {})[0])
}

function shortcutOf(terms: readonly Term[], priors: readonly number[], { logJoint, likeliest }: Verdict) {
  if (terms.length < 2 || likeliest.length === 0 || terms.some(({ measure }) => measure !== 'probability')) return null
  const logs = terms.map(({ logLikelihoods }) => logSum(logLikelihoods.map((x, label) => x + Math.log(priors[label]))))
  const logProduct = logs.reduce((sum, x) => sum + x, 0)
  return { marginals: logs.map(Math.exp), scores: logJoint.map((x) => Math.exp(x - logProduct)) }
}

/** The verdict on one case, wholly or partly known, with every factor behind it. */
export function workCase(model: FittedModel, answers: Classifier['case']): Working {
  const cases = oneCase(completeCase(model, answers))
  const evidence = evidenceFor(model, cases, () => {})
  const whyNoLoss: Message[] = []
  const lossAt = lossesOf(model.loss, cases, (reason) => whyNoLoss.push(reason))
  const verdict = verdictAt(model, { ...scoreRun(model, evidence, 0, 1), lossAt }, 0)

  const { terms: weighed, logPriors, offsets } = weighCase(model, evidence)
  const weights = new Map(weighed.map(({ feature, weight }) => [feature, weight]))
  const terms: Term[] = []
  const skipped: Input[] = []
  model.features.forEach((feature, index) => {
    const add = evidence[index]
    if (!add) return
    const description = kindOf(feature.kind).describe(feature, cases)
    const given = inputsOf([feature]).filter(({ name }) => cases.has(name))
    skipped.push(...given.filter((input) => !description || !isReadable(input, cases)))
    if (!description) return
    const sums = emptySums(0, 1, model.classes.length)
    add(sums)
    const logLikelihoods = Array.from(sums.byClass, (x) => x + sums.shared[0])
    // A worked-out ratio has more digits than anyone would write.
    const [number] = madeFrom(model, feature.name) ? cases.numbers(feature.name, () => {}) : [NaN]
    const value = number ? description.value.replace(formatNumber(number, 12), formatNumber(number)) : description.value
    terms.push({ ...description, value, feature, logLikelihoods, weight: weights.get(index) ?? 1 })
  })
  const shortcut = model.weighting ? null : shortcutOf(terms, model.priors, verdict)
  const logWeights = model.weighting
    ? logPriors.map((log, label) => terms.reduce((sum, term) => sum + logFactorOf(term, label), log + offsets[label]))
    : verdict.logJoint
  return {
    ...verdict,
    terms,
    skipped,
    whyNoLoss,
    outliers: outliersOf(model, cases),
    offsets,
    logWeights,
    logEvidence: logSum(logWeights),
    shortcut,
  }
}
