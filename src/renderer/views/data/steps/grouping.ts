import { groupsOf, membersOf, type Groups, type Member } from '@shared/table/steps/groups'
import { foldText, tidyText } from '@shared/table/text'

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
export function groupingOf(groups: Groups, usual: readonly string[]): Grouping {
  const names = [...new Set([null, ...(groups.length > 0 ? groups.map(({ name }) => name) : usual)])]
  const places = new Map(names.map((name, group) => [name, group]))
  return {
    names,
    members: new Map(
      membersOf(groups).map(([from, to]) => [foldText(from), { value: from, group: places.get(to) ?? 0 }]),
    ),
  }
}

export function mappingOf({ names, members }: Grouping): Groups {
  const tidy = names.map((name) => name && tidyText(name))
  const inOrder = [...members.values()].sort((a, b) => a.group - b.group)
  return groupsOf(inOrder.map(({ value, group }): Member => [value, tidy[group]]))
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

/** The groups whose name is gone, and most of whose values are in a group that is new. */
export function renamedGroups(before: Groups, after: Groups): { from: string; to: string }[] {
  const [was, now] = [before, after].map((groups) => new Map(groups.map(({ name, values }) => [name, values])))
  const groupNow = new Map(membersOf(after))
  const renamed = [...was].flatMap(([from, members]) => {
    if (from === null || now.has(from)) return []
    const heirs = [...Map.groupBy(members, (each) => groupNow.get(each))]
    const [to] = heirs.find(([, { length }]) => 2 * length > members.length) ?? []
    return to && !was.has(to) ? { from, to } : []
  })
  // Of two groups that were merged, neither's losses are the new one's.
  return [...Map.groupBy(renamed, ({ to }) => to).values()].filter(({ length }) => length === 1).flat()
}
