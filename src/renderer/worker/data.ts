import { cellText } from '@shared/table/columns'
import type { Column, Dataset, Table } from '@shared/table/model'
import { loadTable } from './tables'

/** Some consecutive rows of a table, as they were written. */
export interface Excerpt {
  firstRow: number
  columns: Column[]
  cells: string[][]
}

const MOST_COLUMNS = 200

function excerptOf(table: Table, firstRow: number, count: number): Excerpt {
  const columns = table.columns.slice(0, MOST_COLUMNS)
  const cells = Array.from({ length: Math.min(count, table.rows - firstRow) }, (_, row) =>
    columns.map((_, column) => cellText(table, firstRow + row, column)),
  )
  return { firstRow, columns, cells }
}

export const readRows = async (dataset: Dataset, firstRow: number, count: number): Promise<Excerpt> =>
  excerptOf(await loadTable(dataset), firstRow, count)
