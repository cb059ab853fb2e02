import { asPart, type Steps } from '../../steps'
import { casesAt } from '../cases-at'
import type { FittedModel } from '../fitted'
import type { LogSums } from '../kinds/kind'
import { emptySums, evidenceFor, hasValue } from '../score'
import { shuffledByClass, spreadSample } from '../strata'
import type { Training } from '../train'
import { intervalColumns } from './intervals'

export type Fitter = (training: Training, rows: Uint32Array) => Steps<FittedModel>

/** One feature's evidence about the held-out rows. */
export interface HeldFeature {
  /** Log-likelihoods less the case's highest, at `case × classes + class`. */
  logs: Float64Array
  known: Uint8Array
}

/** Rows as models that never saw them weigh them, fold after fold. */
export interface HeldOut {
  width: number
  actual: Int32Array
  /** Where each fold starts and ends. */
  folds: [number, number][]
  /** The shares of the classes, even where the user has other priors: it is the shares that these rows follow. */
  logPriors: Float64Array
  /** By name, with every number that has no chosen kind as a bell curve. */
  textbook: Map<string, HeldFeature>
  /** The same, but with `intervals` in place of their bell curves. */
  reshaped: Map<string, HeldFeature>
  intervals: Training['columns']
}

const SEED = 1
/** A few weights need no more than this to be learned from. */
export const MOST_ROWS = 12_000
const FEWEST_ROWS = 500
const MOST_FIGURES = 4_000_000
/** With this many rows, a model of two thirds of them is as good a stand-in as one of four fifths. */
export const MANY_ROWS = 3000

function keep(sums: LogSums, width: number, logs: Float64Array, known: Uint8Array): void {
  const { byClass, shared } = sums
  for (let nth = 0, start = 0; nth < shared.length; nth++, start += width) {
    known[nth] = hasValue(sums, nth, width) ? 1 : 0
    let highest = -Number.MAX_VALUE
    for (let at = start; at < start + width; at++) highest = Math.max(highest, byClass[at])
    for (let at = start; at < start + width; at++) logs[at] = byClass[at] - highest
  }
}

/** Seeded cross-validation. Copies of a row, as a resample has them, stay in one fold. */
export function* holdOut(training: Training, fitPlain: Fitter): Steps<HeldOut> {
  const { classes, labels, columns } = training
  const width = classes.length
  const room = Math.ceil(MOST_FIGURES / width / columns.length)
  const most = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, room))
  const { length: all } = training.rows
  const rows = all > most ? spreadSample(training, (size) => (size * most) / all, SEED) : training.rows
  const count = rows.length < MANY_ROWS ? 5 : 3
  const foldOf = new Uint8Array(labels.length)
  const distinct = new Uint32Array([...new Set(rows)])
  shuffledByClass({ classes, labels, rows: distinct }, SEED).forEach((row, place) => (foldOf[row] = place % count))

  const intervals = intervalColumns(training, rows)
  const [textbook, cut] = [new Map<string, HeldFeature>(), new Map<string, HeldFeature>()]
  const actual = new Int32Array(rows.length)
  const logPriors = new Float64Array(rows.length * width)
  const folds: HeldOut['folds'] = []
  let start = 0

  function record(model: FittedModel, test: Uint32Array, into: Map<string, HeldFeature>) {
    evidenceFor(model, casesAt(training.cases, test), () => {}).forEach((add, index) => {
      const { name } = model.features[index]
      const held = into.get(name) ?? { logs: new Float64Array(logPriors.length), known: new Uint8Array(rows.length) }
      into.set(name, held)
      const sums = emptySums(0, test.length, width)
      add?.(sums)
      keep(sums, width, held.logs.subarray(start * width), held.known.subarray(start))
    })
  }

  for (let fold = 0; fold < count; fold++) {
    const test = rows.filter((row) => foldOf[row] === fold)
    const train = rows.filter((row) => foldOf[row] !== fold)
    if (train.length === 0 || test.length === 0) continue
    const model = yield* asPart(fitPlain(training, train), 2 * fold, 2 * count)
    record(model, test, textbook)
    const onlyCut = { ...training, columns: intervals, groups: [] }
    record(yield* asPart(fitPlain(onlyCut, train), 2 * fold + 1, 2 * count), test, cut)
    const shares = model.counts.map((rowsOfClass) => Math.log(rowsOfClass / train.length))
    test.forEach((row, nth) => {
      actual[start + nth] = labels[row]
      for (let label = 0; label < width; label++) logPriors[(start + nth) * width + label] = shares[label]
    })
    folds.push([start, (start += test.length)])
  }
  const reshaped = new Map([...textbook, ...cut])
  return { width, actual: actual.subarray(0, start), folds, logPriors, textbook, reshaped, intervals }
}
