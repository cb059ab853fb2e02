import type { Id } from '@shared/id'
import type { Step } from '@shared/table/steps/schema'
import { openDialog } from '../../../state/dialogs'

/** A step to change, by its place in the list, or a new one. */
export type StepRequest =
  | { at: number }
  | {
      type: Step['type']
      /** The column to start from. */
      column?: string
      /** A classifier that will predict the new column. */
      classifier?: Id
    }

export async function openStepEditor(dataset: Id, request: StepRequest): Promise<void> {
  const { StepDialog } = await import('./StepDialog')
  openDialog(<StepDialog id={dataset} request={request} />)
}
