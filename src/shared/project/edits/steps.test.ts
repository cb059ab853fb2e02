import { expect, test } from 'vitest'
import { planOf, preparedIn } from '../../table/steps/plan'
import { add, keep, lookup, prepared } from '../../table/steps/steps.fixtures'
import { emptyProject } from '../document'
import { Draft } from '../patch'
import { renameColumn } from './columns'
import { addClassifier } from './datasets'
import { updateStep } from './steps'

function start() {
  const { datasets } = prepared({
    book: {
      rows: [
        ['k', 'amount'],
        ['x', 2],
      ],
      steps: [add('twice', '2 * amount'), lookup('other', 'k', 'v'), keep('twice + v > amount')],
    },
    other: {
      rows: [
        ['k', 'v'],
        ['x', 3],
      ],
    },
  })
  const draft = new Draft({ ...emptyProject(), datasets })
  const classifier = addClassifier(draft, 'c', 'book')
  draft.update('classifiers', classifier, { target: 'twice' })
  const steps = () => draft.get('datasets', 'book').steps
  const change = (index, fields) => updateStep(draft, 'book', index, { ...steps()[index], ...fields })
  return { draft, steps, change, target: () => draft.get('classifiers', classifier).target }
}

test('later steps and classifiers follow a column that is renamed, wherever it comes from', () => {
  const { draft, steps, change, target } = start()
  change(0, { name: 'two times' })
  change(1, { take: [{ column: 'v', name: 'w' }] })
  renameColumn(draft, 'book', 1, 'sum lent')
  renameColumn(draft, 'other', 0, 'key')
  expect([steps()[2].formula, target()]).toEqual(['[two times] + w > [sum lent]', 'two times'])
  expect(planOf(preparedIn(draft.project, 'book')).problems.filter(Boolean)).toEqual([])
})

test('a name that clashes takes nothing over', () => {
  const { steps, change, target } = start()
  change(0, { name: 'amount' })
  change(0, { name: 'twice' })
  expect([steps()[2].formula, target()]).toEqual(['twice + v > amount', 'twice'])
})
