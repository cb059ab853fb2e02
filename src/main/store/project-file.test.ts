import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { newClassifier } from '@shared/bayes/model'
import { reasonsFor } from '@shared/message'
import { emptyProject } from '@shared/project/document'
import { Draft, invert } from '@shared/project/patch'
import { newNode, newTree, newVariable } from '@shared/tree/model'
import Sqlite from 'better-sqlite3'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { ProjectFile } from './project-file'

const start = new Draft(emptyProject())
start.put('trees', newTree({ id: 'tree', root: 'root', name: `'); DROP TABLE nodes; --`, decimals: 2 }))
start.put(
  'nodes',
  newNode({
    id: 'root',
    type: 'chance',
    name: '__proto__',
    children: ['leaf'],
    folded: true,
    from: { classifier: 'bayes', case: [{ feature: '10', value: '007' }] },
  }),
)
start.put(
  'nodes',
  newNode({
    id: 'leaf',
    parent: 'root',
    branch: '销路好',
    p: '0.70',
    cashflows: [{ amount: '100', from: '1', to: '10' }],
  }),
)
start.put('variables', newVariable({ id: 'price', name: 'price', value: '010', position: 0.5 }))
start.put('scenarios', { id: 'slump', name: 'Slump', position: 0, overrides: [{ name: 'price', value: '8' }] })
start.put('datasets', {
  id: 'data',
  name: 'History',
  position: 0,
  note: '',
  rows: 1,
  columns: [],
  chunks: ['chunk'],
  steps: [],
})
start.put(
  'classifiers',
  newClassifier({ id: 'bayes', dataset: 'data', alpha: 0.1, priors: [{ class: 'a', value: 1 / 3 }] }),
)
const { project } = start
const bytes = Uint8Array.of(0, 1, 255)

let folder, path, opened
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'branchwise-'))
  path = join(folder, '项目.bwise')
  opened = []
  ProjectFile.create(path, project, [['chunk', bytes]])
})
afterEach(() => {
  for (const file of opened) file.close()
  rmSync(folder, { recursive: true })
})

function open(at = path) {
  const file = new ProjectFile(at)
  opened.push(file)
  return file
}
const sql = (text) => new Sqlite(path).exec(text).close()
function refusal(action) {
  try {
    action()
  } catch (error) {
    return reasonsFor(error)[0].key
  }
}
function repricing(value) {
  const draft = new Draft(project)
  draft.update('variables', 'price', { value })
  return draft
}

test('every kind of record, and a chunk, comes back as it was written', () => {
  expect(open().read()).toEqual(project)
  expect(open().getChunk('chunk')).toEqual(bytes)
})

test('after each patch the one file is whole, and a copy of it has the edit', () => {
  const file = open()
  const draft = repricing('12')
  draft.remove('scenarios', 'slump')
  file.save(draft.patch)
  expect(readdirSync(folder)).toEqual(['项目.bwise'])
  copyFileSync(path, join(folder, 'copy'))
  expect(open(join(folder, 'copy')).read()).toEqual(draft.project)
  file.save(invert(draft.patch))
  expect(open().read()).toEqual(project)
})

test('a patch that fails halfway leaves nothing behind', () => {
  const file = open()
  const draft = repricing('12')
  draft.update('trees', 'tree', { decimals: 0.5 })
  expect(() => file.save(draft.patch)).toThrow(/INTEGER/)
  expect(file.read()).toEqual(project)
})

test('a second writer is refused, and can keep its work in a copy', () => {
  const [first, second] = [open(), open()]
  second.keepSpare()
  first.save(repricing('11').patch)
  const mine = repricing('12')
  expect(refusal(() => second.save(mine.patch))).toBe('files.changedElsewhere')
  second.copyTo(join(folder, 'mine'), mine.project)
  expect(open(join(folder, 'mine')).read()).toEqual(mine.project)
  expect(open().read().variables.get('price')?.value).toBe('11')
})

test.skipIf(process.platform === 'win32')('a file deleted while open says so, and can still be copied', () => {
  const file = open()
  rmSync(path)
  const mine = repricing('12')
  expect(refusal(() => file.save(mine.patch))).toBe('files.moved')
  file.copyTo(path, mine.project)
  expect(open().read()).toEqual(mine.project)
  expect(open().getChunk('chunk')).toEqual(bytes)
})

test.skipIf(process.platform === 'win32')('a file replaced while open is not written over', () => {
  const file = open()
  const theirs = repricing('11').project
  ProjectFile.create(path, theirs, [['chunk', bytes]])
  expect(refusal(() => file.save(repricing('12').patch))).toBe('files.moved')
  expect(open().read()).toEqual(theirs)
})

test('the sample query of docs/file-format.md lists the branches', () => {
  const [, query] = /```sql\n(.*?)```/s.exec(readFileSync('docs/file-format.md', 'utf8'))!
  const db = new Sqlite(path)
  expect(db.prepare(query).all()).toEqual([{ node: '__proto__', branch: '销路好', p: '0.70', payoff: '' }])
  db.close()
})

test.each([
  ['text', 'foreign', () => writeFileSync(path, 'a,b\n1,2\n'.repeat(100))],
  ['an empty file', 'empty', () => writeFileSync(path, '')],
  ["another program's database", 'foreign', () => sql('PRAGMA application_id = 7')],
  ['a later format', 'newer', () => sql('PRAGMA user_version = 999')],
  ['half a file', 'damaged', () => truncateSync(path, statSync(path).size / 2)],
  ['a file one byte short', 'damaged', () => truncateSync(path, statSync(path).size - 1)],
  ['a trigger', 'activeContent', () => sql('CREATE TRIGGER t AFTER UPDATE ON nodes BEGIN DELETE FROM trees; END')],
  ['a missing table', 'damaged', () => sql('DROP TABLE scenarios')],
  ['an unknown type of node', 'damaged', () => sql(`UPDATE nodes SET checksum = NULL, type = 'oracle'`)],
  ['broken JSON', 'damaged', () => sql(`UPDATE nodes SET checksum = NULL, cashflows = '[{'`)],
  ['a missing node', 'damaged', () => sql(`DELETE FROM nodes WHERE id = 'leaf'`)],
  ['a cycle', 'damaged', () => sql(`UPDATE nodes SET checksum = NULL, children = '["root"]' WHERE id = 'leaf'`)],
  [
    'a child listed twice',
    'damaged',
    () => sql(`UPDATE nodes SET checksum = NULL, children = '["leaf","leaf"]' WHERE id = 'root'`),
  ],
  ['nodes outside any tree', 'damaged', () => sql('DELETE FROM trees')],
  ['a missing chunk', 'damaged', () => sql('DELETE FROM chunks')],
])('%s is refused as %s, and left untouched', (_, cause, spoil) => {
  spoil()
  const before = readFileSync(path)
  expect(refusal(() => open().read())).toBe(`files.${cause}`)
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('a missing file or folder is refused, and not created', () => {
  expect(refusal(() => open(join(folder, 'gone')))).toBe('files.missing')
  expect(refusal(() => ProjectFile.create(join(folder, 'gone', 'new'), project, []))).toBe('files.missing')
  expect(readdirSync(folder)).toEqual(['项目.bwise'])
})
