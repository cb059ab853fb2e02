import { refuse } from '../message'
import { asPart, type Steps } from '../steps'
import { EMPTY, SHORTEST, TEXT, textAt } from './chunk'
import { categoriesOf } from './columns'
import { conditionsOf, containing, joinedBy, rowsMeeting, type CellState, type Filter } from './filter'
import type { ChunkColumn, Column, Table } from './model'
import { meansMissing, readNumber } from './number'
import { sortRows, type Sort } from './sort'
import { foldText } from './text'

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
    if (kind !== 'number') return kind === 'date' && meansMissing(text) ? 'missing' : 'filled'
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
  // One pass, where the formula takes one for each value.
  if (filter.type === 'values') {
    const { codes, levels } = categoriesOf(table, column)
    const wanted = new Set(filter.values.map(foldText))
    const passes = levels.map((level) => wanted.has(foldText(level)))
    return (row) => codes[row] >= 0 && passes[codes[row]]
  }
  const conditions = conditionsOf(table.columns[column], filter)
  if (conditions.length === 0) return () => true
  const passes = new Uint8Array(table.rows)
  for (const row of rowsMeeting(table, joinedBy('and', conditions))) passes[row] = 1
  return (row) => passes[row] === 1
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

function holds({ chunks, columns }: Table, column: number, needle: string): boolean {
  return chunks.some((chunk) => {
    const found = new Uint8Array(chunk.rows)
    markMatches(chunk.columns[column], columns[column], needle, found)
    return found.includes(1)
  })
}

/**
 * The formula of a step that keeps just the rows that the query shows. A search is made in the columns where it finds
 * anything. It also finds cells that count as missing, which no formula reads, and is then refused.
 */
export function* formulaOf(table: Table, query: Query): Steps<string> {
  const conditions = [...query.filters].flatMap(([column, filter]) => conditionsOf(table.columns[column], filter))
  const needle = foldText(query.search)
  if (needle !== '') {
    const searched = table.columns.filter((_, column) => holds(table, column, needle))
    if (searched.length === 0) refuse('grid.nothingToKeep')
    conditions.push(
      joinedBy(
        'or',
        searched.map((column) => containing(column, needle)),
      ),
    )
  }
  if (conditions.length === 0) refuse('grid.nothingToKeep')
  const formula = joinedBy('and', conditions)
  const [shown, kept] = [yield* filterRows(table, query), rowsMeeting(table, formula)]
  if (shown.length !== kept.length || shown.some((row, at) => row !== kept[at])) refuse('grid.searchNotKept')
  return formula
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
