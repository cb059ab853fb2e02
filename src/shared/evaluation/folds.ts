import { refuse } from '../message'
import { randomSource } from '../random'

/** How rows are kept from learning in order to be tested. */
export interface Plan {
  method: 'folds' | 'holdout'
  folds: number
  /** The share of the rows that a hold-out tests. */
  share: number
  seed: number
}

export const DEFAULT_PLAN: Plan = { method: 'folds', folds: 10, share: 0.3, seed: 1 }
export const MOST_FOLDS = 1000
export const LARGEST_SEED = 2 ** 31 - 1

export interface Labelled {
  classes: readonly string[]
  /** The class of every row of the table. */
  labels: Int32Array
  /** The rows that have a class. */
  rows: Uint32Array
}

/** Every list of rows is in the table's order. */
export interface Partition {
  /** The rows that each fold tests. A hold-out is one fold. */
  tests: Uint32Array[]
  /** The rows that a fold learns from: all the others. */
  trainingRows(fold: number): Uint32Array
}

/** Class after class, each in a random order, so that rows taken at even steps are a stratified sample. */
function shuffledByClass({ classes, labels, rows }: Labelled, seed: number): Uint32Array {
  const random = randomSource(seed)
  const sizes = new Uint32Array(classes.length)
  for (const row of rows) sizes[labels[row]]++
  const starts = new Uint32Array(classes.length)
  for (let label = 1; label < starts.length; label++) starts[label] = starts[label - 1] + sizes[label - 1]

  // Fisher and Yates's shuffle, inside out, within each class.
  const order = new Uint32Array(rows.length)
  const placed = new Uint32Array(classes.length)
  for (const row of rows) {
    const label = labels[row]
    const end = starts[label] + placed[label]++
    const place = starts[label] + Math.floor(random() * placed[label])
    order[end] = order[place]
    order[place] = row
  }
  return order
}

/** `size` of the rows, with each class in its proportion to within one row. */
export function stratifiedSample(data: Labelled, size: number, seed: number): Uint32Array {
  const order = shuffledByClass(data, seed)
  return Uint32Array.from({ length: size }, (_, nth) => order[Math.floor(((nth + 0.5) * order.length) / size)]).sort()
}

/** With fewer rows than folds, each row is a fold. */
export function partitionOf(data: Labelled, plan: Plan): Partition {
  const { rows, labels } = data
  if (rows.length < 2) refuse('accuracy.tooFewRows')
  const count = plan.method === 'holdout' ? 1 : Math.min(plan.folds, rows.length)
  const foldOf = new Int16Array(labels.length).fill(-1)
  if (plan.method === 'holdout') {
    const size = Math.max(1, Math.min(rows.length - 1, Math.round(plan.share * rows.length)))
    for (const row of stratifiedSample(data, size, plan.seed)) foldOf[row] = 0
  } else shuffledByClass(data, plan.seed).forEach((row, place) => (foldOf[row] = place % count))

  function select(fold: number, inside: boolean) {
    const chosen = new Uint32Array(rows.length)
    let size = 0
    for (let index = 0; index < rows.length; index++)
      if ((foldOf[rows[index]] === fold) === inside) chosen[size++] = rows[index]
    return chosen.slice(0, size)
  }
  return {
    tests: Array.from({ length: count }, (_, fold) => select(fold, true)),
    trainingRows: (fold) => select(fold, false),
  }
}
