import { constantIn } from '../../formula/compile'
import { FIRST_ALTERNATIVE, PROBABILITY_ROW, type PayoffGrid } from './table'

const PROBABILITY_LABEL =
  /^(?:p|pr|(?:p|pr)\s*[(（].*|(?:prior |state )?prob(?:s|abilit(?:y|ies))?\b.*|chances?|likelihoods?|.{0,6}(?:概率|几率|可能性).{0,6})$/i
const CORNER_LABEL = /^(?:alternatives?|decisions?|options?|actions?|(?:备选|行动)?方案|决策)?$|\\/i
/** Wide enough for 0.33 three times, which is then reported rather than read as an alternative. */
const ROUNDING = 0.021

/** Neither an amount nor a formula. */
const isWord = (text: string) => text !== '' && Number.isNaN(constantIn(text)) && !/^=|\*/.test(text)
const areWords = (texts: string[]) => 2 * texts.filter(isWord).length > texts.filter(Boolean).length
const isShare = (text: string) => constantIn(text) >= 0 && constantIn(text) < 1
const areChances = (texts: string[]) =>
  texts.every(isShare) && Math.abs(texts.reduce((sum, text) => sum + constantIn(text), 0) - 1) < ROUNDING

/**
 * The grid that a pasted table makes, with its names and probabilities moved to their places. What it lacks is kept
 * from `grid`. Undefined where the block is only a part, to be filled in from the focused cell.
 */
export function arrangePaste(
  grid: PayoffGrid,
  block: PayoffGrid,
  focus: { row: number; column: number },
): PayoffGrid | undefined {
  let rows = block.map((row) => row.map((text) => text.trim())).filter((row) => row.some(Boolean))
  if (rows.length < 2 || rows[0].length < 2) return undefined
  // A title, or a merged heading over the states.
  while (rows.length > 2 && rows[0].slice(1).filter(Boolean).length < 2 && areWords(rows[1].slice(1))) rows.shift()

  const labelled = rows.find((row) => PROBABILITY_LABEL.test(row[0]))
  rows = rows.filter((row) => row !== labelled)
  const [[corner, ...top], ...rest] = rows
  const side = rest.map((row) => row[0])
  const inPayoffs = focus.row >= FIRST_ALTERNATIVE && focus.column > 0
  // States and alternatives may be named by numbers, as demands and order sizes are. Then the corner tells.
  const cornerTells = areWords(side)
    ? CORNER_LABEL.test(corner) && !areChances(top)
    : !inPayoffs && !areWords(top) && side.some(Boolean) && (corner === '' ? !areChances(top) : isWord(corner))
  const hasHeader = areWords(top) || cornerTells
  const hasNames = labelled !== undefined || areWords(side) || cornerTells || (hasHeader && CORNER_LABEL.test(corner))
  if (!hasNames) rows = rows.map((row) => ['', ...row])
  const header = hasHeader ? rows.shift() : undefined

  const unlabelled = [rows[0], rows[rows.length - 1]].find(
    (row) => rows.length > 2 && !row[0] && areChances(row.slice(1)),
  )
  const allShares = rows.every((row) => row.slice(1).every(isShare))
  const chances = labelled ?? (allShares ? undefined : unlabelled)
  if (!header && !chances && (hasNames ? focus.row >= FIRST_ALTERNATIVE && focus.column === 0 : inPayoffs))
    return undefined

  const body = rows.filter((row) => row !== chances)
  if (body.length === 0 && !header) return undefined
  const kept = grid.slice(FIRST_ALTERNATIVE)
  const alternatives = body.length > 0 ? body : kept
  const across = (row: readonly string[]) => block[0].slice(hasNames ? 1 : 0).map((_, at) => row[at + 1] ?? '')
  return [
    ['', ...across(header ?? grid[0])],
    // Probabilities typed for other states must not pass to these.
    ['', ...across(chances ?? (header ? [] : grid[PROBABILITY_ROW]))],
    ...alternatives.map((row, at) => [hasNames ? row[0] : (kept[at]?.[0] ?? ''), ...across(row)]),
  ]
}
