import { formatNumber } from '../../format'
import { message } from '../../message'
import type { Cases, Warn } from '../cases'
import { extentOf } from '../extent'
import { sortedAmong } from './cuts'
import type { Kind, Learner, LogSums } from './kind'
import { byPart } from './parts'

export interface Bell {
  /** The rows of the class that have a value; 0 where the bell was given outright. */
  count: number
  mean: number
  sd: number
  /** Where `sd` comes from: the class's own values, the floor, the other classes (one value) or the column (none). */
  spread: 'own' | 'floor' | 'pooled' | 'column'
}

type Shape = Pick<Bell, 'mean' | 'sd'>

export interface GaussianFeature {
  kind: 'gaussian'
  name: string
  bells: Bell[]
}

export const LOG_ROOT_TWO_PI = Math.log(2 * Math.PI) / 2

/** Beyond this many standard deviations, z² is too large to be added to other evidence without rounding it away. */
export const FAR = 1e3
/** Beyond this many, z² could overflow. */
const FARTHEST = 1e140

export const densityOf = ({ mean, sd }: Pick<Bell, 'mean' | 'sd'>, value: number): number =>
  Math.exp(-(((value - mean) / sd) ** 2) / 2 - LOG_ROOT_TWO_PI) / sd

interface Moments {
  count: number
  mean: number
  /** Of the distances from the mean. */
  squares: number
}

/** Sums are taken of the distances from the first value, which keeps their digits, and is exactly 0 for equal values. */
function momentsAmong(values: Float64Array, unit: number, rows: Uint32Array): Moments {
  let count = 0
  let first = 0
  let sum = 0
  let squares = 0
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]] / unit
    if (Number.isNaN(value)) continue
    if (count++ === 0) first = value
    const distance = value - first
    sum += distance
    squares += distance * distance
  }
  const offset = count === 0 ? 0 : sum / count
  return { count, mean: first + offset, squares: Math.max(0, squares - offset * sum) }
}

/** Two groups together have both their sums of squares, and gap² n₁ n₂ / (n₁ + n₂) more. */
function joined(groups: readonly Moments[]): Moments {
  const all = { count: 0, mean: 0, squares: 0 }
  for (const { count, mean, squares } of groups.filter((group) => group.count > 0)) {
    const [gap, share] = [mean - all.mean, count / (all.count + count)]
    all.squares += squares + gap * gap * all.count * share
    all.mean += gap * share
    all.count += count
  }
  return all
}

/** A power of two near the largest value. Dividing by it is exact, and keeps squares from overflowing. */
function unitOf(values: Float64Array): number {
  const { low, high } = extentOf(values)
  const largest = Math.max(0, -low, high)
  return largest === 0 ? 1 : 2 ** Math.min(1023, Math.floor(Math.log2(largest)))
}

export function smallestGap(values: Float64Array, rows: Uint32Array): number {
  const sorted = sortedAmong(values, rows)
  let smallest = Number.MAX_VALUE
  for (let index = 1; index < sorted.length; index++) {
    const gap = sorted[index] - sorted[index - 1]
    if (gap > 0 && gap < smallest) smallest = gap
  }
  return smallest
}

/** The log densities of a value far from some bell, as differences from the highest that keep their precision. */
export function addFarValue(bells: readonly Shape[], value: number, { byClass, shared }: LogSums, index: number): void {
  const bounded = (z: number) => Math.max(-FARTHEST, Math.min(FARTHEST, z))
  const z = ({ mean, sd }: Shape) => bounded((value - mean) / sd)
  const logRatio = (a: Shape, b: Shape) => {
    const apart = a.sd === b.sd ? (b.mean - a.mean) / a.sd : (value - a.mean) / a.sd - (value - b.mean) / b.sd
    const gap = Number.isNaN(apart) ? Math.sign(value) * Math.sign(b.sd - a.sd) : bounded(apart)
    return Math.log(b.sd) - Math.log(a.sd) - (gap * (z(a) + z(b))) / 2
  }
  const highest = bells.reduce((best, bell) => (logRatio(bell, best) > 0 ? bell : best))
  shared[index] -= z(highest) ** 2 / 2 + Math.log(highest.sd) + LOG_ROOT_TWO_PI
  bells.forEach((bell, label) => (byClass[index * bells.length + label] += logRatio(bell, highest)))
}

