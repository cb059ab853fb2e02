import type { Labelled } from '../strata'
import { type Inspected } from './sample'

const MOST_CELLS = 100_000

/** The chance that two rows have the same value. */
function chanceOfTie({ tally }: Inspected): number {
  let [rows, squares] = [0, 0]
  for (const byClass of tally.values()) {
    const count = byClass.reduce((all, each) => all + each)
    rows += count
    squares += count * count
  }
  return squares / rows ** 2
}

/** Rows whose sums differ are no copies, and sums cost far less than texts. */
function withLikeSums(columns: readonly Inspected[], rows: number[]): number[] {
  const sumAt = (row: number) => columns.reduce((total, column) => total * 0.618 + (column.valueAt(row) || 0), 0)
  return [...Map.groupBy(rows, sumAt).values()].flatMap((alike) => (alike.length > 1 ? alike : []))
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
  const picked = share < 1 ? pickedBy(finest, rows, share) : [...rows]
  let [repeats, conflicts] = [0, 0]
  for (const row of withLikeSums(columns, picked)) {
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
