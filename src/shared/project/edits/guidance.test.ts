import { expect, test } from 'vitest'
import { translator } from '../../locales/translator'
import { problemsOf } from '../../tree/advice'
import { conditionsOf } from '../../tree/conditions'
import { rulesOf } from '../../tree/rules'
import {
  chance,
  decision,
  option,
  PLANT,
  projectOf,
  reuse,
  solved,
  state,
  type Settings,
  type Sketch,
} from '../../tree/tree.fixtures'
import { Walk } from '../../tree/walk'
import { Draft } from '../patch'
import { solveTree } from '../solve'
import { fixFor } from './fixes'

const t = translator('en')
const odds = (...ps) => chance('Sales', ...ps.map((p, nth) => state('ABC'[nth], p, 1)))
const paying = (payoff: string) => decision('', option('A', payoff))
const said = (root: Sketch, settings?: Settings) => problemsOf(solved(root, settings)).map(({ message }) => t(message))

/** The solution after the first problem's fix, if it has one. */
function fixed(root: Sketch, settings?: Settings) {
  const { project, tree } = projectOf(root, settings)
  const fix = fixFor(project, tree, problemsOf(solveTree(project, tree.id))[0])
  if (!fix) return undefined
  const draft = new Draft(project)
  fix.apply(draft)
  return solveTree(draft.project, tree.id)
}

test.each([
  ['0.33 0.33 0.33', '1/3 1/3 1/3'],
  ['70 30', '70% 30%'],
  ['99 1', '99% 1%'],
  ['70 0.3', '70% 0.3'],
  ['70 30%', '70% 30%'],
  ['70 #', '70% #'],
  ['0.7 ', '0.7 #'],
  ['good ', 'good #'],
  ['0.5 0.49', '0.5/0.99 0.49/0.99'],
])('probabilities %s become %s', (typed, expected) => {
  const solution = fixed(odds(...typed.split(' ')), { variables: { good: '0.7' } })
  expect(solution.branch.slice(1).map(({ p }) => p)).toEqual(expected.split(' '))
  expect(solution.problems).toEqual([])
})

test.each(['0.6 0.3', '70 20', '0.5  ', '1.2 #', '150% #', '-0.1 1.1', 'good 0.29', '0.8 0.7 '])(
  'no guess is made for %s',
  (typed) => expect(fixed(odds(...typed.split(' ')), { variables: { good: '0.7' } })).toBeUndefined(),
)

test('a misspelt variable is corrected at each mention, unless two names are as close', () => {
  const variables = { price: '3', prices: '1', cost: '1', cast: '2' }
  expect(fixed(paying('pirce * pirce + 1'), { variables }).onward[0]).toBe(10)
  expect(fixed(paying('total'), { variables: { price: '3', total: '2 * Price' } }).onward[0]).toBe(6)
  expect(fixed(paying('cst'), { variables })).toBeUndefined()
})

test('a node without branches becomes an end, unless it is the root', () => {
  expect(fixed(decision('', option('A', 5, chance('Bare')))).onward[0]).toBe(5)
  expect(fixed(decision(''))).toBeUndefined()
})

test('a variable that is plainly money is converted to the unit of the tree', () => {
  expect(fixed(paying('-cost'), { unit: 'thousand', variables: { cost: '$2.5m' } }).onward[0]).toBe(-2500)
  expect(fixed(paying('5 * buyers'), { unit: 'thousand', variables: { buyers: '2m' } })).toBeUndefined()
})

test('twin names and timing without a rate are pointed out', () => {
  expect(said(decision('', option('A'), option('A '), option(''), option('')))).toEqual([
    expect.stringContaining('same name'),
  ])
  expect(said(PLANT)).toEqual([])
  const late = decision('', option('A', 1, { delay: '2' }))
  expect(said(late)).toEqual([expect.stringContaining('Discount rate')])
  expect(said(late, { discountRate: '0' })).toEqual([])
  expect(fixed(late, { discountRate: '8' }).discountRate).toBe(0.08)
})

test.each<[Sketch, number[]]>([
  [PLANT, [1, 1, 1, 1, 1]],
  [decision('', option('A'), option('B', 0)), [1, 1, 0, 0, 0]],
  [odds(0.5, ''), [1, 0, 1, 1, 0]],
])('the five conditions %#', (root, met) => {
  expect(conditionsOf(solved(root)).map(({ lack }) => (lack ? 0 : 1))).toEqual(met)
})

test.each([
  ['5', undefined],
  ['nothing', 'guidance.lackPayoffs'],
])('a payoff of %s at every end counts for each path', (endPayoff, lack) => {
  const solution = solved(decision('', option('A'), option('B')), { endPayoff })
  expect(conditionsOf(solution)[3].lack?.message.key).toBe(lack)
})

test('the policy reads as if-then sentences, with ties kept apart', () => {
  const rules = (root: Sketch) => rulesOf(solved(root), 'en').rules.map(({ sentence }) => t(sentence))
  expect(rules(PLANT)).toEqual([
    'First, choose “Staged”, for an expected value of 359.5.',
    'If Sales turns out “Good”, choose “Expand”, for an expected value of 445.',
  ])
  expect(rules(decision('', option('A', 2), option('B', 0, decision('', option('C', 2), option('D', 1)))))).toEqual([
    'First, choose freely among “A” and “B”, which are equally good, for an expected value of 2.',
    'If you chose “B”, choose “C”, for an expected value of 2.',
  ])
  const passing = (event, next) => chance(event, state('Pass', 1, 0, next))
  expect(rules(passing('I', passing('II', passing('III', decision('', option('C', 2), option('D', 1))))))).toEqual([
    'If I, II, and III all turn out “Pass”, choose “C”, for an expected value of 2.',
  ])
  expect(rules(paying('x'))).toEqual([])
})

test('the walk-through goes from right to left, and shows nothing before its turn', () => {
  const plant = solved(PLANT)
  const walk = new Walk(plant)
  const frames = Array.from({ length: walk.length }, (_, frame) => frame)
  expect(frames.map((frame) => walk.stepAt(frame)).join(' ')).toBe(
    'draw numbers prune values values values prune prune',
  )
  expect(frames.findIndex((frame) => walk.veilAt(frame).valued(plant.at('Small')))).toBe(4)
  expect(frames.findIndex((frame) => walk.veilAt(frame).pruned(plant.at('Big')))).toBe(6)
  expect(t(walk.sentenceAt(6, 'en', false))).toBe(
    'At “Plant”, keep “Staged”, with an expected value of 359.5, and prune “Big” and “Small”.',
  )
})

test('the walk-through skips what is folded away or reused', () => {
  const inner = { ...decision('', option('X', 0, odds(0.5, 0.5))), id: 'inner', folded: true }
  const walk = new Walk(solved(decision('', option('A', 1, inner), option('B', 2, reuse('inner')))))
  expect([2, 3, 4, 5].map((frame) => walk.placeAt(frame))).toEqual([1, 2, 0, undefined])
})
