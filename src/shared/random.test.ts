import { expect, test } from 'vitest'
import { normalCdf, randomSource } from './random'

test('even the first draws of small seeds are spread evenly', () => {
  const firsts = Array.from({ length: 1000 }, (_, seed) => randomSource(seed)())
  expect(firsts.reduce((sum, draw) => sum + draw) / 1000).toBeCloseTo(0.5, 1)
})

test('the normal distribution matches its tables', () => {
  expect(normalCdf(-1)).toBeCloseTo(0.158655253931457, 14)
  expect([normalCdf(-Infinity), normalCdf(Infinity)]).toEqual([0, 1])
})
