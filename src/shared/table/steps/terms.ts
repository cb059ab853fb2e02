import { SyntaxFault, type Expression } from '../../formula/syntax'
import { message } from '../../message'
import { looksLikeDate } from '../date'
import type { Column } from '../model'
import { readNumber } from '../number'
import { tidyText } from '../text'
import { dateText, serialReadings } from './dates'
import { remembering, type ValueType, type Words } from './values'

/** The rows that a formula is being worked out for. */
export interface Rows {
  count: number
  words: Words
  /** Unless `mayBeWords`, a column without any number may be refused as numbers. */
  read(column: number, type: ValueType, mayBeWords?: boolean): Float64Array
}

type Values = (rows: Rows) => Float64Array

/** A part of a formula. Its type is known without the rows, and it can be read as another. */
export interface Term {
  type: ValueType
  as(type: ValueType, mayBeWords?: boolean): Values
  literal?: string | number
  isColumn?: boolean
  /** It is 0 or 1. */
  isFlag?: boolean
  /** It is a date in quotation marks. */
  isDateText?: boolean
}

const orMissing = (value: number) => (Number.isFinite(value) ? value : NaN)

export const each =
  (values: Values, apply: (value: number) => number): Values =>
  (rows) => {
    const [from, to] = [values(rows), new Float64Array(rows.count)]
    for (let row = 0; row < to.length; row++) to[row] = Number.isNaN(from[row]) ? NaN : orMissing(apply(from[row]))
    return to
  }

export const eachPair =
  (left: Values, right: Values, apply: (a: number, b: number) => number): Values =>
  (rows) => {
    const [a, b, to] = [left(rows), right(rows), new Float64Array(rows.count)]
    for (let row = 0; row < to.length; row++)
      to[row] = Number.isNaN(a[row]) || Number.isNaN(b[row]) ? NaN : orMissing(apply(a[row], b[row]))
    return to
  }

export const eachRow =
  (args: Values[], apply: (values: number[]) => number): Values =>
  (rows) => {
    const columns = args.map((arg) => arg(rows))
    const values = args.map(() => NaN)
    return new Float64Array(rows.count).map((_, row) => {
      for (let at = 0; at < values.length; at++) if (Number.isNaN((values[at] = columns[at][row]))) return NaN
      return orMissing(apply(values))
    })
  }

/** The day that a text means, if it can mean only one. */
function onlyDay(text: string): number {
  const days = new Set(serialReadings(text).filter((day) => !Number.isNaN(day)))
  return days.size === 1 ? [...days][0] : NaN
}

function converted(values: Values, from: ValueType, to: ValueType): Values {
  if (from === to || (from !== 'text' && to !== 'text')) return values
  const convert = (words: Words) => (value: number) => {
    if (from === 'text') return (to === 'date' ? onlyDay : readNumber)(words.texts[value])
    return words.placeOf(from === 'date' ? dateText(value) : String(Number(value.toPrecision(15))))
  }
  return (rows) => each(values, remembering(convert(rows.words)))(rows)
}

export function computed(result: ValueType | 'flag', values: Values): Term {
  const type = result === 'flag' ? 'number' : result
  return { type, isFlag: result === 'flag', as: (wanted) => converted(values, type, wanted) }
}

const filled =
  (value: number): Values =>
  (rows) =>
    new Float64Array(rows.count).fill(value)

export const constant = (value: number): Term => ({ ...computed('number', filled(value)), literal: value })

export function textTerm(part: Extract<Expression, { type: 'text' }>): Term {
  const text = tidyText(part.value)
  function as(type: ValueType): Values {
    if (type === 'text') return (rows) => filled(rows.words.placeOf(text))(rows)
    if (text === '') return filled(NaN)
    if (type === 'number') throw new SyntaxFault(part, message('formula.textInArithmetic', { text }))
    // "2020" would mean its first day, which is not what signed <= "2020" is meant to say.
    const isWhole = /^\d{8}$/.test(text) || (text.match(/\d+|[a-z]{3,}/gi) ?? []).length >= 3
    const day = isWhole ? onlyDay(text) : NaN
    if (Number.isNaN(day)) throw new SyntaxFault(part, message('stepProblem.badDate', { text }))
    return filled(day)
  }
  return { type: 'text', literal: text, isDateText: looksLikeDate(text), as }
}

export function columnTerm(column: number, { kind }: Column): Term {
  const type = kind === 'number' || kind === 'date' ? kind : 'text'
  return {
    type,
    isColumn: true,
    as: (wanted, mayBeWords) => (rows) =>
      rows.read(column, type === 'date' && wanted === 'number' ? type : wanted, mayBeWords),
  }
}
