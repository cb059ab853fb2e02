/** Maximise gains · x, for x from 0 to 1, where each row's weights · x is at most its `most`. Plain data. */
export interface Program {
  gains: number[]
  rows: { columns: number[]; weights: number[]; most: number }[]
  /** Whether x must be 0 or 1. */
  whole: boolean
  start?: number[]
  /** The search stops at whichever comes first. The count of nodes gives the same answer on every machine. */
  nodes: number
  seconds: number
}

export interface Solved {
  /** That `taken` is best or, without it, that there is no solution. */
  proved: boolean
  bound: number
  taken?: Float64Array
  /** Of the rows, where x need not be whole. */
  prices?: Float64Array
}

/** Where programs are solved: in this thread, or in one that can be stopped. */
export interface Optimiser {
  run(program: Program): Promise<Solved>
  /** Hears how far the job has come, and may throw to cancel it. */
  pause(share: number): Promise<void> | void
}

const SLOW_MS = 100
const MOST_REMEMBERED = 30
const remembered = new Map<string, Solved>()

/** The curve and the risk start from the same choice as the answer, so a slow program is solved once. */
export async function solvedBy(optimiser: Optimiser, program: Program): Promise<Solved> {
  const [key, began] = [JSON.stringify(program), Date.now()]
  const solved = remembered.get(key) ?? (await optimiser.run(program))
  if (remembered.delete(key) || Date.now() - began > SLOW_MS) remembered.set(key, solved)
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0])
  return solved
}
