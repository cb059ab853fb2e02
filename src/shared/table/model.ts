import type { z } from 'zod'
import type { Id } from '../id'
import type { Message } from '../message'
import type { columnSchema, datasetSchema } from './schema'
import type { Recipe } from './steps/recipe'

export type Column = z.infer<typeof columnSchema>
export type Dataset = z.infer<typeof datasetSchema>
export type DecimalMark = Column['decimal']

/** A cell as a file or a user gives it. */
export type Cell = string | number | boolean | null

export type Codes = Uint8Array | Uint16Array | Uint32Array

/**
 * One column of a chunk. It keeps what was written and knows nothing of kinds or decimal marks, so changing those
 * rewrites no data. Read it through columns.ts.
 */
export interface ChunkColumn {
  /** For each row: empty, a way to write `numbers[row]`, or a place in `texts`. See chunk.ts. */
  readonly codes: Codes
  /** Null where no cell is a plain number. */
  readonly numbers: Float64Array | null
  /** The distinct cells that no number reproduces. */
  readonly texts: readonly string[]
}

export interface Chunk {
  readonly id: Id
  readonly rows: number
  readonly columns: readonly ChunkColumn[]
}

export interface Table {
  columns: Column[]
  rows: number
  chunks: Chunk[]
  /** Of a table that steps have prepared: the file's own rows, the steps' warnings, and how to add the same columns to new cases. */
  origin?: { file: Table; warnings: Message[]; recipe?: Recipe }
}
