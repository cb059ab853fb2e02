import { strFromU8, type Unzipped } from 'fflate'
import { refuse } from '../../message'
import { columnNumber } from './unpack'

// The workbook library does not report merged cells, so their list is taken from the sheet's XML.

/** The list follows the cells, and is looked for in no more than this much of the file's end. */
const TAIL_BYTES = 2 ** 24

function sheetXml(parts: Unzipped, index: number): string {
  const textOf = (path: string) => (path in parts ? strFromU8(parts[path].subarray(-TAIL_BYTES)) : '')
  const id = [...textOf('xl/workbook.xml').matchAll(/<(?:\w+:)?sheet\s[^<]*?:id="([^"]*)"/g)].at(index)?.[1]
  const link = textOf('xl/_rels/workbook.xml.rels')
    .split('<')
    .find((tag) => tag.includes(`Id="${id}"`))
  return textOf(`xl/${/Target="(?:\/xl\/)?([^"]*)"/.exec(link ?? '')?.[1]}`)
}

/** Gives a cell that is merged down several rows to each of them, as it looks on screen. Lists the ranges so filled. */
export function fillMerged(rows: unknown[][], parts: Unzipped, sheet: number): { line: number; range: string }[] {
  const ranges = sheetXml(parts, sheet).matchAll(/<(?:\w+:)?mergeCell ref="(([A-Z]+)(\d+):[A-Z]+(\d+))"/g)
  const used = new Set(rows.filter((cells) => cells.some((cell) => cell !== null)))
  let room = rows.length * (rows[0]?.length ?? 0)
  return [...ranges].flatMap(([, range, letters, from, to]) => {
    const [line, column] = [Number(from), columnNumber(letters) - 1]
    const value = rows[line - 1]?.[column] ?? null
    const covered = value === null ? [] : rows.slice(line, Number(to))
    // Only ranges that overlap can cover more cells than there are.
    if ((room -= covered.length) < 0) refuse('table.badWorkbook')
    const under = covered.filter((cells) => used.has(cells))
    for (const cells of under) cells[column] ??= value
    return under.length > 0 ? [{ line, range }] : []
  })
}
