import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { message, Refusal, type Message } from '@shared/message'
import type { StartThread } from '@shared/table/read/block-queue'
import type { Reading, ReadOptions } from '@shared/table/read/options'
import { readTable } from '@shared/table/read/read'
import { explain } from './failures'

const startThread: StartThread = (onAnswer, onCrash) => {
  // The build puts the thread's script beside the command line's own.
  const worker = new Worker(join(dirname(process.argv[1]), 'parser.js')).on('message', onAnswer).on('error', onCrash)
  return { send: (job) => worker.postMessage(job, [job.bytes.buffer]), stop: () => void worker.terminate() }
}

/** A command may read several tables, so every message names the file. `advise` may add what would help. */
export async function readTableFile(
  path: string,
  options: ReadOptions = {},
  advise = (problem: Message) => problem,
): Promise<Reading> {
  const inFile = (problem: Message) => message('cli.inFile', { path: basename(path), problem: advise(problem) })
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(path, { highWaterMark: 2 ** 18 })
  }

  try {
    const reading = await readTable({ size: (await stat(path)).size, bytes: bytes(), startThread }, options)
    return { ...reading, warnings: reading.warnings.map(inFile) }
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.reasons.map(inFile))
    return explain(path, error)
  }
}
