import { newId, type Id } from '../id'
import { Refusal } from '../message'
import type { Chunk, Dataset, Table } from './model'
import { rawOf, type PreparedDataset } from './steps/plan'
import { prepareDataset } from './steps/prepare'
import { recipeOf, type Recipe } from './steps/recipe'
import { rawTableOf } from './stored'

export { chunksIn, rawTableOf, type Sized } from './stored'

/** The record that stands for a table in the document. Its chunks are stored apart. */
export function datasetOf(table: Table, { name, position }: Pick<Dataset, 'name' | 'position'>): Dataset {
  const { rows, columns, chunks } = table
  return { id: newId(), name, position, note: '', rows, columns, chunks: chunks.map(({ id }) => id), steps: [] }
}

/** A dataset's table, as its steps leave it. Refused if one cannot run, so that nothing learns from half of them. */
export function tableOf(dataset: PreparedDataset, stored: ReadonlyMap<Id, Chunk>): Table {
  const { table, problem, warnings } = prepareDataset(dataset, stored)
  if (problem) throw new Refusal([problem])
  if (dataset.steps.length === 0) return table
  let recipe: Recipe | undefined
  const origin = {
    file: rawTableOf(rawOf(dataset), stored),
    warnings,
    // Only what learns from the table needs it.
    get recipe() {
      return (recipe ??= recipeOf(dataset, stored))
    },
  }
  return { ...table, origin }
}
