import { sum } from 'd3-array'
import type { Cases } from '../cases'
import type { FeatureKind } from '../model'
import { spreadSample, type Labelled } from '../strata'

/** A feature's column as numbers: amounts, or places in `levels`. NaN is missing. */
export interface Inspected {
  name: string
  levels: readonly string[] | null
  valueAt(row: number): number
  /** The sample's rows, counted by value and then by class. */
  tally: Map<number, number[]>
}

const MOST_CELLS = 100_000
const [FEWEST_ROWS, MOST_ROWS] = [500, 5000]

/** Up to an equal number of rows from each class, so that a rare one is seen as well as a common one. */
export function sampleOf(data: Labelled, columns: number): Uint32Array {
  const size = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, MOST_CELLS / columns))
  return data.rows.length <= size ? data.rows : spreadSample(data, () => size / data.classes.length, 1)
}

function readerOf(cases: Cases, name: string, kind: FeatureKind): Pick<Inspected, 'levels' | 'valueAt'> {
  if (kind === 'categorical') {
    const { codes, levels } = cases.categories(name)
    return { levels, valueAt: (row) => (codes[row] < 0 ? NaN : codes[row]) }
  }
  if (kind === 'text') {
    // Of free text, all that counts here is whether there is any.
    const texts = cases.texts(name)
    return { levels: ['text'], valueAt: (row) => (texts[row].trim() === '' ? NaN : 0) }
  }
  const numbers = cases.numbers(name, () => {})
  return { levels: null, valueAt: (row) => numbers[row] }
}

export function inspect(cases: Cases, name: string, kind: FeatureKind, { classes, labels, rows }: Labelled): Inspected {
  const reader = readerOf(cases, name, kind)
  const tally = new Map<number, number[]>()
  for (const row of rows) {
    const value = reader.valueAt(row)
    let counts = tally.get(value)
    if (!counts) tally.set(value, (counts = classes.map(() => 0)))
    counts[labels[row]]++
  }
  return { name, ...reader, tally }
}

/** How often each value stands in the sample, without the missing ones. */
export function frequenciesOf({ tally }: Inspected): Map<number, number> {
  const frequencies = new Map<number, number>()
  for (const [value, counts] of tally) if (!Number.isNaN(value)) frequencies.set(value, sum(counts))
  return frequencies
}
