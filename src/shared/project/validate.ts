import { z } from 'zod'
import { classifierSchema } from '../bayes/schema'
import type { Id } from '../id'
import { refuse } from '../message'
import { idSchema } from '../record'
import { datasetSchema } from '../table/schema'
import { measureSchema, nodeSchema, scenarioSchema, treeSchema, variableSchema } from '../tree/schema'
import { COLLECTIONS, type Collection, type Project } from './document'
import type { Change } from './patch'
import { portfolioSchema } from './portfolio-record'
import { letterheadSchema, reportSchema } from './report-record'
import { workbookSchema } from './workbook-record'

export const RECORD_SCHEMAS = {
  trees: treeSchema,
  nodes: nodeSchema,
  variables: variableSchema,
  scenarios: scenarioSchema,
  measures: measureSchema,
  datasets: datasetSchema,
  classifiers: classifierSchema,
  workbooks: workbookSchema,
  portfolios: portfolioSchema,
  reports: reportSchema,
  letterheads: letterheadSchema,
}

/** The half of a change that saving needs. */
export type Write = Omit<Change, 'before'>

export const writeSchema = z
  .strictObject({ collection: z.enum(COLLECTIONS), id: idSchema, after: z.custom<Write['after']>() })
  .refine(({ collection, id, after }) => after === null || RECORD_SCHEMAS[collection].safeParse(after).data?.id === id)

export const projectSchema = z.strictObject(
  Object.fromEntries(COLLECTIONS.map((collection) => [collection, z.map(idSchema, RECORD_SCHEMAS[collection])])),
) as unknown as z.ZodType<Project, Project>

export function refuseRecord(table: Collection | 'chunks', id: Id): never {
  refuse('files.badRecord', { table, id: id.slice(0, 40) })
}

/**
 * Refuses a project that no edit could have made: each node must hang from exactly one root, by links that agree both
 * ways, and each chunk must be there. A reuse, link or classifier whose target is gone is only unfinished, and passes.
 */
export function checkReferences({ trees, nodes, datasets }: Project, hasChunk: (id: Id) => boolean): void {
  // A set's iterator visits what is added on the way, so this is the walk's queue too.
  const reached = new Set<Id>()
  const reach = (id: Id, parent: Id | null) => nodes.get(id)?.parent === parent && !reached.has(id) && reached.add(id)

  for (const { id, root } of trees.values()) if (!reach(root, null)) refuseRecord('trees', id)
  for (const id of reached) {
    if (!nodes.get(id)?.children.every((child) => reach(child, id))) refuseRecord('nodes', id)
  }
  for (const id of nodes.keys()) if (!reached.has(id)) refuseRecord('nodes', id)
  for (const { id, chunks } of datasets.values()) if (!chunks.every(hasChunk)) refuseRecord('datasets', id)
}
