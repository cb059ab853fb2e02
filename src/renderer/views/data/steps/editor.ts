import type { Id } from '@shared/id'
import type { PreparedDataset } from '@shared/table/steps/plan'
import type { Step, StepOf } from '@shared/table/steps/schema'

export interface EditorProps<Type extends Step['type']> {
  step: StepOf<Type>
  /** The dataset as the step finds it. */
  before: PreparedDataset
  onChange: (step: StepOf<Type>) => void
}

export interface OtherTables {
  /** Those that the step may read. */
  choices: readonly { id: Id; name: string }[]
  chosen: PreparedDataset | undefined
  onImport: () => void
}
