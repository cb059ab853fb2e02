import { expect, it } from 'vitest'
import { FormulaScope } from './formula-scope'
import { newTree, newVariable } from './model'
import { turnPrice } from './prices'

const scope = new FormulaScope([newVariable({ name: 'tax', value: '30' })], new Map(), [])
const profit = newTree({ root: '', currency: '$', unit: 'million' })
const cost = { ...profit, objective: 'min' }
const [emissions, jobs] = [{ objective: 'min' }, { objective: 'max' }]

it.each([
  ['50', 50],
  ['-50', -50],
  ['−50', -50],
  ['+50', 50],
  ['(50)', -50],
  ['-(50)', -50],
  ['$50k', 0.05],
  ['-$50k', -0.05],
  ['1,200', 1200],
  ['5%', 0.05],
  ['tax', 30],
  ['-tax', -30],
  ['=tax / 2', 15],
  ['tax + 5', 35],
  ['-tax + 5', -25],
  ['tax^2', 900],
  ['(tax) - (5)', 25],
  ['-(tax) - (5)', -35],
  ['max(tax, 40)', 40],
])('keeps a cost of %s as a payoff of the other sign, and shows it as the cost again', (typed, value) => {
  const stored = turnPrice(typed, emissions, profit)
  expect(scope.evaluateMoney(stored, profit)).toBeCloseTo(-value, 12)
  expect(scope.evaluateMoney(turnPrice(stored, emissions, profit), profit)).toBeCloseTo(value, 12)
})

it.each(['', '50', 'tax', 'tax + 5', '$50k', 'tax *'])('gives back “%s” as it was typed', (typed) => {
  expect(turnPrice(turnPrice(typed, emissions, profit), emissions, profit)).toBe(typed)
})

it('adds a cost to costs and a worth to profits, and takes a worth off costs', () => {
  expect([turnPrice('5', emissions, cost), turnPrice('5', jobs, profit), turnPrice('5', jobs, cost)]).toEqual([
    '5',
    '5',
    '-5',
  ])
})

it.each(['100-200', '1,2', '€50', '5 -'])('makes no price of “%s”, which a payoff refuses', (typed) => {
  expect(scope.evaluateMoney(typed, profit)).toHaveProperty('message')
  expect(scope.evaluateMoney(turnPrice(typed, emissions, profit), profit)).toHaveProperty('message')
})
