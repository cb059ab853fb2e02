import { spelling } from '@shared/formula/columns'
import type { Id } from '@shared/id'
import { renameCategory } from '@shared/project/edits/categories'
import { updateStep } from '@shared/project/edits/steps'
import type { Draft } from '@shared/project/patch'
import { findColumn } from '@shared/table/columns'
import type { Column } from '@shared/table/model'
import type { Step } from '@shared/table/steps/schema'
import { renamedGroups } from './grouping'
import type { NewStep } from './open'

/** A further file goes in before the other steps, so that they work on its rows too. */
export function placeFor({ type }: NewStep, steps: readonly Step[]): number {
  const firstOther = steps.findIndex((step) => step.type !== 'append')
  return type === 'append' && firstOther >= 0 ? firstOther : steps.length
}

export function freeName(columns: readonly { name: string }[], wanted: string): string {
  let name = wanted
  for (let number = 2; findColumn({ columns }, name) >= 0; number++) name = `${wanted} ${number}`
  return name
}

export function blankStep({ type, column }: NewStep, columns: readonly Column[], dataset: Id): Step {
  const formula = column === undefined ? '' : `${spelling(column)} `
  switch (type) {
    case 'add':
      return { type, off: false, name: '', formula, kind: null }
    case 'recode': {
      const first = columns.find(({ kind }) => kind === 'category') ?? columns.at(0)
      return { type, off: false, column: column ?? first?.name ?? '', name: '', groups: [], kind: null }
    }
    case 'lookup':
      return { type, off: false, dataset, on: column ?? '', key: '', take: [] }
    case 'keep':
      return { type, off: false, formula }
    case 'drop':
      return { type, off: false, columns: column === undefined ? [] : [column] }
    case 'distinct':
      return { type, off: false }
    case 'append':
      return { type, off: false, dataset }
  }
}

/** Whether all that the step needs has been chosen, so that a fault in it is worth telling. */
export function isFilledIn(step: Step): boolean {
  if ('formula' in step) return step.formula.trim() !== ''
  if (step.type === 'recode') return step.groups.length > 0 && step.groups.every(({ name }) => name !== '')
  if (step.type === 'lookup') return step.on !== '' && step.key !== '' && step.take.length > 0
  if (step.type === 'drop') return step.columns.length > 0
  return step.type === 'distinct' || step.dataset !== ''
}

/** A group that is renamed keeps its losses, priors and linked branches. */
export function changeStep(draft: Draft, id: Id, at: number, step: Step): void {
  const former = draft.get('datasets', id).steps[at]
  updateStep(draft, id, at, step)
  if (former.type !== 'recode' || step.type !== 'recode') return
  for (const renaming of renamedGroups(former.groups, step.groups))
    renameCategory(draft, id, { column: step.name, ...renaming })
}
