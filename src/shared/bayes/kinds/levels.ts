import { formatNumber } from '../../format'
import { message } from '../../message'
import type { LevelCodes } from '../../table/columns'
import type { Warn } from '../cases'
import type { Description, Evidence, Sample } from './kind'

/** A probability for each level in each class, whether the levels are categories, intervals or combinations. */
export interface LevelTable {
  name: string
  levels: string[]
  /** P(level | class), at `level × classes + class`. */
  likelihoods: Float64Array
  /** Absent where the probabilities were given outright. */
  counted?: Counted
}

export interface Counted {
  /** At `level × classes + class`. */
  counts: Uint32Array
  /** The rows of each class that have a value. */
  totals: number[]
  alpha: number
}

/** (count + α) / (the class's rows + α × levels), for `merged` levels together. With no rows, each is as likely. */
export function smoothed(count: number, total: number, alpha: number, levels: number, merged = 1): [number, number] {
  const below = total + alpha * levels
  // Only smoothing near the largest double overflows, and that drowns every count.
  return total === 0 || below === Infinity ? [merged, levels] : [count + alpha * merged, below]
}

export const quotient = ([above, below]: [number, number]): number => above / below

export const fractionText = (fraction: [number, number]): string => fraction.map((x) => formatNumber(x)).join('/')

function warnOfEmptyClasses(feature: string, totals: readonly number[], sample: Sample, warn: Warn): void {
  const classes = sample.classes.filter((_, label) => totals[label] === 0)
  if (classes.length > 0) warn(message('bayes.noCategories', { feature, classes }))
}

/** `levelAt` gives a row's level, or −1. */
export function countLevels(
  name: string,
  levels: string[],
  levelAt: (row: number) => number,
  sample: Sample,
  warn: Warn,
): Required<LevelTable> {
  const { rows, labels, classes } = sample
  const width = classes.length
  const counts = new Uint32Array(levels.length * width)
  for (let index = 0; index < rows.length; index++) {
    const level = levelAt(rows[index])
    if (level >= 0) counts[level * width + labels[rows[index]]]++
  }
  return tableOfCounts(name, levels, counts, sample, warn)
}

export function tableOfCounts(
  name: string,
  levels: string[],
  counts: Uint32Array,
  sample: Sample,
  warn: Warn,
): Required<LevelTable> {
  const { classes, alpha } = sample
  const width = classes.length
  const totals = classes.map(() => 0)
  counts.forEach((count, at) => (totals[at % width] += count))
  warnOfEmptyClasses(name, totals, sample, warn)
  const likelihoods = Float64Array.from(counts, (count, at) =>
    quotient(smoothed(count, totals[at % width], alpha, levels.length)),
  )
  return { name, levels, likelihoods, counted: { counts, totals, alpha } }
}

const widthOf = ({ likelihoods, levels }: LevelTable) => likelihoods.length / levels.length

export const likelihoodOf = (table: LevelTable, level: number, label: number): number =>
  table.likelihoods[level * widthOf(table) + label]

/** Scoring's hot loop, for up to three classes from `label` on. */
function addLevels(logs: Float64Array, levels: LevelCodes, byClass: Float64Array, label: number, width: number): void {
  const { length } = levels
  const classes = width - label
  for (let index = 0, at = label; index < length; index++, at += width) {
    const from = (levels[index] + 1) * width + label
    byClass[at] += logs[from]
    if (classes > 1) byClass[at + 1] += logs[from + 1]
    if (classes > 2) byClass[at + 2] += logs[from + 2]
  }
}

/** `levelOfRow` is −1 where a case has no usable value. */
export function levelEvidence(table: LevelTable, levelOfRow: LevelCodes): Evidence {
  const width = widthOf(table)
  // One level up, after zeros for no value.
  const logs = new Float64Array(width + table.likelihoods.length)
  table.likelihoods.forEach((likelihood, at) => (logs[width + at] = Math.log(likelihood)))
  return ({ first, byClass, shared }) => {
    const levels = levelOfRow.subarray(first, first + shared.length)
    for (let label = 0; label < width; label += 3) addLevels(logs, levels, byClass, label, width)
  }
}

export const smoothingNote = (alpha: number) => (alpha > 0 ? message('classifier.smoothedNote', { alpha }) : undefined)

export function describeLevel({ levels, counted }: LevelTable, level: number, value = levels[level]): Description {
  if (!counted) return { value, measure: 'probability' }
  const { counts, totals, alpha } = counted
  const sources = totals.map((total, label) =>
    fractionText(smoothed(counts[level * totals.length + label], total, alpha, levels.length)),
  )
  return { value, measure: 'probability', sources, note: smoothingNote(alpha), counted: true }
}
