import { newClassifier } from '@shared/bayes/model'
import { emptyProject } from '@shared/project/document'
import { Draft } from '@shared/project/patch'
import { groupsOf } from '@shared/table/steps/groups'
import { expect, test } from 'vitest'
import { changeStep, placeFor } from './drafts'
import { groupingOf, mappingOf, moved, renamedGroups, sorted } from './grouping'

const mapOf = (groups) => groupsOf(Object.entries(groups))
const value = (text, rows = 1) => ({ value: text, key: text.toLowerCase(), rows })

test('values move between groups whatever their case, and one that the file no longer has stays', () => {
  const values = [value('PAID', 5), value('Late', 2), value('Open')]
  const opened = groupingOf(mapOf({ Paid: 'good', Lost: 'bad' }), [])
  expect(Object.fromEntries(sorted(opened, values))).toEqual({
    '-1': values.slice(1),
    1: [values[0]],
    2: [value('Lost', 0)],
  })
  const regrouped = moved(moved(moved(opened, [values[1]], 2), [values[2]], 0), [values[0]])
  expect(mappingOf(regrouped)).toEqual(mapOf({ Open: null, Lost: 'bad', Late: 'bad' }))
})

test.each([
  ['renamed', { a: 'fine', b: 'fine', c: 'bad' }, [{ from: 'good', to: 'fine' }]],
  ['merged under a new name', { a: 'all', b: 'all', c: 'all' }, []],
  ['merged into another', { a: 'bad', b: 'bad', c: 'bad' }, []],
  ['split evenly', { a: 'x', b: 'y', c: 'bad' }, []],
  ['swapped', { a: 'bad', b: 'bad', c: 'good' }, []],
])('a group that is %s', (_, after, renamed) => {
  expect(renamedGroups(mapOf({ a: 'good', b: 'good', c: 'bad' }), mapOf(after))).toEqual(renamed)
})

test('renaming a group and its column together keeps the priors of its class', () => {
  const step = {
    type: 'recode',
    off: false,
    column: 'status',
    name: 'outcome',
    kind: null,
    groups: mapOf({ a: 'good' }),
  }
  const columns = [{ name: 'status', kind: 'category', decimal: '.', missing: [] }]
  const draft = new Draft(emptyProject())
  draft.put('datasets', { id: 'd', name: 'loans', position: 0, note: '', rows: 0, chunks: [], columns, steps: [step] })
  const priors = [{ class: 'good', value: 1 }]
  const id = draft.put('classifiers', newClassifier({ dataset: 'd', target: 'outcome', priors }))
  changeStep(draft, 'd', 0, { ...step, name: 'result', groups: mapOf({ a: 'repaid' }) })
  expect(draft.get('classifiers', id)).toMatchObject({ target: 'result', priors: [{ class: 'repaid', value: 1 }] })
})

test('a further file is appended after earlier ones and before all other steps', () => {
  const steps = ['append', 'add', 'keep'].map((type) => ({ type }))
  expect([placeFor({ type: 'append' }, steps), placeFor({ type: 'drop' }, steps)]).toEqual([1, 3])
})
