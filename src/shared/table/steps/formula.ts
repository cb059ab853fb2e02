import { builtinOf } from '../../formula/compile'
import { FUNCTIONS, OPERATIONS, type Signature } from '../../formula/functions'
import { parse } from '../../formula/parse'
import { SyntaxFault, type Expression, type Fault } from '../../formula/syntax'
import { message } from '../../message'
import { findColumn } from '../columns'
import type { Column } from '../model'
import { calendarOf, serialOf } from './dates'
import { columnTerm, computed, constant, each, eachPair, eachRow, textTerm, type Term } from './terms'
import { foldText } from '../text'
import { remembering, Words } from './values'

// The trees' formula language, worked out for many rows at a time. A value is missing where one that it needs is.

type Of<Type> = Extract<Expression, { type: Type }>

interface ColumnFunction extends Signature {
  compile(args: Term[]): Term
}

const taking = (least: number, most: number, usage: string, compile: ColumnFunction['compile']) =>
  [usage.slice(0, usage.indexOf('(')), { least, most, usage, compile }] as const

/** From 1900 to 2079. */
const USUAL_DAYS = 2 ** 16

function datePart(name: string, part: (date: Date) => number) {
  return taking(1, 1, `${name}(signed)`, ([date]) => {
    const known = new Int16Array(USUAL_DAYS)
    const ofDay = (day: number) =>
      day >= 0 && day < USUAL_DAYS ? (known[day] ||= part(calendarOf(day))) : part(calendarOf(day))
    return computed(
      'number',
      each(date.as('date'), (serial) => ofDay(Math.floor(serial))),
    )
  })
}

function textEnd(name: string, cut: (characters: string[], count: number) => string[]) {
  return taking(1, 2, `${name}(code, 2)`, ([text, count = constant(1)]) => {
    const [texts, counts] = [text.as('text'), count.as('number')]
    return computed('text', (rows) => {
      const { words } = rows
      const cutTo = remembering((length: number) =>
        remembering((place: number) => words.placeOf(cut(Array.from(words.texts[place]), length).join('').trim())),
      )
      return eachPair(texts, counts, (place, length) => (length < 1 ? NaN : cutTo(Math.trunc(length))(place)))(rows)
    })
  })
}

function blankness(term: Term, whenBlank: 0 | 1): Term {
  // A date need not be readable to be there.
  const values = term.as(term.type === 'date' ? 'text' : term.type)
  return computed('flag', (rows) => values(rows).map((value) => (Number.isNaN(value) ? whenBlank : 1 - whenBlank)))
}

/** The functions that only a step's formula has. */
const COLUMN_FUNCTIONS: ReadonlyMap<string, ColumnFunction> = new Map([
  datePart('year', (date) => date.getUTCFullYear()),
  datePart('month', (date) => date.getUTCMonth() + 1),
  datePart('day', (date) => date.getUTCDate()),
  taking(2, 2, 'days(closed, signed)', ([end, start]) =>
    computed('number', eachPair(end.as('date'), start.as('date'), OPERATIONS['-'])),
  ),
  taking(3, 3, 'date(2024, 12, 31)', (args) =>
    computed(
      'date',
      eachRow(
        args.map((arg) => arg.as('number')),
        ([year, month, day]) => serialOf(year, month, day),
      ),
    ),
  ),
  textEnd('left', (characters, count) => characters.slice(0, count)),
  textEnd('right', (characters, count) => characters.slice(-count)),
  taking(1, 1, 'len(note)', ([text]) => {
    const texts = text.as('text')
    return computed('number', (rows) =>
      each(
        texts,
        remembering((place: number) => Array.from(rows.words.texts[place]).length),
      )(rows),
    )
  }),
  taking(2, 2, 'contains(note, "late")', ([text, part]) => {
    const [texts, parts] = [foldedText(text), foldedText(part)]
    return computed('flag', (rows) => {
      const { texts: words } = rows.words
      return eachPair(texts, parts, (whole, wanted) => Number(words[whole].includes(words[wanted])))(rows)
    })
  }),
  taking(1, 1, 'isblank(income)', ([term]) => blankness(term, 1)),
])

