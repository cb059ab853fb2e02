import { format, isDateFormat } from 'numfmt'
import { numberIn, toNumber, toText } from '../coerce'
import { define, defineRepeating, type Definitions } from '../definition'
import { LONGEST_TEXT } from '../operators'
import { ERRORS, fail, Grid, orFail, Unsupported, type Scalar } from '../values'
import { need } from './arguments'
import { shiftOf } from './calendar'
import { round } from './rounding'
import { search } from './wildcards'

function atLeast(least: number, count: number): number {
  need(count >= least, ERRORS.value)
  return Math.trunc(count)
}

function joined(parts: string[], between = ''): string {
  const length = parts.reduce((sum, part) => sum + part.length + between.length, -between.length)
  need(length <= LONGEST_TEXT, ERRORS.value)
  return parts.join(between)
}

const textsIn = (...grids: Grid[]) => grids.flatMap(({ values }) => values.map((value) => orFail(toText(value))))

function formatted(pattern: string, value: Scalar): string {
  try {
    return format(pattern, value, { nbsp: false, dateSpanLarge: false, dateErrorThrows: true })
  } catch {
    return fail(ERRORS.value)
  }
}

const decimals = (digits: number) => (digits >= 1 ? `.${'0'.repeat(Math.min(digits, 127))}` : '')

const finding = (find: typeof search) =>
  define(['text', 'text', 'number?'], (wanted, text, start = 1) => {
    need(start <= text.length + 1, ERRORS.value)
    return find(wanted, text, atLeast(1, start) - 1) + 1 || ERRORS.value
  })

/** Matches any of the marks, as they are. */
const anyOf = (marks: Grid, ignoresCase = false) =>
  new RegExp(
    textsIn(marks)
      .map((mark) => mark.replace(/\W/g, '\\$&'))
      .join('|'),
    ignoresCase ? 'gi' : 'g',
  )

const beside = (cut: (text: string, start: number, end: number) => string) =>
  define(
    ['text', 'grid', 'number?', 'boolean?', 'boolean?', 'scalar?'],
    (text, marks, nth = 1, ignoresCase, endIsMark, otherwise = ERRORS.na) => {
      need(Math.abs(nth) >= 1, ERRORS.value)
      const places = Array.from(text.matchAll(anyOf(marks, ignoresCase)), ({ index, 0: mark }) => [
        index,
        index + mark.length,
      ])
      if (nth < 0) places.reverse()
      if (endIsMark) places.push(nth < 0 ? [0, 0] : [text.length, text.length])
      const place = places[Math.trunc(Math.abs(nth)) - 1]
      return place ? cut(text, place[0], place[1]) : otherwise
    },
  )

/** Beyond ASCII and Latin-1, CHAR and CODE depend on the computer's language. */
function portable(name: string, code: number): number {
  need(code >= 1, ERRORS.value)
  if (code > 255 || (code >= 128 && code < 160)) throw new Unsupported(name)
  return code
}

const ofText = (run: (text: string) => Scalar) => define(['text'], run)

