import { least, min } from 'd3-array'
import { currencyCodes } from '../../amount/currency'
import { timesPowerOfTen } from '../../amount/read'
import type { MoneyStyle } from '../../format'
import { amountInField } from '../../formula/amount'
import { message, refuse } from '../../message'
import { readMeasured } from '../../tree/measure-units'
import { signOf, type Measure, type Tree } from '../../tree/model'
import { currencyOf, powerOf } from '../../tree/money'
import { quoted } from '../../tree/names'
import type { Solution } from '../../tree/solution'

/** A sign is taken in its usual meaning, since $ beside HK$ is hardly the same money. Any other word stands for itself. */
const meaningOf = (currency: string) => currencyCodes(currency).at(0) ?? currency.toLowerCase()

/**
 * The money that trees are added up in: the smallest of their units. `typed` is the currency of a tree's amounts, for one
 * that names none.
 */
export function commonMoney(kept: readonly { tree: Tree; typed: string }[]) {
  const trees = kept.map(({ tree }) => tree)
  const [first, ...others] = kept
    .map(({ tree, typed }) => ({ name: tree.name, currency: currencyOf(tree) || typed }))
    .filter(({ currency }) => currency)
  const odd = others.find(({ currency }) => meaningOf(currency) !== meaningOf(first.currency))
  if (odd)
    refuse('portfolio.currencies', { one: first.name, first: first.currency, other: odd.name, second: odd.currency })
  const model = least(trees, (a, b) => powerOf(a) - powerOf(b) || Number(!a.currency) - Number(!b.currency))!
  const currency = model.currency || (trees.map(currencyOf).find(Boolean) ?? '')
  const style: MoneyStyle = { currency, unit: model.unit, decimals: model.decimals }
  const objective = trees.every((tree) => tree.objective === 'min') ? ('min' as const) : ('max' as const)
  const factorOf = (tree: Tree) => timesPowerOfTen(signOf(tree) * signOf({ objective }), powerOf(tree) - powerOf(model))
  return { style, objective, factorOf }
}

/** A measure with no unit may be money in each tree's own, so its amounts could not be added. */
export function checkUnit(measure: Measure, users: readonly Tree[]): void {
  const other = measure.unit.trim() ? undefined : users.find((tree) => powerOf(tree) !== powerOf(users[0]))
  if (other) refuse('portfolio.unitInDoubt', { name: measure.name, one: users[0].name, other: other.name })
}

/** In the measure's own unit: 0.5bn is 500 of a measure kept in $m. */
export function readLimit(text: string, { name, unit }: Measure, trees: MoneyStyle): number {
  const params = { name, text: text.trim() }
  if (!unit.trim() && powerOf(trees) !== 0 && amountInField(text)?.scale) refuse('portfolio.limitInDoubt', params)
  const limit = readMeasured(text, unit) ?? refuse('portfolio.limitNotNumber', params)
  return typeof limit === 'number' ? limit : refuse('portfolio.badLimit', { name, reason: limit })
}

/** A tree that starts in a later year is discounted to the earliest, at its own rate, so that all are money of one year. */
export function commonYear(solutions: readonly Solution[]) {
  const year = min(solutions, ({ tree }) => tree.startYear) ?? 0
  const discountOf = ({ tree, discountRate }: Solution) => (1 + discountRate) ** (year - (tree.startYear ?? year))
  const later = solutions.filter((each) => discountOf(each) !== 1).map(({ tree }) => quoted(tree.name))
  return { discountOf, notes: later.length > 0 ? [message('portfolio.startYears', { later, year: String(year) })] : [] }
}
