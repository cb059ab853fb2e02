import { message, type Message } from '@shared/message'
import { cellText, straysOf } from '@shared/table/columns'
import { datasetOf } from '@shared/table/dataset'
import type { Column, Dataset, Table } from '@shared/table/model'
import type { ReadOptions, Understood } from '@shared/table/read/options'
import { readTable } from '@shared/table/read/read'
import { excerpt } from '@shared/table/text'
import { startThread } from './parser-thread'
import { loadTable, saveChunks } from './tables'

/** Some consecutive rows of a table, as they were written. */
export interface Excerpt {
  firstRow: number
  columns: Column[]
  cells: string[][]
}

export interface Preview {
  /** Names the reading, for `saveReading`. */
  reading: number
  rows: number
  columns: number
  excerpt: Excerpt
  understood: Understood
  warnings: Message[]
}

const PREVIEW_ROWS = 4
const MOST_COLUMNS = 200
const PROGRESS_EVERY_MS = 80

function excerptOf(table: Table, firstRow: number, count: number): Excerpt {
  const columns = table.columns.slice(0, MOST_COLUMNS)
  const cells = Array.from({ length: Math.min(count, table.rows - firstRow) }, (_, row) =>
    columns.map((_, column) => cellText(table, firstRow + row, column)),
  )
  return { firstRow, columns, cells }
}

const strayWarnings = (table: Table): Message[] =>
  table.columns.flatMap(({ name, kind }, column) => {
    if (kind !== 'number') return []
    const { count, examples } = straysOf(table, column, 1)
    return examples.map(({ row, text }) =>
      message('data.strays', { column: name, count, row: row + 1, text: excerpt(text) }),
    )
  })

export const readRows = async (dataset: Dataset, firstRow: number, count: number): Promise<Excerpt> =>
  excerptOf(await loadTable(dataset), firstRow, count)

// A table waits here, outside the project, while the user looks at its preview.
let latest = 0
const waiting = new Map<number, Table>()

/** Drops the table that is waiting, and stops the one that is being read. */
export function discardReading(): void {
  latest++
  waiting.clear()
}

export async function previewFile(
  file: File,
  options: ReadOptions,
  onProgress: (share: number) => void | Promise<void>,
): Promise<Preview> {
  discardReading()
  const reading = latest
  let reported = performance.now()
  const { table, understood, warnings } = await readTable(
    { size: file.size, bytes: file.stream(), startThread },
    options,
    async (share) => {
      if (performance.now() - reported < PROGRESS_EVERY_MS) return
      // Waiting for the window's reply lets its other calls in, `discardReading` among them.
      await onProgress(share)
      reported = performance.now()
      if (reading !== latest) throw new Error('Reading was cancelled')
    },
  )
  if (reading === latest) waiting.set(reading, table)
  return {
    reading,
    rows: table.rows,
    columns: table.columns.length,
    excerpt: excerptOf(table, 0, PREVIEW_ROWS),
    understood,
    warnings: [...warnings, ...strayWarnings(table)],
  }
}

/** Stores a previewed table's rows, and gives the record for the window to name and add. */
export async function saveReading(reading: number): Promise<Dataset> {
  const table = waiting.get(reading)
  if (!table) throw new Error('The preview is out of date')
  await saveChunks(table.chunks)
  return datasetOf(table, { name: '', position: 0 })
}
