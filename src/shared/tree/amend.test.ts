import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Draft } from '../project/patch'
import { amendTree } from './amend'
import { compileTree } from './compile'
import { Solver } from './solver'
import { chance, decision, locally, option, projectOf, reuse, setting, state } from './tree.fixtures'

const emitting = (amount) => ({ measures: [{ measure: 'carbon', amount }] })
const SALES = chance(
  'Sales',
  setting({ share: '0.4', cost: '3' }, { ...state('Good', 0.7, 100), ...emitting('2') }),
  setting({ share: '0.1' }, state('Poor', 0.3, 'margin / share')),
)
const { project, tree } = projectOf(
  decision(
    'Plant',
    option('Big', -300, { ...SALES, id: 'sales', delay: '1', ...emitting('2') }),
    setting({ price: '12' }, option('Small', -140, locally({ cost: 'price / 4' }, reuse('sales')))),
    setting({ price: '7' }, option('Abroad', '$5', reuse('far'))),
    setting({ years: '2' }, option('Lease', '', { cashflows: [{ amount: 'year / years', from: '1', to: 'years' }] })),
  ),
  {
    variables: { price: '10', cost: '4', share: '1', margin: '(price - cost) * 100' },
    endPayoff: 'margin * share / cost',
    discountRate: '0.1',
    measures: { carbon: { unit: 't' } },
    prices: [{ measure: 'carbon', amount: '-3' }],
    endMeasures: [{ measure: 'carbon', amount: 'share' }],
    others: [{ ...chance('Far', state('Up', 0.5, 9), state('Down', '#')), id: 'far' }],
  },
)

const compiled = ({ nodes, variables, measures }: typeof project) =>
  compileTree({ tree, nodes, variables: variables.values(), measures: [...measures.values()] })
const solutionOf = (each) => ({ ...new Solver(each).solve(), indexOf: null })

const edits = fc.array(
  fc.record({
    id: fc.constantFrom(...project.nodes.keys()),
    field: fc.constantFrom('p', 'payoff', 'sets', 'measures', 'branch', 'name', 'delay'),
    text: fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom('0', '0.3', '0.7', '2', '-5', '1.500') },
      { weight: 1, arbitrary: fc.constantFrom('', '#', '€7', 'price', 'nothing', '1/0', '"text"', '1.') },
    ),
  }),
  { minLength: 5, maxLength: 25 },
)

test('typing a plain amount of a measure needs no compile', () => {
  const draft = new Draft(project)
  draft.update('nodes', 'sales', emitting('25'))
  const amended = amendTree(compiled(project), project.nodes, draft.project.nodes)
  expect(solutionOf(amended)).toEqual(solutionOf(compiled(draft.project)))
})

test('an amended tree solves as a fresh compile does, and leaves earlier solutions alone', () => {
  const ways = { amended: 0, afresh: 0 }
  fc.assert(
    fc.property(edits, (steps) => {
      let [before, current] = [project, compiled(project)]
      for (const { id, field, text } of steps) {
        const earlier = solutionOf(current)
        const draft = new Draft(before)
        const sets = draft.get('nodes', id).sets.map((set, item) => (item === 0 ? { ...set, value: text } : set))
        const measures = draft.get('nodes', id).measures.map((each) => ({ ...each, amount: text }))
        draft.update('nodes', id, { [field]: { sets, measures }[field] ?? text })
        const amended = amendTree(current, before.nodes, draft.project.nodes)
        ways[amended ? 'amended' : 'afresh']++
        current = amended ?? compiled(draft.project)
        expect(solutionOf(current)).toEqual(solutionOf(compiled(draft.project)))
        expect(earlier).toEqual(solutionOf(compiled(before)))
        before = draft.project
      }
    }),
    { numRuns: 60 },
  )
  expect(ways.amended).toBeGreaterThan(ways.afresh)
  expect(ways.afresh).toBeGreaterThan(0)
})
