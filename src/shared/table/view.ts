import { asPart, type Steps } from '../steps'
import { EMPTY, SHORTEST, TEXT, textAt } from './chunk'
import { categoriesOf, numbersOf } from './columns'
import type { ChunkColumn, Column, Table } from './model'
import { meansMissing, readNumber } from './number'
import { sortRows, type Sort } from './sort'
import { foldText } from './text'

export type CellState = 'filled' | 'missing' | 'stray'

export type Filter =
  | { type: CellState }
  | { type: 'values'; values: readonly string[] }
  /** Ends included, as typed. An empty end is open. */
  | { type: 'range'; from: string; to: string }

/** Which rows to show, and in what order. It changes no data. */
export interface Query {
  search: string
  /** By column. A row must pass them all. */
  filters: ReadonlyMap<number, Filter>
  sort: Sort | null
}

export const EVERY_ROW: Query = { search: '', filters: new Map(), sort: null }

export const narrows = ({ search, filters }: Query): boolean => foldText(search) !== '' || filters.size > 0

/** As written, but a spreadsheet's own number takes the column's decimal mark, so that typed back it means the same. */
function shownAt(part: ChunkColumn, row: number, { decimal }: Column): string {
  const text = textAt(part, row)
  return part.codes[row] === SHORTEST ? text.replace('.', decimal) : text
}

export function stateReader({ kind, decimal, missing }: Column): (text: string) => CellState {
  const declared = new Set(['', ...missing].map(foldText))
  const placeholders = new Set(missing.map((text) => readNumber(text, decimal)))
  return (text) => {
    if (declared.has(foldText(text))) return 'missing'
    if (kind !== 'number') return 'filled'
    const value = readNumber(text, decimal)
    if (Number.isNaN(value)) return meansMissing(text) ? 'missing' : 'stray'
    return placeholders.has(value) ? 'missing' : 'filled'
  }
}

/** The cells of these rows, from column `from` up to but not including `to`. */
export function cellsAt(table: Table, rows: Iterable<number>, from: number, to: number): string[][] {
  const columns = table.columns.slice(from, to)
  return Array.from(rows, (row) => {
    let rest = row
    for (const chunk of table.chunks) {
      if (rest < chunk.rows) return columns.map((column, at) => shownAt(chunk.columns[from + at], rest, column))
      rest -= chunk.rows
    }
    return []
  })
}

function testFor(table: Table, column: number, filter: Filter): (row: number) => boolean {
  const definition = table.columns[column]
  if (filter.type === 'values' || definition.kind !== 'number') {
    const { codes, levels } = categoriesOf(table, column)
    if (filter.type !== 'values') return (row) => filter.type === (codes[row] < 0 ? 'missing' : 'filled')
    const wanted = new Set(filter.values.map(foldText))
    const passes = levels.map((level) => wanted.has(foldText(level)))
    return (row) => codes[row] >= 0 && passes[codes[row]]
  }
  const numbers = numbersOf(table, column)
  if (filter.type === 'range') {
    const end = (text: string, open: number) => (text.trim() === '' ? open : readNumber(text, definition.decimal))
    const [from, to] = [end(filter.from, -Infinity), end(filter.to, Infinity)]
    return (row) => numbers[row] >= from && numbers[row] <= to
  }
  const stateOf = stateReader(definition)
  return (row) =>
    filter.type === (Number.isNaN(numbers[row]) ? stateOf(cellsAt(table, [row], column, column + 1)[0][0]) : 'filled')
}

function markMatches(part: ChunkColumn, column: Column, needle: string, found: Uint8Array): void {
  const inTexts = part.texts.map((text) => foldText(text).includes(needle))
  const mayBeInNumbers = /^[-+\d.,e]+$/.test(needle)
  for (let row = 0; row < found.length; row++) {
    const code = part.codes[row]
    if (found[row] || code === EMPTY) continue
    if (code >= TEXT ? inTexts[code - TEXT] : mayBeInNumbers && shownAt(part, row, column).includes(needle))
      found[row] = 1
  }
}

function* filterRows(table: Table, { search, filters }: Query): Steps<Uint32Array> {
  let rows = new Uint32Array(table.rows).map((_, row) => row)
  for (const [column, filter] of filters) {
    rows = rows.filter(testFor(table, column, filter))
    yield 0
  }
  const needle = foldText(search)
  if (needle === '') return rows
  const found = new Uint8Array(table.rows)
  let end = 0
  for (const chunk of table.chunks) {
    const here = found.subarray(end, (end += chunk.rows))
    chunk.columns.forEach((part, column) => markMatches(part, table.columns[column], needle, here))
    yield end / table.rows
  }
  return rows.filter((row) => found[row])
}

/** The rows that a query shows, in order. */
export function* rowsFor(table: Table, query: Query, language: string): Steps<Uint32Array> {
  if (!query.sort) return yield* filterRows(table, query)
  const rows = yield* asPart(filterRows(table, query), 0, 2)
  return yield* asPart(sortRows(table, rows, query.sort, language), 1, 2)
}

/** The query once columns have been added, dropped or renamed. A filter goes with its column, or with a change of kind. */
export function queryAfter(query: Query, before: readonly Column[], after: readonly Column[]): Query {
  function placeOf(column: number): number {
    const place = after.findIndex(({ name }) => name === before[column].name)
    const isRenamed =
      place < 0 && after.length === before.length && before.every(({ name }) => name !== after[column].name)
    return isRenamed ? column : place
  }
  const filters = [...query.filters].filter(([column]) => after[placeOf(column)]?.kind === before[column].kind)
  const sort = query.sort && { ...query.sort, column: placeOf(query.sort.column) }
  const isSame =
    filters.length === query.filters.size &&
    filters.every(([column]) => placeOf(column) === column) &&
    sort?.column === query.sort?.column
  if (isSame) return query
  return {
    search: query.search,
    filters: new Map(filters.map(([column, filter]) => [placeOf(column), filter])),
    sort: sort && sort.column >= 0 ? sort : null,
  }
}
