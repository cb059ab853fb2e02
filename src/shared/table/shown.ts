import { bisectLeft } from 'd3-array'
import type { Steps } from '../steps'
import type { Table } from './model'
import { emptyPart } from './steps/parts'
import { planOf, type PreparedDataset } from './steps/plan'
import type { Preparation } from './steps/prepare'
import { cellsAt, rowsFor, type Query } from './view'

// The grid knows a row by its key: its place in the file, which an edit needs and no step changes.

/** The key of the first row that came from another dataset. */
export const APPENDED = 2 ** 31

/** The prepared table under the dataset's columns. Those that a failed step should have made are empty. */
export function shownTable({ columns }: PreparedDataset, { table, problem }: Preparation): Table {
  if (!problem) return table
  const places = columns.map(({ name }) => table.columns.findIndex((made) => made.name === name))
  const chunks = table.chunks.map((chunk) => {
    const empty = emptyPart(chunk.rows)
    return { ...chunk, columns: places.map((place) => chunk.columns[place] ?? empty) }
  })
  return { columns, rows: table.rows, chunks }
}

const knownKeys = new WeakMap<Int32Array, Uint32Array>()

/** Of each prepared row. They ascend, since no step reorders rows. */
function keysOf(rawRows: Int32Array): Uint32Array {
  let keys = knownKeys.get(rawRows)
  if (keys) return keys
  knownKeys.set(rawRows, (keys = new Uint32Array(rawRows)))
  const firstAppended = rawRows.indexOf(-1)
  for (let row = firstAppended; row >= 0 && row < keys.length; row++) keys[row] = APPENDED + row - firstAppended
  return keys
}

/** Rows that the user is working on, which stay in sight though the steps leave them out. */
export interface Touched {
  edited: readonly number[]
  /** The file's rows from here on were just added, and come last. */
  addedFrom: number
}

/** The keys of the rows that a query shows, in order. */
export function* keysFor(
  dataset: PreparedDataset,
  preparation: Preparation,
  query: Query,
  language: string,
  touched?: Touched,
): Steps<Uint32Array> {
  const rows = yield* rowsFor(shownTable(dataset, preparation), query, language)
  if (!preparation.rawRows) return rows
  const all = keysOf(preparation.rawRows)
  const keys = rows.map((row) => all[row])
  if (!touched) return keys
  const { edited, addedFrom } = touched
  const isOld = (key: number) => key < addedFrom || key >= APPENDED
  const leftOut = [...new Set(edited)].filter((key) => isOld(key) && key < dataset.rows && placeOf(all, key) < 0)
  const added = new Uint32Array(Math.max(0, dataset.rows - addedFrom)).map((_, nth) => addedFrom + nth)
  if (leftOut.length + added.length === 0) return keys
  return joined(joined(keys.filter(isOld), leftOut).sort(), added)
}

function joined(first: Uint32Array, second: ArrayLike<number>): Uint32Array {
  const both = new Uint32Array(first.length + second.length)
  both.set(first)
  both.set(second, first.length)
  return both
}

function placeOf(keys: Uint32Array, key: number): number {
  const place = bisectLeft(keys, key)
  return keys[place] === key ? place : -1
}

export interface ShownRow {
  /** Its place in the prepared table, or -1 where the steps leave it out. It then has only the file's cells. */
  row: number
  cells: string[]
}

/** The rows of these keys, from column `from` up to but not including `to`. */
export function rowsAtKeys(
  dataset: PreparedDataset,
  preparation: Preparation,
  file: Table,
  keys: Iterable<number>,
  [from, to]: readonly [number, number],
): ShownRow[] {
  const table = shownTable(dataset, preparation)
  const all = preparation.rawRows && keysOf(preparation.rawRows)
  const origins = planOf(dataset).origins.slice(from, to)
  return Array.from(keys, (key) => {
    const row = all ? placeOf(all, key) : key
    if (row >= 0) return { row, cells: cellsAt(table, [row], from, to)[0] }
    const own = (column: number) => cellsAt(file, [key], column, column + 1)[0][0] ?? ''
    return { row, cells: origins.map((origin) => ('column' in origin ? own(origin.column) : '')) }
  })
}
