import { EMPTY, FIXED, SHORTEST, TEXT, textAt } from '../chunk'
import { eachPart } from '../columns'
import type { Table } from '../model'
import { foldText } from '../text'

/** Equal for cells of one category. A whole number stays a number, so that a million identifiers need no text. */
export type Key = string | number

const LONGEST_NUMBER = 1e15

export function keyOf(text: string): Key {
  const folded = foldText(text)
  return /^(?:0|[1-9]\d{0,14})$/.test(folded) ? Number(folded) : folded
}

const UNSEEN = -(2 ** 31)

/** For each row, what `placeFor` makes of its key, or -1 where that is missing. It must give a key the same place each time. */
export function placesByKey(table: Table, column: number, placeFor: (key: Key, row: number) => number): Int32Array {
  const missing = new Set(['', ...table.columns[column].missing].map(keyOf))
  const placeOf = (key: Key, row: number) => (missing.has(key) ? -1 : placeFor(key, row))
  const places = new Int32Array(table.rows)
  eachPart(table, column, (part, firstRow) => {
    const { codes, numbers, texts } = part
    const byCode = new Int32Array(TEXT + texts.length).fill(UNSEEN)
    for (let row = 0, at = firstRow; row < codes.length; row++, at++) {
      const code = codes[row]
      if (byCode[code] !== UNSEEN) places[at] = byCode[code]
      else if (code >= TEXT || code === EMPTY || !numbers)
        places[at] = byCode[code] = placeOf(keyOf(textAt(part, row)), at)
      else {
        const number = numbers[row]
        const isWhole =
          (code === FIXED || code === SHORTEST) && Number.isInteger(number) && number >= 0 && number < LONGEST_NUMBER
        places[at] = placeOf(isWhole ? number : keyOf(textAt(part, row)), at)
      }
    }
  })
  return places
}

/** For each row the first that has its key, or -1 where that is missing; and the same by key. */
export function firstRowsOf(table: Table, column: number): { byRow: Int32Array; byKey: Map<Key, number> } {
  const byKey = new Map<Key, number>()
  const byRow = placesByKey(table, column, (key, row) => {
    const first = byKey.get(key)
    if (first === undefined) byKey.set(key, row)
    return first ?? row
  })
  return { byRow, byKey }
}
