import { newId, type Id } from '../id'
import { refuse } from '../message'
import type { Chunk, Dataset, Table } from './model'

/** The record that stands for a table in the document. Its chunks are stored apart. */
export function datasetOf(table: Table, { name, position }: Pick<Dataset, 'name' | 'position'>): Dataset {
  const { rows, columns, chunks } = table
  return { id: newId(), name, position, note: '', rows, columns, chunks: chunks.map(({ id }) => id), steps: [] }
}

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

export const tableOf = rawTableOf
