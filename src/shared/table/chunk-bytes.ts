import { z } from 'zod'
import type { Id } from '../id'
import { LIMITS } from '../limits'
import { refuse } from '../message'
import { codesType, EMPTY, TEXT } from './chunk'
import type { Chunk, ChunkColumn } from './model'

// The bytes, little-endian: a 32-bit length, that much JSON, then each column's codes and, if it has any, its numbers.
const LENGTH_BYTES = 4

const headSchema = z.strictObject({
  rows: z.int().min(0).max(LIMITS.rows),
  columns: z.array(z.strictObject({ hasNumbers: z.boolean(), texts: z.array(z.string()) })).max(LIMITS.columns),
})

export function encodeChunk({ rows, columns }: Chunk): Uint8Array<ArrayBuffer> {
  const head: z.infer<typeof headSchema> = {
    rows,
    columns: columns.map(({ numbers, texts }) => ({ hasNumbers: numbers !== null, texts: [...texts] })),
  }
  const json = new TextEncoder().encode(JSON.stringify(head))
  const parts = [json, ...columns.flatMap(({ codes, numbers }) => (numbers ? [codes, numbers] : [codes]))]
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.byteLength, LENGTH_BYTES))
  new DataView(bytes.buffer).setUint32(0, json.length, true)
  let at = LENGTH_BYTES
  for (const { buffer, byteOffset, byteLength } of parts) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at)
    at += byteLength
  }
  return bytes
}

/** The bytes come from a project file, which may have been damaged or made by anyone. */
export function decodeChunk(id: Id, bytes: Uint8Array): Chunk {
  let at = 0
  // A copy, because a typed array must start on a multiple of its width.
  const take = (size: number): ArrayBuffer => {
    if (at + size > bytes.length) refuse('table.damaged')
    return new Uint8Array(bytes.subarray(at, (at += size))).buffer
  }

  const head = parseHead(take(new DataView(take(LENGTH_BYTES)).getUint32(0, true)))
  const columns = head.columns.map(({ hasNumbers, texts }): ChunkColumn => {
    const Codes = codesType(texts.length)
    const codes = new Codes(take(head.rows * Codes.BYTES_PER_ELEMENT))
    const numbers = hasNumbers ? new Float64Array(take(head.rows * Float64Array.BYTES_PER_ELEMENT)) : null
    return { codes, numbers, texts }
  })
  if (at !== bytes.length || !columns.every(isSound)) refuse('table.damaged')
  return { id, rows: head.rows, columns }
}

function parseHead(json: ArrayBuffer): z.infer<typeof headSchema> {
  try {
    return headSchema.parse(JSON.parse(new TextDecoder().decode(new Uint8Array(json))))
  } catch {
    return refuse('table.damaged')
  }
}

function isSound({ codes, numbers, texts }: ChunkColumn): boolean {
  const end = TEXT + texts.length
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    if (code >= TEXT ? code >= end : code !== EMPTY && !(numbers && Number.isFinite(numbers[row]))) return false
  }
  return true
}
