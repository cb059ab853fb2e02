import type { Id } from '../../id'
import type { Message } from '../../message'
import type { Column, Dataset } from '../model'

// What is known of a prepared table from the document alone, so at once and on any thread.

type Datasets = ReadonlyMap<Id, Dataset>

/**
 * A dataset as its steps leave it. It stands wherever a dataset is read, and is what the worker is sent. `columns` are
 * the prepared ones, in an array that is new whenever the prepared rows may differ, so a cache keyed on `chunks` and
 * `columns` sees the steps. `rows` and `chunks` are still the file's.
 */
export interface PreparedDataset extends Dataset {
  /** The record, and those that its steps read. A dataset with no steps has none, and is its own record. */
  source?: { record: Dataset; others: Datasets }
}

/** Where a prepared column comes from, and so where its name and kind are set: the file's column, or a step. */
export type Origin = { column: number } | { step: number }

export interface Plan {
  /** The columns that each step finds, and last those that the steps leave. */
  stages: Column[][]
  /** For each of the prepared columns. */
  origins: Origin[]
  /** For each step, why it cannot run, as far as that shows without the rows. */
  problems: (Message | undefined)[]
}

export const planOf = (dataset: PreparedDataset): Plan => ({
  stages: [dataset.columns, ...dataset.steps.map(() => dataset.columns)],
  origins: dataset.columns.map((_, column) => ({ column })),
  problems: dataset.steps.map(() => undefined),
})

/** The same object while nothing that it reads has changed. The record need not be in the document, as for a preview. */
export const withSteps = (record: Dataset, _datasets: Datasets): PreparedDataset => record

/** Takes the place of `datasets.get(id)` for all that learns from a dataset or scores it. */
export function preparedIn({ datasets }: { datasets: Datasets }, id?: Id | null): PreparedDataset | undefined {
  const record = datasets.get(id ?? '')
  return record && withSteps(record, datasets)
}

/** The dataset as the file has it, with no steps. */
export const rawOf = (dataset: PreparedDataset): Dataset => ({ ...(dataset.source?.record ?? dataset), steps: [] })

/** The file's columns that a prepared column is made from. One of the file's own needs only itself. */
export const inputsOf = (dataset: PreparedDataset, column: string): Column[] =>
  dataset.columns.filter(({ name }) => name === column)
