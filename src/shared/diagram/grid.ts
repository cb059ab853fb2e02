import type { Id } from '../id'
import type { DiagramNode, Row } from './model'

/** A table with more combinations than this is shown, and edited, by its stored rows. */
export const MOST_COMBINATIONS = 1024

/** One row of a table as it is shown. A parent that `when` leaves out did not occur. */
export interface GridRow extends Row {
  /** The stored row that applies, or -1. */
  source: number
}

export function parentsOf(diagram: readonly DiagramNode[], { table }: DiagramNode): DiagramNode[] {
  const ids = new Set(table.flatMap(({ when }) => Object.keys(when)))
  return diagram.filter(({ id }) => ids.has(id))
}

const isOptional = ({ only }: DiagramNode) => Object.keys(only).length > 0

export const fitsGrid = (parents: readonly DiagramNode[]): boolean =>
  parents.reduce((count, parent) => count * (parent.branches.length + Number(isOptional(parent))), 1) <=
  MOST_COMBINATIONS

export const keyOf = (parents: readonly DiagramNode[], when: Row['when']): string =>
  parents.map(({ id }) => when[id]).join()

/** "Did not occur" comes last, since a row that leaves a parent out would hide those after it. */
export const combinationsOf = (parents: readonly DiagramNode[]): Row['when'][] =>
  parents.reduce<Row['when'][]>(
    (all, parent) =>
      all.flatMap((when) => [
        ...parent.branches.map(({ id }) => ({ ...when, [parent.id]: id })),
        ...(isOptional(parent) ? [when] : []),
      ]),
    [{}],
  )

/** Whether a row can ever apply, as far as the "only after" of the node and its parents tell. */
export function canApply(node: DiagramNode, parents: readonly DiagramNode[], when: Row['when']): boolean {
  const isParent = (id: Id) => parents.some((parent) => parent.id === id)
  const isRuledOut = ({ only }: DiagramNode) =>
    Object.entries(only).some(([id, branches]) => isParent(id) && !branches.includes(when[id]))
  const isSure = (parent: DiagramNode) => Object.keys(parent.only).every(isParent) && !isRuledOut(parent)
  return !isRuledOut(node) && parents.every((parent) => (parent.id in when ? !isRuledOut(parent) : !isSure(parent)))
}

/** A row for each combination of `parents`, with what the node now says of it. */
export function gridOf(node: DiagramNode, parents: readonly DiagramNode[]): GridRow[] {
  const { table, branches } = node
  if (!fitsGrid(parents)) return table.map((row, source) => ({ ...row, source }))
  const firstRows = new Map<string, number>()
  for (const [nth, { when }] of table.entries()) {
    const covered = combinationsOf(parents.filter(({ id }) => !(id in when)))
    for (const key of covered.map((rest) => keyOf(parents, { ...when, ...rest }))) {
      if (!firstRows.has(key)) firstRows.set(key, nth)
    }
  }
  return combinationsOf(parents).map((when) => {
    const source = firstRows.get(keyOf(parents, when)) ?? -1
    const p = branches.map((branch, nth) => (table.length === 0 ? branch.p : (table[source]?.p[nth] ?? '')))
    return { when, p, payoff: table[source]?.payoff ?? '', measures: table[source]?.measures ?? [], source }
  })
}
