import { rowsByClass, type Labelled } from '../strata'
import type { Sample } from './kind'

/** With fewer rows of a class in each part, keeping their figures costs more than counting again. */
export const ROWS_TO_KEEP = 1000

/** For `Sample.partsOf`. The parts together hold just the `rows`. */
export function partsByClass(data: Labelled, parts: readonly Uint32Array[]): Sample['partsOf'] {
  if (parts.length === 0 || data.rows.length < ROWS_TO_KEEP * data.classes.length * parts.length) return undefined
  const grouped = parts.map((rows) => rowsByClass({ ...data, rows }))
  return data.classes.map((_, label) => grouped.map((rowsOf) => rowsOf[label]))
}

/** Gives the figures of each class, part by part. A part is visited once, however many samples it is in. */
export function byPart<Figures>(figuresOf: (rows: Uint32Array) => Figures): (sample: Sample) => Figures[][] {
  const known = new WeakMap<Uint32Array, Figures>()
  function kept(rows: Uint32Array): Figures {
    const figures = known.get(rows) ?? figuresOf(rows)
    known.set(rows, figures)
    return figures
  }
  return ({ rowsOf, partsOf }) => partsOf?.map((parts) => parts.map(kept)) ?? rowsOf.map((rows) => [figuresOf(rows)])
}
