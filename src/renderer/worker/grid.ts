import { finish } from '@shared/steps'
import { editTable, type TableEdit } from '@shared/table/edits'
import type { ChunkColumn, Dataset } from '@shared/table/model'
import { keysFor, rowsAtKeys, shownTable, type ShownRow, type Touched } from '@shared/table/shown'
import { rawOf, type PreparedDataset } from '@shared/table/steps/plan'
import { summarise, type Summary } from '@shared/table/summary'
import { cellsAt, formulaOf, type Query } from '@shared/table/view'
import { transfer } from 'comlink'
import { max } from 'd3-array'
import { drive, type Report } from './drive'
import { loadPreparation, loadTable, loadTop, saveChunks } from './tables'

/** The keys of the rows to show, and how many rows the steps leave. */
export async function queryRows(
  dataset: PreparedDataset,
  query: Query,
  language: string,
  touched: Touched | undefined,
  report: Report,
): Promise<{ keys: Uint32Array; rows: number }> {
  const preparation = await loadPreparation(dataset)
  const keys = await drive(keysFor(dataset, preparation, query, language, touched), report)
  return transfer({ keys, rows: preparation.table.rows }, [keys.buffer])
}

export const formulaOfQuery = async (dataset: PreparedDataset, query: Query): Promise<string> =>
  finish(formulaOf(await loadTable(dataset), query))

export async function readRows(
  dataset: PreparedDataset,
  keys: Uint32Array,
  from: number,
  to: number,
): Promise<ShownRow[]> {
  if (dataset.source)
    return rowsAtKeys(dataset, await loadPreparation(dataset), await loadTable(rawOf(dataset)), keys, [from, to])
  const top = await loadTop(dataset, max(keys) ?? 0)
  return cellsAt(top, keys, from, to).map((cells, at) => ({ row: keys[at], cells }))
}

/** Stores the chunks that an edit makes, and gives the fields for the window to put in the document. */
export async function editRows(dataset: Dataset, edit: TableEdit): Promise<Pick<Dataset, 'rows' | 'chunks'>> {
  const { rows, chunks } = editTable(await loadTable(rawOf(dataset)), edit)
  await saveChunks(chunks.filter(({ id }) => !dataset.chunks.includes(id)))
  return { rows, chunks: chunks.map(({ id }) => id) }
}

// Keyed by a column's first part. An edit keeps the other columns' parts, and so their summaries.
const summaries = new WeakMap<ChunkColumn, { parts: WeakSet<ChunkColumn>; reading: string; summary: Summary }>()

export async function summariseColumn(dataset: PreparedDataset, column: number): Promise<Summary> {
  const table = shownTable(dataset, await loadPreparation(dataset))
  const parts = table.chunks.map(({ columns }) => columns[column])
  const { kind, decimal, missing, name } = table.columns[column]
  // A name may give a scale.
  const reading = JSON.stringify([table.rows, kind, decimal, missing, name])
  const known = summaries.get(parts[0])
  if (known?.reading === reading && parts.every((part) => known.parts.has(part))) return known.summary
  const summary = summarise(table, column)
  if (parts.length > 0) summaries.set(parts[0], { parts: new WeakSet(parts), reading, summary })
  return summary
}
