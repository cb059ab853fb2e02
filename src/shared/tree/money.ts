import { currenciesDiffer } from '../amount/currency'
import { isScaled, readAmount, timesPowerOfTen, type Amount } from '../amount/read'
import { UNIT_POWERS, type MoneyStyle } from '../format'
import { amountInField, doubtAboutPoint } from '../formula/amount'
import { message, type Message } from '../message'
import { isGlobal, type Cells } from './cells'
import { formulasOf } from './fields'

const BARE_NUMBER = /^-?\d*\.?\d*$/

const oneOf = (currency: string) => readAmount(`1 ${currency}`) ?? readAmount(currency.replace(/\p{Sc}/u, '$&1'))

/** Without any scale that was typed with it: $ for $m. */
export const currencyOf = ({ currency }: MoneyStyle): string => oneOf(currency)?.currency ?? currency.trim()

/** The power of ten that a tree's amounts are kept in. A currency typed as 万元 or $m carries one too. */
export function powerOf({ unit, currency }: MoneyStyle): number {
  if (unit !== 'one' || !currency) return UNIT_POWERS[unit]
  const one = oneOf(currency)
  return one?.scale ? one.power : 0
}

/** A field that is one amount. A tree's currency may be any word, and is printed with its amounts. */
export function moneyInField(text: string, { currency }: MoneyStyle): Amount | undefined {
  const amount = amountInField(text)
  if (amount || !currency.trim()) return amount
  const bare = text.trim()
  if (bare.endsWith(currency.trim())) return amountInField(bare.slice(0, -currency.trim().length))
  return /\p{Sc}$/u.test(currency) ? amountInField(bare.replace(currency.trim(), '')) : undefined
}

const otherCurrency = (text: string, { currency }: Amount, style: MoneyStyle): Message | undefined =>
  currenciesDiffer(currency, style.currency)
    ? message('tree.otherCurrency', { text: text.trim(), currency: style.currency })
    : undefined

/** A money field's amount in the tree's unit: $12m is 12 in millions. Undefined for a formula. */
export function readMoney(text: string, style: MoneyStyle): number | Message | undefined {
  const amount = moneyInField(text, style)
  if (!amount) return undefined
  const value = amount.scale ? timesPowerOfTen(amount.figure, amount.power - powerOf(style)) : amount.value
  if (!Number.isFinite(value)) return message('formula.tooLarge')
  // With three decimals, €1.500 is how the tree itself writes one and a half.
  const point = style.decimals === 3 ? undefined : doubtAboutPoint(amount, text)
  return otherCurrency(text, amount, style) ?? point ?? value
}

/**
 * Why an amount cannot be a variable that a tree's money is worked out from. In a tree of millions 2m may be 2, or two
 * million customers, and a formula may convert it already.
 */
export function doubtAboutVariable(text: string, style: MoneyStyle, amount = amountInField(text)): Message | undefined {
  if (!amount) return undefined
  const power = isScaled(amount) ? powerOf(style) : 0
  if (power === 0) return otherCurrency(text, amount, style)
  return (
    otherCurrency(text, amount, style) ??
    message('tree.scaleInDoubt', {
      text: text.trim(),
      unit: style.unit === 'one' ? style.currency : message(`guidance.${style.unit}`),
      money: String(timesPowerOfTen(amount.value, -power)),
      full: String(amount.value),
    })
  )
}

/** How a field is read, and a variable behind one doubted. */
interface Reading {
  read(text: string): number | Message | undefined
  doubt(text: string): Message | undefined
}

/** Reads the money of one tree or, with another `reading`, its amounts of a measure. */
export class MoneyCells {
  /** The names of the global variables that its money is worked out from, once `checkVariables` has run. */
  readonly variables = new Set<string>()
  readonly #read = new Map<string, number | Message | undefined>()
  readonly #formulas = new Set<number>()
  readonly style: MoneyStyle
  /** Says so if a tree that names no currency has amounts in two. */
  mixture: Message | undefined
  #first: { text: string; currency: string } | undefined

  constructor(
    private readonly cells: Cells,
    { currency, unit, decimals }: MoneyStyle,
    private readonly reading: Reading = {
      read: (text) => readMoney(text, this.style),
      doubt: (text) => doubtAboutVariable(text, this.style),
    },
  ) {
    this.style = { currency, unit, decimals }
  }

  /** The currency that its amounts are typed in, where the tree names none. */
  get typedCurrency(): string {
    return this.#first?.currency ?? ''
  }

  /** The cell of a money field. `asFormula` gives it where the field is not an amount. */
  cellOf(text: string, asFormula: () => number): number {
    if (BARE_NUMBER.test(text)) return asFormula()
    if (!this.#read.has(text)) {
      this.#read.set(text, this.reading.read(text))
      this.#noteCurrency(text)
    }
    const found = this.#read.get(text)
    if (typeof found === 'number') return this.cells.constant(found)
    if (found) return this.cells.broken({ message: found, start: 0, end: text.length })
    const cell = asFormula()
    this.#formulas.add(cell)
    return cell
  }

  /** Makes an error of each variable behind the money whose value, range or distribution is in doubt. */
  checkVariables(): void {
    // A variable may be worked out on thousands of paths, and branches may set one value in as many places.
    const sound = new Set<object | string>()
    const doubts = this.cells.behind(this.#formulas).flatMap((calculation) => {
      const variable = calculation.variable ?? this.cells.spreads.get(calculation.cell)?.variable
      if (!variable) return []
      if (isGlobal(variable)) this.variables.add(variable.name)
      else if (BARE_NUMBER.test(variable.value)) return []
      const key = isGlobal(variable) ? variable : variable.value
      if (sound.has(key)) return []
      const texts = isGlobal(variable)
        ? formulasOf('variable', variable).flatMap(({ text, role }) =>
            role === 'distribution' ? text.split(/[(),（），]/) : text,
          )
        : [variable.value]
      const [why] = texts.flatMap((text) => this.reading.doubt(text) ?? [])
      this.#noteCurrency(variable.value)
      if (!why) sound.add(key)
      return why ? { calculation, fault: { message: why, start: 0, end: variable.value.length } } : []
    })
    if (doubts.length > 0) this.cells.reject(doubts)
  }

  #noteCurrency(text: string): void {
    const currency = this.style.currency ? undefined : amountInField(text)?.currency
    if (!currency) return
    this.#first ??= { text, currency }
    if (currenciesDiffer(currency, this.#first.currency))
      this.mixture ??= message('tree.twoCurrencies', { first: this.#first.text.trim(), second: text.trim() })
  }
}