export const TEXT: Definitions = {
  CONCATENATE: defineRepeating(['text'], ['text'], (...parts) => joined(parts)),
  CONCAT: defineRepeating(['grid'], ['grid'], (...grids) => joined(textsIn(...grids))),
  TEXTJOIN: defineRepeating(['text', 'boolean?', 'grid'], ['grid'], (between, skipsEmpty = true, ...grids) =>
    joined(
      textsIn(...grids).filter((part) => part || !skipsEmpty),
      between,
    ),
  ),
  LEN: ofText((text) => text.length),
  LEFT: define(['text', 'number?'], (text, count = 1) => text.slice(0, atLeast(0, count))),
  RIGHT: define(['text', 'number?'], (text, count = 1) => text.slice(Math.max(0, text.length - atLeast(0, count)))),
  MID: define(['text', 'number', 'number'], (text, start, count) =>
    text.slice(atLeast(1, start) - 1).slice(0, atLeast(0, count)),
  ),
  UPPER: ofText((text) => text.replace(/[^ß]+/g, (part) => part.toUpperCase())),
  LOWER: ofText((text) => text.toLowerCase()),
  PROPER: ofText((text) => text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase())),
  TRIM: ofText((text) => text.split(' ').filter(Boolean).join(' ')),
  CLEAN: ofText((text) => text.replace(/[^ -\uffff]/g, '')),
  EXACT: define(['text', 'text'], (a, b) => a === b),
  REPT: define(['text', 'number'], (text, count) =>
    text.length * atLeast(0, count) > LONGEST_TEXT ? ERRORS.value : text && text.repeat(count),
  ),
  FIND: finding((wanted, text, from) => text.indexOf(wanted, from)),
  SEARCH: finding(search),
  REPLACE: define(['text', 'number', 'number', 'text'], (text, start, count, put) =>
    joined([text.slice(0, atLeast(1, start) - 1), text.slice(Math.trunc(start) - 1 + atLeast(0, count))], put),
  ),
  SUBSTITUTE: define(['text', 'text', 'text', 'number?'], (text, old, put, nth) => {
    const parts = old ? text.split(old) : [text]
    if (nth === undefined) return joined(parts, put)
    if (atLeast(1, nth) >= parts.length) return text
    return joined([parts.slice(0, nth).join(old), parts.slice(nth).join(old)], put)
  }),
  TEXTBEFORE: beside((text, start) => text.slice(0, start)),
  TEXTAFTER: beside((text, _, end) => text.slice(end)),
  TEXTSPLIT: define(
    ['text', 'grid?', 'grid?', 'boolean?', 'boolean?', 'scalar?'],
    (text, columnMarks, rowMarks, skipsEmpty, ignoresCase, padding = ERRORS.na) => {
      const split = (whole: string, marks?: Grid) => {
        need(!marks || textsIn(marks).every(Boolean), ERRORS.value)
        return (marks ? whole.split(anyOf(marks, ignoresCase)) : [whole]).filter((part) => part || !skipsEmpty)
      }
      need(text !== '', ERRORS.value)
      const rows = split(text, rowMarks).map((row) => split(row, columnMarks))
      const columns = rows.reduce((most, row) => Math.max(most, row.length), 0)
      return columns > 0 ? Grid.from(rows.length, columns, (row, column) => rows[row][column] ?? padding) : ERRORS.calc
    },
  ),
  CHAR: define(['number'], (code) => (code >= 256 ? ERRORS.value : String.fromCharCode(portable('CHAR', code)))),
  CODE: ofText((text) => portable('CODE', text.codePointAt(0) ?? 0)),
  UNICHAR: define(['number'], (code) => (code > 0x10ffff ? ERRORS.value : String.fromCodePoint(atLeast(1, code)))),
  UNICODE: ofText((text) => text.codePointAt(0) ?? ERRORS.value),
  VALUE: define(['scalar'], function (value) {
    return typeof value === 'boolean' ? ERRORS.value : toNumber(value, this.epoch)
  }),
  NUMBERVALUE: define(['text', 'text?', 'text?'], (text, point = '.', group = point === ',' ? '.' : ',') => {
    const [whole, ...fraction] = text.replace(/\s/g, '').split(point.charAt(0))
    return toNumber([whole.replaceAll(group.charAt(0), ''), ...fraction].join('.') || 0)
  }),
  TEXT: define(['scalar', 'text'], function (given, pattern) {
    const value = typeof given === 'string' ? (numberIn(given, this.epoch) ?? given) : (orFail(given) ?? 0)
    if (typeof value !== 'number') return formatted(pattern || '@', value)
    const isDate = this.epoch === 1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern)
    return pattern && formatted(pattern, value + (isDate ? shiftOf(this.epoch) : 0))
  }),
  FIXED: define(['number', 'number?', 'boolean?'], (x, digits = 2, isPlain) =>
    formatted((isPlain ? '0' : '#,##0') + decimals(digits), round(x, digits)),
  ),
  DOLLAR: define(['number', 'number?'], (x, digits = 2) =>
    formatted(`$#,##0${decimals(digits)};($#,##0${decimals(digits)})`, round(x, digits)),
  ),
  HYPERLINK: define(['scalar', 'scalar?'], (link, shown = link) => shown),
}
