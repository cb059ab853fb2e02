import { open, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { message, Refusal, type Message } from '@shared/message'
import { MOST_SENT, type StartThread } from '@shared/table/read/block-queue'
import type { Reading, ReadOptions } from '@shared/table/read/options'
import { readTable } from '@shared/table/read/read'
import { explain } from './failures'

const startThread: StartThread = (onAnswer, onCrash) => {
  // The build puts the thread's script beside the command line's own.
  const worker = new Worker(join(dirname(process.argv[1]), 'parser.js')).on('message', onAnswer).on('error', onCrash)
  // Shared, since once a thread has given a buffer away, V8 makes all its loops over typed arrays up to twice as slow.
  const trays = Array.from({ length: MOST_SENT }, () => new SharedArrayBuffer(0))
  let sent = 0
  return {
    send(job) {
      const { length } = job.bytes
      const turn = sent++ % MOST_SENT
      if (trays[turn].byteLength < length) trays[turn] = new SharedArrayBuffer(2 * length)
      const bytes = new Uint8Array(trays[turn], 0, length)
      bytes.set(job.bytes)
      worker.postMessage({ ...job, bytes }, [])
    },
    stop: () => void worker.terminate(),
  }
}

async function* piecesOf(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path)
  const buffer = new Uint8Array(2 ** 20)
  try {
    for (let size; (size = (await file.read(buffer)).bytesRead) > 0;) yield buffer.subarray(0, size)
  } finally {
    await file.close()
  }
}

/** A command may read several tables, so every message names the file. `advise` may add what would help. */
export async function readTableFile(
  path: string,
  options: ReadOptions = {},
  advise = (problem: Message) => problem,
): Promise<Reading> {
  const inFile = (problem: Message) => message('cli.inFile', { path: basename(path), problem: advise(problem) })

  try {
    const reading = await readTable({ size: (await stat(path)).size, bytes: piecesOf(path), startThread }, options)
    return { ...reading, warnings: reading.warnings.map(inFile) }
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.reasons.map(inFile))
    return explain(path, error)
  }
}
