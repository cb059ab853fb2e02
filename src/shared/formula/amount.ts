import { message } from '../message'
import { SyntaxFault } from './syntax'
import { normalise } from './tokens'

/** The power of ten that each suffix stands for. */
const SUFFIXES = new Map(
  Object.entries({ '%': -2, k: 3, m: 6, bn: 9, 千: 3, 万: 4, 十万: 5, 百万: 6, 千万: 7, 亿: 8, 万亿: 12 }),
)

const AMOUNT = new RegExp(
  String.raw`^=?\s*(?<sign>[+-]?)\s*(?:[a-z]{0,2}\p{Sc}\s*(?<innerSign>[+-]?))?(?<digits>\.?\d[\d.,]*)\s*` +
    String.raw`(?<suffix>${[...SUFFIXES.keys()].join('|')})?\s*(?:\p{Sc}|元)?$`,
  'iu',
)
const CLEAR_DIGITS = /^(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d*)?$/

const partsOf = (text: string) => AMOUNT.exec(normalise(text).trim().replace(/\s+/g, ' '))?.groups

/** The value of a field that is just one amount, such as −$1,200.50, ¥300万 or 30%. Undefined for anything else. */
export function parseAmount(text: string): number | undefined {
  const parts = partsOf(text)
  if (!parts) return undefined
  const { sign, innerSign, digits, suffix = '' } = parts
  if (sign && innerSign) return undefined
  if (!CLEAR_DIGITS.test(digits)) {
    throw new SyntaxFault({ start: 0, end: text.length }, message('formula.ambiguousAmount', { text: text.trim() }))
  }
  // Scaled as text, because 1.1 × 10⁴ in doubles is not 11,000.
  return Number(`${innerSign || sign}${digits.replaceAll(',', '')}e${SUFFIXES.get(suffix.toLowerCase()) ?? 0}`)
}

/** The value of an amount that is typed with a size, such as 2k or 300万. Undefined for anything else. */
export function sizedAmount(text: string): number | undefined {
  const parts = partsOf(text)
  return parts?.suffix && parts.suffix !== '%' && CLEAR_DIGITS.test(parts.digits) ? parseAmount(text) : undefined
}

/** Whether a token belongs to the way that amounts are typed, which holds only for a whole field. */
export const isAmountMark = (token: string): boolean =>
  SUFFIXES.has(token.toLowerCase()) || /^[\p{Sc},元]$/u.test(token)

/** Whether a field is one amount with a suffix that multiplies it, such as 2k or 300万. */
export const hasMultiplier = (text: string): boolean =>
  (SUFFIXES.get(partsOf(text)?.suffix?.toLowerCase() ?? '') ?? 0) > 0
