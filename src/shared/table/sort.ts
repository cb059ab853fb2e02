import type { Steps } from '../steps'
import { categoriesOf, numbersOf } from './columns'
import { MONTHS } from './day'
import type { Table } from './model'
import { naturalOrder } from './natural-order'
import { foldText } from './text'

export interface Sort {
  column: number
  descending: boolean
}

const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d+)/

/** Respells dates year first. 3/4/2024 is in March unless it has dots, or another date can only be day first. */
function yearFirst(dates: readonly string[]): string[] {
  const dayFirst = dates.some((date) => {
    const [, first, separator] = YEAR_LAST.exec(date) ?? []
    return separator === '.' || Number(first) > 12
  })
  // Excel's rule for a year of two digits.
  const inFull = (year: number) => (year < 30 ? 2000 + year : year < 100 ? 1900 + year : year)
  return dates.map((written) => {
    const [, date, hour = '0', rest = ''] = /^(.*?)(?:(\d\d?)(:.*))?$/.exec(foldText(written)) ?? []
    const [a = 0, b = 0, c = 0] = (date.match(/\d+/g) ?? []).map(Number)
    const month = MONTHS.findIndex((name) => date.includes(name)) + 1
    let parts = [a, b, c]
    if (month > 0) parts = a > 31 ? [a, month, b] : [inFull(b), month, a]
    else if (YEAR_LAST.test(date)) parts = dayFirst ? [inFull(c), b, a] : [inFull(c), a, b]
    else if (b > 31) parts = [b, a, 0]
    const half = /pm|下午/i.test(written) ? 12 : /am|上午/i.test(written) ? 0 : undefined
    return [...parts, half === undefined ? hour : (Number(hour) % 12) + half, rest].join(' ')
  })
}

/** A number for each row that sorts as its cell should; NaN where it has none. */
function keysOf(table: Table, column: number, language: string): Float64Array {
  const { kind } = table.columns[column]
  if (kind === 'number') return numbersOf(table, column)
  const { codes, levels } = categoriesOf(table, column)
  const texts = kind === 'date' ? yearFirst(levels) : levels
  const numbers = texts.map(Number)
  const collator = new Intl.Collator(language, { numeric: true })
  const compare = numbers.every(Number.isFinite)
    ? (a: number, b: number) => numbers[a] - numbers[b] || collator.compare(texts[a], texts[b])
    : (a: number, b: number) => collator.compare(texts[a], texts[b])
  const ranks = new Float64Array(levels.length)
  const scale = kind === 'category' && !numbers.every(Number.isFinite) ? naturalOrder(levels) : undefined
  for (const [rank, level] of (scale ?? [...levels.keys()].sort(compare)).entries()) ranks[level] = rank
  return new Float64Array(codes).map((code) => (code < 0 ? NaN : ranks[code]))
}

/** Stable, with missing cells last in either direction: a radix sort on the keys' bits, 16 at a time. */
export function* sortRows(table: Table, rows: Uint32Array, sort: Sort, language: string): Steps<Uint32Array> {
  const keys = keysOf(table, sort.column, language)
  const words = new Int32Array(keys.buffer)
  for (let row = 0; row < keys.length; row++) {
    // Adding 0 turns -0 into 0. Flipping a negative's bits, and a positive's sign, orders doubles as unsigned integers.
    keys[row] = Number.isNaN(keys[row]) ? Infinity : (sort.descending ? -keys[row] : keys[row]) + 0
    const negative = words[2 * row + 1] >> 31
    words[2 * row] ^= negative
    words[2 * row + 1] ^= negative | (1 << 31)
  }
  const digits = new Uint16Array(keys.buffer)
  let [from, to] = [rows.slice(), new Uint32Array(rows.length)]
  for (let digit = 0; digit < 4; digit++) {
    yield digit / 4
    distribute(from, to, digits.subarray(digit))
    ;[from, to] = [to, from]
  }
  return from
}

function distribute(from: Uint32Array, to: Uint32Array, digits: Uint16Array): void {
  const starts = new Uint32Array(2 ** 16 + 1)
  for (let at = 0; at < from.length; at++) starts[digits[4 * from[at]] + 1]++
  for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1]
  for (let at = 0; at < from.length; at++) to[starts[digits[4 * from[at]]]++] = from[at]
}
