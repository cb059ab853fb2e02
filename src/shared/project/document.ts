import type { Classifier } from '../bayes/model'
import type { Id } from '../id'
import type { Dataset } from '../table/model'
import type { Measure, Scenario, Tree, TreeNode, Variable } from '../tree/model'
import type { Portfolio } from './portfolio-record'
import type { Letterhead, ReportSettings } from './report-record'
import type { Workbook } from './workbook-record'

export interface Records {
  trees: Tree
  nodes: TreeNode
  variables: Variable
  scenarios: Scenario
  measures: Measure
  datasets: Dataset
  classifiers: Classifier
  workbooks: Workbook
  portfolios: Portfolio
  reports: ReportSettings
  letterheads: Letterhead
}

export type Collection = keyof Records

export const COLLECTIONS = [
  'trees',
  'nodes',
  'variables',
  'scenarios',
  'measures',
  'datasets',
  'classifiers',
  'workbooks',
  'portfolios',
  'reports',
  'letterheads',
] as const

/** All that a user has entered, as flat, immutable records. Everything else is derived from it. */
export type Project = { readonly [C in Collection]: ReadonlyMap<Id, Records[C]> }

export const emptyProject = (): Project => ({
  trees: new Map(),
  nodes: new Map(),
  variables: new Map(),
  scenarios: new Map(),
  measures: new Map(),
  datasets: new Map(),
  classifiers: new Map(),
  workbooks: new Map(),
  portfolios: new Map(),
  reports: new Map(),
  letterheads: new Map(),
})

export const inOrder = <T extends { position: number }>(records: ReadonlyMap<Id, T>): T[] =>
  [...records.values()].sort((a, b) => a.position - b.position)

export const nextPosition = (records: ReadonlyMap<Id, { position: number }>): number =>
  (inOrder(records).at(-1)?.position ?? -1) + 1

/** `wanted`, or `wanted 2`, `wanted 3`… where that is taken. */
export function unusedName(records: ReadonlyMap<Id, { name: string }>, wanted: string, separator = ' '): string {
  const taken = new Set([...records.values()].map(({ name }) => name))
  let name = wanted
  for (let count = 2; taken.has(name); count++) name = `${wanted}${separator}${count}`
  return name
}
