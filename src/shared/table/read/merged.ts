import { strFromU8, type Unzipped } from 'fflate'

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

const columnAt = (letters: string) =>
  letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1

/** Gives a cell that is merged down several rows to each of them, as it looks on screen. Lists the ranges so filled. */
export function fillMerged(rows: unknown[][], parts: Unzipped, sheet: number): { line: number; range: string }[] {
  const ranges = sheetXml(parts, sheet).matchAll(/<(?:\w+:)?mergeCell ref="(([A-Z]+)(\d+):[A-Z]+(\d+))"/g)
  return [...ranges].flatMap(([, range, letters, from, to]) => {
    const [line, column] = [Number(from), columnAt(letters)]
    const value = rows[line - 1]?.[column] ?? null
    const under =
      value === null ? [] : rows.slice(line, Number(to)).filter((cells) => cells.some((cell) => cell !== null))
    for (const cells of under) cells[column] ??= value
    return under.length > 0 ? [{ line, range }] : []
  })
}
