import { newId } from '../id'
import type { Cell, Chunk, ChunkColumn, Codes } from './model'

/** Any decimal of this many digits survives the trip through a double. */
export const EXACT_DIGITS = 15
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`))

export const EMPTY = 0
/** A number that is written as `String` writes it, and means the same under either decimal mark. */
export const SHORTEST = 1
/** `FIXED + n` is a number that was written with a point and n decimals. */
export const FIXED = 2
/** `TEXT + n` is `texts[n]`. */
export const TEXT = FIXED + EXACT_DIGITS + 1

/** A cell exactly as it was written. */
export function textAt({ codes, numbers, texts }: ChunkColumn, row: number): string {
  const code = codes[row]
  if (code >= TEXT) return texts[code - TEXT]
  if (code === EMPTY || !numbers) return ''
  return code === SHORTEST ? String(numbers[row]) : numbers[row].toFixed(code - FIXED)
}

/** The narrowest array that holds the codes of a column with this many texts. */
export const codesType = (texts: number) =>
  TEXT + texts <= 2 ** 8 ? Uint8Array : TEXT + texts <= 2 ** 16 ? Uint16Array : Uint32Array

const [MINUS, POINT, ZERO, NINE] = ['-', '.', '0', '9'].map((character) => character.charCodeAt(0))

const RECENT = 128

export class ColumnBuilder {
  #codes: Codes
  #numbers: Float64Array | null = null
  readonly #texts = new Map<string, number>()

  /** Texts met lately and their codes, by a few of their characters: quicker than hashing every cell. */
  readonly #recentTexts = Array<string>(RECENT).fill('')
  readonly #recentCodes = new Uint32Array(RECENT)

  constructor(capacity: number) {
    this.#codes = new Uint8Array(capacity)
  }

  set(row: number, cell: Cell | undefined): void {
    if (typeof cell === 'string') {
      if (cell !== '' && !this.#setIfPlainNumber(row, cell)) this.#setText(row, cell)
    } else if (typeof cell === 'number' && Number.isFinite(cell)) this.#setNumber(row, cell, SHORTEST)
    else if (cell !== null && cell !== undefined) this.#setText(row, String(cell))
  }

  /** Digits and a power of ten are both exact, so their quotient is rounded correctly. */
  setDecimal(row: number, digits: number, decimals: number): void {
    this.#setNumber(row, digits / POWERS_OF_TEN[decimals], FIXED + decimals)
  }

  codeAt(row: number): number {
    return this.#codes[row]
  }

  /** For a text that the column already has. */
  setCode(row: number, code: number): void {
    this.#codes[row] = code
  }

  finish(rows: number): ChunkColumn {
    const isFull = rows === this.#codes.length
    return {
      codes: isFull ? this.#codes : this.#codes.slice(0, rows),
      numbers: isFull ? this.#numbers : (this.#numbers?.slice(0, rows) ?? null),
      texts: [...this.#texts.keys()],
    }
  }

  #setIfPlainNumber(row: number, text: string): boolean {
    const start = text.charCodeAt(0) === MINUS ? 1 : 0
    let digits = 0
    let point = -1
    for (let at = start; at < text.length; at++) {
      const character = text.charCodeAt(at)
      if (character >= ZERO && character <= NINE) digits = digits * 10 + (character - ZERO)
      else if (character === POINT && point < 0) point = at
      else return false
    }
    const whole = (point < 0 ? text.length : point) - start
    const decimals = point < 0 ? 0 : text.length - point - 1
    const padded = whole > 1 && text.charCodeAt(start) === ZERO
    if (whole === 0 || padded || point === text.length - 1 || (start === 1 && digits === 0)) return false

    if (whole + decimals <= EXACT_DIGITS) {
      this.setDecimal(row, start === 1 ? -digits : digits, decimals)
      return true
    }
    const value = Number(text)
    if (decimals <= 3 || String(value) !== text) return false
    this.#setNumber(row, value, SHORTEST)
    return true
  }

  #setNumber(row: number, value: number, code: number): void {
    this.#numbers ??= new Float64Array(this.#codes.length)
    this.#numbers[row] = value
    this.#codes[row] = code
  }

  #setText(row: number, text: string): void {
    const last = text.length - 1
    const slot = (text.charCodeAt(last) + 10 * text.charCodeAt(last >> 1) + 31 * text.charCodeAt(0) + last) % RECENT
    if (this.#recentTexts[slot] !== text) {
      this.#recentTexts[slot] = text
      this.#recentCodes[slot] = this.#texts.get(text) ?? this.#addText(text)
    }
    this.#codes[row] = this.#recentCodes[slot]
  }

  #addText(text: string): number {
    const code = TEXT + this.#texts.size
    this.#texts.set(text, code)
    const Wide = codesType(this.#texts.size)
    if (Wide.BYTES_PER_ELEMENT > this.#codes.BYTES_PER_ELEMENT) this.#codes = new Wide(this.#codes)
    return code
  }
}

/** Turns up to `capacity` rows into typed columns. Short rows end in empty cells. */
export class ChunkBuilder {
  rows = 0
  readonly columns: ColumnBuilder[]

  constructor(width: number, capacity: number) {
    this.columns = Array.from({ length: width }, () => new ColumnBuilder(capacity))
  }

  add(cells: readonly Cell[]): void {
    const { columns } = this
    for (let column = 0; column < columns.length; column++) columns[column].set(this.rows, cells[column])
    this.rows++
  }

  finish(): Chunk {
    return { id: newId(), rows: this.rows, columns: this.columns.map((column) => column.finish(this.rows)) }
  }
}

/** About half a million cells. */
export const rowsPerChunk = (width: number): number => Math.ceil(2 ** 19 / Math.max(width, 8))

export function chunksOf(rows: readonly (readonly Cell[])[], width: number): Chunk[] {
  const size = rowsPerChunk(width)
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => {
    const part = rows.slice(index * size, (index + 1) * size)
    const builder = new ChunkBuilder(width, part.length)
    for (const cells of part) builder.add(cells)
    return builder.finish()
  })
}
