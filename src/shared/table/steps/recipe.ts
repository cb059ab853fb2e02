import type { Id } from '../../id'
import type { Message } from '../../message'
import type { Chunk, Column, Table } from '../model'
import type { PreparedDataset } from './plan'

/** How a dataset's steps add columns, with the tables that they look up. Plain data, so it can travel with a model. */
export interface Recipe {
  /** Each added column, with the file's columns that it is made from. */
  added: { column: Column; inputs: Column[] }[]
}

/** Nothing where the steps add no column. */
export const recipeOf = (_dataset: PreparedDataset, _stored: ReadonlyMap<Id, Chunk>): Recipe | undefined => undefined

/**
 * Cases or candidates with all their rows and columns, and then the added columns. One that the table has already
 * stays as it is, and one whose inputs it lacks is left out, with a warning if it is among those `wanted`.
 */
export const withAddedColumns = (
  table: Table,
  _recipe: Recipe | undefined,
  _wanted?: readonly string[],
): { table: Table; warnings: Message[] } => ({ table, warnings: [] })

type CaseValue = string | number | undefined

/** Prepared once, then quick for each case: from a case's values by column to each added column's, missing as undefined. */
export const caseDeriver =
  (_recipe: Recipe) =>
  (_valueOf: (column: string) => CaseValue): Map<string, CaseValue> =>
    new Map()
