import type { Steps } from '../steps'
import { EMPTY, SHORTEST, TEXT } from '../table/chunk'
import type { Table } from '../table/model'
import type { Runner } from './report'

type Bytes = ArrayBufferView<ArrayBuffer>

const DIGITS = 12

const digest = async (data: Bytes) =>
  Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', data)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('')

/** The start of their SHA-256, which anyone can work out from the file. */
export const fingerprintOfBytes = async (bytes: Bytes) => (await digest(bytes)).slice(0, DIGITS)

/** A column in a form that depends neither on how it is cut into chunks nor on how its numbers were written. */
function* contentsOf({ rows, chunks, columns }: Table, column: number): Steps<Bytes[]> {
  const [kinds, values] = [new Uint32Array(rows), new Float64Array(rows)]
  const known = new Map<string, number>()
  let at = 0
  for (const chunk of chunks) {
    yield (column + at / rows) / columns.length
    const { codes, numbers, texts } = chunk.columns[column]
    const places = new Uint32Array(texts.length)
    for (let row = 0; row < chunk.rows; row++, at++) {
      const code = codes[row]
      if (code >= TEXT) {
        const text = texts[code - TEXT]
        kinds[at] = places[code - TEXT] ||= known.get(text) ?? known.set(text, TEXT + known.size).get(text)!
      } else if (code !== EMPTY && numbers) {
        kinds[at] = SHORTEST
        values[at] = numbers[row]
      }
    }
  }
  return [kinds, values, new TextEncoder().encode(JSON.stringify([columns[column].name, [...known.keys()]]))]
}

/** Equal for tables with the same headings and cells, whatever kind of file they came from. */
export async function fingerprintOfTable(table: Table, runner: Pick<Runner, 'drive'>): Promise<string> {
  const digests: string[] = []
  for (const column of table.columns.keys())
    digests.push(...(await Promise.all((await runner.drive(contentsOf(table, column))).map(digest))))
  return fingerprintOfBytes(new TextEncoder().encode(digests.join()))
}
