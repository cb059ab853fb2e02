import type { TableData } from '../../analyses/blocks'
import { translator, type Language } from '../../locales/translator'
import type { LinkedProject } from '../../project/link'
import type { Portfolio } from '../../project/portfolio-record'
import { portfolioOutline } from '../../report/portfolio/outline'
import type { Part, Section } from '../../report/report'
import { entryOf, findingsPage } from './findings'
import { columnName, FIRST_ROW, HEADING, paragraph, TITLE, type Entry, type Page } from './grid'

/** The workbook is put together in memory. Any more are summed in one line. */
const MOST_ROWS = 20_000

/** The table's last line is its total, which becomes a sum of the lines above. */
function choicePage(name: string, answer: string, { title, headers, rows }: TableData): Page {
  const lines = rows.map((row) => row.map(entryOf))
  const last = FIRST_ROW + lines.length - 2
  const total = (lines.pop() ?? []).map((entry, column): Entry => {
    const letter = columnName(column)
    const isSum = typeof entry.value === 'number' && lines.length > 0
    return { ...entry, fontWeight: 'bold', formula: isSum ? `SUM(${letter}${FIRST_ROW}:${letter}${last})` : undefined }
  })
  return {
    name: title,
    widths: headers.map((_, column) => (column < 2 ? 28 : 18)),
    stickyRowsCount: FIRST_ROW - 1,
    rows: [
      [{ ...TITLE, value: name }],
      paragraph(answer, headers.length, 2),
      headers.map((value) => ({ ...HEADING, value })),
      ...lines,
      total,
    ],
  }
}

/** What to fund, and then the rest of the report. Refuses a portfolio that has no choice. */
export async function portfolioWorkbook(
  project: LinkedProject,
  portfolio: Portfolio,
  language: Language,
  build: (parts: Part[]) => Promise<Section[]>,
): Promise<Uint8Array> {
  const { title, parts } = portfolioOutline(project, portfolio, language, MOST_ROWS)
  const [choice, ...others] = await build(parts.filter(({ onRequest }) => !onRequest))
  const tables = choice.blocks.flatMap((block) => (block.kind === 'table' ? block.table : []))
  const remarks = { ...choice, blocks: choice.blocks.filter(({ kind }) => kind !== 'table') }
  const { writePages } = await import('./write')
  return writePages([
    ...tables.map((each) => choicePage(title, choice.answer ?? '', each)),
    findingsPage([remarks, ...others], translator(language)),
  ])
}
