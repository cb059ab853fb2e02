import { newId } from '../../id'
import { codesType, EMPTY, SHORTEST, TEXT } from '../chunk'
import { eachPart } from '../columns'
import type { ChunkColumn, Column, Table } from '../model'

// Tables made from tables. Whatever a step leaves alone is shared, not copied.

export function numberPart(values: Float64Array): ChunkColumn {
  const [codes, numbers] = [new Uint8Array(values.length), new Float64Array(values.length)]
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue
    codes[row] = SHORTEST
    numbers[row] = values[row] + 0
  }
  return { codes, numbers, texts: [] }
}

export const emptyPart = (rows: number): ChunkColumn => ({ codes: new Uint8Array(rows), numbers: null, texts: [] })

/** The cells of a part at these places, with only the texts that they use. A place that is not 0 or more gives an empty cell. */
export function cellsAt(from: ChunkColumn, places: ArrayLike<number>): ChunkColumn {
  const count = places.length
  const codes = new (codesType(Math.min(from.texts.length, count)))(count)
  const numbers = from.numbers && new Float64Array(count)
  const texts: string[] = []
  const renumbered = new Uint32Array(from.texts.length)
  for (let row = 0; row < count; row++) {
    const place = places[row]
    const code = place >= 0 ? from.codes[place] : EMPTY
    if (code >= TEXT) codes[row] = renumbered[code - TEXT] ||= TEXT + texts.push(from.texts[code - TEXT]) - 1
    else if (code !== EMPTY && numbers && from.numbers) {
      codes[row] = code
      numbers[row] = from.numbers[place]
    }
  }
  const Narrowest = codesType(texts.length)
  return { codes: codes instanceof Narrowest ? codes : new Narrowest(codes), numbers, texts }
}

/** `partFor` gives a new column's cells from row `start` up to `end`. */
export function withColumn(table: Table, column: Column, partFor: (start: number, end: number) => ChunkColumn): Table {
  let end = 0
  const chunks = table.chunks.map(({ rows, columns }) => ({
    id: newId(),
    rows,
    columns: [...columns, partFor(end, (end += rows))],
  }))
  return { columns: [...table.columns, column], rows: table.rows, chunks }
}

export const onlyColumns = ({ columns, rows, chunks }: Table, places: readonly number[]): Table => ({
  columns: places.map((place) => columns[place]),
  rows,
  chunks: chunks.map((chunk) => ({ id: newId(), rows: chunk.rows, columns: places.map((at) => chunk.columns[at]) })),
})

function rowsAt({ codes: fromCodes, numbers: fromNumbers, texts }: ChunkColumn, places: Int32Array): ChunkColumn {
  const codes = new (codesType(texts.length))(places.length)
  for (let row = 0; row < places.length; row++) codes[row] = fromCodes[places[row]]
  if (!fromNumbers) return { codes, numbers: null, texts }
  const numbers = new Float64Array(places.length)
  for (let row = 0; row < places.length; row++) numbers[row] = fromNumbers[places[row]]
  return { codes, numbers, texts }
}

/** The table with only these rows, which are in order. */
export function onlyRows(table: Table, kept: Int32Array): Table {
  let [end, next] = [0, 0]
  const chunks = table.chunks.flatMap((chunk) => {
    const [start, first] = [end, next]
    end += chunk.rows
    while (next < kept.length && kept[next] < end) next++
    if (next - first === chunk.rows) return [chunk]
    if (next === first) return []
    const places = new Int32Array(next - first)
    for (let row = 0; row < places.length; row++) places[row] = kept[first + row] - start
    return [{ id: newId(), rows: places.length, columns: chunk.columns.map((part) => rowsAt(part, places)) }]
  })
  return { columns: table.columns, rows: kept.length, chunks }
}

/** A column's parts as one. A text may be in it more than once. */
export function wholeColumn(table: Table, column: number): ChunkColumn {
  const parts = table.chunks.map(({ columns }) => columns[column])
  const codes = new Uint32Array(table.rows)
  const numbers = parts.some((part) => part.numbers) ? new Float64Array(table.rows) : null
  let earlierTexts = 0
  eachPart(table, column, (part, firstRow) => {
    part.codes.forEach((code, row) => (codes[firstRow + row] = code >= TEXT ? code + earlierTexts : code))
    if (part.numbers) numbers?.set(part.numbers, firstRow)
    earlierTexts += part.texts.length
  })
  return { codes, numbers, texts: parts.flatMap(({ texts }) => texts) }
}
