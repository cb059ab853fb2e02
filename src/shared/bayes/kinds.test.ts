import { describe, expect, test } from 'vitest'
import { randomSource } from '../random'
import { finish } from '../steps'
import { kinds, model, refusalOf, table, training, warningsOf, work } from './bayes.fixtures'
import { tableCases } from './cases'
import { dependenceAmong } from './dependence'
import { inputsOf } from './kinds'
import { scoreCases } from './score'
import { fit } from './train'

const csv = (header: string, count: number, row: (index: number) => unknown[]) =>
  [header, ...Array.from({ length: count }, (_, index) => row(index).join())].join(';')
const cut = (bins) => ({ features: [{ column: 'x', kind: 'binned' as const, bins }] })

describe('kernel density', () => {
  const smooth = kinds({ x: 'kernel' })
  test('is the mean of a bell on every value, with Silverman’s bandwidth', () => {
    const values = [1, 1.1, 2.5, 4, 7, 7.7, 9]
    const fitted = model(
      csv('x,y', 7, (index) => [values[index], 'A']),
      smooth,
    )
    // The sd is below IQR / 1.34 here.
    const mean = values.reduce((a, b) => a + b) / 7
    const h = 0.9 * Math.sqrt(values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / 6) * 7 ** -0.2
    for (const x of [-20, 1.234, 5.5, 8.01, 30]) {
      const sum = values.reduce((total, at) => total + Math.exp(-(((x - at) / h) ** 2) / 2), 0)
      expect(work(fitted, { x }).logJoint[0]).toBeCloseTo(Math.log(sum / (7 * h * Math.sqrt(2 * Math.PI))), 5)
    }
  })
  test('gives the far tails to the nearer class', () => {
    const fitted = model('x,y; 1,A; 2,A; 5,B; 6,B', smooth)
    expect([-1e300, -1e20, 1e20, 1e300].map((x) => work(fitted, { x }).likeliest)).toEqual([[0], [0], [1], [1]])
  })
})

describe('intervals', () => {
  const steps = csv('x,y', 60, (x) => [x, 'ABC'[Math.floor(x / 20)]])
  const levels = (fitted) => fitted.features[0]?.levels
  test('the user’s cuts keep their sides, in any order', () => {
    const cuts = [
      { at: 9, belongs: 'below' },
      { at: 0, belongs: 'below' },
      { at: 0, belongs: 'above' },
      { at: 9, belongs: 'below' },
    ]
    const fitted = model(steps, { ...cut({ cuts }), alpha: 0 })
    expect(levels(fitted)).toEqual(['(−∞, 0)', '[0, 0]', '(0, 9]', '(9, ∞)'])
    expect(Math.exp(work(fitted, { x: 9 }).terms[0].logLikelihoods[0])).toBeCloseTo(9 / 20)
  })
  test('equal frequency keeps equal values together', () => {
    expect(levels(model(steps, cut({ count: 2 })))).toEqual(['(−∞, 29.5]', '(29.5, ∞)'])
    expect(levels(model('x,y; 0,A; 0,A; 0,B; 0,B; 0,A; 1,B', cut({ count: 3 })))).toEqual(['(−∞, 0.5]', '(0.5, ∞)'])
  })
  test('MDL cuts where the class changes, in the sample alone, and not in noise', () => {
    expect(levels(model(steps, cut(undefined)))).toEqual(['(−∞, 19.5]', '(19.5, 39.5]', '(39.5, ∞)'])
    const even = Uint32Array.from({ length: 20 }, (_, index) => 2 * index)
    expect(levels(fit(training(steps, cut(undefined)), even))).toEqual(['(−∞, 19]', '(19, ∞)'])
    expect(
      warningsOf(
        model(
          csv('x,y', 60, (x) => [x, x % 2]),
          cut(undefined),
        ),
      ),
    ).toContain('no cut')
  })
})

