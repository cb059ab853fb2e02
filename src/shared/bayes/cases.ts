import { message, type Message } from '../message'
import { categoriesOf, findColumn, numbersOf, straysOf, textsOf, type Categories, type Strays } from '../table/columns'
import type { Table } from '../table/model'
import { readNumber } from '../table/number'
import { excerpt, foldText } from '../table/text'
import { unitDoubts } from '../table/unit-doubts'
import type { Classifier } from './model'

export type Warn = (warning: Message) => void

/** Cases as features read them: by column name, whatever its case or spacing. Only a column that it `has` is read. */
export interface Cases {
  rows: number
  has(name: string): boolean
  /** NaN where a value is missing. */
  numbers(name: string, warn: Warn): Float64Array
  categories(name: string): Categories
  /** Empty where a value is missing. */
  texts(name: string): string[]
}

const CELLS_NAMED = 5

/** How many cases meet a test, and the first few of them. */
export function cellsWhere(
  { rows }: Pick<Cases, 'rows'>,
  test: (row: number) => boolean,
  textAt: (row: number) => string,
): Strays {
  const cells: Strays = { count: 0, examples: [] }
  for (let row = 0; row < rows; row++)
    if (test(row) && cells.count++ < CELLS_NAMED) cells.examples.push({ row, text: textAt(row) })
  return cells
}

/** Some cells with their places, for a warning. */
export const listCells = ({ count, examples }: Strays): Message[] => [
  ...examples.map(({ row, text }) => message('bayes.cellAt', { text: excerpt(text), row: row + 1 })),
  ...(count > examples.length ? [message('bayes.moreCells', { count: count - examples.length })] : []),
]

export function remembered<Value>(read: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>()
  return (name) => {
    const value = known.get(name) ?? read(name)
    known.set(name, value)
    return value
  }
}

/** Each column is read once, so fitting and scoring can share it. Neither may change it. */
export function tableCases(table: Table): Cases {
  const numbers = remembered((name) => numbersOf(table, findColumn(table, name)))
  const straysIn = remembered((name) => straysOf(table, findColumn(table, name), CELLS_NAMED))
  const doubts = remembered((name) => unitDoubts(table, findColumn(table, name)))
  return {
    rows: table.rows,
    has: (name) => findColumn(table, name) >= 0,
    numbers(name, warn) {
      const strays = straysIn(name)
      if (strays.count > 0) warn(message('bayes.strays', { feature: name, cells: listCells(strays) }))
      for (const doubt of doubts(name)) warn(doubt)
      return numbers(name)
    },
    categories: remembered((name) => categoriesOf(table, findColumn(table, name))),
    texts: remembered((name) => textsOf(table, findColumn(table, name))),
  }
}

/** A case as a user fills it in. A blank value is unknown. */
export function oneCase(answers: Classifier['case']): Cases {
  const textOf = new Map(answers.map(({ feature, value }) => [foldText(feature), value]))
  const text = (name: string) => textOf.get(foldText(name)) ?? ''
  return {
    rows: 1,
    has: (name) => foldText(text(name)) !== '',
    numbers: (name) => Float64Array.of(readNumber(text(name))),
    categories: (name) => ({ codes: Int32Array.of(0), levels: [text(name)] }),
    texts: (name) => [text(name)],
  }
}

export const answerTo = (answers: Classifier['case'], feature: string): string =>
  answers.find((each) => foldText(each.feature) === foldText(feature))?.value ?? ''
