import { readAmount, type Amount } from '../amount/read'
import type { DecimalMark } from './model'
import { foldText } from './text'

const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i
/** Columns hold these by the million, so they skip the full reader. */
const COMMON_MONEY = /^-?[$€£¥]?[1-9]\d{0,2}(?:,\d{3})*(?:\.\d+)?$/
const COMMON_WITH_COMMA = /^-?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/
const LONGEST = 400

/** With no currency beside them, these are as often a flat's number, weeks, watts or millimetres. */
const UNIT_LETTERS = /^(?:b|w|mm|tn)$/i

/** A cell's amount, without the two marks that tell a spreadsheet to keep a number as text. */
export const amountInCell = (text: string, decimal: DecimalMark = '.'): Amount | undefined =>
  readAmount(text.trim().replace(/^['’]|^="(.*)"$/, '$1'), decimal)

/** A number as people write one: 1,200.50, $1,200, (300), 12%, 1.5k, ¥300万, １２. NaN for anything else. */
export function readNumber(text: string, decimal: DecimalMark = '.'): number {
  if (text.length > LONGEST) return NaN
  const value = decimal === '.' && PLAIN.test(text) ? Number(text) : writtenNumber(text, decimal)
  return Number.isFinite(value) ? value : NaN
}

function writtenNumber(text: string, decimal: DecimalMark): number {
  if (decimal === '.' && COMMON_MONEY.test(text)) return Number(text.replace(/[$€£¥,]/g, ''))
  if (decimal === ',' && COMMON_WITH_COMMA.test(text)) return Number(text.replaceAll('.', '').replace(',', '.'))
  const amount = amountInCell(text, decimal)
  return amount && (amount.currency || !UNIT_LETTERS.test(amount.scale)) ? amount.value : NaN
}

const MISSING =
  /^(?:|[-‐‑–—―−_.?/*]+|\p{Sc} ?-|- ?\p{Sc}|n\/?a|n\.[ad]\.?|<na>|nan|null|nil|none|missing|\\n|#(?:n\/a|nv|[a-z/0_]+[!?])|#+|err:\d+|无|空|暂无|缺失|未知|不详|不适用)$/u

/** Whether a cell of a number column says that it has no value: n/a, NaN, a dash, a spreadsheet's error. */
export const meansMissing = (text: string): boolean => MISSING.test(foldText(text))
