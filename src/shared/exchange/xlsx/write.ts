import { sum } from 'd3-array'
import type { Cell, Feature } from 'write-excel-file/universal'
import { sanitizeTextContent } from 'write-excel-file/utility'
import { refuse } from '../../message'
import { escapedText, workbookOf } from '../../table/workbook-writer'
import { columnName, type Entry, type Page } from './grid'

const EXCEL = { characters: 32_767, formulaLength: 8192, nesting: 64, args: 255 }

function fitsExcel(formula: string): boolean {
  if (formula.length >= EXCEL.formulaLength) return false
  const open: { args: number; depth: number }[] = []
  for (const [mark] of formula.matchAll(/"[^"]*"|\w?\(|[,)]/g)) {
    const inner = open.at(-1)
    if (mark.endsWith('(')) open.push({ args: 1, depth: (inner?.depth ?? 0) + mark.length - 1 })
    else if (mark === ')') open.pop()
    else if (mark === ',' && inner) inner.args++
    if (inner && (inner.args > EXCEL.args || inner.depth > EXCEL.nesting)) return false
  }
  return true
}

function cellOf({ formula, value, ...rest }: Entry): Cell {
  const style = { fontFamily: 'Calibri', fontSize: 11, ...rest }
  if (formula) return { ...style, type: 'Formula', value: formula }
  if (typeof value !== 'string') return { ...style, type: Number, value }
  return { ...style, type: String, value: value.slice(0, EXCEL.characters) }
}

/** Stores each formula's result, for previews and Protected View, and has Excel work them all out again on opening. */
const withResults = (results: Map<string, Entry['value']>[]): Feature<Blob> => ({
  files: {
    transform: {
      'xl/workbook.xml': {
        transformElementAttributes: (tag, attributes) =>
          tag === 'calcPr' ? { ...attributes, fullCalcOnLoad: 1 } : attributes,
      },
      'xl/worksheets/sheet{id}.xml': {
        transform: (xml, _, { sheetIndex }) =>
          xml.replace(/(<c r="(\w+)"[^>]*)>(<f>[^<]*<\/f>)/g, (whole, start: string, address: string, formula) => {
            const result = results[sheetIndex].get(address)
            if (typeof result === 'string')
              return `${start} t="str">${formula}<v>${sanitizeTextContent(escapedText(result))}</v>`
            return Number.isFinite(result) ? `${whole}<v>${result}</v>` : whole
          }),
      },
    },
  },
})

/** In characters. A wider sheet would shrink past reading. */
const WIDEST_FITTED = 220

/** The summary, and any other sheet that stays legible, prints one page wide and as many long as it takes. */
const onePageWide = (pages: Page[]): Feature<Blob> => ({
  files: {
    transform: {
      'xl/worksheets/sheet{id}.xml': {
        transform: (xml, _, { sheetIndex }) =>
          sheetIndex > 0 && sum(pages[sheetIndex].widths) > WIDEST_FITTED
            ? xml
            : xml
                .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
                .replace('<pageSetup ', '$&fitToWidth="1" fitToHeight="0" '),
      },
    },
  },
})

function resultsOf({ name, rows }: Page): Map<string, Entry['value']> {
  const results = new Map<string, Entry['value']>()
  rows.forEach((entries, row) =>
    entries.forEach((entry, column) => {
      if (!entry?.formula) return
      if (!fitsExcel(entry.formula)) refuse('workbook.tooComplex', { sheet: name, name: entries[0]?.value ?? '' })
      results.set(columnName(column) + (row + 1), entry.value)
    }),
  )
  return results
}

export function writePages(pages: Page[]): Promise<Uint8Array> {
  const results = pages.map(resultsOf)
  const sheets = pages.map(({ name, widths, rows, ...options }) => ({
    ...options,
    sheet: name,
    orientation: 'landscape' as const,
    columns: widths.map((width) => ({ width })),
    data: rows.map((entries) => widths.map((_, column) => entries[column]).map((entry) => entry && cellOf(entry))),
  }))
  return workbookOf(sheets, [withResults(results), onePageWide(pages)])
}
