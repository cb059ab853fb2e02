import { dayReadings, ORDERS } from '../day'
import type { Table } from '../model'

// In a formula a date is a count of days, as in a spreadsheet, so that dates can be subtracted.

const DAY = 86_400_000
const START = Date.UTC(1899, 11, 30)

export const calendarOf = (serial: number): Date => new Date(START + Math.floor(serial) * DAY)

/** NaN for a day that no calendar has. */
export function serialOf(year: number, month: number, day: number): number {
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists ? (date.getTime() - START) / DAY : NaN
}

const [FIRST, LAST] = [serialOf(1000, 1, 1), serialOf(9999, 12, 31)]

export const dateText = (serial: number): string =>
  serial >= FIRST && serial <= LAST ? calendarOf(serial).toISOString().slice(0, 10) : ''

/** The day that a cell means under each of `ORDERS`, or NaN. */
export function serialReadings(text: string): number[] {
  const iso = /^(\d{4})-(\d\d)-(\d\d)(?:$|[ T])/.exec(text)
  const counted = /^\d{5}(?:[.,]\d+)?$/.test(text) ? parseInt(text) : undefined
  const only = iso ? serialOf(Number(iso[1]), Number(iso[2]), Number(iso[3])) : counted
  if (only !== undefined) return ORDERS.map(() => only)
  return dayReadings(text).map((day) => serialOf(Math.floor(day / 10_000), Math.floor(day / 100) % 100, day % 100))
}

/** Only a date in figures that does not start with its year can be read in several ways. */
export const dependsOnOrder = (text: string): boolean => /^\D*\d\d?\D{1,2}\d\d?\D{1,2}\d/.test(text)

const MANY_YEARS = 20

/** Those of the `orders` that read the most cells. Rows that a step has removed still count, since their texts remain. */
function bestFor({ chunks }: Table, column: number, orders: number[]): number[] {
  const cells = new Set(chunks.flatMap(({ columns }) => columns[column].texts.filter(dependsOnOrder)))
  if (cells.size === 0) return orders
  const readings = Array.from(cells, serialReadings)
  const counts = orders.map((order) => readings.filter((days) => !Number.isNaN(days[order])).length)
  const best = orders.filter((_, at) => counts[at] === Math.max(...counts))
  // 15/03/24 reads from either end, but days of the month make far more years than the true ones.
  const years = best.map((order) => new Set(readings.map((days) => calendarOf(days[order]).getUTCFullYear())).size)
  return best.filter((_, at) => years[at] < MANY_YEARS || years[at] < 2 * Math.min(...years))
}

/** The places in `ORDERS` that may be a column's. Where its own cells leave several, the other dates are asked, and then `usual`. */
export function ordersOf(table: Table, column: number, usual: readonly number[] = []): number[] {
  const orders = table.columns.reduce(
    (left, { kind }, other) =>
      kind === 'date' && other !== column && left.length > 1 ? bestFor(table, other, left) : left,
    bestFor(table, column, [...ORDERS.keys()]),
  )
  const familiar = orders.filter((order) => usual.includes(order))
  return familiar.length > 0 ? familiar : orders
}
