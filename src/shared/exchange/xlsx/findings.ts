import type { Block, Cell } from '../../analyses/blocks'
import type { Translate } from '../../locales/translator'
import type { Section } from '../../report/report'
import { HEADING, MUTED, paragraph, TITLE, type Entry, type Page } from './grid'

const COLUMNS = 6
const LETTERS_A_LINE = 100

const prose = (text: string) => paragraph(text, COLUMNS, Math.ceil(text.length / LETTERS_A_LINE))

export function entryOf(cell: Cell): Entry {
  const { value, shown } = typeof cell === 'object' ? cell : { value: cell, shown: String(cell) }
  if (typeof value !== 'number' || !Number.isFinite(value)) return { value: shown, wrap: true }
  return { value, format: shown.endsWith('%') ? '0.0#%' : Number.isInteger(value) ? '#,##0' : '#,##0.0###' }
}

function rowsOf(block: Block): Page['rows'] {
  switch (block.kind) {
    case 'table':
      return [
        block.table.headers.map((value) => ({ ...HEADING, value })),
        ...block.table.rows.map((row) => row.map(entryOf)),
        [],
      ]
    case 'notice':
      return block.lines.map(prose)
    case 'list':
      return block.items.map(prose)
    case 'section': {
      // One that holds only pictures and their hints has nothing to head.
      const rows = block.blocks.flatMap(rowsOf)
      return rows.length > 0 ? [[{ value: block.title, fontWeight: 'bold' }], ...rows] : []
    }
    case 'chart':
    case 'hint':
      return []
    default:
      return [prose(block.text)]
  }
}

/** The analyses' answers and tables. Unlike the other sheets, it holds values and no formulas. */
export const findingsPage = (sections: readonly Section[], t: Translate): Page => ({
  name: t('report.analysesSheet'),
  widths: [42, ...Array<number>(9).fill(16)],
  rows: [
    [{ ...TITLE, value: t('report.analysesSheet') }],
    [{ ...MUTED, value: t('report.asExported') }],
    ...sections.flatMap(({ title, answer = '', blocks }) => [
      [],
      [{ ...TITLE, fontSize: 13, value: title }],
      ...(answer ? [prose(answer)] : []),
      ...blocks.flatMap(rowsOf),
    ]),
  ],
})
