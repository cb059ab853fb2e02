import type { LevelCodes } from '../table/columns'
import { remembered, type Cases } from './cases'

// One loop for both would be compiled for neither kind of array.
function numbersAt(from: Float64Array, rows: Uint32Array): Float64Array {
  const to = new Float64Array(rows.length)
  for (let index = 0; index < rows.length; index++) to[index] = from[rows[index]]
  return to
}

function codesAt(from: LevelCodes, rows: Uint32Array): LevelCodes {
  const to = from instanceof Int8Array ? new Int8Array(rows.length) : new Int32Array(rows.length)
  for (let index = 0; index < rows.length; index++) to[index] = from[rows[index]]
  return to
}

/** Some rows as cases of their own, so that a fold scores no more than it tests. */
export function casesAt(cases: Cases, rows: Uint32Array): Cases {
  return {
    rows: rows.length,
    has: (name) => cases.has(name),
    numbers: remembered((name) =>
      numbersAt(
        cases.numbers(name, () => {}),
        rows,
      ),
    ),
    texts(name) {
      const all = cases.texts(name)
      return Array.from(rows, (row) => all[row])
    },
    categories: remembered((name) => {
      const { codes, levels } = cases.categories(name)
      return { codes: codesAt(codes, rows), levels }
    }),
  }
}
