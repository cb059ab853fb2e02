import { z } from 'zod'

/** What the command line asks of a window that nobody sees. `id` is a tree's, or for a PDF also a portfolio's or a classifier's. */
export const drawingSchema = z.object({
  format: z.enum(['pdf', 'svg', 'png']),
  id: z.string(),
  /** The variables that --set gave a value, and that are therefore not drawn, with commas between. */
  fixed: z.string().optional(),
  /** An `Edition` in JSON, since the window's copy of the project has no versions. */
  edition: z.string().optional(),
})
export type Drawing = z.infer<typeof drawingSchema>

export const progressSchema = z.object({
  stage: z.enum(['working', 'drawing', 'printing']),
  share: z.number().optional(),
})
export type Progress = z.infer<typeof progressSchema>
export type Stage = Progress['stage']

/** The file's bytes, or in words why there are none. */
export const drawnSchema = z.union([z.custom<Uint8Array>((value) => value instanceof Uint8Array), z.string()])
export type Drawn = z.infer<typeof drawnSchema>

/** The command line and the app that it starts meet in a temporary folder, which this switch names. */
export const DRAWING_SWITCH = 'draw-in'
export const DRAWING_FILES = { order: 'order.json', project: 'project.bwise', bytes: 'drawn', failure: 'failure.txt' }
