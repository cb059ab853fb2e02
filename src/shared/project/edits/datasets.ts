import { newClassifier } from '../../bayes/model'
import type { Id } from '../../id'
import { findColumn } from '../../table/columns'
import type { Dataset } from '../../table/model'
import { preparedIn } from '../../table/steps/plan'
import type { Step } from '../../table/steps/schema'
import { isSameName } from '../../table/text'
import { nextPosition, unusedName, type Project } from '../document'
import type { Draft } from '../patch'
import { renameCategory, type Renaming } from './categories'
import { renameColumn } from './columns'
import { classifiersOn, datasetsReading } from './dependants'

export function addClassifier(draft: Draft, wanted: string, dataset: Id | null): Id {
  const { classifiers } = draft.project
  const name = unusedName(classifiers, wanted)
  return draft.put('classifiers', newClassifier({ name, dataset, position: nextPosition(classifiers) }))
}

export type Rows = Pick<Dataset, 'rows' | 'columns' | 'chunks'>

/** What the user says of a newer file. */
export interface Matches {
  /** Columns that are gone, with their names in the file. */
  columns: { from: string; to: string }[]
  /** By the columns' new names. */
  categories: Renaming[]
  /** The new columns that classifiers may learn from. */
  admitted: string[]
}

export const NO_MATCHES: Matches = { columns: [], categories: [], admitted: [] }

export function renameColumns(draft: Draft, id: Id, renamed: Matches['columns']): void {
  for (const { from, to } of renamed) renameColumn(draft, id, findColumn(draft.get('datasets', id), from), to)
}

/** The columns that the file adds stay out of models unless they are admitted, since one may give the outcome away. */
export function replaceDataset(draft: Draft, id: Id, { rows, columns, chunks }: Rows, matches = NO_MATCHES): void {
  renameColumns(draft, id, matches.columns)
  for (const renaming of matches.categories) renameCategory(draft, id, renaming)
  const before = draft.get('datasets', id)
  const kept = columns.map((column) => {
    const { standsFor } = before.columns[findColumn(before, column.name)] ?? {}
    return standsFor ? { ...column, standsFor } : column
  })
  const earlier = { datasets: new Map(draft.project.datasets) }
  draft.update('datasets', id, { rows, columns: kept, chunks })

  // The settings of a step's column stay, even while that step cannot run.
  const isThere = (name: string) => findColumn({ columns }, name) >= 0 || findColumn(before, name) < 0
  const steps = before.steps.flatMap((step): Step[] => {
    if (step.type !== 'drop' || step.columns.every(isThere)) return [step]
    const left = step.columns.filter(isThere)
    return left.length > 0 ? [{ ...step, columns: left }] : []
  })
  draft.update('datasets', id, { steps })
  const leftOut = columns
    .filter(({ name }) => findColumn(before, name) < 0 && !matches.admitted.includes(name))
    .map(({ name }) => ({ column: name, kind: 'ignore' as const }))
  for (const { id: classifier, features, joint } of classifiersOn(draft.project, id)) {
    draft.update('classifiers', classifier, {
      features: features.filter(({ column }) => isThere(column)),
      joint: joint.map((group) => group.filter(isThere)).filter((group) => group.length > 1),
    })
  }
  // A file that is appended to another brings its new columns along.
  for (const reader of datasetsReading(draft.project, id)) {
    const has = (project: Pick<Project, 'datasets'>, name: string) =>
      findColumn(preparedIn(project, reader)!, name) >= 0
    const arrived = leftOut.filter(
      ({ column }) => reader === id || (has(draft.project, column) && !has(earlier, column)),
    )
    for (const { id: classifier, target, features } of classifiersOn(draft.project, reader)) {
      const unset = arrived.filter(({ column }) => !features.some((each) => isSameName(each.column, column)))
      if (target !== '' && unset.length > 0)
        draft.update('classifiers', classifier, { features: [...features, ...unset] })
    }
  }
}

/** The copy shares the data, and starts out compared with its original. */
export function duplicateClassifier(draft: Draft, id: Id): Id {
  const { id: _, name, position: __, ...settings } = draft.get('classifiers', id)
  const copy = addClassifier(draft, name, settings.dataset)
  draft.update('classifiers', copy, { ...settings, options: { ...settings.options, compare: { classifier: id } } })
  return copy
}
