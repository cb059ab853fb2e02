import { rowsByClass, rowsOutside, shuffledByClass, stratifiedSample, type Labelled } from '../bayes/strata'
import { refuse } from '../message'
import type { Options } from '../options'

/** How rows are kept from learning in order to be tested. */
export type Plan = Options['accuracy']

/** Every list of rows is in the table's order. */
export interface Partition {
  /** The rows that each fold tests. A hold-out is one fold. */
  tests: Uint32Array[]
  /** The rows that a fold learns from: all the others. */
  trainingRows(fold: number): Uint32Array
  /** The same rows, where they are just the other folds. */
  trainingFolds?(fold: number): Uint32Array[]
}

/** With fewer rows than folds, each row is a fold. */
export function partitionOf(data: Labelled, plan: Plan): Partition {
  const { rows, labels } = data
  if (rows.length < 2) refuse('accuracy.tooFewRows')
  const count = plan.method === 'holdout' ? 1 : Math.min(plan.folds, rows.length)
  // A hold-out's other rows are a second fold, which is never tested.
  const foldOf = new Int32Array(labels.length).fill(1)
  if (plan.method === 'holdout') {
    const size = Math.max(1, Math.min(rows.length - 1, Math.round(plan.share * rows.length)))
    for (const row of stratifiedSample(data, size, plan.seed)) foldOf[row] = 0
  } else {
    const order = shuffledByClass(data, plan.seed)
    for (let place = 0; place < order.length; place++) foldOf[order[place]] = place % count
  }
  // Another view of the rows, so that their grouping by class is still remembered.
  const tests = rowsByClass({
    classes: Array<string>(count + 1).fill(''),
    labels: foldOf,
    rows: rows.subarray(),
  }).slice(0, count)
  return {
    tests,
    trainingRows: (fold) => rowsOutside(data, foldOf, fold),
    ...(count > 1 && { trainingFolds: (fold) => tests.toSpliced(fold, 1) }),
  }
}
