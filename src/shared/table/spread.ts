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
export function countsOf(table: Table, column: number): Map<string, { name: string; count: number; share: number }> {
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
