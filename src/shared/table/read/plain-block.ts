import { ChunkBuilder, EMPTY, EXACT_DIGITS, TEXT, type ColumnBuilder } from '../chunk'
import type { Chunk } from '../model'
import { isFilled } from './header'
import type { Block } from './layout'
import type { BlockJob } from './parse-block'
import { textOfBytes } from './text-blocks'

// As literals, which the compiler can fold into the loops.
const LINE_END = 0x0a
const MINUS = 0x2d
const POINT = 0x2e
const ZERO = 0x30
const NINE = 0x39
const SLOT_BITS = 14

/** Where texts were last met, by a hash of their column and bytes, so that one that comes again needs no string. */
class RecentTexts {
  /** Four figures a slot: the column, the text's start and length, and its code. */
  readonly #slots = new Int32Array(4 << SLOT_BITS)
  readonly #bytes: Uint8Array

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes
  }

  /** False where the cell has a quote. */
  set(builder: ColumnBuilder, row: number, column: number, from: number, length: number, hash: number): boolean {
    const slots = this.#slots
    const slot = 4 * (Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS))
    if (slots[slot] !== column || slots[slot + 2] !== length) return this.#add(builder, row, column, from, length, slot)
    const bytes = this.#bytes
    const known = slots[slot + 1]
    for (let at = 0; at < length; at++)
      if (bytes[known + at] !== bytes[from + at]) return this.#add(builder, row, column, from, length, slot)
    builder.setCode(row, slots[slot + 3])
    return true
  }

  /** Apart, so that `set` is short enough to be compiled into its caller. */
  #add(builder: ColumnBuilder, row: number, column: number, from: number, length: number, slot: number): boolean {
    const text = textOfBytes(this.#bytes.subarray(from, from + length))
    builder.set(row, text)
    const code = builder.codeAt(row)
    if (code >= TEXT) this.#slots.set([column, from, length, code], slot)
    return !text.includes('"')
  }
}

/** The import's hot loop. Gives where the next row starts, or −1 where this one has a quote or is not of full width. */
function addRow(bytes: Uint8Array, start: number, separator: number, chunk: ChunkBuilder, recent: RecentTexts): number {
  const { columns, rows: row } = chunk
  let at = start
  for (let column = 0; column < columns.length; column++, at++) {
    const from = at
    const isNegative = bytes[at] === MINUS
    const first = isNegative ? ++at : at
    let byte = bytes[at]
    let digits = 0
    for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) digits = digits * 10 + (byte - ZERO)
    const whole = at - first
    const hasPoint = byte === POINT
    if (hasPoint)
      for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at]) digits = digits * 10 + (byte - ZERO)
    const decimals = hasPoint ? at - first - whole - 1 : 0

    const isNumber =
      (byte === separator || byte === LINE_END) &&
      (whole === 1 || (whole > 1 && bytes[first] !== ZERO)) &&
      (decimals > 0 || !hasPoint) &&
      whole + decimals <= EXACT_DIGITS &&
      !(isNegative && digits === 0)
    if (isNumber) columns[column].setDecimal(row, isNegative ? -digits : digits, decimals)
    else {
      let hash = column
      for (at = from; (byte = bytes[at]) !== separator && byte !== LINE_END; at++)
        hash = (Math.imul(hash, 521) + byte) | 0
      if (at > from && !recent.set(columns[column], row, column, from, at - from, hash)) return -1
    }
    if ((byte === LINE_END) !== (column === columns.length - 1)) return -1
  }
  chunk.rows++
  return at
}

function hasBlankRow({ rows, columns }: Chunk): boolean {
  const filledTexts: boolean[][] = []
  function isFilledAt(row: number, column: number): boolean {
    const { codes, texts } = columns[column]
    return codes[row] < TEXT ? codes[row] !== EMPTY : (filledTexts[column] ??= texts.map(isFilled))[codes[row] - TEXT]
  }
  for (let row = 0; row < rows; row++)
    for (let column = 0; !isFilledAt(row, column); column++) if (column === columns.length - 1) return true
  return false
}

/**
 * A short cut for the usual block, which has no quotes and no short, long or blank rows: from bytes straight to typed
 * columns. It gives just what the full parser would, or else nothing.
 */
export function plainBlock({ bytes, line, lines, separator, layout }: BlockJob): Block | undefined {
  if (!/^[\t ,;:|]$/.test(separator)) return undefined
  const skipped = Math.min(lines, Math.max(0, layout.lastHeadLine + 1 - line))
  let at = 0
  for (let count = 0; count < skipped; count++) at = bytes.indexOf(LINE_END, at) + 1
  if (textOfBytes(bytes.subarray(0, at)).includes('"')) return undefined

  const builder = new ChunkBuilder(layout.names.length, lines - skipped)
  const recent = new RecentTexts(bytes)
  while (at >= 0 && at < bytes.length) at = addRow(bytes, at, separator.charCodeAt(0), builder, recent)
  if (at < 0) return undefined
  const chunk = builder.finish()
  if (hasBlankRow(chunk)) return undefined
  const rowLines = new Uint32Array(chunk.rows)
  for (let row = 0; row < chunk.rows; row++) rowLines[row] = line + skipped + row
  return { chunk, lines: rowLines, shortLines: [], blankLines: [] }
}
