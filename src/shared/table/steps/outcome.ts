import { message, type Message } from '../../message'
import type { Categories } from '../columns'
import type { Table } from '../model'
import { excerpt } from '../text'

export interface Outcome {
  /** `waiting` is a step after one that `failed`. */
  state: 'done' | 'off' | 'failed' | 'waiting'
  /** The table's rows after the step. */
  rows: number
  /** Rows that were given a value, regrouped, matched, removed or appended. */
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

/** How many rows have a level that is found, and which levels are not. */
export function tally({ codes, levels }: Categories, isFound: (level: number) => boolean) {
  const counts = new Int32Array(levels.length + 1)
  for (let row = 0; row < codes.length; row++) counts[codes[row] + 1]++
  const lost = levels.flatMap((value, level) => (isFound(level) ? [] : [{ value, rows: counts[level + 1] }]))
  const unlisted = lost.sort((a, b) => b.rows - a.rows).slice(0, MOST_LISTED)
  const unmatched = lost.reduce((total, { rows }) => total + rows, 0)
  return {
    blank: counts[0],
    found: { affected: codes.length - counts[0] - unmatched, unmatched, unlisted, unlistedCount: lost.length },
    values: quotedList(
      unlisted.map(({ value }) => value),
      lost.length,
    ),
  }
}
