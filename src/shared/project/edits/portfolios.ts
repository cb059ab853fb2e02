import type { Id } from '../../id'
import { inOrder, nextPosition, unusedName } from '../document'
import type { Draft } from '../patch'
import {
  alternativesOf,
  newPortfolio,
  picksOf,
  type Forcing,
  type Portfolio,
  type PortfolioPick,
  type PortfolioRule,
} from '../portfolio-record'

/** It starts with every tree that starts with a decision. */
export function addPortfolio(draft: Draft, name: string, fields: Partial<Portfolio> = {}): Id {
  const { project } = draft
  const trees = inOrder(project.trees).flatMap((tree) => (alternativesOf(project, tree).length > 0 ? tree.id : []))
  const listed = { name: unusedName(project.portfolios, name), position: nextPosition(project.portfolios) }
  return draft.put('portfolios', newPortfolio({ ...listed, trees: fields.rows ? [] : trees, ...fields }))
}

export function duplicatePortfolio(draft: Draft, id: Id): Id {
  const { id: _, name, position: __, ...settings } = draft.get('portfolios', id)
  return addPortfolio(draft, name, settings)
}

/** What was ruled or forced of a tree that leaves goes with it. */
export function setPortfolioTrees(draft: Draft, id: Id, trees: Id[]): void {
  const { rules, forced } = draft.get('portfolios', id)
  const stays = (rule: PortfolioRule | Forcing) => picksOf(rule).every(({ project }) => trees.includes(project))
  draft.update('portfolios', id, { trees, rows: null, rules: rules.filter(stays), forced: forced.filter(stays) })
}

/** Rules name rows and the tree's alternatives, so they outlast only a change of table. */
export function setPortfolioRows(draft: Draft, id: Id, rows: NonNullable<Portfolio['rows']>): void {
  const keepsRules = draft.get('portfolios', id).rows?.tree === rows.tree
  draft.update('portfolios', id, { trees: [], rows, ...(!keepsRules && { rules: [], forced: [] }) })
}

/** Null takes the limit away. */
export function setLimit(draft: Draft, id: Id, measure: Id, amount: string | null): void {
  const { limits } = draft.get('portfolios', id)
  const at = limits.findIndex((each) => each.measure === measure)
  const limit = amount === null ? [] : [{ measure, amount }]
  draft.update('portfolios', id, { limits: at < 0 ? [...limits, ...limit] : limits.toSpliced(at, 1, ...limit) })
}

/** A rule at the end of the list is added, and null removes one. */
export function setRule(draft: Draft, id: Id, nth: number, rule: PortfolioRule | null): void {
  draft.update('portfolios', id, {
    rules: draft.get('portfolios', id).rules.toSpliced(nth, 1, ...(rule ? [rule] : [])),
  })
}

/** Only alternatives that are forced out can stand together in one project. Null frees the pick. */
export function withForcing(forced: readonly Forcing[], choose: PortfolioPick, way: Forcing['way'] | null): Forcing[] {
  const standsBeside = ({ choose: { project, alternative }, way: its }: Forcing) =>
    project !== choose.project ||
    (alternative !== choose.alternative && alternative && choose.alternative && its === 'out' && way !== 'in')
  return [...forced.filter(standsBeside), ...(way ? [{ choose, way }] : [])]
}

export function force(draft: Draft, id: Id, choose: PortfolioPick, way: Forcing['way'] | null): void {
  draft.update('portfolios', id, { forced: withForcing(draft.get('portfolios', id).forced, choose, way) })
}

/** For a tree, a dataset or a measure that is being deleted. */
export function forgetInPortfolios(draft: Draft, gone: Id): void {
  for (const { id, trees, rows, limits } of draft.project.portfolios.values()) {
    if (trees.includes(gone) || rows?.tree === gone || rows?.dataset === gone) {
      const others = trees.filter((each) => each !== gone)
      setPortfolioTrees(draft, id, others)
    }
    if (limits.some(({ measure }) => measure === gone)) setLimit(draft, id, gone, null)
  }
}
