import { LIMITS } from '../limits'
import { refuse } from '../message'
import { chunksOf, EMPTY, FIXED, SHORTEST, TEXT, textAt } from './chunk'
import { numbersOf, textsOf } from './columns'
import { inferColumns } from './infer'
import type { Cell, ChunkColumn, Column, DecimalMark, Table } from './model'
import { meansMissing } from './number'

/** A table from cells in memory. Whatever `columns` does not say about a column is inferred. */
export function tableFromRows(
  names: readonly string[],
  rows: readonly (readonly Cell[])[],
  columns: readonly (Partial<Column> | undefined)[] = [],
): Table {
  if (names.length > LIMITS.columns) refuse('table.tooManyColumns', { limit: LIMITS.columns })
  if (rows.length > LIMITS.rows) refuse('table.tooManyRows', { limit: LIMITS.rows })
  const long = rows.findIndex((cells) => cells.length > names.length)
  if (long >= 0) refuse('table.longRow', { row: long + 1, cells: rows[long].length, columns: names.length })

  const chunks = chunksOf(rows, names.length)
  const given = names.map((name, index) => ({ ...columns[index], name }))
  return { columns: inferColumns(given, chunks).columns, rows: rows.length, chunks }
}

function cellAt(part: ChunkColumn, row: number, decimal: DecimalMark): string | number | null {
  const code = part.codes[row]
  if (code === EMPTY) return null
  const text = textAt(part, row)
  if (code >= TEXT || !part.numbers) return text
  const meansItself = decimal === '.' || code === SHORTEST || code === FIXED
  return meansItself && String(part.numbers[row]) === text ? part.numbers[row] : text
}

/** The inverse of `tableFromRows`. A cell is a number only where that loses nothing: 007 and 1.50 stay text. */
export const rowsOf = ({ columns, chunks }: Table): (string | number | null)[][] =>
  chunks.flatMap((chunk) =>
    Array.from({ length: chunk.rows }, (_, row) =>
      chunk.columns.map((part, column) => cellAt(part, row, columns[column].decimal)),
    ),
  )

/** What the cells mean: numbers in a column of numbers, elsewhere as `rowsOf` gives them, and null for missing. */
export function valuesOf(table: Table, isText = (_column: number) => false): (string | number | null)[][] {
  const rows = rowsOf(table)
  table.columns.forEach(({ kind }, column) => {
    const numbers = kind === 'number' ? numbersOf(table, column) : undefined
    const texts = numbers ? [] : textsOf(table, column)
    rows.forEach((cells, row) => {
      if (numbers) cells[column] = Number.isNaN(numbers[row]) ? null : numbers[row]
      else if (kind === 'date' ? meansMissing(texts[row]) : texts[row].trim() === '') cells[column] = null
      else if (isText(column)) cells[column] = texts[row]
    })
  })
  return rows
}
