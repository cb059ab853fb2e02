import { foldText } from './text'

// A day is the number YYYYMMDD, so that days compare as numbers do.

/** The places of the year, the month and the day in 01/02/03: day first, month first, and year first. */
export const ORDERS = [
  [2, 1, 0],
  [2, 0, 1],
  [0, 1, 2],
] as const

export const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const MONTH = new RegExp(MONTHS.join('|'))
const TIME = /(?:[上下]午)?\d\d?(?::\d\d|[时点]| ?[ap]m\b).*/

function dayOf(year: string | undefined, month: number, day: number): number {
  // Excel's rule for a year of two digits.
  const full = year?.length === 2 ? Number(year) + (Number(year) < 30 ? 2000 : 1900) : Number(year)
  const fits = full >= 1800 && full < 2200 && month >= 1 && month <= 12 && day >= 1 && day <= 31
  return fits ? full * 10_000 + month * 100 + day : NaN
}

/** The day that a cell means under each of `ORDERS`, or NaN. A year or a month alone means its first day. */
export function dayReadings(cell: string): number[] {
  const text = foldText(cell).replace(TIME, '')
  const compact = /^(\d{4})(\d\d)(\d\d)?$/.exec(text)
  const parts = compact ? compact.slice(1).filter(Boolean) : (text.match(/\d+/g) ?? [])
  const named = MONTHS.indexOf(MONTH.exec(text)?.[0] ?? '') + 1
  const [first, second = 1, third = 1] = parts.map(Number)
  const always = (day: number) => ORDERS.map(() => day)

  if (parts.length === 0 || parts.length > (named > 0 ? 2 : 3)) return always(NaN)
  if (named > 0) {
    // 5 Mar has no year, while Mar-05 is how Excel writes a month.
    if (parts.length === 1) return always(/^\d\d?(?!\d)/.test(text) ? NaN : dayOf(parts[0], named, 1))
    return always(first > 31 ? dayOf(parts[0], named, second) : dayOf(parts[1], named, first))
  }
  if (first > 99 || text.includes('年')) return always(dayOf(parts[0], second, third))
  if (parts.length < 3) return always(second > 99 ? dayOf(parts[1], first, 1) : NaN)
  return ORDERS.map(([year, month, day]) => dayOf(parts[year], Number(parts[month]), Number(parts[day])))
}

/** The end of a day, a month or a year that is typed year first. */
export function lastDayOf(typed: string): number | undefined {
  const [, year, month = 12, day = 31] =
    /^(\d{4})(?:[-/.年](\d\d?)(?:[-/.月](\d\d?))?)?[年月日号]?$/.exec(foldText(typed)) ?? []
  return dayOf(year, Number(month), Number(day)) || undefined
}
