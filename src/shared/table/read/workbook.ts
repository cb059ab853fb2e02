import { zipSync, type Unzipped } from 'fflate'
import readWorkbookFile, { type Sheet } from 'read-excel-file/universal'
import { message, Refusal, refuse } from '../../message'
import { rowsPerChunk } from '../chunk'
import { findColumn } from '../columns'
import type { Cell } from '../model'
import { HEAD_ROWS, isFilled, type Row } from './header'
import { BlockBuilder, findLayout, type Block } from './layout'
import { fillMerged } from './merged'
import type { ReadOptions } from './options'
import { unpack } from './unpack'

/** A workbook's dates have no time zone, and arrive as UTC. */
function cellOf(value: unknown): Cell {
  if (!(value instanceof Date)) return typeof value === 'boolean' ? String(value).toUpperCase() : (value as Cell)
  const toTheSecond = new Date(Math.round(value.getTime() / 1000) * 1000)
  return (
    toTheSecond
      .toJSON()
      ?.replace(/(T00:00:00)?\.000Z$/, '')
      .replace('T', ' ') ?? null
  )
}

async function sheetsIn(bytes: AsyncIterable<Uint8Array>): Promise<{ all: Sheet[]; parts: Unzipped }> {
  const pieces: Uint8Array[] = []
  for await (const piece of bytes) pieces.push(piece)
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0))
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0)
  try {
    const parts = unpack(whole)
    // Stored without compression, or the library would start workers from strings, which the page's policy forbids.
    return { all: await readWorkbookFile(zipSync(parts, { level: 0 }), { trim: false }), parts }
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse('table.badWorkbook')
  }
}

const holdsTable = ({ data }: Sheet) =>
  data.slice(0, HEAD_ROWS).filter((cells) => cells.filter((value) => isFilled(cellOf(value))).length > 1).length > 1

/** The sheet that is asked for, or else the first that holds a table rather than a cover or notes. */
function chooseSheet(sheets: readonly Sheet[], wanted: string | undefined): Sheet {
  if (wanted === undefined) {
    return sheets.find(holdsTable) ?? sheets.find(({ data }) => data.length > 0) ?? refuse('table.empty')
  }
  const names = sheets.map(({ sheet }) => sheet)
  const index = findColumn({ columns: names.map((name) => ({ name })) }, wanted)
  return sheets[index] ?? refuse('table.noSuchSheet', { sheet: wanted, sheets: names })
}

export async function readWorkbook(bytes: AsyncIterable<Uint8Array>, options: ReadOptions) {
  const { all, parts } = await sheetsIn(bytes)
  const { sheet, data } = chooseSheet(all, options.sheet)
  options.onGlimpse?.({ sheet, sheets: all.map((each) => each.sheet) })
  const filled = fillMerged(
    data,
    parts,
    all.findIndex((each) => each.sheet === sheet),
  )
  const rowsIn = (from: number, count: number): Row[] =>
    data.slice(from, from + count).map((cells, index) => ({ line: from + index + 1, cells: cells.map(cellOf) }))

  const layout = findLayout(rowsIn(0, (options.headerLine ?? 0) + 4 * HEAD_ROWS), options)
  const merged = filled.filter(({ line }) => line > layout.lastHeadLine)
  if (merged.length > 0) layout.warnings.push(message('table.merged', { count: merged.length, cells: merged[0].range }))
  const others = all.filter((each) => each.sheet !== sheet && holdsTable(each)).map((each) => each.sheet)
  if (options.sheet === undefined && others.length > 0)
    layout.warnings.unshift(message('table.otherSheets', { sheet, others }))

  const blocks: Block[] = []
  const size = rowsPerChunk(layout.names.length)
  for (let from = 0; from < data.length; from += size) {
    const rows = rowsIn(from, size)
    const builder = new BlockBuilder(layout, rows.length)
    for (const { line, cells } of rows) builder.add(line, cells)
    blocks.push(builder.finish())
  }
  return { sheet, sheets: all.map((each) => each.sheet), layout, blocks }
}
