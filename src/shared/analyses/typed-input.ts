import { evaluateFormula } from '../formula/compile'
import type { Message } from '../message'
import { readMeasured } from '../tree/measure-units'
import { doubtAboutVariable, readMoney } from '../tree/money'
import type { Input } from './inputs'

/** A value that is typed for an input, such as one end of its range, read as its own field would read it. */
export function readInputValue(
  { kind, money, unit = '' }: Pick<Input, 'kind' | 'money' | 'unit'>,
  text: string,
): number | Message {
  const amount =
    kind === 'amount'
      ? readMeasured(text, unit)
      : money && (kind === 'payoff' || kind === 'price' ? readMoney(text, money) : doubtAboutVariable(text, money))
  if (amount !== undefined) return amount
  const value = evaluateFormula(text)
  return typeof value === 'number' ? value : value.message
}
