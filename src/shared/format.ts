import type { Language } from './locales/translator'

const formats = new Map<string, Intl.NumberFormat>()

/** Making an `Intl.NumberFormat` costs far more than using one. */
function formatWith(options: Intl.NumberFormatOptions, value: number): string {
  const key = JSON.stringify(options)
  let format = formats.get(key)
  // English and Simplified Chinese write numbers alike.
  if (!format) formats.set(key, (format = new Intl.NumberFormat('en', { signDisplay: 'negative', ...options })))
  return format.format(value).replace('-', '−')
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

/** Any quantity, to `digits` significant figures but never fewer than its whole part; 6.197 × 10⁻⁹ at the extremes. */
export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return '–'
  const size = Math.abs(value)
  if (size === 0 || size === Infinity || (size >= 1e-4 && size < 1e15)) {
    return formatWith(
      { maximumSignificantDigits: digits, maximumFractionDigits: 0, roundingPriority: 'morePrecision' },
      value,
    )
  }
  const [mantissa, exponent] = value.toExponential(digits - 1).split('e')
  const raised = exponent
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])
  return `${formatNumber(Number(mantissa), digits)} × 10${raised}`
}

/**
 * A number in a message. One short enough to have been typed stands as it is. Others get four figures, or as many as
 * keep them from reading as whole: a sum of 0.99999987 is not 1.
 */
export function formatMentioned(value: number): string {
  const exact = Number(value.toPrecision(12))
  if (Number.isInteger(exact)) return formatNumber(value, Math.abs(value) < 1e15 ? 12 : 4)
  if (Number(value.toPrecision(6)) === exact) return formatNumber(exact, 6)
  let digits = 4
  while (digits < 12 && Number.isInteger(Number(value.toPrecision(digits)))) digits++
  return formatNumber(value, digits)
}

/** A share as a percentage. Only certainty reads as 0% or 100%. */
export function formatPercent(share: number, decimals = 1): string {
  if (Number.isNaN(share)) return '–'
  const percent = (value: number) => formatWith({ style: 'percent', maximumFractionDigits: decimals }, value)
  const step = 10 ** -(decimals + 2)
  if (share > 0 && share < step / 2) return `<${percent(step)}`
  if (share < 1 - 1e-15 && share >= 1 - step / 2) return `>${percent(1 - step)}`
  return percent(share)
}

export const UNITS = ['one', 'thousand', 'tenThousand', 'million', 'hundredMillion'] as const

/** How a tree writes money. Its values are in `unit`, and so is an amount that is typed without a scale word. */
export interface MoneyStyle {
  currency: string
  unit: (typeof UNITS)[number]
  /** Null shows two decimals at most, or three significant figures where that is more. */
  decimals: number | null
}

/** An amount without its currency and unit, for a picture or table that states them once. */
export function formatAmount(value: number, { decimals }: Pick<MoneyStyle, 'decimals'>): string {
  if (!Number.isFinite(value) || Math.abs(value) >= 1e18) return formatNumber(value)
  if (decimals !== null) return formatWith({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }, value)
  const withoutRoundingError = Math.abs(value) < 1e-10 ? 0 : value
  return formatWith(
    { maximumFractionDigits: 2, maximumSignificantDigits: 3, roundingPriority: 'morePrecision' },
    withoutRoundingError,
  )
}

const ENGLISH_WORDS: Record<number, string> = { 0: '', 3: 'k', 4: '万', 6: 'm', 8: '亿' }
const CHINESE_WORDS: Record<number, string> = { 0: '', 3: '千', 4: '万', 6: '百万', 8: '亿' }
const TYPED_POWERS: Record<string, number> = { k: 3, 千: 3, m: 6, 百万: 6 }

export const UNIT_POWERS: Record<MoneyStyle['unit'], number> = {
  one: 0,
  thousand: 3,
  tenThousand: 4,
  million: 6,
  hundredMillion: 8,
}

