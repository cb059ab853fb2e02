import { z } from 'zod'
import { LIMITS } from '../limits'
import { idSchema, listed } from '../record'
import { COLUMN_KINDS } from './kinds'
import { stepSchema } from './steps/schema'

export { COLUMN_KINDS }

export const columnSchema = z.strictObject({
  name: z.string(),
  kind: z.enum(COLUMN_KINDS),
  /** The decimal mark that the column's text is read with. */
  decimal: z.enum(['.', ',']),
  /** Values that the user says are missing, beside empty cells. */
  missing: z.array(z.string()),
  /** The names under which it is read as cases, where the past cases call it something else. */
  standsFor: z.array(z.string()).optional(),
})

export const datasetSchema = z.strictObject({
  ...listed,
  note: z.string(),
  rows: z.int().min(0).max(LIMITS.rows),
  columns: z.array(columnSchema).max(LIMITS.columns),
  /** The rows, in immutable chunks that are stored beside the document. */
  chunks: z.array(idSchema),
  /** What prepares the rows for use. `rows`, `columns` and `chunks` are those of the file, before any step. */
  steps: z.array(stepSchema).default([]),
  /** The columns that the user has resized in the grid. */
  widths: z.array(z.strictObject({ column: z.string(), pixels: z.number() })).optional(),
})
