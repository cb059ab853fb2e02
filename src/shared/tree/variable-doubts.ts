import type { MoneyStyle } from '../format'
import { amountInField } from '../formula/amount'
import type { Message } from '../message'
import type { CompiledTree } from './compile'
import { doubtAboutMeasuredVariable } from './measure-units'
import { doubtAboutVariable } from './money'

/** What is worked out from a variable: the tree's money, and measures in these units. */
export interface Feeds {
  money?: MoneyStyle
  units?: string[]
}

export const feedsOf = ({ money, unitsFed }: CompiledTree, name: string): Feeds => ({
  money: money.variables.has(name) ? money.style : undefined,
  units: unitsFed.get(name),
})

/** Why a value that is given to a variable for one run would be refused in its own field. */
export const doubtAboutValue = (
  text: string,
  { money, units = [] }: Feeds,
  amount = amountInField(text),
): Message | undefined =>
  (money && doubtAboutVariable(text, money, amount)) ??
  units.map((unit) => doubtAboutMeasuredVariable(text, unit, amount)).find(Boolean)