export function bellLearner(training: Cases, name: string, warnOfColumn: Warn): Learner<GaussianFeature> {
  const values = training.numbers(name, warnOfColumn)
  const unit = unitOf(values)
  const momentsIn = byPart((rows) => momentsAmong(values, unit, rows))
  const sdOf = (squares: number, freedom: number) =>
    Math.min(Number.MAX_VALUE, Math.max(Number.MIN_VALUE, Math.sqrt(squares / freedom) * unit))

  return (sample, warn) => {
    const byClass = momentsIn(sample).map(joined)
    const column = joined(byClass)
    if (column.count === 0) return message('bayes.leftOutNoNumbers')
    if (column.squares === 0) return message('bayes.leftOutConstant')

    const varied = byClass.filter(({ squares }) => squares > 0)
    const squaresWithin = varied.reduce((sum, { squares }) => sum + squares, 0)
    const freedomWithin = byClass.reduce((sum, { count }) => sum + Math.max(0, count - 1), 0)
    // Values recorded in steps of h hide a variance of h² / 12. A class with no spread is never made the wider one.
    let floor: number | undefined
    const floorSd = () =>
      (floor ??= Math.min(
        Math.max(Number.MIN_VALUE, smallestGap(values, sample.rows) / Math.sqrt(12)),
        ...varied.map(({ squares, count }) => sdOf(squares, count - 1)),
      ))

    const bells = byClass.map(({ count, mean, squares }): Bell => {
      if (count === 0)
        return { count, mean: column.mean * unit, sd: sdOf(column.squares, column.count - 1), spread: 'column' }
      const centre = { count, mean: mean * unit }
      if (squares > 0) return { ...centre, sd: sdOf(squares, count - 1), spread: 'own' }
      if (count === 1 && squaresWithin > 0)
        return { ...centre, sd: sdOf(squaresWithin, freedomWithin), spread: 'pooled' }
      return { ...centre, sd: floorSd(), spread: 'floor' }
    })

    for (const spread of ['floor', 'pooled', 'column'] as const) {
      const classes = sample.classes.filter((_, label) => bells[label].spread === spread)
      const sd = Number(bells.find((bell) => bell.spread === spread)?.sd.toPrecision(4))
      if (classes.length > 0) warn(message(`bayes.spread-${spread}`, { feature: name, classes, sd }))
    }
    return { kind: 'gaussian', name, bells }
  }
}

/** Scoring's hot loop: up to three classes from `label` on, so that their figures stay in registers. */
function addBells(bells: readonly Shape[], values: Float64Array, byClass: Float64Array, label: number): void {
  const [width, classes] = [bells.length, bells.length - label]
  const figuresOf = (nth: number) => {
    const { mean, sd } = bells[Math.min(label + nth, width - 1)]
    return Float64Array.of(mean, sd, -Math.log(sd) - LOG_ROOT_TWO_PI)
  }
  const [a, b, c] = [figuresOf(0), figuresOf(1), figuresOf(2)]
  const meanA = a[0],
    sdA = a[1],
    peakA = a[2],
    meanB = b[0],
    sdB = b[1],
    peakB = b[2],
    meanC = c[0],
    sdC = c[1],
    peakC = c[2]
  for (let index = 0, at = label; index < values.length; index++, at += width) {
    const value = values[index]
    byClass[at] += logDensity((value - meanA) / sdA, peakA)
    if (classes > 1) byClass[at + 1] += logDensity((value - meanB) / sdB, peakB)
    if (classes > 2) byClass[at + 2] += logDensity((value - meanC) / sdC, peakC)
  }
}

const logDensity = (z: number, peak: number) => peak - (z * z) / 2

export const gaussian: Kind<GaussianFeature> = {
  learner: bellLearner,

  inputs: ({ name }) => [{ name, takes: 'number' }],

  describe({ name, bells }, oneCase) {
    const [value] = oneCase.numbers(name, () => {})
    if (Number.isNaN(value)) return null
    return {
      value: formatNumber(value, 12),
      measure: 'density',
      sources: bells.map(({ mean, sd }) => `μ ${formatNumber(mean)}, σ² ${formatNumber(sd * sd)}`),
      note: message('classifier.densityNote'),
    }
  },

  evidence({ name, bells }, cases, warn) {
    const values = cases.numbers(name, warn)
    const width = bells.length
    const means = Float64Array.from(bells, ({ mean }) => mean)
    const sds = Float64Array.from(bells, ({ sd }) => sd)
    const peaks = sds.map((sd) => -Math.log(sd) - LOG_ROOT_TWO_PI)
    const nearFrom = Math.max(...bells.map(({ mean, sd }) => mean - FAR * sd))
    const nearTo = Math.min(...bells.map(({ mean, sd }) => mean + FAR * sd))
    const { low, high, count } = extentOf(values)
    if (count === values.length && low >= nearFrom && high <= nearTo)
      return ({ first, byClass, shared }) => {
        const run = values.subarray(first, first + shared.length)
        for (let label = 0; label < width; label += 3) addBells(bells, run, byClass, label)
      }

    return (sums) => {
      const { first, byClass, shared } = sums
      for (let index = 0; index < shared.length; index++) {
        const value = values[first + index]
        if (value >= nearFrom && value <= nearTo) {
          for (let label = 0; label < width; label++) {
            const z = (value - means[label]) / sds[label]
            byClass[index * width + label] += peaks[label] - (z * z) / 2
          }
        } else if (!Number.isNaN(value)) addFarValue(bells, value, sums, index)
      }
    }
  },
}
