import { buffersOf, tryBlock } from '@shared/table/read/block-queue'
import type { BlockJob } from '@shared/table/read/parse-block'

addEventListener('message', ({ data }: MessageEvent<BlockJob>) => {
  const parsed = tryBlock(data)
  postMessage(parsed, { transfer: buffersOf(parsed) })
})
