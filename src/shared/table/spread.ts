import { categoriesOf, numbersOf } from './columns'
import type { Table } from './model'
import { foldText } from './text'

/** A column's numbers, rising, without the missing ones. */
export function sortedNumbersOf(table: Table, column: number): Float64Array {
  // NaN sorts last.
  const sorted = numbersOf(table, column).toSorted()
  return sorted.subarray(0, sorted.findLastIndex((value) => !Number.isNaN(value)) + 1)
}

/** Each category of a column, by its folded name, with its rows and their share of those that are filled. */
export type Counts = Map<string, { name: string; count: number; share: number }>

export type Renamed = readonly { from: string; to: string }[]

export function countsOf(table: Table, column: number): Counts {
  const { codes, levels } = categoriesOf(table, column)
  const counts = new Float64Array(levels.length)
  let filled = 0
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) continue
    counts[codes[row]]++
    filled++
  }
  return new Map(
    levels.map((name, code) => [foldText(name), { name, count: counts[code], share: counts[code] / filled }]),
  )
}

/** The past's categories under their new names, where a renaming leads from one that is gone to one that is new. */
export function asCalledNow(past: Counts, now: Counts, renamed: Renamed): Counts {
  const counts = new Map(past)
  for (const { from, to } of renamed) {
    const [old, key] = [counts.get(foldText(from)), foldText(to)]
    if (!old || now.has(foldText(from)) || counts.has(key) || !now.has(key)) continue
    counts.delete(foldText(from))
    counts.set(key, { ...old, name: to })
  }
  return counts
}
