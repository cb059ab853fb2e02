import { refuse } from '../../message'

/** A longer string is given fresh memory of its own, which takes several times as long as decoding it. */
const PIECE_BYTES = 2 ** 16

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true })
  } catch {
    return refuse('table.unknownEncoding', { encoding })
  }
}

/** A file's text, piece by piece, with every kind of line end made `\n`. */
export async function* textIn(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = decoderFor(encoding)
  const decode = (piece?: Uint8Array): string => {
    try {
      const text = decoder.decode(piece, { stream: piece !== undefined })
      return text.includes('\0') ? refuse('table.wrongEncoding', { encoding }) : text
    } catch {
      return refuse('table.wrongEncoding', { encoding })
    }
  }
  const withPlainEnds = (text: string) => (text.includes('\r') ? text.replace(/\r\r?\n|\r/g, '\n') : text)

  let held = ''
  for await (const piece of bytes) {
    for (let at = 0; at < piece.length; at += PIECE_BYTES) {
      const text = held + decode(piece.subarray(at, at + PIECE_BYTES))
      // The other half of a line end may be in the next piece.
      held = /\r*$/.exec(text.slice(-2))?.[0] ?? ''
      yield withPlainEnds(text.slice(0, text.length - held.length))
    }
  }
  yield withPlainEnds(held + decode())
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true })
export const textOfBytes = (bytes: Uint8Array): string => utf8.decode(bytes)

/** Gathers text as UTF-8. One buffer serves every block, since fresh memory costs more than the copying. */
export class TextBytes {
  length = 0
  #buffer = new Uint8Array(0)

  add(text: string): void {
    const most = this.length + 3 * text.length
    if (most > this.#buffer.length) {
      const held = this.#buffer.subarray(0, this.length)
      this.#buffer = new Uint8Array(Math.max(most, 2 * this.length))
      this.#buffer.set(held)
    }
    this.length += new TextEncoder().encodeInto(text, this.#buffer.subarray(this.length)).written
  }

  /** Empties it. The bytes last until the next `add`. */
  take(): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.length)
    this.length = 0
    return bytes
  }
}

export function countLineEnds(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** The characters that may stand between a separator and a cell's opening quote. */
export const paddingFor = (separator: string): string => (separator === ' ' ? '' : separator === '\t' ? ' ' : ' \t')

/** How much of `text` is whole rows. A line end within a quoted cell ends no row; a quote within a cell, as in 5", opens nothing. */
export function wholeRowsIn(text: string, separator: string): number {
  const quoted: number[] = []
  const padding = paddingFor(separator)
  for (let open = text.indexOf('"'); open >= 0;) {
    let close = open
    let before = open - 1
    while (before >= 0 && padding.includes(text[before])) before--
    if (before < 0 || text[before] === separator || text[before] === '\n') {
      close = text.indexOf('"', open + 1)
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
      if (close < 0) close = text.length
      quoted.push(open, close)
    }
    open = text.indexOf('"', close + 1)
  }

  let end = text.lastIndexOf('\n')
  for (let index = quoted.length - 2; index >= 0 && end < quoted[index + 1]; index -= 2) {
    if (end > quoted[index]) end = text.lastIndexOf('\n', quoted[index])
  }
  return end + 1
}
