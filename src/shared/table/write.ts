import Papa from 'papaparse'
import { refuse } from '../message'
import type { Steps } from '../steps'
import type { SheetFormat } from './formats'
import type { Table } from './model'
import { cellsOf, type FormattedCell, type OwnCell } from './own-cells'

/** Null is an empty cell. A string is always written as text, whatever it looks like. */
export type SheetCell = string | number | null

/** A table on its way out, whose rows are made as they are needed. */
export interface Sheet {
  headers: readonly string[]
  count: number
  rows(): Iterable<readonly OwnCell[]>
}

const EXCEL = { rows: 1_048_575, columns: 16_384, characters: 32_767 }
/** The workbook is put together in memory. */
const MOST_WORKBOOK_CELLS = 5_000_000
const ROWS_PER_STEP = 2000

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

export const sheetOf = (table: Table): Sheet => ({
  headers: headersAfter(table, []),
  count: table.rows,
  *rows() {
    for (let row = 0; row < table.rows; row++) yield cellsOf(table, row)
  },
})

const isFormatted = (cell: OwnCell): cell is FormattedCell => typeof cell === 'object' && cell !== null
export const asWritten = (cell: OwnCell): SheetCell => (isFormatted(cell) ? cell.text : cell)
const finite = (cell: OwnCell) => (typeof cell === 'number' && !Number.isFinite(cell) ? null : cell)

function* batchesOf(sheet: Sheet): Generator<{ batch: OwnCell[][]; share: number }> {
  let batch: OwnCell[][] = [[...sheet.headers]]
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

/** How a formula starts. A lone dash, and a signed number such as +4420123 or -$300, are none. */
const FORMULA = String.raw`(?:[=@＝＠]|[-+＋－](?!\p{Sc}?[\d.,]*%?\s*$))`
const STARTS_FORMULA = new RegExp(String.raw`^\s*${FORMULA}|^[\t\r]`, 'u')
/** Where Excel separates with semicolons, it ignores our quotes and starts a cell after each semicolon or line end. */
const INNER_FORMULA = new RegExp(String.raw`([;\t\r\n] *)(?![-+] )(?="*${FORMULA})`, 'gu')

function defused(cell: OwnCell): SheetCell {
  const written = asWritten(cell)
  return typeof written === 'string' ? written.replace(INNER_FORMULA, "$1'") : written
}

/** Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export const delimited = (rows: readonly (readonly OwnCell[])[], delimiter = ','): string =>
  Papa.unparse(
    rows.map((row) => row.map(defused)),
    { delimiter, escapeFormulae: STARTS_FORMULA, quotes: (cell) => typeof cell === 'string' && /[;\t]/.test(cell) },
  )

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
  const rows: OwnCell[][] = []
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
