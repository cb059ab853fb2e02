import type { Predictions } from './predictions'

const Z_95 = 1.959963984540054

/** Wilson's 95% score interval for a share, which stays within 0 and 1 however few the cases. */
export function shareInterval(hits: number, cases: number): [low: number, high: number] {
  const centre = hits + Z_95 ** 2 / 2
  const reach = Z_95 * Math.sqrt((hits * (cases - hits)) / cases + Z_95 ** 2 / 4)
  const scale = cases + Z_95 ** 2
  return [hits === 0 ? 0 : (centre - reach) / scale, hits === cases ? 1 : (centre + reach) / scale]
}

/** The chance that a fair coin splits `a + b` tosses at least this unevenly, either way. */
export function signTest(a: number, b: number): number {
  const tosses = a + b
  let logTerm = -tosses * Math.LN2
  let tail = 0
  for (let heads = 0; heads <= Math.min(a, b); heads++) {
    tail += Math.exp(logTerm)
    logTerm += Math.log((tosses - heads) / (heads + 1))
  }
  return Math.min(1, 2 * tail)
}

export interface Duel {
  /** The cases that only the first gets right, and those that only the second does. */
  onlyFirst: number
  onlySecond: number
  p: number
  /** Null where the difference is within noise, at the 5% level. */
  winner: 'first' | 'second' | null
}

/** McNemar's exact test of two sets of guesses about the same cases. */
export function duel({ actual, predicted }: Pick<Predictions, 'actual' | 'predicted'>, rival: Int32Array): Duel {
  let onlyFirst = 0
  let onlySecond = 0
  actual.forEach((label, index) => {
    if (predicted[index] === rival[index]) return
    if (predicted[index] === label) onlyFirst++
    else if (rival[index] === label) onlySecond++
  })
  const p = signTest(onlyFirst, onlySecond)
  return { onlyFirst, onlySecond, p, winner: p >= 0.05 ? null : onlyFirst > onlySecond ? 'first' : 'second' }
}
