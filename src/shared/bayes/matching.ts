import { message, refuse, type Message } from '../message'
import { findColumn } from '../table/columns'
import type { Table } from '../table/model'
import { withAddedColumns } from '../table/steps/recipe'
import { unitMismatches } from '../table/unit-doubts'
import { askedFor } from './derived'
import type { FittedModel } from './fitted'
import { inputsOf } from './kinds'
import { lossColumns } from './losses'

/** Where the numbers of new cases may be in other units than the past ones. `columnOf` gives a feature's column, or -1. */
export const unitMismatchesOf = (model: FittedModel, cases: Table, columnOf: (name: string) => number): Message[] =>
  model.columns.flatMap(({ name, form }) =>
    model.ranges.some((range) => range.name === name) ? unitMismatches(cases, columnOf(name), form) : [],
  )

/** New cases, every row of them, with the columns that the steps of the model's data add. */
export function casesFor(model: FittedModel, cases: Table): { table: Table; warnings: Message[] } {
  const wanted = [...inputsOf(model.features).map(({ name }) => name), ...lossColumns(model.loss)]
  return withAddedColumns(cases, model.derivation?.recipe, wanted)
}

/** Where a table of cases and the model's features fail to meet. With nothing in common, it is the wrong table. */
export function mismatchesOf(model: FittedModel, cases: Table, file: string): Message[] {
  const names = inputsOf(model.features).map(({ name }) => name)
  const columns = cases.columns.map(({ name }) => name)
  const absent = names.filter((name) => findColumn(cases, name) < 0)
  if (names.length > 0 && absent.length === names.length)
    refuse('bayes.noColumnMatches', { file, columns, names: askedFor(model).map(({ name }) => name) })

  const { inputs = [], recipe } = model.derivation ?? {}
  const derived = [...inputs, ...(recipe?.added.map(({ column }) => column) ?? [])]
  const known = new Set(
    [model.target, ...[...model.columns, ...derived].map(({ name }) => name), ...lossColumns(model.loss)].map((name) =>
      findColumn(cases, name),
    ),
  )
  const unused = columns.filter((_, index) => !known.has(index))
  return [
    ...unitMismatchesOf(model, cases, (name) => findColumn(cases, name)),
    ...(absent.length > 0 ? [message('bayes.columnsAbsent', { file, names: absent })] : []),
    ...(unused.length > 0 ? [message('bayes.columnsUnused', { file, names: unused })] : []),
  ]
}
