import { z } from 'zod'
import { idSchema } from '../../record'
import { COLUMN_KINDS } from '../kinds'

const off = z.boolean().default(false)
/** The kind of the new column. Null leaves it to follow from the step. */
const kind = z.enum(COLUMN_KINDS).nullable().default(null)
/** The values of the new column that count as missing. */
const missing = z.array(z.string()).optional()

/** Columns are named, so that the steps run on any newer file. */
export const stepSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('add'), off, name: z.string(), formula: z.string(), kind, missing }),
  z.strictObject({
    type: z.literal('recode'),
    off,
    column: z.string(),
    name: z.string(),
    /** A `name` of null is missing, and a value that is empty stands for the missing cells. */
    groups: z.array(z.strictObject({ name: z.string().nullable(), values: z.array(z.string()) })),
    kind,
    missing,
  }),
  z.strictObject({
    type: z.literal('lookup'),
    off,
    dataset: idSchema,
    /** The column here, and the one in the other dataset that it is matched with. */
    on: z.string(),
    key: z.string(),
    /** Columns of the other dataset, and their names here. */
    take: z.array(z.strictObject({ column: z.string(), name: z.string() })),
  }),
  z.strictObject({ type: z.literal('keep'), off, formula: z.string() }),
  z.strictObject({ type: z.literal('drop'), off, columns: z.array(z.string()) }),
  z.strictObject({ type: z.literal('distinct'), off }),
  z.strictObject({ type: z.literal('append'), off, dataset: idSchema }),
])

export type Step = z.infer<typeof stepSchema>
export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>
