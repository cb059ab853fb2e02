import { message, refuse } from '../../message'
import { categoriesOf } from '../columns'
import { cellsOf, partOf } from '../edits'
import type { Cell, Column, Table } from '../model'
import { readNumber } from '../number'
import { excerpt, foldText } from '../text'
import { ordersOf, serialReadings } from './dates'
import { tally, type Result } from './outcome'
import { cellsAt, withColumn } from './parts'
import { textReader } from './values'

/** What is left of a key however a program has written it: 007, '007 and 7 are one, and so are two ways to write a date. */
export function looseKeys({ kind, decimal }: Column, orders: readonly number[]): (text: string) => string {
  return (text) => {
    const bare = foldText(text).replace(/^'|^="(.*)"$/, '$1')
    const days = new Set(kind === 'date' ? orders.map((order) => serialReadings(bare)[order]) : [])
    if (days.size === 1 && !days.has(NaN)) return `day ${[...days][0]}`
    if (/^\d+$/.test(bare)) return bare.replace(/^0+(?=\d)/, '')
    const number = kind === 'number' ? readNumber(bare, decimal) : NaN
    return Number.isNaN(number) ? bare : String(number)
  }
}

const keysIn = (table: Table, column: number) =>
  looseKeys(table.columns[column], table.columns[column].kind === 'date' ? ordersOf(table, column) : [])

export interface Index {
  /** The cells of each column that is taken. */
  cells: Cell[][]
  /** The row that a key matches, or -1. A key that is written the same comes before one that only means the same. */
  rowFor(text: string, loose: (text: string) => string): number
}

/** `other` has its key first, and then the columns that are taken. Rows that disagree are refused once their key is asked for. */
export function indexOf(other: Table, name: string): Index {
  const { codes, levels } = categoriesOf(other, 0)
  const taken = other.columns.slice(1)
  const cells = taken.map((_, at) => other.chunks.flatMap(({ columns }) => cellsOf(columns[at + 1])))
  const rowsByLevel = levels.map((): number[] => [])
  codes.forEach((level, row) => rowsByLevel[level]?.push(row))
  const exact = new Map(levels.map((level, at) => [foldText(level), rowsByLevel[at]]))
  let alike: Map<string, number[]> | undefined
  function rowsAlike(key: string): number[] {
    const looseKey = alike ? undefined : keysIn(other, 0)
    if (looseKey) alike = Map.groupBy(levels.keys(), (level) => looseKey(levels[level]))
    return (alike?.get(key) ?? []).flatMap((level) => rowsByLevel[level])
  }

  const meanings = taken.map((column) => {
    const read = textReader(column)
    return (cell: Cell) => {
      const text = read(String(cell))
      const number =
        column.kind !== 'number' ? NaN : typeof cell === 'number' && text ? cell : readNumber(text, column.decimal)
      return Number.isNaN(number) ? foldText(text) : number
    }
  })
  function rowFor(text: string, loose: (text: string) => string): number {
    const rows = exact.get(foldText(text)) ?? rowsAlike(loose(text))
    if (rows.length < 2) return rows[0] ?? -1
    cells.forEach((column, at) => {
      const first = column[rows[0]]
      const rival = rows.find((row) => column[row] !== first && meanings[at](column[row]) !== meanings[at](first))
      if (rival === undefined) return
      const [one, another] = [first, column[rival]].map((cell) => excerpt(String(cell)))
      const place = { table: name, key: excerpt(text), column: taken[at].name, row: rows[0] + 1, otherRow: rival + 1 }
      refuse('stepProblem.disagree', { ...place, one, another })
    })
    return rows[0]
  }
  return { cells, rowFor }
}

export function lookUp(table: Table, on: number, other: Table, name: string, columns: readonly Column[]): Result {
  const { cells, rowFor } = indexOf(other, name)
  const categories = categoriesOf(table, on)
  const { codes, levels } = categories
  const loose = keysIn(table, on)
  const matches = levels.map((level) => rowFor(level, loose))
  const { found, blank, values } = tally(categories, (level) => matches[level] >= 0)
  return {
    ...found,
    unmatched: found.unmatched + blank,
    table: columns.reduce((wider, column, at) => {
      const byLevel = partOf(matches.map((row) => cells[at][row] ?? null))
      return withColumn(wider, column, (start, end) => cellsAt(byLevel, codes.subarray(start, end)))
    }, table),
    warnings:
      found.unmatched > 0 ? [message('stepProblem.unmatched', { count: found.unmatched, table: name, values })] : [],
  }
}
