import type { Optimiser } from './program'

/** For the command line. The window must not import this, or it would ship the solver twice. */
export const inThisThread: Optimiser = {
  run: async (program) => (await import('./highs')).runHighs(program),
  pause() {},
}
