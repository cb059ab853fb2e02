import type { Id } from '../../id'
import type { Message } from '../../message'
import { rawTableOf } from '../dataset'
import type { Chunk, Table } from '../model'
import type { PreparedDataset } from './plan'

export interface Outcome {
  /** `waiting` is a step after one that `failed`. */
  state: 'done' | 'off' | 'failed' | 'waiting'
  /** The table's rows after the step. */
  rows: number
  /** Rows that were given a value, regrouped, matched, removed or appended. */
  affected: number
  /** Rows for which a formula has no value, or a lookup no match. */
  unmatched: number
  /** The commonest of the values that a recode does not list or a lookup does not find, and how many there are. */
  unlisted: { value: string; rows: number }[]
  unlistedCount: number
  /** Why it failed. */
  problem?: Message
  warnings: Message[]
}

export interface Preparation {
  /** After a failure, the table as the last sound step left it: fit to show, but not to learn from. */
  table: Table
  outcomes: Outcome[]
  /** Each row's place in the file, or -1 for one that was appended. Absent while the rows are the file's. */
  rawRows?: Int32Array
  /** Why a step failed, with the dataset and the step. */
  problem?: Message
  /** Those of all steps, with the dataset and the step. */
  warnings: Message[]
}

/** Runs the steps. A step that cannot run is reported, not thrown; `tableOf` refuses instead. */
export const prepareDataset = (dataset: PreparedDataset, stored: ReadonlyMap<Id, Chunk>): Preparation => ({
  table: rawTableOf(dataset, stored),
  outcomes: [],
  warnings: [],
})
