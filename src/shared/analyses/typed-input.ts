import { evaluateFormula } from '../formula/compile'
import type { Message } from '../message'
import { readMeasured } from '../tree/measure-units'
import { readMoney } from '../tree/money'
import { doubtAboutValue } from '../tree/variable-doubts'
import type { Input } from './inputs'

/** A value that is typed for an input, such as one end of its range, read as its own field would read it. */
export function readInputValue(
  { kind, unit = '', ...feeds }: Pick<Input, 'kind' | 'money' | 'unit' | 'units'>,
  text: string,
): number | Message {
  const money = kind === 'payoff' || kind === 'price' ? feeds.money : undefined
  const amount =
    kind === 'amount' ? readMeasured(text, unit) : money ? readMoney(text, money) : doubtAboutValue(text, feeds)
  if (amount !== undefined) return amount
  const value = evaluateFormula(text)
  return typeof value === 'number' ? value : value.message
}
