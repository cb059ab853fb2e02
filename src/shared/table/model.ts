import type { z } from 'zod'
import type { columnSchema, datasetSchema } from './schema'

export type Column = z.infer<typeof columnSchema>
export type Dataset = z.infer<typeof datasetSchema>
