import { bisectLeft, range, transpose } from 'd3-array'
import { rowsByClass, type Labelled } from '../strata'
import type { Sample } from './kind'

/** With fewer rows of a class in each part, keeping their figures costs more than counting again. */
export const ROWS_TO_KEEP = 1000

/** Of the table's rows: so many numbers stay in the processor's cache while every part takes its own. */
const STRETCH = 2 ** 16

const stretched = new WeakMap<Uint32Array, Uint32Array[]>()

function stretchesOf(rows: Uint32Array, count: number, length: number): Uint32Array[] {
  const startOf = (nth: number) => bisectLeft(rows, Math.ceil((nth * length) / count))
  const known = stretched.get(rows)
  const stretches =
    known?.length === count ? known : range(count).map((nth) => rows.subarray(startOf(nth), startOf(nth + 1)))
  stretched.set(rows, stretches)
  return stretches
}

/** For `Sample.partsOf`. The parts together hold just the `rows`, each in the table's order. */
export function partsByClass(data: Labelled, parts: readonly Uint32Array[]): Sample['partsOf'] {
  const { classes, labels, rows } = data
  const room = Math.floor(rows.length / (ROWS_TO_KEEP * classes.length * parts.length))
  if (parts.length === 0 || room === 0) return undefined
  const count = Math.min(room, Math.ceil(labels.length / STRETCH))
  const grouped = parts.map((part) =>
    rowsByClass({ ...data, rows: part }).map((own) => stretchesOf(own, count, labels.length)),
  )
  return classes.map((_, label) => range(count).flatMap((nth) => grouped.map((byClass) => byClass[label][nth])))
}

/** Gives the figures of each class, part by part. A part is visited once, however many samples it is in. */
export function byPart<Figures>(figuresOf: (rows: Uint32Array) => Figures): (sample: Sample) => Figures[][] {
  const known = new WeakMap<Uint32Array, Figures>()
  function kept(rows: Uint32Array): Figures {
    const figures = known.get(rows) ?? figuresOf(rows)
    known.set(rows, figures)
    return figures
  }
  return ({ rowsOf, partsOf }) => {
    if (!partsOf) return rowsOf.map((rows) => [figuresOf(rows)])
    return transpose(transpose<Uint32Array>(partsOf).map((together) => together.map(kept)))
  }
}
