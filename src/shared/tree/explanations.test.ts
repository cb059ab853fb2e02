import { expect, test } from 'vitest'
import { translator, type Language } from '../locales/translator'
import { pointsOf, recommendation } from './recommendation'
import { chance, decision, option, PLANT, solved, state, type Settings, type Sketch } from './tree.fixtures'
import { workingOf } from './working'

const sentence = (root: Sketch, settings?: Settings, language: Language = 'en') =>
  [recommendation(solved(root, settings), language), ...pointsOf(solved(root, settings), language)]
    .map((each) => translator(language)(each))
    .join(' | ')
const among = (...payoffs) => decision('', ...payoffs.map((payoff, nth) => option('ABC'[nth], payoff)))
const weather = (wet, dry) => chance('', state('Rain', 0.6, 0, wet), state('Sun', 0.4, 0, dry))
const coin = chance('', state('Heads', 0.5, 10), state('Tails', 0.5, 0))

test('the recommendation gives the choice and its worth, with the margin and the next decision apart', () => {
  expect(sentence(PLANT, { currency: '$', unit: 'thousand' })).toBe(
    'Choose “Staged”, for an expected value of $359.5k. | That is $19.5k ahead of “Big”. | If Sales turns out “Good”, choose “Expand”.',
  )
  expect(sentence(PLANT, { currency: '元', unit: 'tenThousand' }, 'zh-CN')).toMatch(
    /Staged.*359.5万元.*19.5万元.*Expand/,
  )
})

test.each<[Sketch, Settings, string]>([
  [among(5, 5, 1), {}, '“A” and “B” are equally good, with an expected value of 5. | That is 4 ahead of “C”.'],
  [among(80, 100), { objective: 'min' }, 'Choose “A”, for an expected cost of 80. | That is 20 less than “B”.'],
  [among(5.1, 5), { decimals: 0 }, 'only just better than “B”'],
  [among(5), {}, 'The only alternative so far is “A”'],
  [among('1 +', 'x'), {}, 'Fix 2 problems'],
  [coin, {}, 'nothing to choose here; the tree has an expected value of 5.'],
  [coin, { riskTolerance: '10' }, 'a certainty equivalent of 3.8.'],
  [
    chance('', state('Rain', 1, 0, among(1, 2))),
    {},
    'then choose, for an expected value of 2. | If the outcome is “Rain”, choose “B”.',
  ],
  [weather(among(1, 2), among(3, 4)), {}, 'Choose “B” whatever the outcome, for'],
  [weather(among(1, 2), among(4, 3)), {}, '“Rain”, choose “B”. | If the outcome is “Sun”, choose “A”.'],
  [
    weather(among(1, 2), chance('', state('Hot', 0.9, 0, among(1, 2)), state('Mild', 0.1, 0))),
    {},
    'and the outcome is “Hot”, choose “B”',
  ],
  [
    chance('Sky', state('Rain', 0.2, 0, among(1, 2)), state('Sun', 0.5, 0), state('Snow', 0.3, 0, among(1, 3))),
    {},
    'If Sky turns out “Rain” or “Snow”, choose “B”.',
  ],
  [PLANT, { rule: 'optimistic' }, 'Choose “Big”, for a best case of 700. | That is 255 ahead of “Staged”.'],
])('recommendation %#', (root, settings, expected) => expect(sentence(root, settings)).toContain(expected))

test.each([
  ['Phase I', 'Phase I succeeds', 'If the outcome is “Phase I succeeds”,'],
  ['Market demand', 'High demand', 'If the outcome is “High demand”,'],
  ['一期临床', '一期成功', 'If the outcome is “一期成功”,'],
  ['油', '有油', 'If the outcome is “有油”,'],
  ['Oil', 'Spoiled', 'If Oil turns out “Spoiled”,'],
  ['Is it approved?', 'Yes', 'If the answer to “Is it approved?” is “Yes”,'],
])('“%s” and “%s” are said without a stutter', (event, name, expected) =>
  expect(sentence(chance(event, state(name, 1, 0, among(1, 2))))).toContain(expected),
)

test('an event is named where its state alone could be another’s', () => {
  const june = chance('Demand in June', state('High demand', 1, 0, among(1, 2)))
  expect(sentence(chance('Demand in May', state('High demand', 1, 0, june)))).toContain(
    'If Demand in May turns out “High demand” and Demand in June turns out',
  )
})

test('the working reads as in a textbook', () => {
  const plant = solved(PLANT)
  expect(workingOf(plant, 0, false)).toBe('max(340, 230, 359.5) = 359.5')
  expect(workingOf(plant, plant.at('Big'), false)).toBe('0.7 × 700 + 0.3 × (−500) = 340')
  expect(workingOf(plant, plant.at('Big'), true)).toBe('0.7 × 1,000 + 0.3 × (−200) = 640')
  expect(workingOf(plant, plant.at('Poor'), false)).toBe('−300 + (−200) = −500')
  expect(workingOf(solved(coin, { rule: 'pessimistic', objective: 'min' }), 0, false)).toBe('max(10, 0) = 10')
  expect(workingOf(solved(coin, { riskTolerance: '10' }), 0, false)).toBe(
    '−10 × ln(0.5 × exp(−10 / 10) + 0.5 × exp(0 / 10)) = 3.8',
  )
  expect(workingOf(solved(among('x')), 0, false)).toBeNull()
})

test('a tree that starts with many events has a short headline', () => {
  const after = (events, last = among(10, 4)) =>
    events === 0
      ? last
      : chance(
          `Event ${events}`,
          state('Up', 0.5, 0, after(events - 1)),
          state('Down', 0.5, 0, after(events - 1, among(4, 10))),
        )
  expect(sentence(after(1))).toContain('Up')
  for (const events of [3, 6])
    expect(sentence(after(events))).toBe('Wait for the outcome and then choose, for an expected value of 10.')
})
