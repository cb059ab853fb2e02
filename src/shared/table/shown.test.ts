import { expect, test } from 'vitest'
import { emptyProject } from '../project/document'
import { renamePreparedColumn, updatePreparedColumn } from '../project/edits/prepared-columns'
import { Draft } from '../project/patch'
import { finish } from '../steps'
import { datasetOf } from './dataset'
import { tableFromRows } from './inline'
import { APPENDED, keysFor, rowsAtKeys } from './shown'
import { preparedIn } from './steps/plan'
import { prepareDataset } from './steps/prepare'
import { stepSchema } from './steps/schema'
import { EVERY_ROW } from './view'

const formats = [{ kind: 'category' }, { kind: 'number' }]
const file = tableFromRows(
  ['who', 'x'],
  [
    ['a', 1],
    ['b', 5],
    ['b', 5],
    ['c', 7],
    ['d', 0],
  ],
  formats,
)
const more = tableFromRows(
  ['who', 'x'],
  [
    ['b', 2],
    ['f', 9],
  ],
  formats,
)
const chunks = new Map([...file.chunks, ...more.chunks].map((chunk) => [chunk.id, chunk]))

function project(...steps) {
  const draft = new Draft(emptyProject())
  draft.put('datasets', { ...datasetOf(more, { name: 'more', position: 1 }), id: 'more' })
  draft.put('datasets', {
    ...datasetOf(file, { name: 'file', position: 0 }),
    id: 'file',
    steps: steps.map((step) => stepSchema.parse(step)),
  })
  return draft
}

function grid(draft, query = {}, touched) {
  const dataset = preparedIn(draft.project, 'file')
  const preparation = prepareDataset(dataset, chunks)
  const keys = finish(keysFor(dataset, preparation, { ...EVERY_ROW, ...query }, 'en', touched))
  return rowsAtKeys(dataset, preparation, file, keys, [0, 9]).map(({ row, cells }, at) => [keys[at], row, ...cells])
}

const twice = { type: 'add', name: 'twice', formula: '2 * x' }
const STEPS = [
  { type: 'append', dataset: 'more' },
  { type: 'distinct' },
  { type: 'keep', formula: 'x > 2' },
  twice,
  { type: 'drop', columns: ['who'] },
]

test('a row keeps its place in the file through steps and sorting', () => {
  expect(grid(project(...STEPS), { sort: { column: 1, descending: true } })).toEqual([
    [APPENDED, 2, '9', '18'],
    [3, 1, '7', '14'],
    [1, 0, '5', '10'],
  ])
})

test('rows that were edited or added stay in sight, though the steps leave them out', () => {
  expect(grid(project(...STEPS), {}, { edited: [3, 0], addedFrom: 4 })).toEqual([
    [0, -1, '1', ''],
    [1, 0, '5', '10'],
    [3, 1, '7', '14'],
    [APPENDED, 2, '9', '18'],
    [4, -1, '0', ''],
  ])
})

test('after a step that fails, cells still stand under their own headings', () => {
  const draft = project({ type: 'keep', formula: 'gone > 1' }, { type: 'drop', columns: ['who'] }, twice)
  expect(grid(draft)[0]).toEqual([0, 0, '1', ''])
})

test('a derived column is set and renamed where it comes from', () => {
  const lookup = { type: 'lookup', dataset: 'more', on: 'who', key: 'who', take: [{ column: 'x', name: 'theirs' }] }
  const draft = project(twice, lookup, { type: 'keep', formula: 'twice > theirs' }, { type: 'drop', columns: ['who'] })
  updatePreparedColumn(draft, 'file', 1, { missing: ['14'] })
  updatePreparedColumn(draft, 'file', 2, { missing: ['9'] })
  renamePreparedColumn(draft, 'file', 1, 'a ] b')
  renamePreparedColumn(draft, 'file', 2, 'other')
  renamePreparedColumn(draft, 'file', 0, 'who')
  const settings = preparedIn(draft.project, 'file').columns.map(({ name, missing }) => [name, ...missing])
  expect(settings).toEqual([['x'], ['a ] b', '14'], ['other', '9']])
  expect(grid(draft).map(([key]) => key)).toEqual([1, 2])
})
