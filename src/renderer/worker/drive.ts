import type { Steps } from '@shared/steps'

/** Tells the window how far a job has come, and hears whether to go on. */
export type Report = (share: number) => boolean | Promise<boolean>

const REPORT_EVERY_MS = 60

/** Reports no more often than a bar can show it. Waiting for the reply lets the window's other calls in. */
export function pacing(report: Report): (share: number) => Promise<void> | void {
  let reported = performance.now()
  async function ask(share: number) {
    if (!(await report(share))) throw new Error('Cancelled')
    reported = performance.now()
  }
  return (share) => (performance.now() - reported < REPORT_EVERY_MS ? undefined : ask(share))
}

export async function drive<Result>(steps: Steps<Result>, report: Report, pause = pacing(report)): Promise<Result> {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
    const paused = pause(step.value)
    if (paused) await paused
  }
}
