import { z } from 'zod'
import { UNITS } from '../format'
import { treeOptionsSchema } from '../options'
import { idSchema, listed } from '../record'
import { CALENDAR } from './years'

/** A number as it was typed: an amount or a formula. Empty where nothing is given. `fields.ts` lists each use. */
export const formula = z.string()

const definition = z.strictObject({ name: z.string(), value: formula, note: z.string() })

export const variableSchema = z.strictObject({
  ...listed,
  value: formula,
  low: formula,
  high: formula,
  distribution: formula,
  /** Spearman's, with other variables. Only one of a pair holds it. */
  correlations: z.array(z.strictObject({ other: idSchema, rank: z.number().min(-1).max(1) })).default(() => []),
  /** What people read in place of the name, and beside the value. Neither affects a result. */
  label: z.string().default(''),
  unit: z.string().default(''),
  note: z.string(),
})

export const scenarioSchema = z.strictObject({
  ...listed,
  overrides: z.array(z.strictObject({ name: z.string(), value: formula })),
})

/** Something other than the payoff that is counted along a path: capital, emissions, jobs. */
export const measureSchema = z.strictObject({
  ...listed,
  objective: z.enum(['max', 'min']),
  unit: z.string(),
  note: z.string(),
})

/** At most one for each measure. */
const amounts = z.array(z.strictObject({ measure: idSchema, amount: formula })).default(() => [])

export const cashFlowSchema = z.strictObject({
  name: z.string().optional(),
  amount: formula,
  from: formula,
  to: formula,
  /** One for each year from `from` on, in place of `amount` and `to`. */
  amounts: z.array(formula).optional(),
})

const linkSchema = z.strictObject({
  classifier: idSchema,
  case: z.array(z.strictObject({ feature: z.string(), value: z.string() })),
})

/** One shape of an influence diagram. What names a node or a branch that has gone is passed over. */
export const diagramNodeSchema = z.strictObject({
  id: idSchema,
  type: z.enum(['decision', 'chance', 'value']),
  name: z.string(),
  note: z.string(),
  /** Where it was moved to. Null leaves it to the layout. */
  position: z.strictObject({ x: z.number(), y: z.number() }).nullable(),
  /** A value has none. `p` counts only without a table, and `sets` hold throughout the diagram. */
  branches: z.array(
    z.strictObject({
      id: idSchema,
      name: z.string(),
      note: z.string(),
      p: formula,
      payoff: formula,
      cashflows: z.array(cashFlowSchema),
      measures: amounts,
      sets: z.array(definition),
    }),
  ),
  /** The first row whose `when` (a branch's id by its node's) holds applies: `p` by branch, or a value's `payoff`. */
  table: z.array(
    z.strictObject({ when: z.record(idSchema, idSchema), p: z.array(formula), payoff: formula, measures: amounts }),
  ),
  /** The state nodes that a decision sees, beside all that earlier decisions saw. */
  knows: z.array(idSchema),
  /** It occurs only where each of these nodes took one of these branches. */
  only: z.record(idSchema, z.array(idSchema)),
  from: linkSchema.nullable(),
})

export const treeSchema = z.strictObject({
  ...listed,
  root: idSchema,
  /** With this, `root` is a bare end, and the tree is derived. Decisions are taken in the order listed. */
  diagram: z.array(diagramNodeSchema).optional(),
  note: z.string(),
  objective: z.enum(['max', 'min']),
  rule: z.enum(['expected', 'pessimistic', 'optimistic']),
  discountRate: formula,
  riskTolerance: formula,
  /** Added at every end, under the variables in force there. */
  endPayoff: formula.default(''),
  endMeasures: amounts,
  /** The payoff that one unit of a measure adds, in year 0. */
  prices: amounts,
  /** The measures that its drawing leaves out. */
  hiddenMeasures: z.array(idSchema).default(() => []),
  currency: z.string(),
  unit: z.enum(UNITS),
  /** The calendar year of year 0. */
  startYear: z.int().min(CALENDAR.first).max(CALENDAR.last).nullable().default(null),
  decimals: z.int().min(0).max(10).nullable(),
  options: treeOptionsSchema,
})

export const MOST_CASES = 1_000_000_000

/** A node together with the branch that leads to it. A root's branch fields are empty. */
export const nodeSchema = z.strictObject({
  id: idSchema,
  parent: idSchema.nullable(),
  children: z.array(idSchema),
  type: z.enum(['decision', 'chance', 'end', 'reuse']),
  name: z.string(),
  note: z.string(),
  /** Names the event where that differs from the node's name. */
  event: z.string(),
  /** The node that a `reuse` stands for, in any tree of the project. */
  reuse: idSchema.nullable(),
  variables: z.array(definition),
  /** The classifier whose posteriors are this state node's probabilities, and the case that it is asked about. */
  from: linkSchema.nullable(),
  /** A state node's probabilities are as sure as if this many cases had been seen. Null where they are certain. */
  cases: z.int().min(1).max(MOST_CASES).nullable().default(null),
  folded: z.boolean(),

  branch: z.string(),
  branchNote: z.string(),
  p: formula,
  payoff: formula,
  cashflows: z.array(cashFlowSchema),
  delay: formula,
  /** Each in its measure's own unit. They add along a path, undiscounted. */
  measures: amounts,
  /** The variables that the branch sets, for its own amounts and all below it, but not for its probability. */
  sets: z.array(definition).default(() => []),
})
