import type { Id } from '../../id'
import { findColumn } from '../../table/columns'
import { planOf, withSteps } from '../../table/steps/plan'
import type { Step } from '../../table/steps/schema'
import { isSameName, tidyText } from '../../table/text'
import type { Draft } from '../patch'
import { followColumn } from './columns'

function changeSteps(draft: Draft, id: Id, change: (steps: Step[]) => Step[]): void {
  draft.update('datasets', id, { steps: change(draft.get('datasets', id).steps) })
}

export const addStep = (draft: Draft, id: Id, step: Step): void => changeSteps(draft, id, (steps) => [...steps, step])

function renamesBetween(before: Step, after: Step): string[][] {
  const pairs = 'name' in before && 'name' in after ? [[before.name, after.name]] : []
  if (before.type === 'lookup' && after.type === 'lookup') {
    for (const { column, name } of before.take) {
      if (after.take.some((each) => each.name === name)) continue
      pairs.push([name, after.take.find((each) => each.column === column)?.name ?? ''])
    }
  }
  return pairs.map((pair) => pair.map(tidyText)).filter(([former, name]) => former && name && former !== name)
}

/** Where the step's column takes another name, whatever names it follows. */
export function updateStep(draft: Draft, id: Id, index: number, step: Step): void {
  const record = draft.get('datasets', id)
  const { stages } = planOf(withSteps(record, draft.project.datasets))
  const named = (name: string) => stages.filter((columns) => findColumn({ columns }, name) >= 0)
  // A name that another column has, or had, is not this step's to take away or to hand on.
  const renamed = renamesBetween(record.steps[index], step).filter(
    ([former, name]) =>
      !named(former).includes(stages[index]) && (isSameName(former, name) || named(name).length === 0),
  )
  for (const [former, name] of renamed) followColumn(draft, id, former, name)
  changeSteps(draft, id, (steps) => [...record.steps.slice(0, index), step, ...steps.slice(index + 1)])
}

export const removeStep = (draft: Draft, id: Id, index: number): void =>
  changeSteps(draft, id, (steps) => steps.toSpliced(index, 1))

export const moveStep = (draft: Draft, id: Id, from: number, to: number): void =>
  changeSteps(draft, id, (steps) => steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]))
