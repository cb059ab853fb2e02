import { editTable, type TableEdit } from '@shared/table/edits'
import type { ChunkColumn, Dataset } from '@shared/table/model'
import { summarise, type Summary } from '@shared/table/summary'
import { cellsAt, rowsFor, type Query } from '@shared/table/view'
import { transfer } from 'comlink'
import { max } from 'd3-array'
import { drive, type Report } from './drive'
import { loadTable, loadTop, saveChunks } from './tables'

export async function queryRows(
  dataset: Dataset,
  query: Query,
  language: string,
  report: Report,
): Promise<Uint32Array> {
  const rows = await drive(rowsFor(await loadTable(dataset), query, language), report)
  return transfer(rows, [rows.buffer])
}

export const readCells = async (dataset: Dataset, rows: Uint32Array, from: number, to: number): Promise<string[][]> =>
  cellsAt(await loadTop(dataset, max(rows) ?? 0), rows, from, to)

/** Stores the chunks that an edit makes, and gives the fields for the window to put in the document. */
export async function editRows(dataset: Dataset, edit: TableEdit): Promise<Pick<Dataset, 'rows' | 'chunks'>> {
  const { rows, chunks } = editTable(await loadTable(dataset), edit)
  await saveChunks(chunks.filter(({ id }) => !dataset.chunks.includes(id)))
  return { rows, chunks: chunks.map(({ id }) => id) }
}

// Keyed by a column's first part. An edit keeps the other columns' parts, and so their summaries.
const summaries = new WeakMap<ChunkColumn, { parts: WeakSet<ChunkColumn>; reading: string; summary: Summary }>()

export async function summariseColumn(dataset: Dataset, column: number): Promise<Summary> {
  const table = await loadTable(dataset)
  const parts = table.chunks.map(({ columns }) => columns[column])
  const { kind, decimal, missing } = table.columns[column]
  const reading = JSON.stringify([table.rows, kind, decimal, missing])
  const known = summaries.get(parts[0])
  if (known?.reading === reading && parts.every((part) => known.parts.has(part))) return known.summary
  const summary = summarise(table, column)
  if (parts.length > 0) summaries.set(parts[0], { parts: new WeakSet(parts), reading, summary })
  return summary
}
