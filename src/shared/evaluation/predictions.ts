import { sum } from 'd3-array'
import { refuse } from '../message'
import { asPart, type Steps } from '../steps'
import type { Labelled } from '../bayes/strata'
import type { Partition } from './folds'

export interface Guesses {
  /** At `case × classes + class`. All 0 where every class is impossible. */
  posterior: Float64Array
  /** −1 where every class is impossible. */
  predicted: Int32Array
}

/**
 * Any classifier: it learns from the `train` rows alone, and guesses about the `test` rows, which may be another table's.
 * Where there are `folds`, they make up the `train` rows.
 */
export type Method = (
  train: Uint32Array,
  test: Uint32Array,
  guesses: Guesses,
  folds?: readonly Uint32Array[],
) => Steps<void>

/** For each tested case, fold after fold, what a model that never saw it made of it. */
export interface Predictions extends Guesses {
  classCount: number
  /** Each case's row of the table. */
  rows: Uint32Array
  actual: Int32Array
}

/** 800 MB of doubles. */
const MOST_POSTERIORS = 100_000_000

export function* outOfFold(method: Method, { classes, labels }: Labelled, partition: Partition): Steps<Predictions> {
  const { tests } = partition
  const classCount = classes.length
  const cases = sum(tests, (test) => test.length)
  if (cases * classCount > MOST_POSTERIORS)
    refuse('accuracy.tooLarge', { cases, classes: classCount, limit: MOST_POSTERIORS })

  const rows = new Uint32Array(cases)
  const posterior = new Float64Array(cases * classCount)
  const predicted = new Int32Array(cases)
  const actual = new Int32Array(cases)
  let first = 0
  for (const [fold, test] of tests.entries()) {
    const end = first + test.length
    const guesses = {
      posterior: posterior.subarray(first * classCount, end * classCount),
      predicted: predicted.subarray(first, end),
    }
    yield* asPart(
      method(partition.trainingRows(fold), test, guesses, partition.trainingFolds?.(fold)),
      fold,
      tests.length,
    )
    rows.set(test, first)
    for (let index = 0; index < test.length; index++) actual[first + index] = labels[test[index]]
    first = end
  }
  return { classCount, rows, posterior, predicted, actual }
}

export const posteriorOf = ({ posterior, classCount }: Predictions, index: number): Float64Array =>
  posterior.subarray(index * classCount, (index + 1) * classCount)

/** A method that learned the first `learned` classes of `all`, and gives the others no chance. */
export function widened(method: Method, learned: number, all: number): Method {
  if (learned === all) return method
  return function* (train, test, { posterior, predicted }) {
    const narrow = new Float64Array(test.length * learned)
    yield* method(train, test, { posterior: narrow, predicted })
    for (let index = 0; index < test.length; index++)
      posterior.set(narrow.subarray(index * learned, (index + 1) * learned), index * all)
  }
}
