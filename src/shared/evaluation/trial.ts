import { checkedLoss, lossesOf, type LossAt } from '../bayes/losses'
import type { Classifier } from '../bayes/model'
import { isLeak } from '../bayes/pitfalls'
import { prepare, type Training } from '../bayes/train'
import { message, refuse } from '../message'
import { asPart, type Steps } from '../steps'
import type { Table } from '../table/model'
import { bayesMethod } from './bayes-method'
import { partitionOf, type Plan } from './folds'
import { readingProblems, splitByDate, splitByTable, type NamedTable, type Split } from './later'
import { metricsOf, type Metrics } from './metrics'
import { costsOf } from './money'
import { outOfFold, widened, type Method, type Predictions } from './predictions'
import { answerSentence, caveatsOf, methodSentence, trustSentence } from './sentences'
import { pairedTest, lowerMean } from './significance'
import { treeMethod } from './tree-method'

/** A classifier's data, split once, so that every method meets the same folds. */
export interface Trial extends Split {
  table: Table
  training: Training
  plan: Plan
  /** The name of the other table that is tested, if one is. */
  file?: string
  /** Of the tested table's rows. */
  lossAt: LossAt
}

export interface Outcome {
  predictions: Predictions
  metrics: Metrics
  /** Case by case, the loss under minimum risk. */
  paid?: Float64Array
}

function splitOf(training: Training, table: Table, plan: Plan, other?: NamedTable): Split {
  if (plan.method === 'date') return splitByDate(training, table, plan)
  if (plan.method === 'table') return splitByTable(training, table, other ?? refuse('accuracy.noTable'))
  return { tested: { ...training, table }, partition: partitionOf(training, plan), caveats: [] }
}

/** `other` is the table that the plan tests, where it tests one. */
export function trialOf(classifier: Classifier, table: Table, plan: Plan, other?: NamedTable): Trial {
  const training = prepare(classifier, table)
  const split = splitOf(training, table, plan, other)
  if (other && plan.method === 'table') split.caveats.push(...readingProblems(training, split.tested, other.name))
  const loss = checkedLoss(classifier.loss, training.classes)
  const lossAt = lossesOf(loss, split.tested.cases, (problem) => split.caveats.push(problem))
  return { ...split, table, training, plan, file: other?.name, lossAt }
}

/** Naive Bayes as it meets the trial's tested rows. */
export const bayesIn = ({ training, tested }: Trial): Method =>
  widened(bayesMethod(training, tested.cases), training.classes.length, tested.classes.length)

function* outcomeOf(method: Method, { training, tested, partition, lossAt }: Trial): Steps<Outcome> {
  const parts = training.classifier.loss.length > 0 ? 2 : 1
  const predictions = yield* asPart(outOfFold(method, tested, partition), 0, parts)
  const money = parts > 1 ? yield* asPart(costsOf(predictions, lossAt), 1, parts) : null
  return { predictions, metrics: metricsOf(predictions, money?.costs), paid: money?.paid }
}

export const testBayes = (trial: Trial): Steps<Outcome> => outcomeOf(bayesIn(trial), trial)

export function testTree(trial: Trial): Steps<Outcome> {
  const { training, table, tested } = trial
  const method = treeMethod(training, table, tested.table)
  return outcomeOf(widened(method, training.classes.length, tested.classes.length), trial)
}

/** How the tree fared against naive Bayes, case by case. */
export function compare({ training }: Trial, bayes: Outcome, tree: Outcome) {
  const comparison = pairedTest(bayes.predictions, tree.predictions.predicted)
  const cheaper = bayes.paid && tree.paid ? lowerMean(bayes.paid, tree.paid) : null
  const sentences = training.warnings.some(isLeak)
    ? [message('pitfalls.trustNeither')]
    : [trustSentence(bayes.metrics, tree.metrics, bayes.paid ? cheaper : comparison.winner)]
  const names = training.columns.filter(({ kind }) => kind === 'text').map(({ name }) => name)
  if (names.length > 0) sentences.push(message('accuracy.treeSkipsText', { names }))
  return { ...comparison, cheaper, sentences }
}

/** What there is to say about naive Bayes's outcome. */
export function findingsOf({ training, tested, plan, partition, file, caveats }: Trial, { metrics }: Outcome) {
  const ownPriors = training.classifier.priors.length > 0 ? [message('accuracy.ownPriors')] : []
  const count = training.classifier.loss.length > 0 ? metrics.cases - (metrics.costs?.cases ?? 0) : 0
  const cause = count > 0 ? caveats.find(({ key }) => key === 'losses.casesWithout') : undefined
  const leftOut = message('accuracy.unpriced', { count })
  const unpriced = cause ? message('accuracy.unpricedBecause', { ...cause.params, unpriced: leftOut }) : leftOut
  return {
    answer: answerSentence(metrics, tested.classes),
    method: methodSentence(plan, partition, metrics, file),
    caveats: [
      ...caveats.filter((caveat) => caveat !== cause),
      ...caveatsOf(tested, plan, partition, metrics),
      ...(count > 0 ? [unpriced] : []),
      ...ownPriors,
    ],
  }
}
