import type { Id } from '../../id'
import type { Message } from '../../message'
import { findColumn } from '../columns'
import type { Column, Dataset } from '../model'
import { shapeOf, type Shape } from './shape'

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
  /** For each step that is on. */
  shapes: (Shape | undefined)[]
}

const NO_OTHERS: Datasets = new Map()

function recordOf({ source, ...dataset }: PreparedDataset): Dataset {
  return { ...dataset, columns: source?.record.columns ?? dataset.columns }
}

/** The datasets that a record's steps read, and those that theirs do. */
function othersOf(record: Dataset, datasets: Datasets): Map<Id, Dataset> {
  const others = new Map([[record.id, record]])
  for (const { steps } of others.values()) {
    for (const step of steps) {
      const other = 'dataset' in step && !step.off ? datasets.get(step.dataset) : undefined
      if (other && !others.has(other.id)) others.set(other.id, other)
    }
  }
  others.delete(record.id)
  return others
}

function planFor(record: Dataset, others: Datasets, planned = new Map<Id, Column[]>()): Plan {
  const all = new Map(others).set(record.id, record)
  function otherFor(id: Id) {
    const other = all.get(id)
    if (!other) return undefined
    const isCircle = id === record.id || othersOf(other, all).has(record.id)
    if (!isCircle && !planned.has(id)) planned.set(id, planFor(other, all, planned).stages[other.steps.length])
    return { name: other.name, columns: planned.get(id) ?? other.columns, isCircle }
  }
  const stages = [record.columns]
  const origins = new Map(record.columns.map((column, at): [Column, Origin] => [column, { column: at }]))
  const shapes = record.steps.map((step, at) => {
    const shape = step.off
      ? undefined
      : shapeOf(step, stages[at], 'dataset' in step ? otherFor(step.dataset) : undefined)
    for (const column of shape?.added ?? []) origins.set(column, { step: at })
    stages.push(shape?.columns ?? stages[at])
    return shape
  })
  return {
    stages,
    shapes,
    origins: stages[shapes.length].flatMap((column) => origins.get(column) ?? []),
    problems: shapes.map((shape) => shape?.problem),
  }
}

const plans = new WeakMap<Dataset, Plan>()

export function planOf(dataset: PreparedDataset): Plan {
  const plan = plans.get(dataset) ?? planFor(recordOf(dataset), dataset.source?.others ?? NO_OTHERS)
  plans.set(dataset, plan)
  return plan
}

export const signatureOfRecords = (records: Iterable<Dataset> = []): string =>
  JSON.stringify(Array.from(records, ({ chunks, columns, steps }) => [chunks, columns, steps]))

/** Equal for datasets whose prepared rows are bound to be. */
export const signatureOf = (dataset: PreparedDataset): string =>
  signatureOfRecords([recordOf(dataset), ...(dataset.source?.others.values() ?? [])])

const views = new WeakMap<Dataset, PreparedDataset>()
/** So that a new name or note leaves the columns, and all that is keyed on them, alone. */
const latestColumns = new WeakMap<Dataset['steps'], { signature: string; columns: Column[] }>()

/** The same object while nothing that it reads has changed. The record need not be in the document, as for a preview. */
export function withSteps(given: PreparedDataset, datasets: Datasets): PreparedDataset {
  const record = given.source ? recordOf(given) : given
  if (record.steps.length === 0) return record
  const others = othersOf(record, datasets)
  const known = views.get(given)
  const before = known?.source?.others
  if (known && before?.size === others.size && [...others].every(([id, other]) => before.get(id) === other))
    return known

  const view = { ...record, source: { record, others } }
  const [signature, latest] = [signatureOf(view), latestColumns.get(record.steps)]
  view.columns = latest?.signature === signature ? latest.columns : [...planOf(view).stages[record.steps.length]]
  latestColumns.set(record.steps, { signature, columns: view.columns })
  views.set(given, view)
  return view
}

/** Takes the place of `datasets.get(id)` for all that learns from a dataset or scores it. */
export function preparedIn({ datasets }: { datasets: Datasets }, id?: Id | null): PreparedDataset | undefined {
  const record = datasets.get(id ?? '')
  return record && withSteps(record, datasets)
}

/** The dataset as the file has it, with no steps. */
export const rawOf = (dataset: PreparedDataset): Dataset => ({ ...recordOf(dataset), steps: [] })

/** What a case must give for a column: those that it is made from, through any number of steps, or else itself. */
export function rootsOf({ stages, shapes }: Plan, column: Column): Column[] {
  const roots = new Set([column])
  for (let step = shapes.length - 1; step >= 0; step--) {
    const shape = shapes[step]
    if (!shape?.isDerivation || shape.added.filter((added) => roots.delete(added)).length === 0) continue
    for (const input of shape.inputs) roots.add(stages[step][input])
  }
  return [...roots]
}

/** The file's columns that a prepared column is made from. One of the file's own needs only itself. */
export function inputsOf(dataset: PreparedDataset, name: string): Column[] {
  const plan = planOf(dataset)
  const columns = plan.stages[dataset.steps.length]
  const place = findColumn({ columns }, name)
  return place < 0 ? [] : rootsOf(plan, columns[place])
}
