import { bisectLeft } from 'd3-array'
import type { Classifier } from '../model'
import type { Sample } from './kind'

/** How a number is cut into intervals; supervised where undefined. */
export type Bins = Classifier['features'][number]['bins']
export type Cut = Extract<Bins, { cuts: unknown }>['cuts'][number]

/** The numbers that `rows` have. */
export function knownAmong(values: Float64Array, rows: ArrayLike<number>): Float64Array {
  const known = new Float64Array(rows.length)
  let count = 0
  for (let index = 0; index < rows.length; index++)
    if (!Number.isNaN(values[rows[index]])) known[count++] = values[rows[index]]
  return known.subarray(0, count)
}

export const sortedAmong = (values: Float64Array, rows: ArrayLike<number>): Float64Array =>
  knownAmong(values, rows).sort()

/** Halfway between the values before and at `position`, without the noise of binary fractions. */
function cutBefore(sorted: Float64Array, position: number): Cut {
  const [low, high] = [sorted[position - 1], sorted[position]]
  const middle = Number((low / 2 + high / 2).toPrecision(12))
  return { at: middle >= low && middle < high ? middle : low, belongs: 'below' }
}

/** Equal values stay together, so each cut moves to the nearer end of its run, and there may be fewer intervals. */
export function equalFrequencyCuts(sorted: Float64Array, count: number): Cut[] {
  const positions = new Set<number>()
  for (let nth = 1; nth < count && sorted.length > 0; nth++) {
    const ideal = (nth * sorted.length) / count
    const value = sorted[Math.floor(ideal)]
    const start = bisectLeft(sorted, value)
    const end = bisectLeft(sorted, value + Math.max(Number.MIN_VALUE, Math.abs(value) * Number.EPSILON))
    const position = end === sorted.length || (start > 0 && ideal - start <= end - ideal) ? start : end
    if (position > 0) positions.add(position)
  }
  return [...positions].map((position) => cutBefore(sorted, position))
}

const xLogX = (x: number) => (x > 0 ? x * Math.log2(x) : 0)

/** The rows, the classes present and the entropy in bits of some counts by class. */
function summaryOf(counts: readonly number[]) {
  const rows = counts.reduce((sum, count) => sum + count, 0)
  const entropy = (xLogX(rows) - counts.reduce((sum, count) => sum + xLogX(count), 0)) / rows
  return { rows, present: counts.filter((count) => count > 0).length, entropy }
}

/** Fayyad and Irani (1993): N × gain must exceed log₂(N − 1) + log₂(3ᵏ − 2) − (k E − k₁ E₁ − k₂ E₂). */
function paysItsWay(countsBelow: readonly number[], countsInAll: readonly number[]): boolean {
  const countsAbove = countsInAll.map((count, label) => count - countsBelow[label])
  const [all, below, above] = [countsInAll, countsBelow, countsAbove].map(summaryOf)
  const lessParts = (weight: 'rows' | 'present') =>
    all[weight] * all.entropy - below[weight] * below.entropy - above[weight] * above.entropy
  const coding = all.present * Math.log2(3) + Math.log2(1 - 2 * 3 ** -all.present)
  return lessParts('rows') > Math.log2(all.rows - 1) + coding - lessParts('present')
}

/** The position in [from, to) that leaves the least entropy, if a cut there is worth making. */
function bestCut(sorted: Float64Array, labels: Int32Array, width: number, from: number, to: number): number | null {
  const countsUpTo = (end: number) => {
    const counts = Array.from({ length: width }, () => 0)
    for (let index = from; index < end; index++) counts[labels[index]]++
    return counts
  }
  const [below, all] = [countsUpTo(from), countsUpTo(to)]
  if (summaryOf(all).present < 2) return null
  // Σ count log count over both sides, kept up to date as one row at a time crosses over.
  let sum = all.reduce((total, count) => total + xLogX(count), 0)
  let [best, least] = [from, Infinity]
  for (let position = from + 1; position < to; position++) {
    const label = labels[position - 1]
    const left = ++below[label]
    sum += xLogX(left) - xLogX(left - 1) + xLogX(all[label] - left) - xLogX(all[label] - left + 1)
    if (sorted[position] === sorted[position - 1]) continue
    const bits = xLogX(position - from) + xLogX(to - position) - sum
    if (bits < least) [best, least] = [position, bits]
  }
  return best > from && paysItsWay(countsUpTo(best), all) ? best : null
}

function supervisedCuts(values: Float64Array, { rows, labels, classes }: Sample): Cut[] {
  const sorted = sortedAmong(values, rows)
  const sortedLabels = new Int32Array(sorted.length)
  const taken = new Uint32Array(sorted.length)
  for (const row of rows) {
    if (Number.isNaN(values[row])) continue
    const start = bisectLeft(sorted, values[row])
    sortedLabels[start + taken[start]++] = labels[row]
  }
  const cuts: Cut[] = []
  const spans = [[0, sorted.length]]
  for (const [from, to] of spans) {
    const position = bestCut(sorted, sortedLabels, classes.length, from, to)
    if (position === null) continue
    cuts.push(cutBefore(sorted, position))
    spans.push([from, position], [position, to])
  }
  return cuts
}

/** In no particular order. Only the sample is looked at, so held-out rows have no say. */
export function cutsFor(bins: Bins, values: Float64Array, sample: Sample): Cut[] {
  if (!bins) return supervisedCuts(values, sample)
  return 'cuts' in bins ? bins.cuts : equalFrequencyCuts(sortedAmong(values, sample.rows), bins.count)
}