/** A column has no distribution to take a percentile of. */
export const SIGNATURES = new Map<string, Signature>(
  [...FUNCTIONS, ...COLUMN_FUNCTIONS].filter(([name]) => name !== 'percentile'),
)

/** `if` and `choose` need only the value that they take. "" is a missing value of any type. */
function choice(test: Term, options: Term[], placeFor: (test: number) => number): Term {
  const given = options.filter(({ literal }) => literal !== '')
  const isDate =
    given.some(({ type }) => type === 'date') && given.every((term) => term.type === 'date' || term.isDateText)
  const type = isDate ? 'date' : given.some(({ type }) => type === 'text') ? 'text' : 'number'
  const [tests, values] = [test.as('number'), options.map((option) => option.as(type))]
  const isFlag = given.every((term) => term.isFlag || term.literal === 0 || term.literal === 1)
  return computed(isFlag ? 'flag' : type, (rows) => {
    const taken = values.map((option) => option(rows))
    return tests(rows).map((value, row) => (Number.isNaN(value) ? NaN : (taken[placeFor(value)]?.[row] ?? NaN)))
  })
}

/** One false value settles `and`, and one true value `or`, even if another is missing. */
function logical(args: Term[], settling: 0 | 1): Term {
  const tests = args.map((arg) => arg.as('number'))
  return computed('flag', (rows) => {
    const results = new Float64Array(rows.count).fill(1 - settling)
    for (const test of tests) {
      const values = test(rows)
      for (let row = 0; row < rows.count; row++) {
        if (results[row] === settling) continue
        if (Number.isNaN(values[row])) results[row] = NaN
        else if (Number(values[row] !== 0) === settling) results[row] = settling
      }
    }
    return results
  })
}

function call(part: Of<'call'>, compile: (part: Expression) => Term): Term {
  builtinOf(part, SIGNATURES)
  const { name } = part
  const args = part.args.map(compile)
  if (COLUMN_FUNCTIONS.has(name)) return builtinOf(part, COLUMN_FUNCTIONS).compile(args)
  if (name === 'if') return choice(args[0], [args[1], args[2] ?? constant(0)], (test) => (test ? 0 : 1))
  if (name === 'choose') return choice(args[0], args.slice(1), (index) => Math.trunc(index) - 1)
  if (name === 'and' || name === 'or') return logical(args, name === 'or' ? 1 : 0)
  const type = (name === 'min' || name === 'max') && args.some((arg) => arg.type === 'date') ? 'date' : 'number'
  const values = eachRow(
    args.map((arg) => arg.as(type)),
    builtinOf(part, FUNCTIONS).apply,
  )
  return computed(name === 'not' ? 'flag' : type, values)
}

/** Texts are equal where they would be one category. */
function foldedText(term: Term) {
  const texts = term.as('text')
  const folded = remembering((words: Words) =>
    remembering((place: number) => words.placeOf(foldText(words.texts[place]))),
  )
  return (rows: Parameters<typeof texts>[0]) => each(texts, folded(rows.words))(rows)
}

