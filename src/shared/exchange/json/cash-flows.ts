import type { CashFlow } from '../../tree/model'
import { fields, numberOrText, type Written } from './json-writer'
import type { Part } from './part'

export function readCashFlow(part: Part): CashFlow {
  const field = part.fields(['name', 'amount', 'from', 'to', 'amounts'])
  const name = field('name').text()
  const [amount, from, to] = (['amount', 'from', 'to'] as const).map((key) => field(key).formula())
  const amounts = field('amounts').each((item) => item.formula())
  if (amounts.length > 0 && (amount || to)) field('amounts').refuse('cash.amountsAlone')
  return { ...(name && { name }), amount, from, to, ...(amounts.length > 0 && { amounts }) }
}

export const writeCashFlow = ({ name, amount, from, to, amounts }: CashFlow): Written =>
  fields({
    name,
    amount: numberOrText(amount),
    from: numberOrText(from),
    to: numberOrText(to),
    amounts: amounts?.map(numberOrText),
  })
