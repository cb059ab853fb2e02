import { message, type Message } from '../message'
import { idOfPrice, idOfSpot } from '../picked'
import type { Solver } from '../tree/solver'
import { input, isPlain, type Input } from './input'

/** The prices that are plain numbers. One that is a formula is varied through its variables. */
export function priceInputs({ compiled: { measures, prices, tree, cells, money } }: Solver): Input[] {
  return measures.flatMap(({ id, name }) => {
    const price = prices.get(id)
    if (!price || !isPlain(tree.prices[price.item].amount)) return []
    const label = message('measure.priceOf', { name })
    return input({
      id: idOfPrice(id),
      label,
      kind: 'price',
      name,
      measure: id,
      base: cells.values[price.cell],
      money: money.style,
    })
  })
}

/** The plain amounts on a tree's branches, of the measures that count in its value. */
export function amountInputs({ compiled }: Solver, nameOf: (place: number) => Message): Input[] {
  const { measures, measured, prices, shape, cells } = compiled
  const found = new Map<string, Input>()
  for (const [place, amounts] of prices.size > 0 ? measured : []) {
    const record = shape.branch[place]
    for (const each of amounts) {
      if (each.field !== 'measures' || !prices.has(each.measure) || !isPlain(record.measures[each.item].amount))
        continue
      const id = idOfSpot({ node: record.id, list: 'measures', item: each.item })
      const { name, unit } = measures.find((measure) => measure.id === each.measure)!
      const label = message('measure.amountOf', { name, place: nameOf(place) })
      const known =
        found.get(id) ??
        input({ id, label, kind: 'amount', name: record.branch, unit, base: cells.values[each.cell], measured: [] })
      known.measured?.push(each)
      found.set(id, known)
    }
  }
  return [...found.values()]
}
