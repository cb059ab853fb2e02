import { expect, test } from 'vitest'
import { translator } from '../locales/translator'
import { randomSource } from '../random'
import { finish } from '../steps'
import { driftOf, stabilityOf } from './drift'
import { tableFromRows } from './inline'

const NAMES = ['income', 'arrears', 'purpose']
const KINDS = [{ kind: 'number' }, { kind: 'number' }, { kind: 'category' }] as const

function book(rows: number, seed: number, { scale = 1, owing = 0.07, gaps = 0.02, car = 'car', cars = 0.3 } = {}) {
  const draw = randomSource(seed)
  const row = () => [
    draw() < gaps ? null : scale * Math.exp(3 * draw()),
    draw() < owing ? 1000 * draw() : 0,
    draw() < cars ? car : `other ${Math.floor(8 * draw() ** 3)}`,
  ]
  return tableFromRows(NAMES, Array.from({ length: rows }, row), KINDS)
}

const past = book(2000, 1)
const told = (now, renamed = []) =>
  finish(driftOf(past, now, NAMES, renamed)).map((each) => translator('en')(each.sentence))

test('the index and the test agree with NumPy and SciPy', () => {
  // scipy.stats.chi2_contingency([[500, 300, 200], [30, 30, 40]], correction=False)
  const { psi, p } = stabilityOf([
    [500, 30],
    [300, 30],
    [200, 40],
  ])
  expect(psi).toBeCloseTo(0.2407945608651872, 12)
  expect(p / 5.5211839388706395e-6).toBeCloseTo(1, 9)
})

test.each([
  [2000, 3],
  [2000, 15],
  [2000, 60],
  [40, 40],
  [40, 400],
])('chance alone seldom trips it: %i and %i rows', (n, m) => {
  const runs = Array.from({ length: 200 }, (_, seed) =>
    driftOf(n === 2000 ? past : book(n, 1000 + seed), book(m, 2 + seed), NAMES),
  )
  // At 1%, more than 6 in 200 has a chance of under 0.5%.
  expect(runs.filter((run) => finish(run).length > 0).length).toBeLessThanOrEqual(6)
})

test('shifts, heaps at zero, categories and gaps are told, gravest first', () => {
  expect(told(book(1000, 2, { scale: 10, owing: 0.22, cars: 0.7 }))).toEqual([
    expect.stringContaining('“income” has shifted a lot: its median went from'),
    expect.stringContaining('“purpose” has shifted a lot: “car” went from'),
    expect.stringContaining('“arrears” has shifted somewhat: the share above 0 went from'),
  ])
  expect(told(book(1000, 2, { gaps: 1 }))).toEqual([expect.stringContaining('“income” is missing in 100')])
})

test('a renamed category is no drift once it is matched', () => {
  const now = book(1000, 2, { car: 'auto' })
  expect(told(now)).toHaveLength(1)
  expect(told(now, [{ from: 'Car', to: 'auto' }])).toEqual([])
})

test('a table with no rows has not drifted', () => {
  expect(told(book(0, 2))).toEqual([])
})
