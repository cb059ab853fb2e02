import { spelling } from '../formula/columns'
import { quoteText } from '../formula/value'
import { Refusal } from '../message'
import { lastDayOf } from './day'
import type { Column, Table } from './model'
import { readNumber } from './number'
import { keepByFormula } from './steps/calculate'
import { dateText, serialOf, serialReadings } from './steps/dates'
import { compileOver } from './steps/formula'
import { foldText } from './text'

// A filter of the grid is a formula, so that a step made from it keeps the same rows.

export type CellState = 'filled' | 'missing' | 'stray'

export type Filter =
  | { type: CellState }
  | { type: 'values'; values: readonly string[] }
  /** Of numbers or dates, with its ends, as typed. An end that is empty or cannot be read is open. */
  | { type: 'range'; from: string; to: string }

/** A date is typed year first. A year or a month alone is taken in whole. */
function dayAt(end: 'from' | 'to', typed: string): string | undefined {
  const last = lastDayOf(typed)
  const [first] = serialReadings(typed)
  if (!last || Number.isNaN(first)) return undefined
  const [year, month, day] = [Math.floor(last / 10_000), Math.floor(last / 100) % 100, last % 100]
  const days = [0, 1, 2, 3].map((short) => serialOf(year, month, day - short))
  return dateText(end === 'from' ? first : (days.find(Number.isFinite) ?? NaN))
}

/** An end of a range as a formula writes it, if it can be read. */
export function rangeEnd({ kind, decimal }: Column, end: 'from' | 'to', typed: string): string | undefined {
  if (kind === 'date') {
    const day = dayAt(end, typed)
    return day && quoteText(day)
  }
  const value = readNumber(typed, decimal)
  return Number.isNaN(value) ? undefined : String(value)
}

export const joinedBy = (join: 'and' | 'or', conditions: readonly string[]): string =>
  conditions.length === 1 ? conditions[0] : `${join}(${conditions.join(', ')})`

/** What a row must meet, all of it. */
export function conditionsOf(column: Column, filter: Filter): string[] {
  const name = spelling(column.name)
  switch (filter.type) {
    case 'filled':
      return [`not(isblank(${name}))`]
    case 'missing':
      // A stray word is blank as a number, but has a length.
      return [column.kind === 'number' ? `isblank(len(${name}))` : `isblank(${name})`]
    case 'stray':
      return [`isblank(${name})`, `not(isblank(len(${name})))`]
    case 'values':
      return [
        joinedBy(
          'or',
          filter.values.map((value) => `${name} = ${quoteText(value)}`),
        ),
      ]
    case 'range': {
      const [from, to] = [rangeEnd(column, 'from', filter.from), rangeEnd(column, 'to', filter.to)]
      return [from && `${name} >= ${from}`, to && `${name} <= ${to}`].flatMap((each) => each ?? [])
    }
  }
}

export const containing = ({ name }: Column, text: string): string =>
  `contains(${spelling(name)}, ${quoteText(foldText(text))})`

/** The rows that a `keep` step with this formula would leave. */
export function rowsMeeting(table: Table, text: string): Int32Array {
  const formula = compileOver(text, table.columns)
  if (!('term' in formula)) throw new Refusal([formula.message])
  return keepByFormula(table, formula).kept ?? new Int32Array()
}
