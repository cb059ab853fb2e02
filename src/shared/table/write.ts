import Papa from 'papaparse'
import { refuse } from '../message'
import type { Steps } from '../steps'
import { cellText } from './columns'
import type { SheetFormat } from './formats'
import type { Table } from './model'
import { readNumber } from './number'

/** Null is an empty cell. A string is always written as text, whatever it looks like. */
export type SheetCell = string | number | null

/** A table on its way out, whose rows are made as they are needed. */
export interface Sheet {
  headers: readonly string[]
  count: number
  rows(): Iterable<readonly SheetCell[]>
}

const EXCEL = { rows: 1_048_575, columns: 16_384, characters: 32_767, digits: 15 }
/** The workbook is put together in memory. */
const MOST_WORKBOOK_CELLS = 5_000_000
const ROWS_PER_STEP = 2000

/** A row of a table as it was written, with its numbers as numbers. */
export const cellsOf = (table: Table, row: number): SheetCell[] =>
  table.columns.map(({ kind, decimal }, column) => {
    const text = cellText(table, row, column)
    const isNumber = kind === 'number' && !(/^\d+$/.test(text) && text.length > EXCEL.digits)
    const value = isNumber ? readNumber(text, decimal) : NaN
    return Number.isNaN(value) ? text || null : value
  })

/** Headers for added columns, numbered where the table has one of that name already. */
export function headersAfter({ columns }: Table, added: readonly string[]): string[] {
  const headers = new Set(columns.map(({ name }) => name))
  for (const wanted of added) {
    let name = wanted
    for (let count = 2; headers.has(name); count++) name = `${wanted} ${count}`
    headers.add(name)
  }
  return [...headers]
}

const finite = (cell: SheetCell) => (typeof cell === 'number' && !Number.isFinite(cell) ? null : cell)

function* batchesOf(sheet: Sheet): Generator<{ batch: SheetCell[][]; share: number }> {
  let batch: SheetCell[][] = [[...sheet.headers]]
  let done = 0
  for (const row of sheet.rows()) {
    if (batch.length === ROWS_PER_STEP) {
      yield { batch, share: done / sheet.count }
      batch = []
    }
    batch.push(row.map(finite))
    done++
  }
  yield { batch, share: 1 }
}

/** Text that a spreadsheet would take for a formula gets a leading apostrophe. */
export const delimited = (rows: readonly (readonly SheetCell[])[], delimiter = ','): string =>
  Papa.unparse(rows as SheetCell[][], { delimiter, escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/ })

function* csvOf(sheet: Sheet): Steps<Uint8Array> {
  const encoder = new TextEncoder()
  // Without the byte-order mark, Excel reads the file in the system's own encoding.
  const parts = [encoder.encode('\uFEFF')]
  for (const { batch, share } of batchesOf(sheet)) {
    parts.push(encoder.encode(`${delimited(batch)}\r\n`))
    yield share
  }
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0))
  let offset = 0
  for (const part of parts) {
    bytes.set(part, offset)
    offset += part.length
  }
  return bytes
}

function* xlsxOf(sheet: Sheet): Steps<Promise<Uint8Array>> {
  const { count, headers } = sheet
  if (count > EXCEL.rows || headers.length > EXCEL.columns || count * headers.length > MOST_WORKBOOK_CELLS) {
    refuse('batch.tooLargeForWorkbook', { rows: EXCEL.rows, cells: MOST_WORKBOOK_CELLS })
  }
  const rows: SheetCell[][] = []
  for (const { batch, share } of batchesOf(sheet)) {
    const long = batch.findIndex((row) =>
      row.some((cell) => typeof cell === 'string' && cell.length > EXCEL.characters),
    )
    if (long >= 0) refuse('batch.tooLongForWorkbook', { row: rows.length + long, limit: EXCEL.characters })
    rows.push(...batch)
    yield share
  }
  const heading = headers.map((value) => ({ value, fontWeight: 'bold' as const }))
  const columns = headers.map((header) => ({ width: Math.min(40, Math.max(12, header.length * 1.5)) }))
  return import('./workbook-writer').then(({ workbookOf }) =>
    workbookOf([{ data: [heading, ...rows.slice(1)], columns, stickyRowsCount: 1 }]),
  )
}

export const writeSheet = (sheet: Sheet, format: SheetFormat): Steps<Uint8Array | Promise<Uint8Array>> =>
  format === 'csv' ? csvOf(sheet) : xlsxOf(sheet)

/** The start of a sheet, to show. */
export function firstRows(sheet: Sheet, count: number): (readonly SheetCell[])[] {
  const rows: (readonly SheetCell[])[] = []
  for (const row of sheet.rows()) if (rows.push(row) === count) break
  return rows
}
