import { message, Refusal, refuse, type Message } from '../../message'
import { rowsPerChunk } from '../chunk'
import { findColumn } from '../columns'
import type { Cell } from '../model'
import { openBook, type Book, type SheetEntry } from '../../xlsx/book'
import { addressOf, fillMerged, readSheet, type Grid } from '../xlsx/sheet'
import { HEAD_ROWS, isFilled, type Row } from './header'
import { BlockBuilder, findLayout, type Block, type Layout } from './layout'
import type { ReadOptions } from './options'

async function gather(bytes: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const pieces: Uint8Array[] = []
  for await (const piece of bytes) pieces.push(new Uint8Array(piece))
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0))
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0)
  return whole
}

/** The sheet that is asked for, or else the first that holds a table rather than a cover or notes, and is in sight. */
function chooseSheet(book: Book, wanted: string | undefined): { sheet: SheetEntry; notes: Message[] } {
  if (wanted !== undefined) {
    const sheet = book.sheets[findColumn({ columns: book.sheets }, wanted)]
    if (!sheet) refuse('table.noSuchSheet', { sheet: wanted, sheets: book.sheets.map(({ name }) => name) })
    return { sheet, notes: [] }
  }
  const used = book.sheets.flatMap((sheet) => {
    const { rows, uncalculated } = readSheet(book, sheet, HEAD_ROWS)
    const holdsTable = [...rows.values()].filter((cells) => cells.filter(isFilled).length > 1).length > 1
    const size = rows.size + uncalculated.length
    return size > 0 ? { ...sheet, holdsTable, hasRows: size > 1 } : []
  })
  const inSight = used.filter(({ isHidden, hasRows }) => hasRows && !isHidden)
  const choices = inSight.length > 0 ? inSight : used
  const sheet = choices.find(({ holdsTable }) => holdsTable) ?? choices.at(0) ?? refuse('table.empty')
  const others = used
    .filter((each) => each !== sheet && each.holdsTable)
    .map(({ name, isHidden }) => (isHidden ? message('table.hiddenSheet', { sheet: name }) : name))
  const notes = others.length > 0 ? [message('table.otherSheets', { sheet: sheet.name, others })] : []
  if (sheet.isHidden) notes.push(message('table.hiddenSheetRead', { sheet: sheet.name }))
  return { sheet, notes }
}

const uncalculatedIn = ({ uncalculated }: Grid): Message[] =>
  uncalculated
    .slice(0, 1)
    .map((first) => message('table.uncalculated', { count: uncalculated.length, cell: addressOf(first) }))

/** Hidden cells are data, as they are to Excel's own sums, but whoever sees the sheet may not know of them. */
function hiddenIn({ rows, hiddenLines, hiddenColumns }: Grid, { names, lastHeadLine }: Layout): Message[] {
  const lines = hiddenLines.filter((line) => line > lastHeadLine && rows.has(line))
  const columns = names.filter(
    (name, column) => name !== '' && hiddenColumns.some(({ first, last }) => first <= column && column <= last),
  )
  return [
    ...(lines.length > 0 ? [message('table.hiddenRows', { count: lines.length, line: lines[0] })] : []),
    ...(columns.length > 0 ? [message('table.hiddenColumns', { count: columns.length, name: columns[0] })] : []),
  ]
}

function tableIn(book: Book, options: ReadOptions) {
  const sheets = book.sheets.map(({ name }) => name)
  options.onGlimpse?.({ sheets, hiddenSheets: book.sheets.filter(({ isHidden }) => isHidden).map(({ name }) => name) })
  const { sheet, notes } = chooseSheet(book, options.sheet)
  options.onGlimpse?.({ sheet: sheet.name })
  const grid = readSheet(book, sheet)
  const uncalculated = uncalculatedIn(grid)
  if (grid.rows.size < 2 && uncalculated.length > 0) throw new Refusal(uncalculated)
  const filled = fillMerged(grid)
  function rowAt(line: number): Row {
    const stored = grid.rows.get(line)
    const cells: Cell[] = []
    for (let column = 0; stored && column < grid.width; column++) cells.push(stored[column] ?? null)
    return { line, cells }
  }

  const head = [...grid.rows.keys()].sort((a, b) => a - b)
  const above = head.filter((line) => line < (options.headerLine ?? 0)).length
  const layout = findLayout(head.slice(0, above + 4 * HEAD_ROWS).map(rowAt), options)
  const merged = filled.filter(({ line }) => line > layout.lastHeadLine)
  if (merged.length > 0) layout.warnings.push(message('table.merged', { count: merged.length, cells: merged[0].range }))
  layout.warnings.unshift(...uncalculated, ...notes, ...hiddenIn(grid, layout))

  const blocks: Block[] = []
  const size = rowsPerChunk(layout.names.length)
  for (let first = 1; first <= grid.height; first += size) {
    const count = Math.min(size, grid.height - first + 1)
    const builder = new BlockBuilder(layout, count)
    for (let line = first; line < first + count; line++) builder.add(line, rowAt(line).cells)
    blocks.push(builder.finish())
  }
  return { sheet: sheet.name, sheets, layout, blocks }
}

export async function readWorkbook(bytes: AsyncIterable<Uint8Array>, options: ReadOptions) {
  const whole = await gather(bytes)
  try {
    return tableIn(openBook(whole), options)
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse('table.badWorkbook')
  }
}
