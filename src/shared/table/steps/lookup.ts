import { message, refuse } from '../../message'
import { SHORTEST, textAt } from '../chunk'
import { cellText } from '../columns'
import type { ChunkColumn, Column, Table } from '../model'
import { readNumber } from '../number'
import { excerpt, foldText, tidyText } from '../text'
import { ordersOf, serialReadings } from './dates'
import { firstRowsOf, keyOf, placesByKey, type Key } from './keys'
import { unlistedOf, type Result } from './outcome'
import { cellsAt, wholeColumn, withColumn } from './parts'
import { remembering, textReader } from './values'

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

/** Equal for cells that mean the same. */
function meaningsIn(part: ChunkColumn, column: Column): (row: number) => Key {
  const read = remembering(textReader(column))
  return (row) => {
    const text = read(textAt(part, row))
    const number =
      column.kind === 'number' ? readNumber(text, part.codes[row] === SHORTEST ? '.' : column.decimal) : NaN
    return Number.isNaN(number) ? foldText(text) : number
  }
}

export interface Index {
  /** All the cells of each column that is taken. */
  taken: ChunkColumn[]
  /** The row that a key matches, or -1. A key that is written the same comes before one that only means the same. */
  rowFor: (key: Key) => number
}

/**
 * `other` has its key first, and then the columns that are taken. `loose` reads the keys that are asked for,
 * and only for those are rows that disagree refused.
 */
export function indexOf(other: Table, name: string, loose: (text: string) => string): Index {
  const [keys, ...taken] = other.columns.map((_, column) => wholeColumn(other, column))
  const meanings = taken.map((part, at) => meaningsIn(part, other.columns[at + 1]))
  const { byRow, byKey: firsts } = firstRowsOf(other, 0)
  /** By a key's first row, its later ones. */
  const repeats = new Map<number, number[]>()
  byRow.forEach((first, row) => {
    if (first >= 0 && first !== row && !repeats.get(first)?.push(row)) repeats.set(first, [row])
  })

  function requireAgreement(first: number, others: readonly number[]): void {
    meanings.forEach((meaning, at) => {
      const rival = others.find((row) => meaning(row) !== meaning(first))
      if (rival === undefined) return
      const [one, another] = [first, rival].map((row) => excerpt(textAt(taken[at], row)))
      const place = { table: name, key: excerpt(textAt(keys, first)), row: first + 1, otherRow: rival + 1 }
      refuse('stepProblem.disagree', { ...place, column: other.columns[at + 1].name, one, another })
    })
  }

  let alike: Map<string, number[]> | undefined
  function rowsAlike(wanted: string): number[] {
    if (!alike) {
      const looseKey = keysIn(other, 0)
      // Whole numbers are in `firsts` already, as loose as they can be.
      const written = [...firsts].filter(([key]) => typeof key === 'string' || other.columns[0].kind === 'date')
      alike = Map.groupBy(
        written.map(([, row]) => row),
        (row) => looseKey(textAt(keys, row)),
      )
    }
    const whole = typeof keyOf(wanted) === 'number' ? firsts.get(Number(wanted)) : undefined
    return [whole ?? [], alike.get(wanted) ?? []].flat()
  }

  const settled = new Map<Key, number>()
  function rowFor(key: Key): number {
    const exact = firsts.get(key)
    if (exact !== undefined && !repeats.has(exact)) return exact
    const known = settled.get(key)
    if (known !== undefined) return known
    const rows = exact === undefined ? rowsAlike(loose(String(key))) : [exact]
    if (rows.length === 0) return -1
    requireAgreement(
      rows[0],
      rows.flatMap((row) => [row, ...(repeats.get(row) ?? [])]),
    )
    settled.set(key, rows[0])
    return rows[0]
  }
  return { taken, rowFor }
}

export function lookUp(table: Table, on: number, other: Table, name: string, columns: readonly Column[]): Result {
  const { taken, rowFor } = indexOf(other, name, keysIn(table, on))
  const lost: { row: number; rows: number }[] = []
  /** A key with no match has the place -2 - n, where it is `lost[n]`. */
  const placesOfLost = new Map<Key, number>()
  const matches = placesByKey(table, on, (key, row) => {
    const place = placesOfLost.get(key) ?? rowFor(key)
    if (place !== -1) return place
    placesOfLost.set(key, -1 - lost.push({ row, rows: 0 }))
    return -1 - lost.length
  })
  let affected = 0
  for (let row = 0; row < matches.length; row++) {
    if (matches[row] >= 0) affected++
    else if (matches[row] < -1) lost[-2 - matches[row]].rows++
  }
  const { found, values } = unlistedOf(lost, ({ row }) => tidyText(cellText(table, row, on)))
  return {
    ...found,
    affected,
    unmatched: table.rows - affected,
    table: columns.reduce(
      (wider, column, at) =>
        withColumn(wider, column, (start, end) => cellsAt(taken[at], matches.subarray(start, end))),
      table,
    ),
    warnings:
      lost.length > 0 ? [message('stepProblem.unmatched', { count: found.unmatched, table: name, values })] : [],
  }
}
