import { sum } from 'd3-array'
import type { Labelled } from '../strata'
import { type Inspected } from './sample'

const MOST_CELLS = 100_000

/** The chance that two rows have the same value. */
function chanceOfTie({ tally }: Inspected): number {
  const counts = [...tally.values()].map((byClass) => sum(byClass))
  return sum(counts.map((count) => count ** 2)) / sum(counts) ** 2
}

/** About a `share` of the rows, picked by their value, so that a row's copies are picked with it. */
function pickedBy(column: Inspected, rows: Uint32Array, share: number): number[] {
  const picked: number[] = []
  for (let index = 0; index < rows.length; index++) {
    const spread = column.valueAt(rows[index]) * 618.033988749895 + 0.5
    if (spread - Math.floor(spread) < share) picked.push(rows[index])
  }
  return picked
}

/** The share of rows that repeat an earlier one, or 0 where chance could explain them, as in a table of a few categories. */
export function shareRepeated(columns: readonly Inspected[], { labels, rows }: Labelled): number {
  const ties = columns.map(chanceOfTie)
  const finest = columns[ties.indexOf(Math.min(...ties))]
  if (!finest || Math.min(...ties) > 0.05) return 0

  const most = Math.max(500, MOST_CELLS / columns.length)
  const share = most / rows.length
  const firstOf = new Map<string, number>()
  const copied = new Set<number>()
  const picked = share < 1 ? pickedBy(finest, rows, share) : rows
  let [repeats, conflicts] = [0, 0]
  for (const row of picked) {
    const key = columns.map((column) => column.valueAt(row)).join()
    const first = firstOf.get(key)
    if (first === undefined) firstOf.set(key, row)
    else if (labels[first] !== labels[row]) conflicts++
    else {
      repeats++
      copied.add(first)
    }
  }
  const byChance = ties.reduce((product, tie) => product * tie, (picked.length * rows.length) / 2)
  // Rows that are alike by chance often differ in class. Copies do not.
  const areCopies = copied.size >= Math.max(5, picked.length / 100, 100 * byChance) && conflicts <= repeats / 10
  return areCopies ? repeats / picked.length : 0
}
