import fc from 'fast-check'
import { expect, test } from 'vitest'
import { riskProfileOf } from './policy'
import { chance, decision, solved, type Sketch } from './tree.fixtures'

const RATE = 0.1

function sketches(depth: number): fc.Arbitrary<Sketch> {
  if (depth === 0) return fc.constant({})
  const branch = fc.record({
    node: sketches(depth - 1),
    payoff: fc.integer({ min: -50, max: 50 }),
    weight: fc.nat(3),
    delay: fc.nat(2),
    flow: fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(2), fc.nat(3)),
  })
  const inner = fc.tuple(fc.constantFrom(decision, chance), fc.array(branch, { minLength: 1, maxLength: 3 }))
  const nodes = inner.map(([kind, branches]) => {
    const weights = branches.map(({ weight }, nth) => weight + (nth === 0 ? 1 : 0))
    const total = weights.reduce((a, b) => a + b)
    const below = branches.map(({ node, payoff, delay, flow: [amount, from, years] }, nth) => ({
      ...node,
      p: String(weights[nth] / total),
      payoff: String(payoff),
      delay: String(delay),
      cashflows: [{ amount: String(amount), from: String(from), to: String(from + years) }],
    }))
    return kind('', ...below)
  })
  return fc.oneof({ arbitrary: fc.constant({}), weight: 1 }, { arbitrary: nodes, weight: 5 })
}

type Lottery = { total: number; p: number }[]

/** Every complete strategy, as the path totals that it can lead to. Nothing is compared or averaged on the way. */
function strategies({ type, below = [] }: Sketch, total = 0, year = 0): Lottery[] {
  if (!type) return [[{ total, p: 1 }]]
  const byBranch = below.map((branch) => {
    let sum = total + Number(branch.payoff) / (1 + RATE) ** year
    for (const { amount, from, to } of branch.cashflows!) {
      for (let at = Number(from); at <= Number(to); at++) sum += Number(amount) / (1 + RATE) ** (year + at)
    }
    return strategies(branch, sum, year + Number(branch.delay))
  })
  if (type === 'decision') return byBranch.flat()
  return byBranch.reduce<Lottery[]>(
    (sofar, lotteries, nth) =>
      sofar.flatMap((head) =>
        lotteries.map((tail) => [...head, ...tail.map((end) => ({ ...end, p: end.p * Number(below[nth].p) }))]),
      ),
    [[]],
  )
}

const mean = (lottery: Lottery, of = (total) => total) => lottery.reduce((sum, { total, p }) => sum + p * of(total), 0)

// Each scores a lottery of gains.
const CRITERIA = [
  { settings: { rule: 'expected' }, score: (lottery) => mean(lottery) },
  { settings: { rule: 'pessimistic' }, score: (lottery) => Math.min(...lottery.map(({ total }) => total)) },
  { settings: { rule: 'optimistic' }, score: (lottery) => Math.max(...lottery.map(({ total }) => total)) },
  { settings: { riskTolerance: '40' }, score: (lottery) => -40 * Math.log(mean(lottery, (x) => Math.exp(-x / 40))) },
] as const

test.each(CRITERIA)('the rollback finds the best of all strategies under $settings', ({ settings, score }) => {
  fc.assert(
    fc.property(sketches(3), fc.constantFrom('max', 'min'), (root, objective) => {
      const sign = objective === 'max' ? 1 : -1
      const scoreOf = (lottery: Lottery) => score(lottery.map(({ total, p }) => ({ total: sign * total, p })))
      const best = Math.max(...strategies(root).map(scoreOf))
      const solution = solved(root, { ...settings, objective, discountRate: String(RATE) })
      expect(solution.said).toEqual([])
      expect(sign * solution.value).toBeCloseTo(best, 8)

      for (const [nth, branch] of root.type === 'decision' ? root.below!.entries() : []) {
        const own = Math.max(...strategies(decision('', branch)).map(scoreOf))
        expect(solution.pruned[1 + nth]).toBe(Number(own < best - 1e-8))
      }
      if (solution.tree.rule !== 'expected') return
      const ends = solution.node.flatMap(({ type }, index) =>
        type === 'end' ? [{ total: solution.upstream[index], p: solution.reach[index] }] : [],
      )
      expect(scoreOf(ends)).toBeCloseTo(best, 8)
      expect(scoreOf(riskProfileOf(solution).map(({ payoff, p }) => ({ total: payoff, p })))).toBeCloseTo(best, 8)
    }),
  )
})
