import { message, type Message } from '../../message'
import { pairsAmong } from '../../tree/correlations'
import type { Variable } from '../../tree/model'
import { fields, type Written } from './json-writer'
import type { Part } from './part'

/** Gives the variables just read their correlations, and returns warnings of those that will do nothing. */
export function readCorrelations(all: Part, variables: readonly Variable[]): Message[] {
  const byName = Map.groupBy(variables, ({ name }) => name)
  function named(part: Part): Variable {
    const name = part.text()
    const [variable, namesake] = byName.get(name) ?? part.refuse('formula.unknownName', { name })
    return namesake ? part.refuse('exchange.repeatedName', { name }) : variable
  }
  const seen = new Set<string>()
  return all.list().flatMap((part) => {
    const field = part.fields(['between', 'rank'])
    const between = field('between').each(named)
    const [first, second] = between
    if (between.length !== 2 || first === second) field('between').refuse('together.needsTwo')
    const rank = field('rank').number()
    if (Math.abs(rank) > 1) field('rank').expected('exchange.aNumberBetween', { low: -1, high: 1 })
    const key = [first.id, second.id].sort().join()
    if (seen.has(key)) part.refuse('together.repeated', { first: first.name, second: second.name })
    seen.add(key)
    first.correlations.push({ other: second.id, rank })
    const certain = between.find(({ distribution }) => !distribution.trim())
    return certain ? [part.at(message('together.idle', { name: certain.name }))] : []
  })
}

export const writeCorrelations = (variables: readonly Variable[]): Written =>
  pairsAmong(variables).map(({ between, rank }) => fields({ between: between.map(({ name }) => name), rank }))
