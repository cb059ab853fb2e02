import { ChunkBuilder, SHORTEST, TEXT, textAt } from '../chunk'
import { numbersOf } from '../columns'
import type { Cell, Chunk, Table } from '../model'
import { meansMissing } from '../number'
import { foldText } from '../text'
import { isFilled, isNumber, textOf, type Row } from './header'
import type { Block } from './layout'

/** A row among the data that is not a case. */
export interface ExtraRow extends Row {
  kind: 'totals' | 'names' | 'note'
}

const TOTAL =
  /^(?:(?:grand |sub-? ?)?totals?(?: ?\(.*\))?|.+ total|sum|summe|gesamt|average|mean|.{0,8}(?:合计|总计|小计|汇总|合計|總計)|共计|总和|平均值?) ?:?$/
/** Rules most cells out before the cost of folding them. */
const MAYBE_TOTAL = /total|sum|gesamt|average|mean|[计計总均]/i
const MOST_FOOT_ROWS = 12

const cellsAt = ({ columns }: Chunk, row: number): Cell[] =>
  columns.map((part) => (part.codes[row] === SHORTEST && part.numbers ? part.numbers[row] : textAt(part, row)))

const rowAt = ({ chunk, lines }: Block, row: number): Row => ({ line: lines[row], cells: cellsAt(chunk, row) })

/** A label such as "Total", and beside it numbers only. */
function isTotals({ cells }: Row): boolean {
  const [label, ...others] = cells.map(textOf).filter((text) => !meansMissing(text) && !isNumber(text))
  return label !== undefined && TOTAL.test(foldText(label)) && others.length === 0 && cells.some(isNumber)
}

/** Subtotals, and the names again where pages or files were joined. */
function extrasWithin(block: Block, names: readonly string[]): ExtraRow[] {
  const folded = names.map(foldText)
  const named = names.findIndex(isFilled)
  const suspects = new Set<number>()
  block.chunk.columns.slice(0, Math.max(named, 0) + 3).forEach(({ codes, texts }, column) => {
    const isSuspect = texts.map((text) => MAYBE_TOTAL.test(text) || (column === named && text.includes(names[named])))
    if (isSuspect.includes(true))
      codes.forEach((code, row) => code >= TEXT && isSuspect[code - TEXT] && suspects.add(row))
  })
  return [...suspects].flatMap((index): ExtraRow[] => {
    const row = rowAt(block, index)
    if (row.cells.every((cell, column) => foldText(textOf(cell)) === folded[column])) return [{ ...row, kind: 'names' }]
    // "Total" can be a company, whose row has no gaps.
    const hasGap = row.cells.some((cell, column) => names[column] !== '' && !isFilled(cell))
    return hasGap && isTotals(row) ? [{ ...row, kind: 'totals' }] : []
  })
}

/** Whether a last row, `above` rows down, has no words and holds the sums of the numbers over it. */
function holdsSums({ cells }: Row, table: Table, above: number): boolean {
  const filled = cells.flatMap((cell, column) => (isFilled(cell) ? [column] : []))
  const hasGap = table.columns.some(({ name }, column) => name !== '' && !filled.includes(column))
  if (!hasGap || above < 3 || !filled.every((column) => isNumber(cells[column]))) return false
  return filled.every((column) => {
    const values = numbersOf(table, column)
    const sum = values.subarray(0, above).reduce((total, value) => total + (value || 0), 0)
    return sum !== 0 && Math.abs(sum - values[above]) <= 1e-6 * Math.abs(sum)
  })
}

const NOTE = /[:：©]|^[#*(`注]|\S \S+ \S+ \S|\d (?:rows?|records?)|^end of/i

/** Whether the last of `rows` is a footnote. A case of which one thing is known also has one cell, so a note must read like one or stand apart. */
function isNote(rows: readonly Row[], names: readonly string[]): boolean {
  const first = names.findIndex(isFilled)
  const isLoneText = ({ cells }: Row) => cells.findLastIndex(isFilled) <= first && !cells.some(isNumber)
  const lastData = rows.findLastIndex((row) => !isLoneText(row))
  if (names.filter(isFilled).length < 2 || lastData < 0 || lastData === rows.length - 1) return false
  const isSetApart = rows[lastData + 1].line > rows[lastData].line + 1
  return isSetApart || rows[rows.length - 1].cells.some((cell) => NOTE.test(textOf(cell)))
}

/** Totals and footnotes under the data. */
function extrasBelow(blocks: readonly Block[], table: Table): ExtraRow[] {
  const last = blocks
    .slice(-2)
    .flatMap((block) => [...block.lines.keys()].slice(-MOST_FOOT_ROWS).map((row) => rowAt(block, row)))
    .slice(-MOST_FOOT_ROWS)
  const names = table.columns.map(({ name }) => name)
  const extras: ExtraRow[] = []
  for (let index = last.length - 1; index >= 1; index--) {
    const row = last[index]
    if (isNote(last.slice(0, index + 1), names)) extras.push({ ...row, kind: 'note' })
    else if ((index >= 2 && isTotals(row)) || holdsSums(row, table, table.rows - extras.length - 1))
      extras.push({ ...row, kind: 'totals' })
    else break
  }
  return extras
}

/** In order of line. `table` is the blocks' rows under the names as they are in the file. */
export function findExtraRows(blocks: readonly Block[], table: Table): ExtraRow[] {
  const names = table.columns.map(({ name }) => name)
  const extras = [...blocks.flatMap((block) => extrasWithin(block, names)), ...extrasBelow(blocks, table)]
  return [...new Map(extras.map((row) => [row.line, row])).values()].sort((a, b) => a.line - b.line)
}

export function withoutLines({ chunk, lines }: Block, unwanted: ReadonlySet<number>): Chunk {
  if (unwanted.size === 0 || !lines.some((line) => unwanted.has(line))) return chunk
  const builder = new ChunkBuilder(chunk.columns.length, chunk.rows)
  lines.forEach((line, row) => unwanted.has(line) || builder.add(cellsAt(chunk, row)))
  return builder.finish()
}
