import { randomLcg, randomUniform } from 'd3-random'
import { describe, expect, test } from 'vitest'
import { isProved } from './knapsack'
import { inThisThread } from './this-thread'
import { search, thorough } from './search'

/** Amounts are whole hundredths, so that brute force adds them exactly. */
function madeUp(seed, groups, amount) {
  const random = randomLcg(seed)
  const upTo = (most) => Math.floor(random() * (most + 1))
  const first = [0]
  for (let group = 0; group < groups; group++) first.push(first[group] + 1 + upTo(2))
  const all = () => Array.from({ length: first[groups] }, () => amount(upTo))
  const some = () => first.slice(0, -1).map((at, group) => at + upTo(first[group + 1] - at - 1))
  const limits = Array.from({ length: 1 + upTo(2) }, () => {
    const use = all()
    return { use, cap: some().reduce((sum, option) => sum + use[option], 0) - upTo(1) }
  })
  const rules = Array.from({ length: upTo(1) * upTo(3) }, () => {
    const columns = [...new Set([upTo(first[groups] - 1), upTo(first[groups] - 1)])]
    return upTo(1) ? { columns, weights: [1, 1], most: 1 } : { columns, weights: [1, -1], most: 0 }
  })
  return { first, value: all(), limits, rules }
}

function bruteForce({ first, value, limits, rules }, chosen = []) {
  const group = chosen.length
  if (group < first.length - 1) {
    const options = Array.from({ length: first[group + 1] - first[group] }, (_, nth) => first[group] + nth)
    return Math.max(...options.map((option) => bruteForce({ first, value, limits, rules }, [...chosen, option])))
  }
  const total = (amounts) => chosen.reduce((sum, option) => sum + amounts[option], 0)
  const weight = ({ columns, weights }) => columns.reduce((sum, at, nth) => sum + chosen.includes(at) * weights[nth], 0)
  const fits = limits.every(({ use, cap }) => total(use) <= cap) && rules.every((rule) => weight(rule) <= rule.most)
  return fits ? total(value) : -Infinity
}

const inUnits = (amounts) => Float64Array.from(amounts, (amount) => amount / 100)

const knapsackOf = ({ first, value, limits, rules }) => ({
  first: Int32Array.from(first),
  value: inUnits(value),
  open: new Uint8Array(value.length).fill(1),
  limits: limits.map(({ use, cap }) => ({ use: inUnits(use), cap: cap / 100 })),
  rules,
})

const RUNS = Number(process.env.FUZZ_RUNS ?? 300) / 5

describe.each([
  ['tenths that tie', (upTo) => 10 * upTo(5)],
  ['amounts of either sign', (upTo) => upTo(20_000) - 5000],
  ['billions beside cents', (upTo) => (upTo(2) ? upTo(9) : 1e11 * (1 + upTo(2)))],
  ['billions that differ by cents', (upTo) => upTo(1) * 1e11 + upTo(9)],
])('with %s', (_, amount) => {
  test.each([
    ['whole', undefined],
    ['by cores', [1, 3, 100]],
  ])('a search %s agrees with brute force', async (__, cores) => {
    for (let seed = 1; seed <= RUNS; seed++) {
      const problem = madeUp(seed / 1009, 2 + (seed % 8), amount)
      const knapsack = knapsackOf(problem)
      const found = await search(knapsack, inThisThread, { ...thorough(knapsack), ...(cores && { cores }) })
      const best = bruteForce(problem)
      const worth = found.chosen ? bruteForce(problem, [...found.chosen]) : -Infinity
      // Limits hold exactly, and values tie within a billionth, as a tree's alternatives do.
      const isBest = worth === best || Math.abs(worth - best) <= 1e-9 * Math.max(...problem.value)
      expect({ seed, isBest, proved: isProved(found) }).toEqual({ seed, isBest: true, proved: true })
    }
  })
})

test('a search that is cut short claims no more than it has shown', async () => {
  let unproved = 0
  for (let seed = 1; seed <= RUNS; seed++) {
    const problem = madeUp(seed / 1009, 10, (upTo) => upTo(20_000))
    const found = await search(knapsackOf(problem), inThisThread, { nodes: 1, seconds: 9, cores: [1], enough: 0 })
    const best = bruteForce(problem) / 100
    expect(found.bound).toBeGreaterThanOrEqual(best - 1e-9)
    expect(found.value).toBeLessThanOrEqual(best + 1e-9)
    if (!isProved(found)) unproved++
  }
  expect(unproved).toBeGreaterThan(0)
})

test('many rows of one cost are proved best without the solver', async () => {
  const gains = Array.from({ length: 6000 }, randomUniform.source(randomLcg(0.5))(1, 100))
  const knapsack = {
    first: Int32Array.from({ length: gains.length + 1 }, (_, group) => 2 * group),
    value: Float64Array.from(gains.flatMap((gain) => [gain, 0])),
    open: new Uint8Array(2 * gains.length).fill(1),
    limits: [{ use: Float64Array.from(gains.flatMap(() => [0.7, 0])), cap: 700.5 }],
    rules: [],
  }
  const found = await search(knapsack, { run: () => expect.unreachable(), pause() {} })
  const top = gains.toSorted((a, b) => b - a).slice(0, 1000)
  expect(found.value).toBeCloseTo(top.reduce((sum, gain) => sum + gain))
  expect(isProved(found)).toBe(true)
})
