import { rowsByClass, shuffledByClass, stratifiedSample, type Labelled } from '../bayes/strata'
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
  const tests = rowsByClass({ classes: Array<string>(count + 1).fill(''), labels: foldOf, rows }).slice(0, count)
  return {
    tests,
    trainingRows: (fold) => without(rows, tests[fold]),
    ...(count > 1 && { trainingFolds: (fold) => tests.toSpliced(fold, 1) }),
  }
}

/** Both are in the same order. */
function without(rows: Uint32Array, unwanted: Uint32Array): Uint32Array {
  const others = new Uint32Array(rows.length - unwanted.length)
  for (let index = 0, met = 0; index < rows.length; index++) {
    if (met < unwanted.length && rows[index] === unwanted[met]) met++
    else others[index - met] = rows[index]
  }
  return others
}
