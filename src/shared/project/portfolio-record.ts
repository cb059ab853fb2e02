import { z } from 'zod'
import { newId, type Id } from '../id'
import { idSchema, listed } from '../record'
import type { Tree } from '../tree/model'
import { inOrder, type Project } from './document'

/** An alternative of one of a portfolio's projects. */
const pickSchema = z.strictObject({
  /** A tree's id or, among rows, the row's name, marked by its cells where that is not its own. */
  project: z.string(),
  /** One of `alternativesOf` its tree. Null stands for any that funds the project. */
  alternative: idSchema.nullable(),
})

const ruleSchema = z.union([
  z.strictObject({ kind: z.enum(['needs', 'excludes']), choose: pickSchema, other: pickSchema }),
  z.strictObject({ kind: z.literal('must'), choose: pickSchema }),
])

export const portfolioSchema = z.strictObject({
  ...listed,
  note: z.string(),
  /** Its projects, unless it has `rows`. */
  trees: z.array(idSchema),
  /** Each row of the dataset is a project, run through the tree as a candidate is. */
  rows: z.strictObject({ tree: idSchema, dataset: idSchema }).nullable(),
  /** A cap on a measure to keep low, and a floor under one to keep high. A blank amount is no limit. */
  limits: z.array(z.strictObject({ measure: idSchema, amount: z.string() })),
  rules: z.array(ruleSchema),
  /** Binding like rules, but the result says what they cost. */
  forced: z.array(z.strictObject({ choose: pickSchema, way: z.enum(['in', 'out']) })),
})

export type Portfolio = z.infer<typeof portfolioSchema>
export type PortfolioPick = z.infer<typeof pickSchema>
export type PortfolioRule = z.infer<typeof ruleSchema>
export type Forcing = Portfolio['forced'][number]

export const newPortfolio = (fields: Partial<Portfolio> = {}): Portfolio => ({
  id: newId(),
  name: '',
  position: 0,
  note: '',
  trees: [],
  rows: null,
  limits: [],
  rules: [],
  forced: [],
  ...fields,
})

export const picksOf = (rule: PortfolioRule | Forcing): PortfolioPick[] =>
  'other' in rule ? [rule.choose, rule.other] : [rule.choose]

/** Those of the decision that a tree starts with, or of a diagram's first. */
export function alternativesOf({ nodes }: Pick<Project, 'nodes'>, tree: Tree): { id: Id; name: string }[] {
  if (tree.diagram) return tree.diagram.find(({ type }) => type === 'decision')?.branches ?? []
  const root = nodes.get(tree.root)
  const first = root?.type === 'reuse' ? nodes.get(root.reuse ?? '') : root
  return first?.type === 'decision' ? first.children.map((id) => ({ id, name: nodes.get(id)?.branch ?? '' })) : []
}

/** The tree whose alternatives a pick chooses among. */
export const treeOfPick = ({ trees }: Pick<Project, 'trees'>, { rows }: Pick<Portfolio, 'rows'>, pick: PortfolioPick) =>
  trees.get(rows?.tree ?? pick.project)

/** The first portfolio, where the first tree is one of its own. The project is then mainly about that portfolio. */
export function leadingPortfolio({ trees, portfolios }: Pick<Project, 'trees' | 'portfolios'>): Portfolio | undefined {
  const [first] = inOrder(portfolios)
  const tree = first && inOrder(trees).at(0)?.id
  return tree && (first.rows ? first.rows.tree === tree : first.trees.includes(tree)) ? first : undefined
}
