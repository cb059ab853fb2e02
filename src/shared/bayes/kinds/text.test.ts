import { expect, test } from 'vitest'
import { kinds, model, training, work } from '../bayes.fixtures'
import { fit } from '../train'
import { tellingWords, type TextFeature } from './text'
import { tokeniser } from './text-words'

// The counts of example 13.1 in Manning, Raghavan and Schütze, Introduction to Information Retrieval.
const PAGES = 'page,y;red red oak,yes;red red elm,yes;red ash,yes;sea sky red,no'
const asText = kinds({ page: 'text' })

test('words are folded, and Chinese gives characters and pairs', () => {
  expect(tokeniser([])('Don’t PAY 3.5, 买手机')).toEqual(["don't", 'pay', '3.5', '买', '买手', '手', '手机', '机'])
})

test('the longest phrase is kept whole, but not inside a word', () => {
  const split = tokeniser(['art', 'New York', 'new york times', 'C++', '人工智能', ' '])
  expect(split('Start the New  York Times in c++')).toEqual(['start', 'the', 'new york times', 'in', 'c++'])
  expect(split('用人工智能art')).toEqual(['用', '人工智能', 'art'])
})

test('the multinomial joints are the textbook’s, and unknown words are skipped', () => {
  const { logJoint } = work(model(PAGES, asText), { page: 'red red red sea sky __proto__' })
  expect(logJoint[0]).toBeCloseTo(Math.log((3 / 4) * (3 / 7) ** 3 * (1 / 14) ** 2), 12)
  expect(logJoint[1]).toBeCloseTo(Math.log((1 / 4) * (2 / 9) ** 5), 12)
})

test('the vocabulary comes from the fitted rows alone', () => {
  expect(fit(training(PAGES, asText), Uint32Array.of(2, 3)).features).toMatchObject([
    { words: ['red', 'ash', 'sea', 'sky'] },
  ])
})

test('a telling word is weighed against the other classes', () => {
  expect(tellingWords(model(PAGES, asText).features[0] as TextFeature, 0, 1)).toMatchObject([
    { word: 'red', times: expect.closeTo(3 / 7 / (2 / 9), 12) },
  ])
})
