import type { Parsed, StartThread } from '@shared/table/read/block-queue'

export const startThread: StartThread = (onAnswer, onCrash) => {
  const worker = new Worker(new URL('./parser.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('message', ({ data }: MessageEvent<Parsed>) => onAnswer(data))
  worker.addEventListener('error', ({ message }) => onCrash(message))
  return {
    send(job) {
      const bytes = job.bytes.slice()
      worker.postMessage({ ...job, bytes }, [bytes.buffer])
    },
    stop: () => worker.terminate(),
  }
}
