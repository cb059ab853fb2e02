import { LIMITS } from '../../limits'
import { refuse } from '../../message'
import { assemble } from './assemble'
import type { StartThread } from './block-queue'
import { readDelimited } from './delimited'
import type { Reading, ReadOptions } from './options'

export interface Source {
  size: number
  /** A piece may be overwritten once the next is asked for. */
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>
  /** Starts a second thread to share the parsing. It is called only for a large text file. */
  startThread?: StartThread
}

/** A smaller file is read before a second thread has warmed up. */
const SHARED_FROM_BYTES = 2 ** 24

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04]
/** An .xls starts so, and so does a workbook with a password. */
const OLD_OFFICE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0]

/**
 * Reads a CSV, TSV or xlsx file, whatever it is called. `onProgress` hears the share read so far, is waited for, and
 * cancels by throwing.
 */
export async function readTable(
  source: Source,
  options: ReadOptions = {},
  onProgress?: (share: number) => void | Promise<void>,
): Promise<Reading> {
  if (source.size > LIMITS.tableBytes) refuse('table.tooLarge', { limit: LIMITS.tableBytes / 2 ** 30 })

  async function* pieces() {
    let read = 0
    for await (const piece of source.bytes) {
      await onProgress?.(read / source.size)
      read += piece.length
      yield piece
    }
  }
  const rest = pieces()
  const start = await rest.next()
  const first = start.done ? refuse('table.empty') : start.value
  async function* bytes() {
    try {
      yield first
      yield* rest
    } finally {
      await rest.return()
    }
  }

  const startsWith = (signature: number[]) => signature.every((byte, at) => first[at] === byte)
  if (startsWith(OLD_OFFICE_SIGNATURE)) {
    await rest.return()
    refuse('table.oldWorkbook')
  }
  if (startsWith(ZIP_SIGNATURE)) {
    const { readWorkbook } = await import('./workbook')
    const { sheets, sheet, layout, blocks } = await readWorkbook(bytes(), options)
    const understood = { sheets, sheet, separator: null, headerLine: layout.headerLine }
    return { ...assemble({ layout, blocks, separator: null }, options), understood }
  }
  const startThread = source.size >= SHARED_FROM_BYTES ? source.startThread : undefined
  const parsed = await readDelimited(bytes(), options, startThread)
  const understood = { sheets: [], sheet: null, separator: parsed.separator, headerLine: parsed.layout.headerLine }
  return { ...assemble(parsed, options), understood }
}
