import { expect, test } from 'vitest'
import { chance, decision, option, projectOf, state } from '../../tree/tree.fixtures'
import { Draft } from '../patch'
import { measureStake, stakesIn } from './budget'

const repaid = chance('Repaid?', state('yes', 0.8, '15% * amount - fee'), state('no', 0.2, '-0.6 * amount'))
const { project } = projectOf(decision('Loan', option('Refuse', '-fee'), option('Lend', '', repaid)), {
  variables: { amount: '100', fee: '1', score: '700' },
})
const stakes = () => stakesIn(project, [...project.trees.values()][0], ['amount', 'fee', 'score'])

test('a stake is a variable in the payoffs of one alternative alone', () => {
  expect(stakes()).toMatchObject([{ variable: 'amount', alternative: { name: 'Lend' } }])
})

test('its measure is counted once, on that alternative', () => {
  const draft = new Draft(project)
  const measure = measureStake(draft, stakes()[0], 'Amount')
  const counted = [...draft.project.nodes.values()].filter(({ measures }) => measures.length > 0)
  expect(counted).toMatchObject([{ branch: 'Lend', measures: [{ measure, amount: 'amount' }] }])
})
