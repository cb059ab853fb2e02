import erfc from '@stdlib/math-base-special-erfc'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Uniform draws from [0, 1), the same on every machine for one seed. */
export function randomSource(seed: number): () => number {
  const generator = xoroshiro128plus(seed)
  // The first draws after a small seed are far from uniform.
  generator.jump()
  return () => uniformFloat64(generator)
}

/** Φ(z), with full precision in the lower tail. */
export const normalCdf = (z: number): number => erfc(-z / Math.SQRT2) / 2
