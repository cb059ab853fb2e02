import { z } from 'zod'
import { idSchema, listed } from '../record'

const linkedCellSchema = z.strictObject({
  /** One of the project's variables. While its value is blank, it has the cell's. */
  variable: idSchema,
  /** An address with its sheet, or a defined name. */
  cell: z.string(),
  /** The words that stood beside the cell when it was linked, by which a reload tells that it has moved. */
  label: z.string(),
})

/** A copy of the user's Excel model, and the variables that stand for its cells. */
export const workbookSchema = z.strictObject({
  ...listed,
  /** The original's name, without its folder. */
  file: z.string(),
  base64: z.string(),
  /** When the copy was taken, in milliseconds since 1970. */
  readAt: z.int().min(0).max(8.64e15).optional(),
  inputs: z.array(linkedCellSchema),
  outputs: z.array(linkedCellSchema),
})

export type Workbook = z.infer<typeof workbookSchema>
export type LinkedCell = z.infer<typeof linkedCellSchema>

export const SIDES = ['inputs', 'outputs'] as const
export type Side = (typeof SIDES)[number]
