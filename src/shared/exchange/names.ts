import type { Id } from '../id'
import type { Part } from './part'

/** The file refers to records by name, so namesakes are told apart as `data`, `data 2`… */
export function distinctNames(records: readonly { id: Id; name: string }[]): Map<Id, string> {
  const taken = new Set(records.map(({ name }) => name))
  const lastCount = new Map<string, number>()
  return new Map(
    records.map(({ id, name }) => {
      let count = lastCount.get(name)
      let distinct = name
      if (count !== undefined) while (taken.has(distinct)) distinct = `${name} ${++count}`
      lastCount.set(name, count ?? 1)
      taken.add(distinct)
      return [id, distinct]
    }),
  )
}

/** The record that `reference` names. */
export function namedIn(
  records: readonly { id: Id; name: string }[],
  reference: Part,
  whenUnknown: 'exchange.unknownDataset' | 'exchange.unknownClassifier',
): Id {
  if (!reference.given) reference.expected('exchange.aText')
  const name = reference.text()
  const [record, namesake] = records.filter((other) => other.name === name)
  if (namesake) reference.refuse('exchange.repeatedName', { name })
  return record?.id ?? reference.refuse(whenUnknown, { name })
}
