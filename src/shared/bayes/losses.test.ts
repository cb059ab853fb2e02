import { expect, test } from 'vitest'
import { renameColumn } from '../project/edits/columns'
import { addLinkedTree, lossPlan } from '../project/edits/link'
import { importModel } from '../exchange/json/model'
import { fitLinked } from '../project/fit'
import { Draft } from '../project/patch'
import { solveTree } from '../project/solve'
import { childrenOf } from '../tree/expand'
import { english, model, refusalOf, table, work } from './bayes.fixtures'
import { tableCases } from './cases'
import { lossesOf } from './losses'

const PAST = 'audited,y;yes,good;yes,good;yes,good;yes,bad;no,bad'
const lending = (good, bad) => [
  {
    action: 'lend',
    values: [
      { class: 'bad', value: bad },
      { class: 'good', value: good },
    ],
  },
  {
    action: 'decline',
    values: [
      { class: 'good', value: 0 },
      { class: 'bad', value: '2 - 2' },
    ],
  },
]
const fitted = (bad = '0.2 * [Loan amount] + 50') =>
  model(PAST, { alpha: 0, loss: lending('-0.1 * [loan amount]', bad) })

test('each case is decided by its own losses', () => {
  // P(good | yes) = ¾, so lending risks −0.075 a + 0.05 a + 12.5.
  const decide = (amount) => work(fitted(), { audited: 'yes', 'loan amount': amount }).decision
  expect(decide('$1,000')).toMatchObject({ action: 0, risks: [expect.closeTo(-12.5), 0] })
  expect(decide(100)).toMatchObject({ action: 1, risks: [expect.closeTo(10), 0] })
})

test('a case that lacks the column has posteriors, no action, and the reason', () => {
  const { decision, posterior, whyNoLoss } = work(fitted(), { audited: 'yes' })
  expect([decision, posterior[0]]).toEqual([null, expect.closeTo(0.75)])
  expect(english(whyNoLoss[0])).toMatch(/needs a number for loan amount/i)
})

test.each([
  ['n,loan amount;1,100;2,;3,', /2 cases.*case 2.*needs a number/],
  ['n,loan amount;1,100;2,0', /Case 2.*zero/],
])('a table’s cases with no losses are named: %s', (text, said) => {
  const warnings = []
  const lossAt = lossesOf(fitted('500 / [loan amount]').loss, tableCases(table(text)), (why) =>
    warnings.push(english(why)),
  )
  expect([lossAt(0)[0].values, lossAt(1), warnings]).toEqual([[-10, 5], null, [expect.stringMatching(said)]])
})

test('a formula that cannot be read is refused with its place', () => {
  expect(refusalOf(() => fitted('0.6 *'))).toMatch(/“lend”, under “bad”/)
})

async function project() {
  const [columns, ...rows] = PAST.split(';').map((row, nth) => [...row.split(','), nth === 0 ? 'amount' : '5'])
  const loss = { lend: { good: '-0.1 * Amount', bad: '0.2 * amount + 50' }, decline: { good: 0, bad: 0 } }
  const c = {
    dataset: 'd',
    target: 'y',
    alpha: 0,
    loss,
    features: { amount: 'ignore' },
    case: { audited: 'yes', amount: 1000 },
  }
  const text = JSON.stringify({
    branchwise: 1,
    variables: { Amount: 7 },
    datasets: { d: { columns, rows } },
    classifiers: { c },
  })
  const read = await importModel(text)
  return { draft: new Draft(read.project), chunks: read.chunks, classifier: [...read.project.classifiers.values()][0] }
}

test('losses follow a renamed column', async () => {
  const { draft, classifier } = await project()
  renameColumn(draft, classifier.dataset, 2, 'Sum [EUR]')
  const { loss } = draft.get('classifiers', classifier.id)
  expect(loss[0].values.map(({ value }) => value)).toEqual(['-0.1 * [Sum [EUR]]', '0.2 * [Sum [EUR]] + 50'])
  expect(work(model(PAST, { alpha: 0, loss }), { audited: 'yes', 'Sum [EUR]': 100 }).decision.risks[0]).toBeCloseTo(10)
})

test('a tree made from the losses with gains has the case’s risks as profit, and leaves other variables alone', async () => {
  const { draft, chunks, classifier } = await project()
  const learned = model(PAST, { alpha: 0, loss: classifier.loss })
  addLinkedTree(draft, classifier, learned, lossPlan(learned, 'Lend', 'Action'))
  expect([...draft.project.variables.values()].map(({ value }) => value)).toEqual(['7', '1000'])
  const solution = solveTree(fitLinked(draft.project, chunks), [...draft.project.trees.keys()][0])
  expect(childrenOf(solution, 0).map((child) => solution.onward[child])).toEqual([expect.closeTo(12.5), 0])
  expect([...draft.project.trees.values()][0].objective).toBe('max')
})

test('a tree made for a blank case starts from the past cases’ average, which is also its evidence', async () => {
  const { draft, classifier } = await project()
  const past = 'amount,y;100,good;200,good;400,bad;500,bad'
  const learned = model(past, { loss: classifier.loss })
  const lend = addLinkedTree(draft, { ...classifier, case: [] }, learned, lossPlan(learned, 'Lend', 'Action'))
  const { name, value } = [...draft.project.variables.values()][1]
  expect(value).toBe('300')
  expect(draft.get('nodes', lend).from.case).toEqual([{ feature: 'amount', value: name }])
})
