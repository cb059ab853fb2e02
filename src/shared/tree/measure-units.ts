import { currenciesDiffer, currencyCodes } from '../amount/currency'
import { isScaled, readAmount, timesPowerOfTen, type Amount } from '../amount/read'
import { amountInField, doubtAboutPoint } from '../formula/amount'
import { message, type Message } from '../message'

/** What may be a scale within a unit: 万吨, £'000, Mt, kWh, or the m that is either millions or metres. */
const MAY_BE_SCALED = [
  /[百千万萬亿億兆]|thousand|million|billion|trillion|lakh|crore|000|(?<!\p{L})(?:k|m|mm|mn|mio|bn?|tn)(?!\p{L})/iu,
  /^(?:[kKMGT]\p{L}|m[tmb]|b[bc])|^[A-Z]{3}(?:[kKmM]|mn|bn)$/u,
]

/** The currency of a unit, and the power of ten that it counts in: NaN where that cannot be told. */
function partsOf(unit: string): { currency: string; power: number } {
  if (currencyCodes(unit).length > 0) return { currency: unit, power: 0 }
  const one = [`1 ${unit}`, unit.replace(/\p{Sc}|^[A-Z]{3}/u, '$&1')].map((text) => readAmount(text)).find(Boolean)
  if (one?.value && one.figure === 1 && (one.currency || /^\p{L}{7,}$|\p{sc=Han}/u.test(one.scale))) return one
  return { currency: '', power: MAY_BE_SCALED.some((pattern) => pattern.test(unit)) ? NaN : 0 }
}

const inDoubt = (text: string, unit: string) => message('measure.scaleInDoubt', { text: text.trim(), unit })

const otherCurrency = (text: string, { currency }: Amount, unit: string) =>
  currenciesDiffer(currency, partsOf(unit).currency)
    ? message('measure.otherCurrency', { text: text.trim(), unit })
    : undefined

/** A field that is one amount, in a measure's unit: $5m is 5 in $m, and 5k is 5,000 in t. Undefined for a formula. */
export function readMeasured(text: string, typedUnit: string): number | Message | undefined {
  const [bare, unit] = [text.trim(), typedUnit.trim()]
  const { currency, power } = partsOf(unit)
  const before = unit && bare.endsWith(unit) ? bare.slice(0, -unit.length) : ''
  const counted = amountInField(before)
  if (counted && !isScaled(counted)) return otherCurrency(text, counted, unit) ?? counted.value
  const amount = amountInField(text) ?? counted
  if (!amount) return undefined
  const doubt = otherCurrency(text, amount, unit) ?? doubtAboutPoint(amount, text)
  if (doubt) return doubt
  if (!isScaled(amount)) {
    // $5,000,000 is hardly that many $m.
    const isInFull = amount.currency && power >= 6 && Math.abs(amount.value) >= 10 ** (power - 1)
    return isInFull ? inDoubt(text, unit) : amount.value
  }
  // The m of 5 mg is no million.
  if (Number.isNaN(power) || (amount === counted && !currency && /m$/i.test(before))) return inDoubt(text, unit)
  const value = timesPowerOfTen(amount.figure, amount.power - power)
  return Number.isFinite(value) ? value : message('formula.tooLarge')
}

/** Why an amount cannot be a variable that a measure is worked out from: a formula may convert its 5m already. */
export function doubtAboutMeasuredVariable(
  text: string,
  typedUnit: string,
  amount = amountInField(text),
): Message | undefined {
  const unit = typedUnit.trim()
  if (!amount) return undefined
  return (
    otherCurrency(text, amount, unit) ??
    (isScaled(amount) && partsOf(unit).power !== 0 ? inDoubt(text, unit) : undefined)
  )
}
