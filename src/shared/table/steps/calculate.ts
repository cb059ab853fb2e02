import { message, refuse, type Message } from '../../message'
import { cellText, numbersOf } from '../columns'
import { partOf } from '../edits'
import type { Column, Table } from '../model'
import { excerpt } from '../text'
import { dateText, dependsOnOrder, ordersOf, serialReadings } from './dates'
import type { ColumnFormula } from './formula'
import type { Result } from './outcome'
import { cellsAt, numberPart, onlyRows, withColumn } from './parts'
import { mapCells, remembering, Words, type ValueType } from './values'

// The steps that work a formula out in every row.

/** For each of a table's columns, the orders of day, month and year that it is likely to be in. */
export type UsualOrders = readonly (readonly number[])[]

const BLOCK = 2 ** 14

/** Refuses a column in which nothing is of the type that is needed, where every result would be missing. */
function requireAny(table: Table, column: number, values: Float64Array, key: 'noNumbers' | 'noDates'): void {
  if (values.some((value) => !Number.isNaN(value))) return
  const row = mapCells(table, column, () => 0).indexOf(0)
  if (row >= 0)
    refuse(`stepProblem.${key}`, { name: table.columns[column].name, text: excerpt(cellText(table, row, column)) })
}

function valuesOf(table: Table, { term }: ColumnFormula, type: ValueType, usual: UsualOrders) {
  const words = new Words()
  const warnings: Message[] = []
  const numbersIn = remembering((column: number) => numbersOf(table, column))
  const textsIn = remembering((column: number) => mapCells(table, column, (text) => words.placeOf(text)))
  const checkedNumbersIn = remembering((column: number) => {
    if (table.columns[column].kind !== 'number') requireAny(table, column, numbersIn(column), 'noNumbers')
    return numbersIn(column)
  })

  /** A column's days under each order that it may be in. */
  const readingsIn = remembering((column: number) => {
    const readingsOf = remembering(serialReadings)
    const [unread, open]: string[][] = [[], []]
    const orders = ordersOf(table, column, usual[column])
    const days = mapCells(table, column, (text) => {
      const day = readingsOf(text)[orders[0]]
      if (Number.isNaN(day)) unread.push(text)
      if (orders.length > 1 && dependsOnOrder(text)) open.push(text)
      return day
    })
    requireAny(table, column, days, 'noDates')
    const { name } = table.columns[column]
    if (unread.length > 0) warnings.push(message('stepProblem.unreadDates', { name, text: excerpt(unread[0]) }))
    const rivals = open.length > 0 ? orders.slice(1) : []
    const all = [days, ...rivals.map((order) => mapCells(table, column, (text) => readingsOf(text)[order]))]
    if (all.length > 1) doubtful.set(column, all)
    return all
  })
  const doubtful = new Map<number, Float64Array[]>()

  const evaluate = term.as(type)
  function under(reading: number): Float64Array {
    const values = new Float64Array(table.rows)
    for (let start = 0; start < table.rows; start += BLOCK) {
      const count = Math.min(BLOCK, table.rows - start)
      function read(column: number, wanted: ValueType, mayBeWords?: boolean) {
        const readings = wanted === 'date' ? readingsIn(column) : undefined
        const reader = wanted === 'text' ? textsIn : mayBeWords ? numbersIn : checkedNumbersIn
        return (readings ? (readings[reading] ?? readings[0]) : reader(column)).subarray(start, start + count)
      }
      values.set(evaluate({ count, words, read }), start)
    }
    return values
  }

  // Where the cells do not show whether 01/02/2024 is in January, the result must be the same either way.
  const values = under(0)
  for (let reading = 1; [...doubtful.values()].some(({ length }) => length > reading); reading++) {
    const row = under(reading).findIndex((value, at) => !Object.is(value, values[at]))
    const [column] = [...doubtful].find(([, days]) => days[reading] && days[reading][row] !== days[0][row]) ?? []
    if (row >= 0 && column !== undefined)
      refuse('stepProblem.doubtfulDate', { name: table.columns[column].name, text: cellText(table, row, column) })
  }
  let unmatched = 0
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) unmatched++
  return { values, words, warnings, unmatched }
}

export function addByFormula(table: Table, formula: ColumnFormula, column: Column, usual: UsualOrders = []): Result {
  const { type } = formula.term
  const { values, words, warnings, unmatched } = valuesOf(table, formula, type, usual)
  const counts = { affected: table.rows - unmatched, unmatched, warnings }
  if (type === 'number')
    return { ...counts, table: withColumn(table, column, (start, end) => numberPart(values.subarray(start, end))) }
  const places = type === 'date' ? values.map(remembering((day: number) => words.placeOf(dateText(day)))) : values
  const texts = partOf(words.texts)
  return { ...counts, table: withColumn(table, column, (start, end) => cellsAt(texts, places.subarray(start, end))) }
}

export function keepByFormula(table: Table, formula: ColumnFormula): Result {
  const { values, warnings, unmatched } = valuesOf(table, formula, 'number', [])
  const all = new Int32Array(table.rows)
  let count = 0
  for (let row = 0; row < values.length; row++) if (values[row]) all[count++] = row
  const kept = all.slice(0, count)
  if (unmatched > 0) warnings.push(message('stepProblem.undecided', { count: unmatched }))
  if (count === 0 && table.rows > 0) warnings.push(message('stepProblem.noneKept'))
  return { table: onlyRows(table, kept), kept, affected: table.rows - count, unmatched, warnings }
}
