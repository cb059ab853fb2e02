import { expect, test } from 'vitest'
import { perClass, refusalOf, warningsOf, work } from './bayes.fixtures'
import { newClassifier } from './model'
import { typedModel } from './typed'
import { cellsOf, changeClass, fromCells } from './typed-edits'

const CLASSES = ['a', 'b']

/** Rows are separated by `;` and cells by `|`. */
function classifier(kind: 'categories' | 'intervals' | 'normal', rows: string, priors = { a: 0.5, b: 0.5 }) {
  const cells = rows.split(';').map((row) => row.split('|'))
  const likelihoods = [fromCells({ feature: 'x', kind, rows: [] }, cells, CLASSES)]
  return newClassifier({ priors: perClass(priors), likelihoods })
}

test('two unit bells 2 apart give log odds of 2 at the first mean', () => {
  const { posterior } = work(typedModel(classifier('normal', '|0|2;|1|1')), { x: 0 })
  expect(posterior[0]).toBeCloseTo(1 / (1 + Math.exp(-2)), 12)
})

test('intervals may come in any order, keep their open and closed ends, and leave gaps', () => {
  const model = typedModel(classifier('intervals', '(2, ∞)|0.1|0.7;（-inf，1]|60%|0.2;[2, 2]|0.3|0.1'))
  const chances = [1, 1.5, 2, 2.1].map((x) => work(model, { x }).posterior[0])
  expect(chances).toEqual([0.75, 0.5, 0.75, 0.125].map((p) => expect.closeTo(p, 12)))
  expect(work(model, { x: 1.5 }).skipped).toHaveLength(1)
})

test('a table that adds up to less than 1 is used as it stands, with a warning', () => {
  const model = typedModel(classifier('categories', 'u|0.2|0.6'))
  expect(work(model, { x: 'U' }).posterior[0]).toBeCloseTo(0.25, 12)
  expect(warningsOf(model)).toMatch(/“x”.*“a” add up to only 0\.2/)
})

test.each([
  [classifier('categories', 'u|1|1', { a: 0.7, b: 0.1 }), /prior.*0\.8/i],
  [classifier('categories', 'u|1|lots'), /“u” of “x”.*b/],
  [classifier('categories', 'u|-0.1|1'), /“x”.*“u” for “a”.*from 0 to 1/],
  [classifier('categories', 'u|0.5|0.6;v|0.5|0.6'), /“b” add up to 1\.2/],
  [classifier('categories', 'u|0.5|0.5;U|0.5|0.5'), /“U” twice/],
  [classifier('categories', '|1|1'), /Row 1 of “x”/],
  [classifier('normal', '|0|1;|1|0'), /“x”.*“b” must be above 0/],
  [classifier('normal', '|0|;|1|1'), /“x”.*b/],
  [classifier('intervals', '0 to 1|1|1'), /“0 to 1” is not an interval/],
  [classifier('intervals', '[2, 1]|1|1'), /holds no number/],
  [classifier('intervals', '[0, 1]|0.5|0.5;[1, 2]|0.5|0.5'), /\[0, 1\] and \[1, 2\] overlap/],
])('bad figures are refused with their place (%#)', (typed, reason) => {
  expect(refusalOf(() => typedModel(typed))).toMatch(reason)
})

test('a renamed class keeps its figures', () => {
  const renamed = changeClass(classifier('categories', 'u|0.2|0.6'), 'a', 'c')
  expect(cellsOf(renamed.likelihoods![0], ['b', 'c'])).toEqual([['u', '0.6', '0.2']])
})
