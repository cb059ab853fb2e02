import { categoriesOf, numbersOf, straysOf } from './columns'
import type { Table } from './model'

const BINS = 16
const MOST_VALUES = 200

export interface NumberSummary {
  /** Counts in bins of equal width, from `min` to `max`. */
  bins: number[]
  min: number
  max: number
  mean: number
  median: number
  /** With n - 1, as Excel's STDEV.S. */
  sd: number
}

export interface Summary {
  filled: number
  /** Not counting the strays. */
  missing: number
  strays: number
  numbers?: NumberSummary
  /** `top` has the commonest first. */
  values?: { distinct: number; top: { value: string; count: number }[] }
}

function describe(sorted: Float64Array): NumberSummary {
  const count = sorted.length
  const [min, max] = [sorted[0], sorted[count - 1]]
  const bins = Array<number>(BINS).fill(0)
  // Summed from the median, so that a large common part costs no digits.
  const median = sorted[(count - 1) >> 1] / 2 + sorted[count >> 1] / 2
  let sum = 0
  for (let at = 0; at < count; at++) {
    sum += sorted[at] - median
    bins[Math.min(BINS - 1, Math.floor(((sorted[at] - min) / (max - min)) * BINS) || 0)]++
  }
  const mean = median + sum / count
  let squares = 0
  for (let at = 0; at < count; at++) squares += (sorted[at] - mean) ** 2
  return { bins, min, max, mean, median, sd: Math.sqrt(squares / (count - 1)) }
}

export function summarise(table: Table, column: number): Summary {
  if (table.columns[column].kind === 'number') {
    // NaN sorts last.
    const sorted = numbersOf(table, column).sort()
    const filled = sorted.findLastIndex((value) => !Number.isNaN(value)) + 1
    const strays = straysOf(table, column, 0).count
    const numbers = filled > 0 ? describe(sorted.subarray(0, filled)) : undefined
    return { filled, missing: table.rows - filled - strays, strays, numbers }
  }
  const { codes, levels } = categoriesOf(table, column)
  const counts = levels.map((value) => ({ value, count: 0 }))
  let missing = 0
  for (const code of codes) {
    if (code < 0) missing++
    else counts[code].count++
  }
  const top = counts.sort((a, b) => b.count - a.count).slice(0, MOST_VALUES)
  return { filled: table.rows - missing, missing, strays: 0, values: { distinct: levels.length, top } }
}
