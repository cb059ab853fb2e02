import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { message, Refusal, type Message } from '@shared/message'
import type { Reading, ReadOptions } from '@shared/table/read/options'
import { readTable } from '@shared/table/read/read'
import { explain } from '../store/failures'

/** A command may read several tables, so every message names the file. */
export async function readTableFile(path: string, options: ReadOptions = {}): Promise<Reading> {
  const inFile = (problem: Message) => message('cli.inFile', { path: basename(path), problem })
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(path, { highWaterMark: 2 ** 20 })
  }

  try {
    const reading = await readTable({ size: (await stat(path)).size, bytes: bytes() }, options)
    return { ...reading, warnings: reading.warnings.map(inFile) }
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.reasons.map(inFile))
    return explain(path, error)
  }
}
