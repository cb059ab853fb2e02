import { sum } from 'd3-array'
import { foldText } from '../../table/text'
import { frequenciesOf, type Inspected } from './sample'

const NAME =
  /(?:^|[^a-z])(?:id|no|nr|ref)\.?$|(?:^|[^a-z])(?:cust|customer|client|account|acct|member|loan|policy|contract|application|applicant)[ _]?(?:id|no|num|number|code|#)$|^(?:customer|client|account|member|applicant)$|[编账帐卡单户序同]号$/
const FEWEST_VALUES = 30

/** Whether a column numbers the cases or their customers, and so measures nothing. */
export function isIdentifier(column: Inspected): boolean {
  const isWhole = (value: number) => Number.isNaN(value) || (Number.isInteger(value) && value >= 0)
  if (![...column.tally.keys()].every(isWhole)) return false
  const frequencies = frequenciesOf(column)
  if (frequencies.size < FEWEST_VALUES) return false
  const filled = sum([...frequencies.values()])
  const isNamedSo = NAME.test(foldText(column.name.replace(/([a-z])([A-Z])/g, '$1 $2')))
  const values = [...frequencies.keys()]
  if (column.levels) return isNamedSo && values.length > filled / 5
  if (isNamedSo) return true
  // So many amounts in so narrow a range would now and then be equal: n² / (2 × range) times, or more.
  const expectedTies = filled ** 2 / (2 * (Math.max(...values) - Math.min(...values)))
  return values.length === filled && expectedTies >= 12
}
