import { newId } from '../id'
import { LIMITS } from '../limits'
import { refuse } from '../message'
import { ChunkBuilder, chunksOf, rowsPerChunk, SHORTEST, textAt } from './chunk'
import type { Cell, Chunk, ChunkColumn, Table } from './model'

export interface CellEdit {
  row: number
  column: number
  text: string
}

/** Rows are added at the end, before the cells are written. */
export type TableEdit = { addRows?: number; cells?: readonly CellEdit[] } | { deleteRows: Uint32Array }

/** A spreadsheet's own numbers stay numbers, so that they still mean the same under either decimal mark. */
export const cellsOf = (part: ChunkColumn): Cell[] =>
  Array.from(part.codes, (code, row) => (code === SHORTEST && part.numbers ? part.numbers[row] : textAt(part, row)))

export function partOf(cells: readonly Cell[]): ChunkColumn {
  const builder = new ChunkBuilder(1, cells.length)
  for (const cell of cells) builder.add([cell])
  return builder.finish().columns[0]
}

function withRowsAdded({ chunks, columns, rows }: Table, count: number): Chunk[] {
  if (rows + count > LIMITS.rows) refuse('table.tooManyRows', { limit: LIMITS.rows })
  const last = chunks.at(-1)
  if (!last || last.rows + count > rowsPerChunk(columns.length)) {
    return [...chunks, ...chunksOf(Array<Cell[]>(count).fill([]), columns.length)]
  }
  const longer = last.columns.map((part) => partOf([...cellsOf(part), ...Array<Cell>(count).fill(null)]))
  return chunks.with(-1, { id: newId(), rows: last.rows + count, columns: longer })
}

function withCells(chunks: readonly Chunk[], edits: readonly CellEdit[]): Chunk[] {
  let end = 0
  return chunks.map((chunk) => {
    const start = end
    end += chunk.rows
    const changed = new Map<number, Cell[]>()
    for (const { row, column, text } of edits) {
      if (row < start || row >= end) continue
      const cells = changed.get(column) ?? cellsOf(chunk.columns[column])
      cells[row - start] = text
      changed.set(column, cells)
    }
    if (changed.size === 0) return chunk
    const columns = [...chunk.columns]
    for (const [column, cells] of changed) columns[column] = partOf(cells)
    return { id: newId(), rows: chunk.rows, columns }
  })
}

function withoutRows(table: Table, rows: Uint32Array): Chunk[] {
  const deleted = new Uint8Array(table.rows)
  for (const row of rows) deleted[row] = 1
  let end = 0
  return table.chunks.flatMap((chunk) => {
    const here = deleted.subarray(end, (end += chunk.rows))
    if (!here.includes(1)) return [chunk]
    if (!here.includes(0)) return []
    const columns = chunk.columns.map((part) => partOf(cellsOf(part).filter((_, row) => !here[row])))
    return [{ id: newId(), rows: columns[0].codes.length, columns }]
  })
}

/** A new table, which shares with the old one every chunk that the edit leaves alone. */
export function editTable(table: Table, edit: TableEdit): Table {
  const chunks =
    'deleteRows' in edit
      ? withoutRows(table, edit.deleteRows)
      : withCells(edit.addRows ? withRowsAdded(table, edit.addRows) : table.chunks, edit.cells ?? [])
  return { columns: table.columns, rows: chunks.reduce((total, { rows }) => total + rows, 0), chunks }
}
