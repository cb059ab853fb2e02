import { message } from '../../message'
import { categoriesOf } from '../columns'
import { partOf } from '../edits'
import type { Column, Table } from '../model'
import { readNumber } from '../number'
import { foldText } from '../text'
import { membersOf } from './groups'
import { unlistedOf, type Result } from './outcome'
import { cellsAt, withColumn } from './parts'
import type { StepOf } from './schema'

type Value = string | number

/** What a value becomes: null if it is to be missing, and undefined if it is not listed. Among numbers, 5.50 is 5.5. */
export function recoder({ groups }: StepOf<'recode'>, source: Column): (value: Value) => Value | null | undefined {
  // As a number, 1.5 means the same whatever the column's decimal mark.
  const cellFor = (to: string | null) =>
    to?.trim() ? (String(Number(to)) === to && Number.isFinite(Number(to)) ? Number(to) : to) : null
  const members = membersOf(groups)
  const byFolded = new Map(members.map(([from, to]) => [foldText(from), cellFor(to)]))
  function numberIn(value: Value): number {
    const own = typeof value === 'number' ? value : readNumber(value, source.decimal)
    return Number.isNaN(own) ? readNumber(String(value)) : own
  }
  const byNumber = new Map(source.kind === 'number' ? members.map(([from, to]) => [numberIn(from), cellFor(to)]) : [])
  byNumber.delete(NaN)
  return (value) => {
    const listed = byFolded.get(foldText(String(value)))
    return listed === undefined && byNumber.size > 0 ? byNumber.get(numberIn(value)) : listed
  }
}

export function recode(table: Table, step: StepOf<'recode'>, source: number, column: Column): Result {
  const { codes, levels } = categoriesOf(table, source)
  const recoded = recoder(step, table.columns[source])
  const listed = levels.map(recoded)
  const forBlank = recoded('') ?? null
  const cells = partOf([...listed.map((cell, level) => (cell === undefined ? levels[level] : cell)), forBlank])
  const places = forBlank === null ? codes : Int32Array.from(codes, (code) => (code < 0 ? levels.length : code))
  const counts = new Int32Array(levels.length + 1)
  for (let row = 0; row < codes.length; row++) counts[codes[row] + 1]++
  const lost = levels.flatMap((value, level) => (listed[level] === undefined ? { value, rows: counts[level + 1] } : []))
  const { found, values } = unlistedOf(lost, ({ value }) => value)
  return {
    ...found,
    affected: table.rows - found.unmatched - (forBlank === null ? counts[0] : 0),
    table: withColumn(table, column, (start, end) => cellsAt(cells, places.subarray(start, end))),
    warnings: found.unmatched > 0 ? [message('stepProblem.unlisted', { count: found.unlistedCount, values })] : [],
  }
}
