import type { Message } from '../../message'
import { optionsOf } from '../../options'
import type { Choice } from '../../project/column-choices'
import type { LinkedProject } from '../../project/link'
import { findColumn } from '../../table/columns'
import type { Column, Table } from '../../table/model'
import { withAddedColumns } from '../../table/steps/recipe'
import type { Tree } from '../../tree/model'
import { inletsOf, matchColumns, type Inlets } from './feeds'

/** The columns as the steps look for them: one that is matched to a feature goes by the feature's name. */
function asMatched(inlets: Inlets, columns: Column[], choices: readonly Choice[]) {
  const features = matchColumns(inlets, { columns }, choices).filter(({ kind }) => kind === 'feature')
  return [
    ...features.flatMap(({ name, column: at }) => (at < 0 ? [] : { ...columns[at], name, at })),
    ...columns.flatMap((column, at) => (findColumn({ columns: features }, column.name) < 0 ? { ...column, at } : [])),
  ]
}

/** A table's own columns, and those that the linked classifiers' steps can add to them. */
export function columnsWithAdded(inlets: Inlets, own: Column[], choices: readonly Choice[]): Column[] {
  const matched = { columns: asMatched(inlets, own, choices) }
  const has = ({ name }: Column) => findColumn(matched, name) >= 0
  const columns = [...own]
  for (const { column, inputs } of inlets.recipes?.flatMap(({ added }) => added) ?? [])
    if (!has(column) && findColumn({ columns }, column.name) < 0 && inputs.every(has)) columns.push(column)
  return columns
}

/** The candidates, every row of them, with the columns of `columnsWithAdded`. */
export function candidatesIn(project: LinkedProject, tree: Tree, own: Table): { table: Table; warnings: Message[] } {
  const inlets = inletsOf(project, tree)
  const choices = optionsOf(tree, 'candidates').columns
  const wanted = columnsWithAdded(inlets, own.columns, choices).slice(own.columns.length)
  if (wanted.length === 0) return { table: own, warnings: [] }

  const matched = asMatched(inlets, own.columns, choices)
  let derived: Table = {
    rows: own.rows,
    columns: matched,
    chunks: own.chunks.map((chunk) => ({ ...chunk, columns: matched.map(({ at }) => chunk.columns[at]) })),
  }
  const used = wanted.flatMap(({ name }) => (findColumn({ columns: inlets.features }, name) < 0 ? [] : name))
  const warnings: Message[] = []
  for (const recipe of inlets.recipes ?? []) {
    const next = withAddedColumns(derived, recipe, used)
    derived = next.table
    warnings.push(...next.warnings)
  }
  const places = wanted.map(({ name }) => findColumn(derived, name)).filter((at) => at >= 0)
  const table = {
    rows: own.rows,
    columns: [...own.columns, ...places.map((at) => derived.columns[at])],
    chunks: own.chunks.map((chunk, nth) => ({
      ...chunk,
      columns: [...chunk.columns, ...places.map((at) => derived.chunks[nth].columns[at])],
    })),
  }
  return { table, warnings }
}
