import type { Optimiser, Program, Solved } from '@shared/analyses/portfolio/search/program'
import { wrap } from 'comlink'
import { pacing, type Report } from './drive'

const ASK_EVERY_MS = 100

function startThread() {
  const worker = new Worker(new URL('./optimiser.ts', import.meta.url), { type: 'module' })
  const crash = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message))),
  )
  return { worker, crash, run: wrap<(program: Program) => Promise<Solved>>(worker) }
}

/** Kept between runs, since starting one takes longer than most of them. */
let idle: ReturnType<typeof startThread> | undefined

/** The solver cannot be interrupted, so it has a thread of its own, which is ended to cancel it. */
export function optimiserFor(report: Report): Optimiser {
  const pace = pacing(report)
  let share = 0
  return {
    pause: (done) => pace((share = done)),
    async run(program) {
      await pace(share)
      const thread = idle ?? startThread()
      idle = undefined
      let timer
      const cancelled = new Promise<never>((_, reject) => {
        timer = setInterval(() => void pace(share)?.catch(reject), ASK_EVERY_MS)
      })
      try {
        const solved = await Promise.race([thread.run(program), thread.crash, cancelled])
        idle ??= thread
        return solved
      } finally {
        clearInterval(timer)
        if (idle !== thread) thread.worker.terminate()
      }
    },
  }
}
