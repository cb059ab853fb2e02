import { EMPTY, TEXT, textAt } from '../chunk'
import { declaredMissing, eachPart } from '../columns'
import type { Column, Table } from '../model'
import { meansMissing, readNumber } from '../number'
import { tidyText } from '../text'

/** A formula's value is a number whatever its type: a date counts days, and a text is its place among the `Words`. NaN is missing. */
export type ValueType = 'number' | 'date' | 'text'

export class Words {
  readonly texts: string[] = []
  readonly #places = new Map<string, number>()

  placeOf(text: string): number {
    let place = text === '' ? NaN : this.#places.get(text)
    if (place === undefined) this.#places.set(text, (place = this.texts.push(text) - 1))
    return place
  }
}

export function remembering<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result>()
  return (key) => {
    let result = known.get(key)
    if (result === undefined) known.set(key, (result = compute(key)))
    return result
  }
}

/** A cell's tidy text, which is empty where the cell is missing. */
export function textReader(column: Column): (cell: string) => string {
  const isDeclared = declaredMissing(column)
  const isMeasured = column.kind === 'number' || column.kind === 'date'
  const { kind, missing, decimal } = column
  const placeholders = kind === 'number' ? missing.map((text) => readNumber(text, decimal)) : []
  const isPlaceholder = (cell: string) => placeholders.some((value) => value === readNumber(cell, decimal))
  return (cell) => (isDeclared(cell) || isPlaceholder(cell) || (isMeasured && meansMissing(cell)) ? '' : tidyText(cell))
}

/** A number for each cell that is not missing, worked out once for each distinct text. */
export function mapCells(table: Table, column: number, valueOf: (text: string) => number): Float64Array {
  const read = textReader(table.columns[column])
  const ofCell = remembering((cell: string) => {
    const text = read(cell)
    return text === '' ? NaN : valueOf(text)
  })
  const values = new Float64Array(table.rows)
  eachPart(table, column, (part, firstRow) => {
    const ofTexts = new Float64Array(part.texts.map(ofCell))
    const { codes } = part
    for (let row = 0; row < codes.length; row++) {
      const code = codes[row]
      if (code >= TEXT) values[firstRow + row] = ofTexts[code - TEXT]
      else values[firstRow + row] = code === EMPTY ? NaN : ofCell(textAt(part, row))
    }
  })
  return values
}
