import { sum } from 'd3-array'
import { message, type Message } from '../../message'
import type { Table } from '../model'
import { excerpt } from '../text'

export interface Outcome {
  /** `waiting` is a step after one that `failed`. */
  state: 'done' | 'off' | 'failed' | 'waiting'
  /** The table's rows after the step. */
  rows: number
  /** Rows that were given a value, regrouped, matched, removed or appended; or columns that were dropped. */
  affected: number
  /** Rows for which a formula has no value, a recode no entry, or a lookup no match. */
  unmatched: number
  /** The commonest of the values that a recode does not list or a lookup does not find, and how many there are. */
  unlisted: { value: string; rows: number }[]
  unlistedCount: number
  /** Why it failed. */
  problem?: Message
  warnings: Message[]
}

/** What running a step gives. */
export interface Result extends Partial<Omit<Outcome, 'state' | 'rows' | 'problem'>> {
  table: Table
  /** Where rows were removed, those that are left. */
  kept?: Int32Array
}

const MOST_LISTED = 50
const MOST_NAMED = 5

/** The first few of `count` values or names, for a sentence. */
export const quotedList = (names: readonly string[], count = names.length): Message[] => [
  ...names.slice(0, MOST_NAMED).map((name) => message('tree.quoted', { name: excerpt(name) })),
  ...(count > MOST_NAMED ? [message('data.others', { count: count - MOST_NAMED })] : []),
]

/** The values that a step did not find: the outcome's figures, and the commonest for a sentence. */
export function unlistedOf<Lost extends { rows: number }>(lost: Lost[], textOf: (each: Lost) => string) {
  const commonest = lost.toSorted((a, b) => b.rows - a.rows).slice(0, MOST_LISTED)
  const unlisted = commonest.map((each) => ({ value: textOf(each), rows: each.rows }))
  return {
    found: { unmatched: sum(lost, ({ rows }) => rows), unlisted, unlistedCount: lost.length },
    values: quotedList(
      unlisted.map(({ value }) => value),
      lost.length,
    ),
  }
}
