import { expect, test } from 'vitest'
import { randomSource } from '../random'
import { tableFromRows } from './inline'
import { likelyColumns, likelyValues } from './likeness'

const MAKERS = {
  money: (u) => Math.round(20_000 + 80_000 * u),
  rate: (u) => 5 + 10 * u,
  purpose: (u) => (u < 0.5 ? 'car' : u < 0.8 ? 'home' : 'card'),
  count: (u) => Math.floor(3 * u ** 6),
  days: (u) => (u < 0.8 ? 0 : 120 * u),
  flag: (u) => (u < 0.5 ? 'yes' : 'no'),
}

function likely(...sides: Record<string, keyof typeof MAKERS>[]) {
  const [past, now] = sides.map((columns, seed) => {
    const draw = randomSource(seed)
    const rows = Array.from({ length: 400 }, () => Object.values(columns).map((kind) => MAKERS[kind](draw())))
    return tableFromRows(Object.keys(columns), rows)
  })
  const found = likelyColumns(past, Object.keys(sides[0]), now, Object.keys(sides[1]))
  return found.map(({ from, to, by }) => `${from} > ${to}: ${by}`).sort()
}

test('columns are matched by name, by contents or by both', () => {
  expect(
    likely(
      { income: 'money', purpose: 'purpose', rate: 'rate' },
      { 用途: 'purpose', Annual_Income: 'money', x: 'flag' },
    ),
  ).toEqual(['income > Annual_Income: both', 'purpose > 用途: contents'])
  expect(likely({ 收入: 'money' }, { 年收入: 'money' })).toEqual(['收入 > 年收入: both'])
})

test('a like name over other contents is only offered', () => {
  expect(likely({ income: 'money' }, { 'income verified': 'flag' })).toEqual(['income > income verified: name'])
})

test('columns are not alike for being mostly 0', () => {
  expect(likely({ enquiries: 'count' }, { late: 'days' })).toEqual([])
})

test('nothing is suggested where two would do as well', () => {
  expect(likely({ owner: 'flag', married: 'flag' }, { a: 'flag', b: 'flag' })).toEqual([])
  expect(likely({ income: 'money' }, { 'income 1': 'money', 'income 2': 'money' })).toEqual([])
})

test('classes are told apart by their shares, if those differ', () => {
  const shares = (given) => Object.entries<number>(given).map(([name, share]) => ({ name, share }))
  expect(
    likelyValues(shares({ good: 0.85, bad: 0.15 }), shares({ 1: 0.17, 0: 0.83 })).map(({ from, to }) => [from, to]),
  ).toEqual([
    ['good', '0'],
    ['bad', '1'],
  ])
  expect(likelyValues(shares({ good: 0.5, bad: 0.5 }), shares({ 1: 0.48, 0: 0.52 }))).toEqual([])
})
