import type { MoneyStyle } from '../format'
import { whyNoAmount } from '../formula/amount'
import { signOf, type Measure, type Tree } from './model'
import { moneyInField, readMoney } from './money'

const PRODUCT = /^[\p{L}\p{N}_.]+%?(?:\s*[*/]\s*[\p{L}\p{N}_.]+%?)*$/u

/** What stands between the brackets, if they are one pair around it all. */
function inside(text: string): string | undefined {
  const [, inner] = /^\((.*)\)$/s.exec(text) ?? []
  let depth = 0
  for (const sign of inner?.match(/[()]/g) ?? []) if ((depth += sign === '(' ? 1 : -1) < 0) return undefined
  return inner
}

/** A money field's text with the opposite sign, as plainly as it can be written. */
export function negated(typed: string, money: MoneyStyle): string {
  const text = typed.trim()
  // In brackets, a range such as 100-200 would pass for a subtraction.
  if (text === '' || whyNoAmount(text)) return text
  const rest = /^[-−]/.test(text) ? text.slice(1).trim() : undefined
  const value = readMoney(text, money)
  if (value !== undefined && !(rest && inside(rest))) {
    const flipped = rest ?? `-${text}`
    // An amount in doubt stays in doubt.
    const isOpposite = typeof value === 'number' ? readMoney(flipped, money) === -value : moneyInField(flipped, money)
    if (isOpposite) return flipped
    if (typeof value === 'number') return String(-value)
  }
  const formula = text.replace(/^[=＝]\s*/, '')
  const bare = rest && (PRODUCT.test(rest) ? rest : inside(rest))
  return bare || (PRODUCT.test(formula) ? `-${formula}` : `-(${formula})`)
}

/**
 * People say what a unit costs, where less is better, or what it is worth, where more is. A tree keeps the payoff that it
 * adds. This turns either into the other.
 */
export const turnPrice = (text: string, measure: Measure, tree: Tree): string =>
  signOf(measure) === signOf(tree) ? text : negated(text, tree)
