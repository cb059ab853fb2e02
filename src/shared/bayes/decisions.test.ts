import { expect, test } from 'vitest'
import { normalCdf } from '../random'
import { finish } from '../steps'
import { kinds, model, work } from './bayes.fixtures'
import { leastErrorRule, leastRiskRule, outcomeOf } from './boundary'
import { distributionOf } from './distribution'
import { bayesError } from './error-rate'
import { rankFeatures, weighEvidence } from './explain'

const normal = (...bells) => ({ kind: 'gaussian', name: 'x', bells: bells.map(([mean, sd]) => ({ mean, sd })) })
const withFeatures = (priors, ...features) => ({ classes: priors.map(String), priors, features, loss: [] })
const errorOf = (fitted) => finish(bayesError(fitted))
const density = (x, [mean, sd]) => Math.exp(-(((x - mean) / sd) ** 2) / 2) / sd / Math.sqrt(2 * Math.PI)
function integral(f, from, to, steps = 400_000) {
  let sum = 0
  for (let step = 0.5; step < steps; step++) sum += f(from + ((to - from) * step) / steps)
  return (sum * (to - from)) / steps
}
const TABLES = 'a,b,y;p,u,A;p,v,A;q,u,A;p,w,A;q,v,B;q,w,B;p,w,B;r,u,C;q,u,C'
/** P(yes) is 0.8 in the first class and 0.2 in the second. */
const [COIN] = model('c,y;yes,A;yes,A;yes,A;no,B;no,B;no,B').features

test('equal variances: the boundaries and the error have closed forms', () => {
  const fitted = withFeatures([0.9, 0.1], normal([0, 1], [2, 1]))
  const curves = distributionOf(fitted.features[0], fitted.classes)
  const cut = 1 + Math.log(9) / 2
  expect(finish(leastErrorRule(curves, fitted)).cuts).toEqual([expect.closeTo(cut, 12)])
  expect(errorOf(fitted).error).toBeCloseTo(0.9 * normalCdf(-cut) + 0.1 * normalCdf(cut - 2), 13)

  fitted.loss = [{ values: [0, 6] }, { values: [1, 0] }]
  const safer = 1 + Math.log(9 / 6) / 2
  const rule = leastRiskRule(curves, fitted)
  expect(rule).toEqual({ cuts: [expect.closeTo(safer, 12)], labels: [0, 1], actions: [0, 1] })
  expect(outcomeOf(curves, fitted, rule).risk).toBeCloseTo(0.9 * normalCdf(-safer) + 0.6 * normalCdf(safer - 2), 13)
})

test.each([
  {
    priors: [0.2, 0.5, 0.3],
    bells: [
      [0, 1],
      [1, 3],
      [2, 0.2],
    ],
  },
  // The narrow class leads only on a sliver.
  {
    priors: [0.33328, 0.66672],
    bells: [
      [0.05, 1],
      [0, 2],
    ],
  },
])('unequal variances agree with integration: $priors', ({ priors, bells }) => {
  const right = integral((x) => Math.max(...priors.map((p, k) => p * density(x, bells[k]))), -25, 25)
  expect(errorOf(withFeatures(priors, normal(...bells)))).toMatchObject({
    error: expect.closeTo(1 - right, 8),
    estimate: null,
  })
})

test('tables agree with scoring every case', () => {
  const fitted = model(TABLES)
  let right = 0
  for (const a of 'pqr') for (const b of 'uvw') right += Math.exp(Math.max(...work(fitted, { a, b }).logJoint))
  expect(errorOf(fitted).error).toBeCloseTo(1 - right, 13)
})

test('a table beside one curve is exact', () => {
  const cut = 1 + Math.log(4) / 2
  const { error, estimate } = errorOf(withFeatures([0.5, 0.5], COIN, normal([0, 1], [2, 1])))
  expect([error, estimate]).toEqual([expect.closeTo(0.8 * normalCdf(-cut) + 0.2 * normalCdf(cut - 2), 13), null])
})

test('estimates repeat, and lie within four standard errors of the closed form', () => {
  const curves = withFeatures([0.5, 0.5], normal([0, 1], [1.2, 1]), normal([0, 2], [3.2, 2]))
  // A majority of 21 coins is wrong.
  let [tail, term] = [0, 0.2 ** 21]
  for (let k = 0; k <= 10; k++) [tail, term] = [tail + term, (term * 4 * (21 - k)) / (k + 1)]
  for (const [fitted, truth] of [
    [curves, normalCdf(-1)],
    [withFeatures([0.5, 0.5], ...Array(21).fill(COIN)), tail],
  ]) {
    const { error, estimate } = errorOf(fitted)
    expect(Math.abs(error - truth)).toBeLessThan(4 * estimate!.standardError)
    expect(estimate!.standardError).toBeLessThan(truth / 10)
  }
  expect(errorOf(curves)).toEqual(errorOf(curves))
})

test('no features, one class and identical classes', () => {
  expect(errorOf(withFeatures([0.7, 0.3])).error).toBe(0.3)
  expect(errorOf(withFeatures([1], normal([0, 1]))).error).toBe(0)
  expect(errorOf(withFeatures([0.5, 0.5], normal([0, 1], [0, 1]))).error).toBeCloseTo(0.5, 13)
})

test('weights add up to the scorer’s log odds, and a zero count weighs infinitely', () => {
  const answers = [
    { feature: 'a', value: 'p' },
    { feature: 'b', value: 'u' },
  ]
  const { posterior } = work(model(TABLES), { a: 'p', b: 'u' })
  expect(weighEvidence(model(TABLES), answers, 0, 2).posterior).toBeCloseTo(Math.log(posterior[0] / posterior[2]), 13)
  expect(weighEvidence(model(TABLES, { alpha: 0 }), answers, 0, 1)).toMatchObject({
    weights: [
      { feature: 'b', weight: Infinity },
      { feature: 'a', weight: expect.closeTo(Math.log(9 / 4), 13) },
    ],
    posterior: Infinity,
  })
})

test('weights keep their precision far in the tail', () => {
  const fitted = model('x,y;-1,A;1,A;1,B;3,B', kinds({ x: 'gaussian' }))
  expect(weighEvidence(fitted, [{ feature: 'x', value: '1e12' }], 1, 0).posterior / (1e12 - 1)).toBeCloseTo(1, 12)
})

test('features are ranked by mutual information', () => {
  const mixed = (x) => (density(x, [0, 1]) + density(x, [2, 1])) / 2
  const bits = integral((x) => -mixed(x) * Math.log2(mixed(x)), -10, 12, 2000) - Math.log2(2 * Math.PI * Math.E) / 2
  expect(finish(rankFeatures(withFeatures([0.5, 0.5], COIN, normal([0, 1], [2, 1])))).ranked).toMatchObject([
    { feature: 'x', bits: expect.closeTo(bits, 3) },
    { feature: 'c', share: expect.closeTo(1 + 0.8 * Math.log2(0.8) + 0.2 * Math.log2(0.2), 12) },
  ])
})

test('a kernel density’s error agrees with integration', () => {
  const fitted = model('x,y;0,A;1,A;1.5,A;7,A;8,A;3,B;4,B;4.5,B;9,B', kinds({ x: 'kernel' }))
  const lower = (x) => Math.exp(Math.min(...work(fitted, { x }).logJoint))
  expect(errorOf(fitted)).toEqual({
    error: expect.closeTo(integral(lower, -12, 20, 2000), 4),
    estimate: null,
    without: [],
  })
})