function comparison(part: Of<'binary'>, left: Term, right: Term): Term {
  const apply = OPERATIONS[part.operator]
  const isEquality = part.operator === '=' || part.operator === '<>'
  const sides = [left, right]
  if (isEquality && sides.some(({ literal }) => literal === ''))
    return blankness(left.literal === '' ? right : left, part.operator === '=' ? 1 : 0)
  if (sides.some(({ type, isDateText }) => type === 'date' || (isDateText && !isEquality))) {
    // 2020-01-01 without quotation marks is a subtraction, and would come before every date.
    if (sides.some(({ type, isColumn }) => type === 'number' && !isColumn))
      throw new SyntaxFault(part, message('stepProblem.dateWithNumber'))
    return computed('flag', eachPair(left.as('date'), right.as('date'), apply))
  }
  const text = sides.find(({ type }) => type === 'text')
  if (!isEquality || !text) return computed('flag', eachPair(left.as('number'), right.as('number'), apply))
  const other = text === left ? right : left
  if (other.type === 'text' || text.literal !== undefined)
    return computed('flag', eachPair(foldedText(left), foldedText(right), apply))
  // Among 1, 2 and "none", the word is not missing: it differs from any number.
  const [texts, read, numbers] = [text.as('text'), text.as('number', true), other.as('number')]
  return computed('flag', (rows) => {
    const [places, own] = [texts(rows), read(rows)]
    return numbers(rows).map((number, row) =>
      Number.isNaN(number + places[row]) ? NaN : Number.isNaN(own[row]) ? apply(0, 1) : apply(own[row], number),
    )
  })
}

const isArithmetic = (part: Expression): part is Of<'binary'> =>
  part.type === 'binary' && '+-*/^'.includes(part.operator)

/** A run such as a + b − c becomes one loop, so its length costs no stack. A date and a number of days make a date. */
function arithmetic(last: Of<'binary'>, compile: (part: Expression) => Term): Term {
  const run = [last]
  for (let part = last.left; isArithmetic(part); part = part.left) run.push(part)
  run.reverse()
  const first = compile(run[0].left)
  const operands = run.map(({ right }) => compile(right))
  const hasDates = [first, ...operands].some(({ type }) => type === 'date')
  const typeOf = ({ type, isDateText }: Term) => (type === 'date' || (hasDates && isDateText) ? 'date' : 'number')
  let isDate = typeOf(first) === 'date'
  const steps = run.map(({ operator }, at) => {
    const type = typeOf(operands[at])
    isDate = operator === '+' ? isDate !== (type === 'date') : operator === '-' && isDate && type !== 'date'
    return { apply: OPERATIONS[operator], operand: operands[at].as(type) }
  })
  const start = first.as(typeOf(first))
  return computed(isDate ? 'date' : 'number', (rows) =>
    steps.reduce((values, { apply, operand }) => eachPair(() => values, operand, apply)(rows), start(rows)),
  )
}

export interface ColumnFormula {
  /** The places of the columns that it names. */
  inputs: number[]
  term: Term
  /** The kind of the column that it makes. */
  kind: Column['kind']
}

/** A formula over these columns, or why it is not sound. */
export function compileOver(text: string, columns: readonly Column[]): ColumnFormula | Fault {
  const inputs = new Set<number>()
  function compile(part: Expression): Term {
    switch (part.type) {
      case 'number':
        return constant(part.value)
      case 'text':
        return textTerm(part)
      case 'name': {
        const column = findColumn({ columns }, part.name)
        if (column < 0) throw new SyntaxFault(part, message('stepProblem.noColumn', { name: part.name }))
        inputs.add(column)
        return columnTerm(column, columns[column])
      }
      case 'negate':
        return computed(
          'number',
          each(compile(part.operand).as('number'), (value) => 0 - value),
        )
      case 'percent':
        return computed(
          'number',
          each(compile(part.operand).as('number'), (value) => value / 100),
        )
      case 'binary':
        return isArithmetic(part)
          ? arithmetic(part, compile)
          : comparison(part, compile((part as Of<'binary'>).left), compile((part as Of<'binary'>).right))
      case 'call':
        return call(part, compile)
    }
  }
  try {
    const term = compile(parse(text))
    // A flag is a category, as on import: a bell curve would have no spread in a class that is all 0.
    const kind = term.isFlag || term.type === 'text' ? 'category' : term.type
    return { inputs: [...inputs], term, kind: term.isColumn ? columns[[...inputs][0]].kind : kind }
  } catch (error) {
    if (error instanceof SyntaxFault) return error.fault
    throw error
  }
}
