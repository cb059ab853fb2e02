import { message, reasonsFor, refuse, type Message } from '@shared/message'
import { unmatchedColumns, type Unmatched } from '@shared/project/dataset-changes'
import { looksLikeCodes } from '@shared/table/codes'
import { cellText, straysOf } from '@shared/table/columns'
import { datasetOf } from '@shared/table/dataset'
import type { Column, Dataset, Table } from '@shared/table/model'
import type { Glimpse, ReadOptions, Understood } from '@shared/table/read/options'
import { readTable } from '@shared/table/read/read'
import { rawOf } from '@shared/table/steps/plan'
import { excerpt } from '@shared/table/text'
import { unitDoubts } from '@shared/table/unit-doubts'
import { pacing, type Report } from './drive'
import { startThread } from './parser-thread'
import { holdPreview, loadTable, saveChunks } from './tables'

/** A refused file has one too, with as much as was seen of it, so that the user can correct the reading. */
export interface Preview extends Partial<Understood>, Pick<Glimpse, 'lines' | 'hiddenSheets'> {
  refusal: readonly Message[]
  warnings: Message[]
  table?: {
    /** Names the reading in later calls. */
    reading: number
    rows: number
    columns: Column[]
    /** The first cells of each column, as they were written. */
    samples: string[][]
    /** The names of number columns that look like codes. */
    codes: string[]
    /** Where it is to replace a dataset: how their columns differ, and the ids under which its rows can be read meanwhile. */
    newer?: Unmatched & Pick<Dataset, 'chunks'>
  }
}

const PREVIEW_ROWS = 5
/** A project file, or JSON, whatever it is called. */
const PROJECT_START = /^(?:SQLite format 3|\s*(?:\[\s*)?\{\s*")/

// A table waits here, outside the project, while the user looks at its preview.
let latest = 0
const waiting = new Map<number, Table>()

export function discardReading(): void {
  latest++
  waiting.clear()
  holdPreview([])
}

function tableFor(reading: number, columns: Column[]): Table {
  const table = waiting.get(reading)
  if (!table) throw new Error('The preview is out of date')
  return { ...table, columns }
}

export async function previewFile(
  file: File,
  options: ReadOptions,
  replaced: Dataset | undefined,
  report: Report,
): Promise<Preview> {
  discardReading()
  const reading = latest
  const seen: Glimpse = {}
  try {
    if (/\.(?:bwise|json)$/i.test(file.name) || PROJECT_START.test(await file.slice(0, 200).text())) {
      refuse('data.isProject', { name: file.name })
    }
    const { table, understood, warnings } = await readTable(
      { size: file.size, bytes: file.stream(), startThread },
      { ...options, onGlimpse: (glimpse) => Object.assign(seen, glimpse) },
      pacing(report),
    )
    if (reading === latest) {
      waiting.set(reading, table)
      holdPreview(table.chunks)
    }
    const { rows, columns } = table
    // Replacing is also the cure for a dataset that is damaged.
    const past = replaced && (await loadTable(rawOf(replaced)).catch(() => undefined))
    const newer = replaced && {
      ...unmatchedColumns(replaced.columns, past, table),
      chunks: table.chunks.map(({ id }) => id),
    }
    const samples = columns.map((_, column) =>
      Array.from({ length: Math.min(rows, PREVIEW_ROWS) }, (_, row) => cellText(table, row, column).slice(0, 200)),
    )
    const codes = columns.filter((_, column) => !replaced && looksLikeCodes(table, column)).map(({ name }) => name)
    return { ...seen, ...understood, refusal: [], warnings, table: { reading, rows, columns, samples, codes, newer } }
  } catch (error) {
    return { ...seen, refusal: reasonsFor(error), warnings: [] }
  }
}

/** What follows from the columns' kinds. The file is not read again: its chunks know nothing of kinds. */
export function reviewReading(reading: number, columns: Column[]): Message[] {
  const table = tableFor(reading, columns)
  return columns.flatMap(({ name, kind }, column) => {
    if (kind !== 'number') return []
    const { count, examples } = straysOf(table, column, 1)
    const words = examples.map(({ row, text }) =>
      message('data.strays', { column: name, count, row: row + 1, text: excerpt(text) }),
    )
    return [...unitDoubts(table, column), ...words]
  })
}

/** Stores a previewed table's rows, and gives the record for the window to name and add. */
export async function saveReading(reading: number, columns: Column[]): Promise<Dataset> {
  const table = tableFor(reading, columns)
  await saveChunks(table.chunks)
  return datasetOf(table, { name: '', position: 0 })
}
