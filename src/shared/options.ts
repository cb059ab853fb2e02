import { z } from 'zod'
import { LIMITS } from './limits'
import { idSchema } from './record'

export const MOST_FOLDS = 1000
export const LARGEST_SEED = 2 ** 31 - 1
export const DEEPEST = 60
export const LARGEST_LEAF = 100_000
const MOST_RESAMPLES = 20_000

const seed = z.int().min(0).max(LARGEST_SEED).default(1)

/** A table of the project. */
export const datasetOption = idSchema.nullable().default(null)

/** Another classifier of the project. */
export const classifierOption = idSchema.nullable().default(null)

/** One of the project's measures. */
export const measureOption = idSchema.nullable().default(null)

/** A node of the tree. */
export const nodeOption = idSchema.clone()

/** A number to vary, by the id of its `Input`, and the range typed for it. Without one, it takes the input's own. */
export const pickedSchema = z.strictObject({ id: z.string(), low: z.number().optional(), high: z.number().optional() })
export type Picked = z.infer<typeof pickedSchema>

/** A column chosen in place of the one matched by name; null for none. */
const columnChoice = z.strictObject({
  kind: z.enum(['feature', 'variable']),
  name: z.string(),
  column: z.string().nullable(),
})

/** By analysis, all that a user can set in it. Every field has a default. */
export const OPTIONS = {
  trees: {
    study: z.strictObject({ decision: z.array(nodeOption).default([]) }),
    oneWay: z.strictObject({ input: pickedSchema.nullable().default(null) }),
    twoWay: z.strictObject({ axes: z.array(pickedSchema).default([]) }),
    spider: z.strictObject({ span: z.number().min(0.01).max(1).default(0.2) }),
    frontier: z.strictObject({ measure: measureOption }),
    criteria: z.strictObject({ optimism: z.number().min(0).max(1).default(0.5) }),
    simulation: z.strictObject({ draws: z.int().min(1).max(LIMITS.draws).default(10_000), seed }),
    stability: z.strictObject({ resamples: z.int().min(100).max(MOST_RESAMPLES).nullable().default(null), seed }),
    candidates: z.strictObject({ dataset: datasetOption, columns: z.array(columnChoice).default([]) }),
  },
  classifiers: {
    accuracy: z.strictObject({
      method: z.enum(['folds', 'holdout', 'table', 'date']).default('folds'),
      folds: z.int().min(2).max(MOST_FOLDS).default(10),
      /** The share of the rows that a hold-out tests. */
      share: z.number().min(0.01).max(0.99).default(0.3),
      /** The later table that is tested. */
      dataset: datasetOption,
      /** The rows after this day are tested. With no `column`, it is sought in the only column of dates. */
      after: z.string().default(''),
      column: z.string().nullable().default(null),
      seed,
    }),
    rules: z.strictObject({
      /** The most questions on one path of the learned tree. */
      depth: z.int().min(1).max(DEEPEST).default(DEEPEST),
      /** A question must send at least this many cases down two of its branches. */
      leafSize: z.int().min(1).max(LARGEST_LEAF).default(2),
    }),
    compare: z.strictObject({ classifier: classifierOption }),
    batch: z.strictObject({ dataset: datasetOption }),
  },
}

/** A record holds the options of only those analyses that the user has set. */
export const treeOptionsSchema = z.strictObject(OPTIONS.trees).partial().default({})
export const classifierOptionsSchema = z.strictObject(OPTIONS.classifiers).partial().default({})

export type Options = Required<z.infer<typeof treeOptionsSchema> & z.infer<typeof classifierOptionsSchema>>

export const DEFAULT_OPTIONS = Object.fromEntries(
  Object.entries({ ...OPTIONS.trees, ...OPTIONS.classifiers }).map(([analysis, schema]) => [
    analysis,
    schema.parse({}),
  ]),
) as Options

/** A tree or a classifier, whichever has that analysis. */
export interface Owner<Analysis extends keyof Options> {
  id: string
  options: Partial<Pick<Options, Analysis>>
}

/** The same object until they are changed, so a job can depend on it. */
export const optionsOf = <Analysis extends keyof Options>(
  { options }: Owner<NoInfer<Analysis>>,
  analysis: Analysis,
): Options[Analysis] => options[analysis] ?? DEFAULT_OPTIONS[analysis]
