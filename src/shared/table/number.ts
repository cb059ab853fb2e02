import type { DecimalMark } from './model'
import { foldText, tidyText } from './text'

const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i
const LONGEST = 400

const CURRENCY = String.raw`(?:us|hk|nt|[acrs])?\p{Sc}|usd|eur|gbp|cny|rmb|jpy|chf|cad|aud|hkd|inr|kr\.?|zł|人民币|[美欧日港]?元`
const POWERS: Readonly<Record<string, number>> = {
  '%': -2,
  '‰': -3,
  k: 3,
  thousand: 3,
  千: 3,
  万: 4,
  m: 6,
  mn: 6,
  million: 6,
  百万: 6,
  千万: 7,
  亿: 8,
  bn: 9,
  billion: 9,
  万亿: 12,
}

const AMOUNT = new RegExp(
  String.raw`^(?<lead>[-+(]?) ?(?<before>${CURRENCY})? ?(?<sign>[-+(]?) ?(?<digits>[\d.,](?:[\d.,' ]*[\d.,])?)(?:e(?<exponent>[-+]?\d{1,3}))?` +
    String.raw` ?(?<scale>${Object.keys(POWERS).join('|')})?(?<close>\)?) ?(?<after>${CURRENCY})?(?<trail>[-)]?)$`,
  'u',
)

/** Groups of three, or India's groups of two before the last three, then the decimals. */
const digitsPattern = (group: string, mark: string) =>
  new RegExp(
    String.raw`^(\d*|[1-9]\d{0,2}(?:[${group}' ]\d{3})+|[1-9]\d?(?:[${group}]\d\d)+[${group}]\d{3})(?:[${mark}](\d*))?$`,
  )
const DIGITS = { '.': digitsPattern(',', '.'), ',': digitsPattern('.', ',') }

function partsOf(text: string): Partial<Record<string, string>> | undefined {
  const plain = tidyText(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/[−–‐‑]/g, '-')
    .replaceAll('’', "'")
    // The two ways in which a spreadsheet is told to keep a number as text.
    .replace(/^'|^="(.*)"$/, '$1')
  return AMOUNT.exec(plain)?.groups
}

/** A number as people write one: 1,200.50, $1,200, (300), 12%, 1.5k, ¥300万, １２. NaN for anything else. */
export function readNumber(text: string, decimal: DecimalMark = '.'): number {
  if (text.length > LONGEST) return NaN
  const value = decimal === '.' && PLAIN.test(text) ? Number(text) : readAmount(text, decimal)
  return Number.isFinite(value) ? value : NaN
}

function readAmount(text: string, decimal: DecimalMark): number {
  const { lead = '', sign = '', close = '', trail = '', digits = '', exponent = '0', scale } = partsOf(text) ?? {}
  const signs = lead + sign + close + trail
  const [, whole = '', decimals = ''] = DIGITS[decimal].exec(digits) ?? []
  if (whole + decimals === '' || !['', '+', '-', '()'].includes(signs)) return NaN
  // Scaled in the exponent, so that 1.1% is the double nearest to 0.011.
  const size = Number(`${whole.replace(/\D/g, '')}.${decimals}e${Number(exponent) + (scale ? POWERS[scale] : 0)}`)
  return signs === '-' || signs === '()' ? -size : size
}

const MISSING =
  /^(?:|[-‐‑–—―−_.?/*]+|\p{Sc} ?-|- ?\p{Sc}|n\/?a|n\.[ad]\.?|<na>|nan|null|nil|none|missing|\\n|#(?:n\/a|nv|[a-z/0_]+[!?])|#+|err:\d+|无|空|暂无|缺失|未知|不详|不适用)$/u

/** Whether a cell of a number column says that it has no value: n/a, NaN, a dash, a spreadsheet's error. */
export const meansMissing = (text: string): boolean => MISSING.test(foldText(text))
