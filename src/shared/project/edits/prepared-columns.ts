import type { Id } from '../../id'
import type { Message } from '../../message'
import { findColumn } from '../../table/columns'
import type { Column } from '../../table/model'
import { planOf, withSteps, type PreparedDataset } from '../../table/steps/plan'
import { tidyText } from '../../table/text'
import type { Draft } from '../patch'
import { columnNameProblem, followColumn, renameColumn, updateColumn } from './columns'

// A column of the prepared table is set where it comes from: in the file's columns, in a step, or in another dataset.

function locate(draft: Draft, id: Id, index: number) {
  const dataset = withSteps(draft.get('datasets', id), draft.project.datasets)
  return { dataset, origin: planOf(dataset).origins[index], name: dataset.columns[index].name }
}

export function updatePreparedColumn(
  draft: Draft,
  id: Id,
  index: number,
  fields: Partial<Pick<Column, 'kind' | 'decimal' | 'missing'>>,
): void {
  const { dataset, origin, name } = locate(draft, id, index)
  if ('column' in origin) return updateColumn(draft, id, origin.column, fields)
  const step = dataset.steps[origin.step]
  if (step.type === 'add' || step.type === 'recode') {
    const { kind = step.kind, missing = step.missing ?? [] } = fields
    const { missing: _, ...rest } = step
    const changed = { ...rest, kind, ...(missing.length > 0 && { missing }) }
    return draft.update('datasets', id, { steps: dataset.steps.with(origin.step, changed) })
  }
  if (!('dataset' in step) || planOf(dataset).problems[origin.step]) return
  const there = step.type === 'lookup' ? step.take.find((each) => tidyText(each.name) === name)?.column : name
  const other = withSteps(draft.get('datasets', step.dataset), draft.project.datasets)
  updatePreparedColumn(draft, other.id, findColumn(other, there ?? name), fields)
}

/** A name must also differ from those of the columns that a step drops. */
export function preparedNameProblem(dataset: PreparedDataset, index: number, name: string): Message | undefined {
  const { stages } = planOf(dataset)
  const columns = [...new Set(stages.flat())]
  return columnNameProblem({ ...dataset, columns }, columns.indexOf(stages[dataset.steps.length][index]), name)
}

export function renamePreparedColumn(draft: Draft, id: Id, index: number, typed: string): void {
  const { dataset, origin, name: former } = locate(draft, id, index)
  if (preparedNameProblem(dataset, index, typed)) return
  if ('column' in origin) return renameColumn(draft, id, origin.column, typed)
  const step = dataset.steps[origin.step]
  const renamed = <Named extends { name: string }>(each: Named) =>
    tidyText(each.name) === former ? { ...each, name: tidyText(typed) } : each
  const changed = step.type === 'lookup' ? { ...step, take: step.take.map(renamed) } : 'name' in step && renamed(step)
  if (!changed) return
  draft.update('datasets', id, { steps: dataset.steps.with(origin.step, changed) })
  followColumn(draft, id, former, tidyText(typed))
}
