import { parentPort } from 'node:worker_threads'
import { buffersOf, tryBlock } from '@shared/table/read/block-queue'
import type { BlockJob } from '@shared/table/read/parse-block'

parentPort?.on('message', (job: BlockJob) => {
  const parsed = tryBlock(job)
  parentPort?.postMessage(parsed, buffersOf(parsed))
})
