import { formatNumber } from '../../format'
import { message } from '../../message'
import { cellsWhere, listCells, type Cases, type Warn } from '../cases'
import type { Kind } from './kind'
import { describeLevel, levelEvidence, type LevelTable } from './levels'

/** An end may be infinite. */
export interface Interval {
  low: number
  high: number
  lowClosed: boolean
  highClosed: boolean
}

export interface BinnedFeature extends LevelTable {
  kind: 'binned'
  /** One for each level, from the lowest up. They may leave gaps, but never overlap. */
  intervals: Interval[]
}

/** The index of the interval that holds `value`, by bisection; −1 where none does. */
export function intervalAt(intervals: readonly Interval[], value: number): number {
  let [from, to] = [0, Number.isNaN(value) ? 0 : intervals.length]
  while (from < to) {
    const middle = (from + to) >>> 1
    const { low, high, lowClosed, highClosed } = intervals[middle]
    if (lowClosed ? value < low : value <= low) to = middle
    else if (highClosed ? value > high : value >= high) from = middle + 1
    else return middle
  }
  return -1
}

/** Each case's interval; −1 where it is missing or falls in a gap. */
export function readIntervals(feature: { name: string; intervals: Interval[] }, cases: Cases, warn: Warn): Int32Array {
  const values = cases.numbers(feature.name, warn)
  const levels = new Int32Array(values.length).map((_, row) => intervalAt(feature.intervals, values[row]))
  const outside = cellsWhere(
    cases,
    (row) => levels[row] < 0 && !Number.isNaN(values[row]),
    (row) => String(values[row]),
  )
  if (outside.count > 0) warn(message('bayes.outsideIntervals', { feature: feature.name, cells: listCells(outside) }))
  return levels
}

export const binned: Kind<BinnedFeature> = {
  inputs: ({ name }) => [{ name, takes: 'number' }],
  evidence: (feature, cases, warn) => levelEvidence(feature, readIntervals(feature, cases, warn)),
  describe(feature, oneCase) {
    const [value] = oneCase.numbers(feature.name, () => {})
    const level = intervalAt(feature.intervals, value)
    return level < 0 ? null : describeLevel(feature, level, `${formatNumber(value, 12)} ∈ ${feature.levels[level]}`)
  },
}
