import type { Id } from '../../id'
import { keyed, type Written } from './json-writer'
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

/** Writes each record under its distinct name, and with its own as `name` where the two differ. */
export const writeNamed = <T extends { id: Id; name: string }>(
  records: readonly T[],
  names: ReadonlyMap<Id, string>,
  write: (record: T) => Map<string, Written>,
): Written =>
  keyed(records, (record) => {
    const key = names.get(record.id)!
    return [key, key === record.name ? write(record) : write(record).set('name', record.name)]
  })

/** Gives the records read from `all` their own names back, once nothing more refers to them. */
export const withOwnNames = <T extends { name: string }>(records: readonly T[], all: Part): T[] =>
  all.keyed((key, part, position) => {
    const name = part.field('name')
    return { ...records[position], name: name.given ? name.text() : key }
  })

export type ByName = ReadonlyMap<string, readonly { id: Id }[]>

export const groupByName = (records: readonly { id: Id; name: string }[]): ByName =>
  Map.groupBy(records, ({ name }) => name)

/** The record that `reference` names. */
export function namedIn(
  records: ByName,
  reference: Part,
  whenUnknown: 'exchange.unknownDataset' | 'measure.noSuch' | 'exchange.unknownClassifier',
): Id {
  if (!reference.given) reference.expected('exchange.aText')
  const name = reference.text()
  const [record, namesake] = records.get(name) ?? []
  if (namesake) reference.refuse('exchange.repeatedName', { name })
  return record?.id ?? reference.refuse(whenUnknown, { name })
}
