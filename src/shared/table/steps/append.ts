import { newId } from '../../id'
import { LIMITS } from '../../limits'
import { message, refuse } from '../../message'
import { declaredMissing, findColumn } from '../columns'
import { cellsOf, partOf } from '../edits'
import type { Cell, ChunkColumn, Column, Table } from '../model'
import { readNumber } from '../number'
import { someOf } from '../some-of'
import { dateText, dependsOnOrder, ordersOf, serialReadings } from './dates'
import type { Result } from './outcome'
import { emptyPart } from './parts'
import { remembering } from './values'

/** A file's order of day and month, if the other file cannot be in it. It would be lost among the other's rows. */
function orderOfItsOwn(from: Table, beside: Table, name: string): number | undefined {
  if (findColumn(beside, name) < 0) return undefined
  const [own, others] = [from, beside].map((table) => ordersOf(table, findColumn(table, name)))
  return own.length === 1 && !others.includes(own[0]) ? own[0] : undefined
}

/** Rewrites a column's cells so that they mean the same under the settings of the column that they join. */
function rewriter(from: Table, beside: Table, place: number, joined: Column): (part: ChunkColumn) => ChunkColumn {
  const column = from.columns[place]
  const isMissing = declaredMissing(column)
  const hasOwnMissing = column.missing.some((text) => !joined.missing.includes(text))
  const swapsMarks = column.decimal !== joined.decimal && (column.kind === 'number' || joined.kind === 'number')
  const order = joined.kind === 'date' ? orderOfItsOwn(from, beside, joined.name) : undefined
  const rewrite = remembering((cell: Cell): Cell => {
    if (isMissing(String(cell))) return null
    if (typeof cell !== 'string') return cell
    if (order !== undefined && dependsOnOrder(cell)) {
      const time = /[ T]\d\d?:\d\d.*/.exec(cell)?.[0] ?? ''
      const date = dateText(serialReadings(cell)[order])
      return date ? date + time : cell
    }
    const isNumber = (mark: Column['decimal']) => !Number.isNaN(readNumber(cell, mark))
    if (!swapsMarks || !(isNumber('.') || isNumber(','))) return cell
    return cell.replace(/(?<=\d)[.,]|[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'))
  })
  return (part) => (hasOwnMissing || swapsMarks || order !== undefined ? partOf(cellsOf(part).map(rewrite)) : part)
}

/** `columns` are those of either table, matched by name. */
export function append(table: Table, other: Table, name: string, columns: Column[]): Result {
  const rows = table.rows + other.rows
  if (rows > LIMITS.rows) refuse('table.tooManyRows', { limit: LIMITS.rows })
  const chunks = [table, other].flatMap((from) => {
    const parts = columns.map((column) => {
      const place = findColumn(from, column.name)
      return { place, rewrite: place < 0 ? undefined : rewriter(from, from === table ? other : table, place, column) }
    })
    return from.chunks.map((chunk) => ({
      id: newId(),
      rows: chunk.rows,
      columns: parts.map(({ place, rewrite }) => rewrite?.(chunk.columns[place]) ?? emptyPart(chunk.rows)),
    }))
  })
  const warnings = (
    [
      [other, 'notInOther'],
      [table, 'onlyInOther'],
    ] as const
  ).flatMap(([from, key]) => {
    const lacking = columns.flatMap((column) => (findColumn(from, column.name) < 0 ? column.name : []))
    return lacking.length > 0 ? message(`stepProblem.${key}`, { table: name, names: someOf(lacking) }) : []
  })
  return { table: { columns, rows, chunks }, affected: other.rows, warnings }
}