/**
 * A figure counted in 10^`power`, in the 万 and 亿 that Chinese counts in: 16.75 million is 1,675万. Only the point
 * moves, so it is the very amount that a table shows.
 */
export function inChinese(figure: string, power: number): string {
  const digits = figure.replaceAll(',', '').replace('−', '-')
  const size = Math.abs(Number(`${digits}e${power}`))
  if (power % 4 === 0 || !Number.isFinite(size)) return figure + CHINESE_WORDS[power]
  // With no scale word, a small amount typed back into the tree would be read in the tree's unit.
  const to = size >= 1e8 ? 8 : 4
  return formatWith({ maximumSignificantDigits: 17 }, Number(`${digits}e${power - to}`)) + CHINESE_WORDS[to]
}

/** The currency, and the power of ten that is counted in. A currency typed as $m or 百万元 carries its own. */
function partsOf({ currency, unit }: MoneyStyle): [currency: string, power: number] {
  const word = /(?<=\p{Sc})[km]$|^(?:千|百万)(?=\p{sc=Han}{0,2}[元币镑]$)/u.exec(currency)?.[0]
  return word && unit === 'one' ? [currency.replace(word, ''), TYPED_POWERS[word]] : [currency, UNIT_POWERS[unit]]
}

const isInChinese = (currency: string) => /^\p{sc=Han}/u.test(currency)

function withCurrency(amount: string, currency: string): string {
  if (/\p{Sc}$/u.test(currency)) return amount.replace(/^−?/, (sign) => sign + currency)
  return /^[a-z]/i.test(currency) ? `${amount} ${currency}` : amount + currency
}

/** An amount as a sentence states it: −$22.5k, $1,675万, 359.5万元, 40 EUR. */
export function formatMoney(value: number, style: MoneyStyle, language: Language): string {
  const [currency, power] = partsOf(style)
  const figure = formatAmount(value, style)
  if (value === 0) return withCurrency(figure, currency)
  const isChinese = language === 'zh-CN' || isInChinese(currency)
  return withCurrency(isChinese ? inChinese(figure, power) : figure + ENGLISH_WORDS[power], currency)
}

/** As `formatMoney`, but with no automatic decimals past four figures: $1,517m, not $1,517.33m. */
export const formatHeadline = (value: number, style: MoneyStyle, language: Language): string =>
  formatMoney(value, { ...style, decimals: style.decimals ?? (Math.abs(value) >= 1000 ? 0 : null) }, language)

/** What bare amounts are in, for a heading: $m, k EUR, 万元, 百万 $. Empty for plain numbers. */
export function moneyUnit(style: MoneyStyle, language: Language): string {
  const [currency, power] = partsOf(style)
  if (power === 0) return currency
  if (isInChinese(currency)) return CHINESE_WORDS[power] + currency
  const word = (language === 'en' ? ENGLISH_WORDS : CHINESE_WORDS)[power]
  return language === 'en' && /\p{Sc}$/u.test(currency) ? currency + word : `${word} ${currency}`.trim()
}

/** A number with its sign and currency, and the word after it, which may be its unit. */
const FIGURE =
  /((?:[−+±<>≤≥-] ?)?(?:[A-Z]{0,3}\p{Sc})?\d[\d,.]{0,24}(?: × 10[⁻⁰¹²³⁴-⁹]+)?[%km万亿]?(?: ?\p{sc=Han}{1,4}| ?[\p{sc=Latin}\p{Sc}°²³/%]{1,12})?)/u

/** Text in parts, of which every second is a figure that no line may break in: a loss would read as a gain. */
export const splitAtFigures = (text: string): string[] => text.split(FIGURE)

/** For a chart's label, which is wrapped at its plain spaces. */
export const withFiguresWhole = (text: string): string =>
  text.replace(new RegExp(FIGURE, 'gu'), (figure) => figure.replaceAll(' ', '\u00a0'))
