import type { StepOf } from './schema'

// Values are kept by group, since a record for each of thousands is slow to copy to the worker and the store.

export type Groups = StepOf<'recode'>['groups']

/** A value, and the name of its group. */
export type Member = [value: string, group: string | null]

export const membersOf = (groups: Groups): Member[] =>
  groups.flatMap(({ name, values }) => values.map((value): Member => [value, name]))

export const groupsOf = (members: Iterable<Member>): Groups =>
  Array.from(
    Map.groupBy(members, ([, group]) => group),
    ([name, own]) => ({ name, values: own.map(([value]) => value) }),
  )
