import type { Id } from '../../id'
import { message, Refusal, type Message } from '../../message'
import { findColumn } from '../columns'
import type { Chunk, Column, Table } from '../model'
import { someOf } from '../some-of'
import { isSameName } from '../text'
import { ordersOf } from './dates'
import { shapeOn, type Derivation } from './derivation'
import { onlyColumns } from './parts'
import { planOf, rootsOf, type PreparedDataset } from './plan'
import { otherTableFor, prepareDataset, runStep } from './prepare'

export { caseDeriver } from './one-case'

/** How a dataset's steps add columns, with the tables that they look up. Plain data, so it can travel with a model. */
export interface Recipe {
  /** Each added column, with the file's columns that it is made from. */
  added: { column: Column; inputs: Column[] }[]
  derivations: Derivation[]
}

/** Nothing where the steps add no column. */
export function recipeOf(dataset: PreparedDataset, stored: ReadonlyMap<Id, Chunk>): Recipe | undefined {
  const plan = planOf(dataset)
  const recipe: Recipe = { added: [], derivations: [] }
  plan.shapes.forEach((shape, at) => {
    if (!shape?.isDerivation || shape.added.length === 0) return
    const { table, problem } = prepareDataset({ ...dataset, steps: dataset.steps.slice(0, at) }, stored)
    const why = shape.problem && message('stepProblem.at', { table: dataset.name, step: at + 1, why: shape.problem })
    for (const reason of [problem, why]) if (reason) throw new Refusal([reason])
    const earlier = { columns: plan.stages.slice(0, at + 1).flat() }
    recipe.added.push(...shape.added.map((column) => ({ column, inputs: rootsOf(plan, column) })))
    recipe.derivations.push({
      step: dataset.steps[at],
      inputs: shape.inputs.map((input) => table.columns[input]),
      orders: shape.inputs.map((input) => (table.columns[input].kind === 'date' ? ordersOf(table, input) : [])),
      other: otherTableFor(dataset, at, stored),
      reused: shape.added.flatMap(({ name }) => (findColumn(earlier, name) < 0 ? [] : name)),
    })
  })
  return recipe.added.length > 0 ? recipe : undefined
}

/**
 * Cases or candidates with all their rows and columns, and then the added columns. One that the table has already
 * stays as it is, and one whose inputs it lacks is left out, with a warning if it is among those `wanted`.
 */
export function withAddedColumns(
  given: Table,
  recipe?: Recipe,
  wanted: readonly string[] = [],
): { table: Table; warnings: Message[] } {
  let table = given
  const warnings: Message[] = []
  for (const derivation of recipe?.derivations ?? []) {
    const { step, inputs, orders, other, reused } = derivation
    // A table that this very step has prepared must not go through it twice.
    if (
      reused.length > 0 &&
      given.origin?.recipe?.derivations.some((own) => JSON.stringify(own.step) === JSON.stringify(step))
    )
      continue
    const isNeeded = ({ name }: Column) => findColumn(table, name) < 0 || reused.includes(name)
    const places = inputs.map(({ name }) => findColumn(table, name))
    if (places.includes(-1) || !shapeOn(derivation, inputs).added.some(isNeeded)) continue
    // A few cases say little of a column's kind, so it is that of the past data. The decimal mark is the file's own.
    const columns = inputs.map((column, at) => {
      const { decimal, missing } = table.columns[places[at]]
      return { ...column, decimal, missing: [...column.missing, ...missing] }
    })
    const shape = shapeOn(derivation, columns)
    const result = runStep({ ...onlyColumns(table, places), columns }, step, shape, other, orders)
    const added = shape.added.filter(isNeeded)
    const own = onlyColumns(
      table,
      [...table.columns.keys()].filter((at) => findColumn({ columns: added }, table.columns[at].name) < 0),
    )
    const made = onlyColumns(
      result.table,
      added.map((column) => result.table.columns.indexOf(column)),
    )
    table = {
      columns: [...own.columns, ...added],
      rows: table.rows,
      chunks: own.chunks.map((chunk, at) => ({ ...chunk, columns: [...chunk.columns, ...made.chunks[at].columns] })),
    }
    warnings.push(
      ...(result.warnings ?? []).map((why) => message('stepProblem.inColumn', { name: added[0].name, why })),
    )
  }
  for (const { column, inputs } of recipe?.added ?? []) {
    if (findColumn(table, column.name) >= 0 || !wanted.some((name) => isSameName(name, column.name))) continue
    const lacking = inputs.flatMap(({ name }) => (findColumn(table, name) < 0 ? name : []))
    warnings.push(message('stepProblem.cannotAdd', { name: column.name, names: someOf(lacking) }))
  }
  return { table, warnings }
}
