import { asPart, type Steps } from '../../steps'
import { casesAt } from '../cases-at'
import type { FittedModel } from '../fitted'
import { kindOf } from '../kinds'
import type { LogSums } from '../kinds/kind'
import { evidenceFor, hasValue } from '../score'
import { shuffledByClass, spreadSample } from '../strata'
import type { Training } from '../train'
import { cutsOf, intervalColumns } from './intervals'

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

function keep(sums: LogSums, width: number, known: Uint8Array): void {
  const { byClass, shared } = sums
  for (let nth = 0, start = 0; nth < shared.length; nth++, start += width) {
    known[nth] = hasValue(sums, nth, width) ? 1 : 0
    let highest = -Number.MAX_VALUE
    for (let at = start; at < start + width; at++) highest = Math.max(highest, byClass[at])
    for (let at = start; at < start + width; at++) byClass[at] -= highest
  }
}

/** The rows of a fold, and the others. */
function split(rows: Uint32Array, foldOf: Uint8Array, fold: number): Uint32Array[] {
  const [inside, outside] = [new Uint32Array(rows.length), new Uint32Array(rows.length)]
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    if (foldOf[rows[index]] === fold) inside[count++] = rows[index]
    else outside[index - count] = rows[index]
  }
  return [inside.subarray(0, count), outside.subarray(0, rows.length - count)]
}

/** The same rows as a table of their own, which the fits then find in the processor's cache. They are in order. */
function gathered(training: Training, rows: Uint32Array): Training {
  const { classifier, columns, groups, labels } = training
  // These would have to be read afresh.
  if (groups.length > 0 || columns.some(({ kind, learn }) => learn && kind === 'text')) return { ...training, rows }
  const [distinct, places] = [new Uint32Array(rows.length), new Uint32Array(rows.length)]
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    if (rows[index] !== rows[index - 1]) distinct[count++] = rows[index]
    places[index] = count - 1
  }
  const cases = casesAt(training.cases, distinct.subarray(0, count))
  return {
    ...training,
    cases,
    rows: places,
    labels: new Int32Array(distinct.subarray(0, count)).map((row) => labels[row]),
    columns: columns.map(({ learn, ...use }) => ({
      ...use,
      learn:
        (learn && use.kind !== 'ignore' && kindOf(use.kind).learner?.(cases, use.name, () => {}, classifier)) || null,
    })),
  }
}

/** Seeded cross-validation. Copies of a row, as a resample has them, stay in one fold. */
export function* holdOut(whole: Training, fitPlain: Fitter): Steps<HeldOut> {
  const width = whole.classes.length
  const room = Math.ceil(MOST_FIGURES / width / whole.columns.length)
  const most = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, room))
  const { length: all } = whole.rows
  const training =
    all > most
      ? gathered(
          whole,
          spreadSample(whole, (size) => (size * most) / all, SEED),
        )
      : whole
  const { classes, labels, rows } = training
  const count = rows.length < MANY_ROWS ? 5 : 3
  const foldOf = new Uint8Array(labels.length)
  const distinct = rows.filter((row) => foldOf[row] === 0 && (foldOf[row] = 1))
  shuffledByClass({ classes, labels, rows: distinct }, SEED).forEach((row, place) => (foldOf[row] = place % count))

  const cuts = cutsOf(training)
  const intervals = intervalColumns(training, cuts)
  const [textbook, cut] = [new Map<string, HeldFeature>(), new Map<string, HeldFeature>()]
  const actual = new Int32Array(rows.length)
  const logPriors = new Float64Array(rows.length * width)
  const folds: HeldOut['folds'] = []
  let start = 0

  function record(model: FittedModel, test: Uint32Array, into: Map<string, HeldFeature>) {
    const shared = new Float64Array(test.length)
    evidenceFor(model, casesAt(training.cases, test), () => {}).forEach((add, index) => {
      const { name } = model.features[index]
      const held = into.get(name) ?? { logs: new Float64Array(logPriors.length), known: new Uint8Array(rows.length) }
      into.set(name, held)
      const byClass = held.logs.subarray(start * width, (start + test.length) * width)
      const sums = { first: 0, byClass, shared: shared.fill(0) }
      add?.(sums)
      keep(sums, width, held.known.subarray(start))
    })
  }

  for (let fold = 0; fold < count; fold++) {
    const [test, train] = split(rows, foldOf, fold)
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
  return {
    width,
    actual: actual.subarray(0, start),
    folds,
    logPriors,
    textbook,
    reshaped,
    intervals: intervalColumns(whole, cuts),
  }
}
