import type { StepOf } from '@shared/table/steps/schema'
import { foldText, tidyText } from '@shared/table/text'

type Mapping = StepOf<'recode'>['map']

export interface Value {
  value: string
  /** The value folded, as a step compares it. */
  key: string
  rows: number
}

/** The groups' names, where null makes its values missing, and each grouped value by its key. */
export interface Grouping {
  names: readonly (string | null)[]
  members: ReadonlyMap<string, { value: string; group: number }>
}

/** Missing is always the first group. `usual` are the groups to start with where there are none. */
export function groupingOf(map: Mapping, usual: readonly string[]): Grouping {
  const names = [...new Set([null, ...(map.length > 0 ? map.map(({ to }) => to) : usual)])]
  const places = new Map(names.map((name, group) => [name, group]))
  return {
    names,
    members: new Map(map.map(({ from, to }) => [foldText(from), { value: from, group: places.get(to) ?? 0 }])),
  }
}

export function mappingOf({ names, members }: Grouping): Mapping {
  const tidy = names.map((name) => name && tidyText(name))
  return [...members.values()]
    .sort((a, b) => a.group - b.group)
    .map(({ value, group }) => ({ from: value, to: tidy[group] }))
}

/** With no `group`, the values are in none again. */
export function moved(grouping: Grouping, values: readonly Value[], group?: number): Grouping {
  const members = new Map(grouping.members)
  for (const { key, value } of values) {
    if (group === undefined) members.delete(key)
    else members.set(key, { value, group })
  }
  return { ...grouping, members }
}

/** The values of each group, and under -1 those in none. One that only an earlier file had stays, with no rows. */
export function sorted({ members }: Grouping, values: readonly Value[]): Map<number, Value[]> {
  const present = new Set(values.map(({ key }) => key))
  const absent = [...members].filter(([key]) => !present.has(key)).map(([key, { value }]) => ({ key, value, rows: 0 }))
  return Map.groupBy([...values, ...absent], ({ key }) => members.get(key)?.group ?? -1)
}
