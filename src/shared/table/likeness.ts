import { bisectRight, max, range, sum } from 'd3-array'
import { findColumn } from './columns'
import type { Table } from './model'
import { countsOf, sortedNumbersOf } from './spread'
import { foldText } from './text'

/** A name of the past, and the new one that seems to mean the same. */
export interface Suggestion {
  from: string
  to: string
  /** What speaks for it. Only where both do may it be offered as already chosen. */
  by: 'name' | 'contents' | 'both'
}

/** Each from 0 to 1. */
interface Likeness {
  name: number
  contents: number
}

const ALIKE = { name: 0.5, contents: 0.8 }
/** A match must be this much better than any rival for either of its names. */
const LEAD = 0.1
/** With more names than this on a side, it is another table and not a renaming. */
const MOST_COMPARED = 200
const QUANTILES = 50
const MOST_LEVELS = 1000

/** Dice's coefficient of pairs of letters. A name that holds the other, as “annual income” does “income”, is alike too. */
function nameLikeness(...names: [string, string]): number {
  const [a, b] = names.map((name) => foldText(name).replace(/[^\p{L}\p{N}]/gu, '')).sort((x, y) => x.length - y.length)
  if (a === b) return Number(a !== '')
  const [first, second] = [a, b].map(
    (text) => new Set(range(text.length + 1).map((at) => ` ${text} `.slice(at, at + 2))),
  )
  const dice = (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size)
  const isWord = a.length >= (/\p{sc=Han}/u.test(a) ? 2 : 3)
  return isWord && b.includes(a) ? Math.max(dice, 0.7) : dice
}

/** The pairs that are clearly each other's best. */
function paired(gone: readonly string[], added: readonly string[], contentsOf: (from: number, to: number) => number) {
  if (Math.max(gone.length, added.length) > MOST_COMPARED) return []
  const score = ({ name, contents }: Likeness) => (name >= ALIKE.name ? name : 0) + contents
  const pairs = gone
    .flatMap((from, i) =>
      added.map((to, j) => ({ from, to, name: nameLikeness(from, to), contents: contentsOf(i, j) })),
    )
    .sort((a, b) => score(b) - score(a))
  const [byOld, byNew] = [Map.groupBy(pairs, ({ from }) => from), Map.groupBy(pairs, ({ to }) => to)]
  const found: Suggestion[] = []
  const taken = new Set<string>()
  const isOpen = ({ from, to }: { from: string; to: string }) => !taken.has(from) && !taken.has(to)
  for (const pair of pairs) {
    const { from, to, name, contents } = pair
    if (!isOpen(pair) || (name < ALIKE.name && contents < ALIKE.contents)) continue
    const rivals = [byOld.get(from), byNew.get(to)].flatMap(
      (all) => all?.find((each) => each !== pair && isOpen(each)) ?? [],
    )
    if (rivals.some((rival) => score(pair) - score(rival) < LEAD)) continue
    found.push({ from, to, by: name < ALIKE.name ? 'contents' : contents < ALIKE.contents ? 'name' : 'both' })
    taken.add(from).add(to)
  }
  return found
}

/** The first chunk is sample enough, and keeps the work the same for any number of rows. */
const topOf = (table: Table): Table => ({
  ...table,
  chunks: table.chunks.slice(0, 1),
  rows: table.chunks[0]?.rows ?? 0,
})

function quantilesOf(sorted: Float64Array): number[] {
  const count = Math.min(QUANTILES, sorted.length)
  return range(count).map((nth) => sorted[Math.floor(((nth + 0.5) * sorted.length) / count)])
}

/** The Kolmogorov–Smirnov distance. */
function distanceOf(a: number[], b: number[]): number {
  if (a.length === 0 || b.length === 0) return 1
  return max([...a, ...b], (x) => Math.abs(bisectRight(a, x) / a.length - bisectRight(b, x) / b.length)) ?? 1
}

function profileOf(whole: Table, name: string) {
  const [table, column] = [topOf(whole), findColumn(whole, name)]
  const counts = countsOf(table, column)
  const sorted = sortedNumbersOf(table, column)
  return {
    kind: table.columns[column].kind,
    counts: new Map([...counts].slice(0, MOST_LEVELS)),
    quantiles: quantilesOf(sorted),
    nonZero: quantilesOf(sorted.filter((value) => value !== 0)),
  }
}
type Profile = ReturnType<typeof profileOf>

/** For numbers, 1 less their distance. For categories, the share of rows that they have in common. */
function contentLikeness(past: Profile, now: Profile): number {
  if (past.kind === 'date' || past.kind === 'identifier' || past.kind === 'text')
    return past.kind === now.kind ? ALIKE.contents : 0
  if (past.kind === 'category') {
    const common = sum(past.counts, ([key, { share }]) => Math.min(share, now.counts.get(key)?.share ?? 0))
    // Its values may have been renamed with it.
    const [a, b] = [past, now].map(({ counts }) => [...counts.values()].map(({ share }) => share).sort((x, y) => y - x))
    const shape = now.kind === 'category' && a.length === b.length ? sum(a, (share, nth) => Math.min(share, b[nth])) : 0
    return Math.max(common, shape >= 0.9 ? ALIKE.contents : 0)
  }
  // Any two columns that are mostly 0 are close, whatever else they hold.
  return 1 - Math.max(distanceOf(past.quantiles, now.quantiles), distanceOf(past.nonZero, now.nonZero))
}

export const likelyNames = (gone: string[], added: string[]): Suggestion[] => paired(gone, added, () => 0)

/** Which of the columns `added` in `now` may be those that are `gone` from the `past`. */
export function likelyColumns(past: Table | undefined, gone: string[], now: Table, added: string[]): Suggestion[] {
  if (!past) return likelyNames(gone, added)
  const [old, fresh]: Profile[][] = [[], []]
  return paired(gone, added, (i, j) =>
    contentLikeness((old[i] ??= profileOf(past, gone[i])), (fresh[j] ??= profileOf(now, added[j]))),
  )
}

interface Share {
  name: string
  share: number
}

/** Which new categories of a column may be those that are gone. A share that is not known is NaN. */
export function likelyValues(gone: readonly Share[], added: readonly Share[]): Suggestion[] {
  const names = (values: readonly Share[]) => values.map(({ name }) => name)
  const ratio = (a: number, b: number) => Math.min(a, b) / Math.max(a, b) || 0
  const found = paired(names(gone), names(added), (i, j) => Math.sqrt(ratio(gone[i].share, added[j].share)))
  // “Paid” and “Not paid” are spelt alike, so a category is never chosen for the user.
  return found.map((each) => (each.by === 'both' ? { ...each, by: 'name' } : each))
}
