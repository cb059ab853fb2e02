import { categoriesOf, findColumn } from '@shared/table/columns'
import { likelyColumns } from '@shared/table/likeness'
import type { PreparedDataset } from '@shared/table/steps/plan'
import type { Outcome } from '@shared/table/steps/prepare'
import { suggestKey } from '@shared/table/steps/suggest-key'
import { foldText } from '@shared/table/text'
import { cellsAt } from '@shared/table/view'
import type { Report } from './drive'
import { loadPreparation, loadTable } from './tables'

const ROWS_PREVIEWED = 5
const MOST_VALUES = 20_000

export const stepOutcomes = async (dataset: PreparedDataset): Promise<Outcome[]> =>
  (await loadPreparation(dataset)).outcomes

/** What a dataset's last step does, with the first rows of the columns `shown`. */
export async function previewStep(dataset: PreparedDataset, shown: readonly string[], report: Report) {
  // Keys come faster than a large table is worked out, and only the last one's answer is wanted.
  if (!(await report(0))) return undefined
  const { table, outcomes, problem } = await loadPreparation(dataset)
  const places = [...new Set(shown.map((name) => findColumn(table, name)))].filter((column) => column >= 0)
  return {
    problem,
    outcome: outcomes[outcomes.length - 1],
    columns: places.map((column) => table.columns[column]),
    rows: Array.from({ length: Math.min(table.rows, ROWS_PREVIEWED) }, (_, row) =>
      places.map((column) => cellsAt(table, [row], column, column + 1)[0][0]),
    ),
  }
}

/** A column's values, the commonest first, where an empty one stands for the missing cells. `key` is the value folded. */
export async function countValues(dataset: PreparedDataset, name: string) {
  const table = await loadTable(dataset)
  const column = findColumn(table, name)
  if (column < 0) return { values: [], passedOver: 0 }
  const { codes, levels } = categoriesOf(table, column)
  const counts = ['', ...levels].map((value) => ({ value, rows: 0 }))
  for (const code of codes) counts[code + 1].rows++
  const found = counts.filter(({ rows }) => rows > 0).sort((a, b) => b.rows - a.rows)
  const values = found.slice(0, MOST_VALUES).map((each) => ({ ...each, key: foldText(each.value) }))
  return { values, passedOver: found.length - values.length }
}

export const suggestLookupKey = async (dataset: PreparedDataset, other: PreparedDataset, on: string) =>
  suggestKey(await loadTable(dataset), await loadTable(other), on)

export const suggestLineUp = async (
  dataset: PreparedDataset,
  lacking: string[],
  other: PreparedDataset,
  extra: string[],
) => likelyColumns(await loadTable(dataset), lacking, await loadTable(other), extra)
