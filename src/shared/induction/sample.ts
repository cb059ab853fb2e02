import { bisectLeft } from 'd3-array'
import { randomSource } from '../random'
import type { Steps } from '../steps'
import type { Induction } from './prepare'

const MOST_ROWS = 100_000
const MOST_CELLS = 4_000_000

/** The cases that one tree learns from, counted from 0. */
export interface Sample {
  classCount: number
  labels: Int32Array
  columns: SampleColumn[]
}

interface SampleColumn {
  values: Float64Array
  /** Its different values, ascending. */
  distinct: Float64Array
  /** The cases that have a value, by that value. Null for a categorical column. */
  order: Uint32Array | null
}

/** Selection sampling: each row is as likely as any other, and the same rows always give the same sample. */
function drawRows(rows: Uint32Array, size: number): Uint32Array {
  if (rows.length <= size) return rows
  const random = randomSource(1)
  let wanted = size
  return rows.filter((_, index) => random() * (rows.length - index) < wanted && wanted-- > 0)
}

/** A counting sort on ranks, several times faster than a sort that calls a comparison. */
function sortColumn(values: Float64Array, numeric: boolean): SampleColumn {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort()
  const distinct = sorted.filter((value, index) => value !== sorted[index - 1])
  if (!numeric) return { values, distinct, order: null }
  const order = new Uint32Array(sorted.length)
  const taken = new Uint32Array(sorted.length)
  values.forEach((value, index) => {
    if (Number.isNaN(value)) return
    const first = bisectLeft(sorted, value)
    order[first + taken[first]++] = index
  })
  return { values, distinct, order }
}

/** At most 100,000 rows and 4,000,000 cells, which bounds the time and memory that a tree takes. */
export function* takeSample({ classes, labels, features, values }: Induction, offered: Uint32Array): Steps<Sample> {
  const rows = drawRows(offered, Math.min(MOST_ROWS, Math.floor(MOST_CELLS / features.length)))
  const columns: SampleColumn[] = []
  for (const [feature, { levels }] of features.entries()) {
    yield feature / features.length
    const column = values[feature]
    columns.push(
      sortColumn(
        new Float64Array(rows).map((row) => column[row]),
        levels === null,
      ),
    )
  }
  return { classCount: classes.length, labels: new Int32Array(rows).map((row) => labels[row]), columns }
}
