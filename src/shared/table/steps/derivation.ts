import type { Column } from '../model'
import type { OtherTable } from './prepare'
import type { Step } from './schema'
import { shapeOf, type Shape } from './shape'

/** A step that adds columns, with all that it needs to run on other rows. */
export interface Derivation {
  step: Step
  /** The columns that it reads, as they are set in the past data, and the orders that their dates are in there. */
  inputs: Column[]
  orders: number[][]
  other?: OtherTable
  /** Names that an earlier column had too. A case's column of such a name is the earlier one. */
  reused: string[]
}

/** Its shape on a table that has only its inputs. */
export const shapeOn = ({ step, other }: Derivation, inputs: Column[]): Shape =>
  shapeOf(step, inputs, other && { name: other.name, columns: other.table.columns, isCircle: false })
