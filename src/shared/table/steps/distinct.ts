import { TEXT } from '../chunk'
import { eachPart, numbersOf } from '../columns'
import type { Table } from '../model'
import { foldText } from '../text'
import { firstRowsOf } from './keys'
import type { Result } from './outcome'
import { onlyRows } from './parts'
import { textReader, Words } from './values'

/** Lists that are equal in two rows just where the column's cells mean the same. */
function keysOf(table: Table, column: number): Float64Array[] {
  if (table.columns[column].kind !== 'number') return [new Float64Array(firstRowsOf(table, column).byRow)]
  const numbers = numbersOf(table, column)
  const [words, read] = [new Words(), textReader(table.columns[column])]
  // "about 2200" and "about 3000" are both missing as numbers, but they differ.
  const strays = new Float64Array(table.rows)
  eachPart(table, column, ({ codes, texts }, firstRow) => {
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] >= TEXT && Number.isNaN(numbers[firstRow + row]))
        strays[firstRow + row] = words.placeOf(foldText(read(texts[codes[row] - TEXT]))) + 1 || 0
    }
  })
  for (let row = 0; row < numbers.length; row++) numbers[row] = Number.isNaN(numbers[row]) ? Infinity : numbers[row] + 0
  return words.texts.length > 0 ? [numbers, strays] : [numbers]
}

/** Splits groups of rows by one more key, in a hash table. A group is known by its first row. */
function split(firsts: Int32Array, keys: Float64Array): Int32Array {
  const bits = 33 - Math.clz32(firsts.length)
  const slots = new Int32Array(2 ** bits).fill(-1)
  const halves = new Int32Array(keys.buffer)
  const mix = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value ^ (value >>> 16), 0x9e3779b1)
  function firstLike(row: number): number {
    const group = firsts[row]
    let slot = mix(mix(mix(0, group), halves[2 * row]), halves[2 * row + 1]) >>> (32 - bits)
    for (let seen; (seen = slots[slot]) >= 0; slot = (slot + 1) & (slots.length - 1))
      if (firsts[seen] === group && keys[seen] === keys[row]) return seen
    return (slots[slot] = row)
  }
  const next = new Int32Array(firsts.length)
  for (let row = 0; row < next.length; row++) next[row] = firstLike(row)
  return next
}

/** Keeps the first of the rows that are alike in every column, identifiers included. */
export function distinct(table: Table): Result {
  let firsts: Int32Array = new Int32Array(table.rows)
  for (const column of table.columns.keys()) {
    if (firsts.every((first, row) => first === row)) break
    firsts = keysOf(table, column).reduce(split, firsts)
  }
  const kept = firsts.filter((first, row) => first === row)
  return { table: onlyRows(table, kept), kept, affected: table.rows - kept.length }
}
