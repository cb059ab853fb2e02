import type { Id } from '../../id'
import type { Step } from '../../table/steps/schema'
import type { Draft } from '../patch'

function changeSteps(draft: Draft, id: Id, change: (steps: Step[]) => Step[]): void {
  draft.update('datasets', id, { steps: change(draft.get('datasets', id).steps) })
}

export const addStep = (draft: Draft, id: Id, step: Step): void => changeSteps(draft, id, (steps) => [...steps, step])

/** Where the step's column takes another name, whatever names it follows. */
export const updateStep = (draft: Draft, id: Id, index: number, step: Step): void =>
  changeSteps(draft, id, (steps) => steps.with(index, step))

export const removeStep = (draft: Draft, id: Id, index: number): void =>
  changeSteps(draft, id, (steps) => steps.toSpliced(index, 1))

export const moveStep = (draft: Draft, id: Id, from: number, to: number): void =>
  changeSteps(draft, id, (steps) => steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]))
