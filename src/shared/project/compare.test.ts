import { expect, test } from 'vitest'
import { translator } from '../locales/translator'
import { add, keep, prepared, recode } from '../table/steps/steps.fixtures'
import { changesSince, patchTo } from './compare'
import { emptyProject } from './document'
import { addBranch, addTree, removeBranch, setType } from './edits/tree'
import { Draft } from './patch'

test('changes are told by their place, and the patch back restores the project', () => {
  const start = new Draft(emptyProject())
  const tree = addTree(start, 'T')
  const { root } = start.get('trees', tree)
  const [big, small] = start.get('nodes', root).children
  start.update('nodes', big, { branch: 'Big', payoff: '-300' })
  start.update('nodes', small, { branch: 'Small' })
  setType(start, small, 'chance')
  const earlier = structuredClone(start.project)

  const draft = new Draft(start.project)
  draft.update('trees', tree, { objective: 'min', discountRate: '8%' })
  draft.update('nodes', big, { payoff: '-350', folded: true })
  removeBranch(draft, small)
  setType(draft, addBranch(draft, root, { branch: 'Wait' }), 'decision')

  const t = translator('en')
  expect(changesSince(earlier, draft.project).map((change) => t(change))).toEqual([
    'Tree “T”, objective: Most profit → Least cost',
    'Tree “T”, discount rate: blank → 8%',
    'Branch “Big”, payoff: -300 → -350',
    'Branch “Small”: removed',
    'Branch “Wait”: added',
  ])
  expect(new Draft(draft.project).apply(patchTo(draft.project, earlier)).project).toEqual(earlier)
})

const [twice, large] = [add('b', '2 * a'), keep('a > 1')]
const grouped = (map) => recode('a', 'g', map)
const GROUPING = 'Step 1 of “d” (Group “a” into “low”, as “g”)'

test.each([
  [[twice], [large, twice], ['Step 1 of “d” (Keep rows where a > 1): added']],
  [[large, twice], [twice], ['Step 1 of “d” (Keep rows where a > 1): removed']],
  [[large], [keep('a > 2')], ['Step 1 of “d” (Keep rows where a > 2): was Keep rows where a > 1']],
  [[large], [{ ...large, off: true }], ['Step 1 of “d” (Keep rows where a > 1): switched off']],
  [[large, twice], [twice, large], ['Data “d”, order of the steps: changed']],
  [
    [grouped({ 1: 'low', 2: 'low' })],
    [grouped({ 1: 'low', 2: null, 3: 'low' })],
    [`${GROUPING}, “2”: “low” → missing`, `${GROUPING}, “3”: in no group → “low”`],
  ],
])('a change of steps says which: %#', (before, after, told) => {
  const { dataset, datasets } = prepared({ d: { rows: [['a'], [1]], steps: before } })
  const { steps } = prepared({ d: { rows: [['a'], [1]], steps: after } }).dataset
  const draft = new Draft({ ...emptyProject(), datasets })
  const earlier = draft.project
  draft.update('datasets', dataset.id, { steps })
  expect(changesSince(earlier, draft.project).map((change) => translator('en')(change))).toEqual(told)
})
