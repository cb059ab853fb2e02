import type { Id } from '../id'
import { refuse } from '../message'
import type { Chunk, Dataset, Table } from './model'

export interface Sized {
  rows: number
  columns: { length: number }
}

/** A dataset's chunks, or what is known of their sizes, checked against the size that it claims. */
export function chunksIn<Part extends Sized>(dataset: Dataset, stored: ReadonlyMap<Id, Part>): Part[] {
  const { name, columns, rows } = dataset
  const chunks = dataset.chunks.map((id) => stored.get(id) ?? refuse('table.incomplete', { name }))
  const fits = chunks.every((chunk) => chunk.columns.length === columns.length)
  if (!fits || chunks.reduce((total, chunk) => total + chunk.rows, 0) !== rows) refuse('table.incomplete', { name })
  return chunks
}

/** The rows as they are stored, before any step. */
export const rawTableOf = (dataset: Dataset, stored: ReadonlyMap<Id, Chunk>): Table => ({
  columns: dataset.columns,
  rows: dataset.rows,
  chunks: chunksIn(dataset, stored),
})
