import type { Id } from '@shared/id'
import type { Draft } from '@shared/project/patch'
import type { Step, StepOf } from '@shared/table/steps/schema'
import { openDialog } from '../../../state/dialogs'

export interface NewStep {
  type: Step['type']
  /** The column to start from. */
  column?: string
  /** Makes a classifier predict the new column, within the edit that adds the step. */
  predict?: (draft: Draft, step: StepOf<'recode'>) => void
}

/** A new step, or one to change, by its place in the list. `other` is a table that has just been imported for it. */
export type StepRequest = (NewStep | { at: number }) & { other?: Id }

export async function openStepEditor(dataset: Id, request: StepRequest): Promise<void> {
  const { StepDialog } = await import('./StepDialog')
  openDialog(<StepDialog id={dataset} request={request} />)
}
