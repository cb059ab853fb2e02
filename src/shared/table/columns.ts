import { EMPTY, FIXED, SHORTEST, TEXT, textAt } from './chunk'
import type { ChunkColumn, Codes, Column, Table } from './model'
import { meansMissing, readNumber } from './number'
import { foldText, tidyText } from './text'
import { cellReader } from './units'

// Columns and rows are counted from 0. Any column can be read in any of these ways, whatever its kind.

/** The column of that name, or else of that name in another case or spacing, or else matched to it; -1 where there is none. */
export function findColumn(
  { columns }: { columns: readonly Pick<Column, 'name' | 'standsFor'>[] },
  name: string,
): number {
  const exact = columns.findIndex((column) => column.name === name)
  if (exact >= 0) return exact
  const folded = foldText(name)
  const isIt = (other: string) => foldText(other) === folded
  const alike = columns.findIndex((column) => isIt(column.name))
  return alike >= 0 ? alike : columns.findIndex(({ standsFor }) => standsFor?.some(isIt))
}

export function eachPart(table: Table, column: number, visit: (part: ChunkColumn, firstRow: number) => void): void {
  let firstRow = 0
  for (const chunk of table.chunks) {
    visit(chunk.columns[column], firstRow)
    firstRow += chunk.rows
  }
}

/** A cell as it was written, or the number that a workbook holds there. */
export function cellValue(table: Table, row: number, column: number): string | number {
  let rest = row
  for (const chunk of table.chunks) {
    const part = chunk.columns[column]
    if (rest < chunk.rows)
      return part.codes[rest] === SHORTEST && part.numbers ? part.numbers[rest] : textAt(part, rest)
    rest -= chunk.rows
  }
  return ''
}

/** A cell as it was written. */
export const cellText = (table: Table, row: number, column: number): string => String(cellValue(table, row, column))

export function declaredMissing({ missing }: Column): (text: string) => boolean {
  const folded = new Set(missing.map(foldText))
  return (text) => folded.size > 0 && folded.has(foldText(text))
}

/** Every cell as it was written; empty where it is missing. */
export function textsOf(table: Table, column: number): string[] {
  const isMissing = declaredMissing(table.columns[column])
  const texts: string[] = []
  eachPart(table, column, (part) => {
    for (let row = 0; row < part.codes.length; row++) {
      const text = textAt(part, row)
      texts.push(isMissing(text) ? '' : text)
    }
  })
  return texts
}

/** Every cell as a number in the column's unit; NaN where it is missing, is not a number or is in another currency. */
export function numbersOf(table: Table, column: number): Float64Array {
  const { decimal, missing } = table.columns[column]
  const isMissing = declaredMissing(table.columns[column])
  const read = cellReader(table, column)
  const values = new Float64Array(table.rows)
  eachPart(table, column, (part, firstRow) => {
    const { codes, numbers } = part
    if (numbers && decimal === '.' && part.texts.length === 0 && !codes.includes(EMPTY))
      return values.set(numbers, firstRow)
    const ofTexts = Float64Array.from(part.texts, (text) => (isMissing(text) ? NaN : read(text)))
    for (let row = 0; row < codes.length; row++) {
      const code = codes[row]
      if (code >= TEXT) values[firstRow + row] = ofTexts[code - TEXT]
      else if (code === EMPTY || !numbers) values[firstRow + row] = NaN
      else if (decimal === '.' || code === SHORTEST || code === FIXED) values[firstRow + row] = numbers[row]
      else values[firstRow + row] = readNumber(textAt(part, row), decimal)
    }
  })
  const placeholders = new Set(missing.map(read))
  return placeholders.size === 0 ? values : values.map((value) => (placeholders.has(value) ? NaN : value))
}

export type LevelCodes = Int8Array | Int32Array

export interface Categories {
  /** Each row's place in `levels`; -1 where it is missing. */
  codes: LevelCodes
  /** In order of first appearance, each as it was first spelled. */
  levels: string[]
}

/** Whether a byte can hold any of the column's levels, as it can for most. */
function hasFewTexts({ chunks }: Table, column: number): boolean {
  const seen = new Set<string>()
  return chunks.every(
    ({ columns }) => !columns[column].numbers && columns[column].texts.every((text) => seen.add(text).size <= 2 ** 7),
  )
}

const UNSEEN = -2

/** Copies levels from `start` on, and gives the first row whose code has none yet. */
function copySeen(from: Codes, to: LevelCodes, byCode: Int32Array, start: number): number {
  let row = start
  for (; row < from.length; row++) {
    const level = byCode[from[row]]
    if (level === UNSEEN) break
    to[row] = level
  }
  return row
}

/** Cells that `foldText` makes equal are one level. */
export function categoriesOf(table: Table, column: number): Categories {
  const levels: string[] = []
  const byFolded = new Map(['', ...table.columns[column].missing].map((text) => [foldText(text), -1]))
  // Each chunk has the texts anew, and folding them is slow. One that never comes again is not kept twice.
  const repeated = new Map<string, number>()
  const levelOf = (text: string): number => {
    let level = repeated.get(text)
    if (level !== undefined) return level
    const folded = foldText(text)
    level = byFolded.get(folded)
    if (level === undefined) byFolded.set(folded, (level = levels.push(tidyText(text)) - 1))
    else repeated.set(text, level)
    return level
  }

  const byNumber = Array.from({ length: TEXT }, () => new Map<number, number>())
  const codes = new (hasFewTexts(table, column) ? Int8Array : Int32Array)(table.rows)
  eachPart(table, column, (part, firstRow) => {
    const byCode = new Int32Array(TEXT + part.texts.length).fill(UNSEEN)
    const [from, to] = [part.codes, codes.subarray(firstRow)]
    for (let row = 0; (row = copySeen(from, to, byCode, row)) < from.length; row++) {
      const code = from[row]
      if (code >= TEXT || code === EMPTY || !part.numbers) to[row] = byCode[code] = levelOf(textAt(part, row))
      else {
        let level = byNumber[code].get(part.numbers[row])
        if (level === undefined) byNumber[code].set(part.numbers[row], (level = levelOf(textAt(part, row))))
        to[row] = level
      }
    }
  })
  return { codes, levels }
}

export interface Strays {
  count: number
  /** The first few. */
  examples: { row: number; text: string }[]
}

/** The cells that `numbersOf` leaves out although they do not say that they are missing, such as "about 2200". */
export function straysOf(table: Table, column: number, examples = 5): Strays {
  const { decimal } = table.columns[column]
  const isMissing = declaredMissing(table.columns[column])
  const isStray = (text: string) => Number.isNaN(readNumber(text, decimal)) && !meansMissing(text) && !isMissing(text)
  const strays: Strays = { count: 0, examples: [] }
  eachPart(table, column, (part, firstRow) => {
    const strayTexts = part.texts.map(isStray)
    if (decimal === '.' && !strayTexts.includes(true)) return
    part.codes.forEach((code, row) => {
      const stray =
        code >= TEXT ? strayTexts[code - TEXT] : decimal === ',' && code > FIXED && isStray(textAt(part, row))
      if (stray && strays.count++ < examples) strays.examples.push({ row: firstRow + row, text: textAt(part, row) })
    })
  })
  return strays
}
