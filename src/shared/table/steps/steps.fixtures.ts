import { chunksOf } from '../chunk'
import { datasetOf } from '../dataset'
import { tableFromRows, valuesOf } from '../inline'
import type { Cell, Chunk, Column, Dataset } from '../model'
import { groupsOf } from './groups'
import { withSteps } from './plan'
import { prepareDataset } from './prepare'
import { stepSchema } from './schema'

interface Given {
  /** The first row has the names. */
  rows: Cell[][]
  steps?: object[]
  columns?: (Partial<Column> | undefined)[]
}

/** Datasets whose ids are their names. Chunks have three rows, so that every step crosses their ends. */
export function prepared(given: Record<string, Given>) {
  const chunks = new Map<string, Chunk>()
  const datasets = new Map<string, Dataset>()
  for (const [
    name,
    {
      rows: [names, ...rows],
      steps = [],
      columns,
    },
  ] of Object.entries(given)) {
    const parts = rows.flatMap((_, row) => (row % 3 === 0 ? chunksOf(rows.slice(row, row + 3), names.length) : []))
    for (const chunk of parts) chunks.set(chunk.id, chunk)
    const table = { ...tableFromRows(names.map(String), rows, columns), chunks: parts }
    datasets.set(name, {
      ...datasetOf(table, { name, position: 0 }),
      id: name,
      steps: steps.map((step) => stepSchema.parse(step)),
    })
  }
  const dataset = withSteps([...datasets.values()][0], datasets)
  const preparation = prepareDataset(dataset, chunks)
  const rows = valuesOf(preparation.table)
  const why = preparation.outcomes.find(({ problem }) => problem)?.problem
  return { ...preparation, dataset, datasets, chunks, rows, why, last: rows.map((cells) => cells.at(-1)) }
}

export const add = (name: string, formula: string) => ({ type: 'add', name, formula })
export const keep = (formula: string) => ({ type: 'keep', formula })

export const lookup = (dataset: string, on: string, ...take: string[]) => ({
  type: 'lookup',
  dataset,
  on,
  key: on,
  take: take.map((column) => ({ column, name: column })),
})

export const recode = (column: string, name: string, map: Record<string, string | null>) => ({
  type: 'recode',
  column,
  name,
  groups: groupsOf(Object.entries(map)),
})