describe('joint features', () => {
  const data = 'u,v,y; p,p,A; p,p,A; p,q,A; q,q,A; q,p,B; p,q,B'
  const joint = [['u', 'V']]
  test('count combinations, and sum over what is unknown', () => {
    const fitted = model(data, { joint })
    expect(work(fitted, { u: 'p', v: 'p' }).terms).toMatchObject([{ sources: ['3/8', '1/6'] }])
    for (const v of ['', 'unseen'])
      expect(work(fitted, { u: 'p', v }).posterior[0]).toBeCloseTo((4 * 5) / 8 / ((4 * 5) / 8 + (2 * 3) / 6), 12)
  })
  test('with more combinations than a byte can number, every row gets its own', () => {
    const learned = training(
      csv('u,v,y', 225, (row) => [`u${row % 15}`, `v${Math.floor(row / 15)}`, row % 7 < 3 ? 'A' : 'B']),
      { joint, calibrated: false },
    )
    const [{ predicted }] = scoreCases(fit(learned), learned.cases, () => {})
    // Each combination is met once, which doubles its smoothed count in that class: more than the priors differ by.
    expect(predicted).toEqual(learned.labels)
  })
  test('a column cannot count twice, and the target cannot be joined', () => {
    expect(refusalOf(() => model(data, { joint: [...joint, ['v', 'u']] }))).toContain('more than once')
    expect(refusalOf(() => model(data, { joint: [['u', 'y']] }))).toContain('“y”')
  })
  test('dependence within a class is pointed out, but not that which the class explains', () => {
    const random = randomSource(3)
    const text = csv('a,twin,b,c,y', 400, (index) => {
      const [a, y] = [random(), index % 2]
      return [a, -2 * a, y + random() / 2, y + random() / 2, 'AB'[y]]
    })
    const { pairs } = finish(dependenceAmong(inputsOf(model(text).features), tableCases(table(text)), 'y'))
    expect(pairs).toEqual([{ names: ['a', 'twin'], strength: expect.closeTo(1, 1) }])
  })
})

describe.each(['categorical', 'gaussian', 'kernel', 'binned', 'text', 'joint'] as const)('%s is never NaN', (kind) => {
  function fitted(text: string, fields = {}) {
    const names = text.split(';')[0].split(',').slice(0, -1)
    const features = names.map((column) => ({
      column,
      kind: kind === 'joint' ? 'categorical' : kind,
      bins: { count: 2 },
    }))
    const joint = kind === 'joint' ? [names.slice(0, 2)] : []
    return model(text, { features, joint, ...fields })
  }
  function expectSound({ posterior, logJoint, likeliest }) {
    expect(logJoint.some(Number.isNaN)).toBe(false)
    expect(posterior.reduce((a, b) => a + b)).toBeCloseTo(likeliest.length > 0 ? 1 : 0, 9)
  }

  test.each([
    ['zero variance', 'u,v,y; 11,55,A; 11,55,A; 22,55,B; 22,55,B'],
    ['a class with one row', 'u,v,y; 11,22,A; 22,44,A; 33,11,A; 99,99,B'],
    ['a class with no values', 'u,v,y; 11,22,A; 22,44,A; ,,B'],
    ['a single class', 'u,v,y; 11,22,A; 22,44,A'],
    ['extreme numbers', 'u,v,y; 1e308,1e-320,A; -1e308,2e-320,A; 0,0,B; 1e-300,1e300,B'],
  ])('%s, for usual, unseen and far values', (_, text) => {
    for (const u of [11, 15, 'unseen', 1e9, -1.7e308, 1e-320]) {
      const working = work(fitted(text), { u, v: u })
      expectSound(working)
      expect(working.likeliest).not.toEqual([])
    }
  })
  test('thousands of features', () => {
    const names = Array.from({ length: 2000 }, (_, index) => `f${index}`)
    const text = csv(`${names.join()},y`, 4, (row) => [...names.map(() => [11, 12, 88, 89][row]), 'AABB'[row]])
    const working = work(fitted(text), Object.fromEntries(names.map((name) => [name, 88])))
    expect(working.posterior).toEqual([0, 1])
  })
  test('every class impossible', () => {
    const working = work(fitted('u,v,y; 11,11,A; 11,11,A; 88,88,B; 88,88,B', { alpha: 0 }), { u: 11, v: 88 })
    expectSound(working)
    expect(working.likeliest).toEqual(kind === 'gaussian' || kind === 'kernel' ? [0, 1] : [])
  })
})
