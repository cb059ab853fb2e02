import { format, getFormatInfo, isValidFormat } from 'numfmt'
import { readAmount } from '../../amount/read'
import { formatNumber, UNITS, type MoneyStyle, UNIT_POWERS } from '../../format'
import type { Book, Cell } from '../book'
import { DAYS_TO_1904 } from '../coerce'
import { isError, type Scalar } from '../values'

type Formatted = Pick<Cell, 'format' | 'value'> | undefined

const patternOf = (cell: Formatted) => (cell && isValidFormat(cell.format) ? cell.format : 'General')

const formats = new Map<string | undefined, ReturnType<typeof getFormatInfo>>()

/** Remembered, since looking for a label asks this of every cell that it passes. */
export function formatOf(cell: Formatted) {
  if (!formats.has(cell?.format)) formats.set(cell?.format, getFormatInfo(patternOf(cell)))
  return formats.get(cell?.format)!
}

/** A value as Excel shows it in that cell. */
export function shownIn({ epoch }: Pick<Book, 'epoch'>, cell: Formatted, value: Scalar | undefined): string {
  if (value === undefined || value === null) return ''
  if (isError(value)) return value.text
  if (typeof value !== 'number') return typeof value === 'string' ? value : String(value).toUpperCase()
  const serial = epoch === 1904 && formatOf(cell).isDate ? value + DAYS_TO_1904 : value
  return format(patternOf(cell), serial, { throws: false, nbsp: false })
}

/** The currency that a cell's format shows, and the unit if it writes one after the number as it is: $0.0"m". */
export function moneyOf(cell: Formatted): Pick<MoneyStyle, 'currency' | 'unit'> | undefined {
  // Large enough to outlast a format that shows billions.
  const sample = 1e12
  const text = format(patternOf(cell), sample, { throws: false, nbsp: false })
  // A format may name a locale that writes a decimal comma.
  const shown = readAmount(text) ?? readAmount(text, ',')
  if (!shown?.currency) return undefined
  const power = Math.round(Math.log10(shown.value / sample))
  const unit = UNITS.find((each) => UNIT_POWERS[each] === Math.max(0, power))
  return unit ? { currency: shown.currency, unit } : { currency: shown.currency + shown.scale, unit: 'one' }
}

/** For a sentence or a label, where the format must not round a value into another or hide it. */
export function spelledOut(book: Pick<Book, 'epoch'>, cell: Formatted, value: Scalar | undefined): string {
  const { isDate, isPercent, maxDecimals, type } = formatOf(cell)
  if (typeof value === 'number' && typeof cell?.value === 'boolean') return shownIn(book, cell, value !== 0)
  if (typeof value !== 'number' || isDate) return shownIn(book, cell, value).trim()
  const figure = isPercent ? value * 100 : value
  const wholeDigits = Math.abs(figure) >= 1 ? Math.floor(Math.log10(Math.abs(figure))) + 1 : 0
  const digits = Math.min(15, Math.max(4, wholeDigits + (type === 'general' ? 0 : maxDecimals)))
  return formatNumber(figure, digits) + (isPercent && !Number.isNaN(figure) ? '%' : '')
}
