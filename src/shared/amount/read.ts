import { currenciesDiffer, CURRENCY_PATTERN, currencyCodes } from './currency'

/** A number as people write one, with its parts. */
export interface Amount {
  /** With its sign, and with its scale word or percent sign applied. */
  value: number
  /** With its sign alone: −1.5 for ($1.5m). */
  figure: number
  /** As written, such as 1.200 or 1 500. */
  digits: string
  sign: '' | '+' | '-' | '()'
  /** As written, or empty. `currencyCodes` says what it may mean. */
  currency: string
  /** The scale word as written, such as m or 万, or empty. */
  scale: string
  /** The power of ten that the scale word or the percent sign stands for; 0 without either. */
  power: number
  /** Written with % or ‰. */
  percent: boolean
}

export const isScaled = ({ scale, value }: Amount): boolean => scale !== '' && value !== 0

/** The power of ten that each scale word stands for, by its lower case. */
export const SCALE_POWERS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    3: 'k thousand 千',
    4: 'w 万 萬',
    5: '十万',
    6: 'm mm mn million 百万',
    7: '千万',
    8: '亿 億',
    9: 'b bn billion 十亿',
    12: 'tn trillion 万亿',
  }).flatMap(([power, words]) => words.split(' ').map((word) => [word, Number(power)] as const)),
)
const SHARE_POWERS: Partial<Record<string, number>> = { '%': -2, '‰': -3 }

const LONGEST = 400
const SCALE_PATTERN = [...SCALE_POWERS.keys()].sort((a, b) => b.length - a.length).join('|')

const SCALE_AFTER_BRACKET = new RegExp(String.raw`(?<=\d)\) ?(${SCALE_PATTERN}|%)(?![a-z])`, 'iu')

const AMOUNT = new RegExp(
  String.raw`^(?<lead>[-+(]?) ?(?<before>${CURRENCY_PATTERN})? ?(?<inner>[-+(]?) ?` +
    String.raw`(?<digits>[\d.,](?:[\d.,' ]*[\d.,])?)(?:e(?<exponent>[-+]?\d{1,3}))? ?` +
    // 5 BRL is not 5 billion of RL, nor 5 KRW 5 thousand.
    String.raw`(?:(?<share>[%‰])|(?<scale>${SCALE_PATTERN})(?![a-z]{1,2}(?![a-z])))?` +
    String.raw`(?<close>\)?) ?(?<after>${CURRENCY_PATTERN})? ?(?<trail>[-)]?)$`,
  'iu',
)

/** Groups of three, or India's groups of two before the last three, then the decimals. */
const digitsPattern = (group: string, mark: string) =>
  new RegExp(
    String.raw`^(\d*|[1-9]\d{0,2}(?:[${group}' ]\d{3})+|[1-9]\d?(?:[${group}]\d\d)+[${group}]\d{3})(?:[${mark}](\d*))?$`,
  )
const DIGITS = { '.': digitsPattern(',', '.'), ',': digitsPattern('.', ',') }

/** Chinese goes on counting after a scale word: 1万5, 1万5千 and 1万5000 are all 1.5万. */
const withoutSpokenTail = (text: string, decimal: string): string =>
  text
    .replace(/(?<=\d)(?:(万)(\d)千|(亿)(\d)千万|([千万亿])(\d))(?![\d.,十百千万亿])/, `${decimal}$2$4$6$1$3$5`)
    .replace(
      /(?<=\d)(?:万(\d{3,4})|亿(\d{3,4})万)(?![\d.,十百千万亿])/,
      (found, ones?: string, myriads?: string) => decimal + (ones ?? myriads ?? '').padStart(4, '0') + found[0],
    )

const ordinary = (text: string): string =>
  text
    .replace(/\s*×\s*10(⁻?[⁰¹²³⁴-⁹]+)/, 'e$1')
    // Any other raised digit is a power or a footnote, and must not become a digit below.
    .replace(/(?<![e⁻⁰¹²³⁴-⁹])[⁰¹²³⁴-⁹]/, '^')
    .normalize('NFKC')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[−–‐‑]/g, '-')
    .replaceAll('’', "'")
    .replaceAll('。', '.')
    .replace(SCALE_AFTER_BRACKET, '$1)')

/** value × 10^power, moved in the exponent: 1.1 × 10⁴ in doubles is not 11,000. */
export function timesPowerOfTen(value: number, power: number): number {
  if (power === 0 || !Number.isFinite(value)) return value
  const [mantissa, exponent] = value.toExponential().split('e')
  return Number(`${mantissa}e${Number(exponent) + power}`)
}

/** Reads 1,200.50, −$1,200, (300), 12%, 1.5k, 1 500 EUR, ¥300万, 1万5 or １２. Undefined for anything but one amount. */
export function readAmount(text: string, decimal: '.' | ',' = '.'): Amount | undefined {
  if (text.length > LONGEST) return undefined
  const parts = AMOUNT.exec(withoutSpokenTail(ordinary(text), decimal))?.groups
  if (!parts) return undefined
  const { lead, inner, close, trail, digits, exponent = '0', share = '', scale = '', before = '', after = '' } = parts
  const sign = lead + inner + close + trail
  if (sign !== '' && sign !== '+' && sign !== '-' && sign !== '()') return undefined
  const [, whole = '', decimals = ''] = DIGITS[decimal].exec(digits) ?? []
  const currency = currencyOf(before, after)
  if (whole + decimals === '' || currency === undefined) return undefined
  const power = SHARE_POWERS[share] ?? SCALE_POWERS.get(scale.toLowerCase()) ?? 0
  const mantissa = `${sign === '-' || sign === '()' ? '-' : ''}${whole.replace(/\D/g, '')}.${decimals}`
  const at = (shift: number) => Number(`${mantissa}e${Number(exponent) + shift}`)
  return { value: at(power), figure: at(0), digits, sign, currency, scale, power, percent: share !== '' }
}

/** The more exact of the two, as in $5 CAD. Undefined where one is no currency, or they disagree. */
function currencyOf(before: string, after: string): string | undefined {
  if ([before, after].some((written) => written && currencyCodes(written).length === 0)) return undefined
  if (!before || !after) return before || after
  if (currenciesDiffer(before, after)) return undefined
  return currencyCodes(after).length <= currencyCodes(before).length ? after : before
}
