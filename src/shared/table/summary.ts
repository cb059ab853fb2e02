import { extent } from 'd3-array'
import { categoriesOf, cellText, numbersOf, straysOf } from './columns'
import type { Table } from './model'
import { dateText, dependsOnOrder, ordersOf, serialReadings } from './steps/dates'
import { mapCells } from './steps/values'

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
  /** The lowest and the highest, where they are not worded as amounts: dates, and whole numbers typed in bare digits. */
  ends?: [string, string]
  /** `unread` are the filled cells that name no day. */
  dates?: { bins: number[]; unread: number }
  /** `top` has the commonest first. */
  values?: { distinct: number; top: { value: string; count: number }[] }
}

function binsOf(values: Float64Array, min: number, max: number): number[] {
  const bins = Array<number>(BINS).fill(0)
  for (let at = 0; at < values.length; at++)
    bins[Math.min(BINS - 1, Math.floor(((values[at] - min) / (max - min)) * BINS) || 0)]++
  return bins
}

function describe(sorted: Float64Array): NumberSummary {
  const count = sorted.length
  const [min, max] = [sorted[0], sorted[count - 1]]
  // Summed from the median, so that a large common part costs no digits.
  const median = sorted[(count - 1) >> 1] / 2 + sorted[count >> 1] / 2
  let sum = 0
  for (let at = 0; at < count; at++) sum += sorted[at] - median
  const mean = median + sum / count
  let squares = 0
  for (let at = 0; at < count; at++) squares += (sorted[at] - mean) ** 2
  return { bins: binsOf(sorted, min, max), min, max, mean, median, sd: Math.sqrt(squares / (count - 1)) }
}

function summariseDates(table: Table, column: number): Summary {
  const orders = ordersOf(table, column)
  const UNREAD = -Infinity
  const all = mapCells(table, column, (text) => serialReadings(text)[orders[0]] || UNREAD)
  const days = all.filter(Number.isFinite)
  const unread = all.filter((day) => day === UNREAD).length
  const counts = { filled: days.length + unread, missing: table.rows - days.length - unread, strays: 0 }
  const [first, last] = extent(days)
  if (first === undefined) return { ...counts, dates: { bins: [], unread } }
  function worded(day: number): string {
    // Where nothing shows whether 01/02/2024 is in January, it is left as typed.
    const typed = cellText(table, all.indexOf(day), column)
    return orders.length > 1 && dependsOnOrder(typed) ? typed : dateText(day)
  }
  return { ...counts, ends: [worded(first), worded(last)], dates: { bins: binsOf(days, first, last), unread } }
}

export function summarise(table: Table, column: number): Summary {
  if (table.columns[column].kind === 'date') return summariseDates(table, column)
  if (table.columns[column].kind === 'number') {
    // NaN sorts last.
    const all = numbersOf(table, column)
    const sorted = all.toSorted()
    const filled = sorted.findLastIndex((value) => !Number.isNaN(value)) + 1
    const strays = straysOf(table, column, 0).count
    const numbers = filled > 0 ? describe(sorted.subarray(0, filled)) : undefined
    const typed = (value: number) => cellText(table, all.indexOf(value), column)
    const ends: Summary['ends'] = numbers && [typed(numbers.min), typed(numbers.max)]
    const areBare = ends?.every((text) => /^\d+$/.test(text))
    return { filled, missing: table.rows - filled - strays, strays, numbers, ends: areBare ? ends : undefined }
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
