import { sum } from 'd3-array'
import type { Message } from '../../message'
import type { Table } from '../model'
import { someOf } from '../some-of'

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

/** The values that a step did not find: the outcome's figures, and the commonest for a sentence. */
export function unlistedOf<Lost extends { rows: number }>(lost: Lost[], textOf: (each: Lost) => string) {
  const commonest = lost.toSorted((a, b) => b.rows - a.rows).slice(0, MOST_LISTED)
  const unlisted = commonest.map((each) => ({ value: textOf(each), rows: each.rows }))
  return {
    found: { unmatched: sum(lost, ({ rows }) => rows), unlisted, unlistedCount: lost.length },
    values: someOf(
      unlisted.map(({ value }) => value),
      { count: lost.length },
    ),
  }
}
