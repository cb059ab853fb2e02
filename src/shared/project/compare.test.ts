import { expect, test } from 'vitest'
import { translator } from '../locales/translator'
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
