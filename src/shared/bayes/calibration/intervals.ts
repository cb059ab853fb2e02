import { bisectLeft, bisectRight } from 'd3-array'
import { extentOf } from '../extent'
import { binned } from '../kinds/binned'
import { cutsFor, equalFrequencyCuts, knownAmong, type Cut } from '../kinds/cuts'
import type { Sample } from '../kinds/kind'
import { choiceFor } from '../model'
import { rowsByClass } from '../strata'
import type { Training } from '../train'

/** A value that this share of the rows have is a spike, such as the zeros of arrears. */
const SPIKE = 0.25
/** How far skewness and excess kurtosis may be from a bell's 0, and the standard errors by which they must pass 0. */
const BELL = { skewness: 0.6, kurtosis: 1.25, errors: 3 }
const MOST_INTERVALS = 20
const FEW_ROWS = 20

/** The commonest of some sorted values, as the span that it fills. */
function longestRun(sorted: Float64Array): [number, number] {
  let [from, to] = [0, 0]
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (sorted[end] === sorted[start]) continue
    if (end - start > to - from) [from, to] = [start, end]
    start = end
  }
  return [from, to]
}

/** Rules a spike out without sorting: equal values fall into one bucket. */
function mayHaveSpike(byClass: readonly Float64Array[]): boolean {
  const buckets = new Int32Array(16)
  for (const values of byClass)
    for (let at = 0; at < values.length; at++) buckets[(values[at] * 1618.033988749895) & 15]++
  return Math.max(...buckets) >= SPIKE * buckets.reduce((all, count) => all + count)
}

function isBellShaped(known: Float64Array): boolean {
  const { low, high, sum, count } = extentOf(known)
  if (count < FEW_ROWS) return true
  const mean = Number.isFinite(sum) ? sum / count : known.reduce((total, value) => total + value / count, 0)
  const reach = high - low
  const share = 1 / count
  let second = 0
  let third = 0
  let fourth = 0
  for (let index = 0; index < count; index++) {
    const distance = (known[index] - mean) / reach
    const square = distance * distance
    second += square * share
    third += square * distance * share
    fourth += square * square * share
  }
  return (
    Math.abs(third / second ** 1.5) <= Math.max(BELL.skewness, BELL.errors * Math.sqrt(6 / count)) &&
    Math.abs(fourth / second ** 2 - 3) <= Math.max(BELL.kurtosis, BELL.errors * Math.sqrt(24 / count))
  )
}

/**
 * Where the class changes sharply, a cut; a spike in an interval of its own; and elsewhere intervals of equal frequency,
 * which grow in number as the cube root of the rows. Null where a bell curve fits each class.
 */
function cutsUnlessBell(values: Float64Array, sample: Sample): Cut[] | null {
  const byClass = sample.rowsOf.map((rows) => knownAmong(values, rows))
  const isBell = byClass.every(isBellShaped)
  if (isBell && !mayHaveSpike(byClass)) return null
  const sorted = knownAmong(values, sample.rows).sort()
  const [from, to] = longestRun(sorted)
  if (to - from === sorted.length) return null
  const spiked = to - from >= Math.max(FEW_ROWS, SPIKE * sorted.length)
  if (!spiked && isBell) return null

  const cuts: Cut[] = []
  if (spiked && from > 0) cuts.push({ at: sorted[from], belongs: 'above' })
  if (spiked && to < sorted.length) cuts.push({ at: sorted[from], belongs: 'below' })
  const rest = spiked ? sorted.filter((_, place) => place < from || place >= to) : sorted
  const count = Math.min(MOST_INTERVALS, Math.round(Math.cbrt(rest.length / sample.classes.length) / 3) + 1)
  const rowsBelow = ({ at, belongs }: Cut) => (belongs === 'below' ? bisectRight : bisectLeft)(sorted, at)
  const addApart = (more: readonly Cut[], gap: number) => {
    for (const cut of more) if (cuts.every((made) => Math.abs(rowsBelow(made) - rowsBelow(cut)) >= gap)) cuts.push(cut)
  }
  addApart(cutsFor(undefined, values, sample), 1)
  addApart(equalFrequencyCuts(rest, count), rest.length / count / 2)
  return cuts.length > 0 ? cuts : null
}

const unheard = () => {}

/** By name, the cuts of the columns of numbers that are not bell-shaped among the rows. A kind that the user chose stays. */
export function cutsOf({ classifier, cases, classes, labels, rows, columns, groups }: Training): Map<string, Cut[]> {
  const sample = { rows, labels, classes, rowsOf: rowsByClass({ classes, labels, rows }), alpha: classifier.alpha }
  const joined = new Set(groups.flatMap(({ names }) => names))
  return new Map(
    columns.flatMap(({ name, kind, learn }) => {
      if (kind !== 'gaussian' || !learn || joined.has(name) || choiceFor(classifier, name)) return []
      const cuts = cutsUnlessBell(cases.numbers(name, unheard), sample)
      return cuts ? [[name, cuts] as const] : []
    }),
  )
}

export const intervalColumns = (
  { classifier, cases, columns }: Training,
  byName: ReadonlyMap<string, Cut[]>,
): Training['columns'] =>
  columns.flatMap((column) => {
    const cuts = byName.get(column.name)
    if (!cuts) return []
    const features = [{ column: column.name, kind: 'binned' as const, bins: { cuts } }]
    const learn = binned.learner?.(cases, column.name, unheard, { ...classifier, features })
    return learn ? { ...column, kind: 'binned', learn } : []
  })
