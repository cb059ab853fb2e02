import { ChunkBuilder, SHORTEST, TEXT, textAt } from '../chunk'
import { categoriesOf, numbersOf } from '../columns'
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
/** Labels that no case bears, whatever stands beside them. */
const SURE_TOTAL = /^(?:grand total|sub-? ?total|totals|合计|总计|小计|合計|總計) ?:?$/
/** Labels that mean totals only beside a sum. */
const LOOSE_TOTAL = /\btotal|^(?:all|overall|sum)\b|合计|总计|^(?:全部|总)/
const STATISTIC = /^(?:count|min(?:imum)?|max(?:imum)?|median|avg|std ?dev|计数|最[大小]值|中位数|标准差) ?:?$/
/** How the lines under an exported report begin. */
const SIGN_OFF =
  /^(?:(?:sources?|notes?) ?:|(?:exported|generated|prepared|printed) (?:by|on|at|from)\b|(?:注|备注|说明|(?:数据)?来源):|制表|填表|审核人|导出时间)/
const MOST_FOOT_ROWS = 12

const cellsAt = ({ columns }: Chunk, row: number): Cell[] =>
  columns.map((part) => (part.codes[row] === SHORTEST && part.numbers ? part.numbers[row] : textAt(part, row)))

const rowAt = ({ chunk, lines }: Block, row: number): Row => ({ line: lines[row], cells: cellsAt(chunk, row) })

const wordsIn = ({ cells }: Row) =>
  cells
    .map(textOf)
    .filter((text) => !meansMissing(text) && !isNumber(text))
    .map(foldText)

const hasGap = ({ cells }: Row, names: readonly string[]) =>
  names.some((name, column) => name !== '' && /^[-–—/]*$/.test(textOf(cells[column])))

/** Labels such as "Total", and beside them numbers only. */
function isTotals(row: Row): boolean {
  const words = wordsIn(row)
  return words.length > 0 && words.every((word) => TOTAL.test(word)) && row.cells.some(isNumber)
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
    return hasGap(row, names) && isTotals(row) ? [{ ...row, kind: 'totals' }] : []
  })
}

/** Whether a row at the foot of the table, `above` rows down, sums up the rows over it. */
function sumsUp(row: Row, table: Table, above: number): boolean {
  const names = table.columns.map(({ name }) => name)
  const words = wordsIn(row)
  const numeric = row.cells.flatMap((cell, column) => (isNumber(cell) ? [column] : []))
  const isSum = (column: number) => {
    const values = numbersOf(table, column)
    const sum = values.subarray(0, above).reduce((total, value) => total + (value || 0), 0)
    return sum !== 0 && Math.abs(sum - values[above]) <= 1e-6 * Math.abs(sum)
  }
  if (above < 2) return false
  if (words.length === 0) return above > 2 && hasGap(row, names) && numeric.length > 0 && numeric.every(isSum)
  if (isTotals(row) || (names.length > 1 && SURE_TOTAL.test(words[0]))) return true
  if (words.length === 1 && hasGap(row, names) && (TOTAL.test(words[0]) || STATISTIC.test(words[0]))) {
    // "Average" or "Max" can also be a rating or a name, and would then have come before.
    const column = row.cells.findIndex((cell) => foldText(textOf(cell)) === words[0])
    if (categoriesOf(table, column).codes.findIndex((code, _, codes) => code === codes[above]) === above) return true
  }
  return words.some((word) => LOOSE_TOTAL.test(word)) && numeric.some(isSum)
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
  const lastFull = last.findLastIndex((row) => !hasGap(row, names))
  const signOff = last.findIndex(
    (row, index) =>
      index > lastFull && SIGN_OFF.test(foldText(textOf(row.cells.find(isFilled)))) && !row.cells.some(isNumber),
  )
  for (let index = last.length - 1; index >= 1; index--) {
    const row = last[index]
    const isRule =
      /^[-=_]{3,}$/.test(textOf(row.cells.find(isFilled))) && !row.cells.some((cell) => /[^-=_]/.test(textOf(cell)))
    if (isRule || (signOff > 0 && index >= signOff) || isNote(last.slice(0, index + 1), names))
      extras.push({ ...row, kind: 'note' })
    else if (sumsUp(row, table, table.rows - extras.length - 1)) extras.push({ ...row, kind: 'totals' })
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
