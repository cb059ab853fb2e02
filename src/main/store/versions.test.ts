import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { emptyProject } from '@shared/project/document'
import { Draft } from '@shared/project/patch'
import { chunksOf } from '@shared/table/chunk'
import { encodeChunk } from '@shared/table/chunk-bytes'
import { newNode, newTree, newVariable } from '@shared/tree/model'
import Sqlite from 'better-sqlite3'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { ProjectFile } from './project-file'
import { chunkService, projectService as store } from './services'

const start = new Draft(emptyProject())
start.put('trees', newTree({ id: 'tree', root: 'root', name: '__proto__' }))
start.put('nodes', newNode({ id: 'root', type: 'decision', children: ['leaf'] }))
start.put('nodes', newNode({ id: 'leaf', parent: 'root', branch: '扩建', note: 'Secret offer' }))
start.put('variables', newVariable({ id: 'price', name: 'price', value: '10' }))
const salaries = chunksOf(
  Array.from({ length: 30_000 }, (_, row) => [`Secret salary ${row}`]),
  1,
)[0]
const columns = [{ name: 'Pay', kind: 'category', decimal: '.', missing: [] }]
start.put('datasets', { id: 'data', name: 'Staff', position: 0, note: '', rows: 30_000, columns, chunks: ['chunk'] })
const rows = encodeChunk(salaries)

let folder, path
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'branchwise-'))
  path = join(folder, 'plant.bwise')
  ProjectFile.create(path, start.project, [['chunk', rows]])
  store.open(path)
})
afterEach(() => {
  store.close()
  rmSync(folder, { recursive: true })
})

function edit(recipe) {
  const draft = new Draft(store.read())
  recipe(draft)
  store.save(draft.patch)
}
const setPrice = (value) => edit((draft) => draft.update('variables', 'price', { value: String(value) }))
const keep = (name) => store.keepVersion(store.read(), { name, kind: name ? 'named' : 'beforeRestore' })
const latest = () => store.listVersions()[0].id
const prices = () => store.listVersions().map(({ id }) => store.readVersion(id).variables.get('price').value)

function reopen(tampering = '') {
  store.close()
  new Sqlite(path).exec(tampering).close()
  store.open(path)
}

test('the first edit after opening keeps the project as it was, unless the latest version has it', () => {
  expect(store.listVersions()).toEqual([])
  setPrice(11)
  setPrice(12)
  expect(store.listVersions()).toMatchObject([{ name: null, kind: 'opened' }])
  expect(store.readVersion(latest())).toEqual(start.project)
  reopen()
  setPrice(13)
  keep('Board')
  reopen()
  setPrice(14)
  expect(prices()).toEqual(['13', '12', '10'])
})

test('a brand-new project has nothing to keep', async () => {
  store.close()
  await store.create(join(folder, 'new'), { kind: 'blank', language: 'en' })
  edit((draft) => draft.put('variables', newVariable({ name: 'cost' })))
  expect(store.listVersions()).toEqual([])
})

test('the latest 20 automatic versions stay, and all that have a name', () => {
  setPrice(11)
  store.renameVersion(latest(), `'); DROP TABLE versions; --`)
  for (let price = 1; price <= 23; price++) {
    setPrice(price)
    keep(null)
  }
  expect(prices()).toEqual([...Array.from({ length: 20 }, (_, nth) => String(23 - nth)), '10'])
  expect(store.listVersions().at(-1).name).toBe(`'); DROP TABLE versions; --`)
})

test('deleted data stays for as long as a version names it', () => {
  edit((draft) => draft.remove('datasets', 'data'))
  reopen()
  expect(store.readVersion(latest()).datasets.get('data').chunks).toEqual(['chunk'])
  expect(Buffer.compare(chunkService.get('chunk'), rows)).toBe(0)
  const id = latest()
  store.deleteVersion(id)
  reopen()
  expect(statSync(path).size).toBeLessThan(rows.length / 4)
  expect(() => store.readVersion(id)).toThrow('files.versionGone')
})

test('two versions of a large project cost little more than one', () => {
  edit((draft) => {
    const children = Array.from({ length: 5000 }, () => draft.put('nodes', newNode({ parent: 'leaf' })))
    draft.update('nodes', 'leaf', { type: 'decision', children })
  })
  const none = statSync(path).size
  keep('One')
  const one = statSync(path).size
  setPrice(11)
  keep('Two')
  expect(statSync(path).size - one).toBeLessThan((one - none) / 20)
  expect(store.readVersion(latest())).toEqual(store.read())
})

test.each([
  `UPDATE versions SET records = 'nonsense'`,
  `UPDATE version_records SET record = '{' WHERE collection = 'datasets'`,
  `UPDATE version_records SET collection = '__proto__' WHERE collection = 'trees'`,
  `UPDATE version_records SET record = json_set(record, '$.value', 5) WHERE collection = 'variables'`,
  `UPDATE version_records SET record = json_set(record, '$.children', json('["root"]')) WHERE collection = 'nodes'`,
  `UPDATE version_records SET record = json_set(record, '$.chunks[0]', 'lost') WHERE collection = 'datasets'`,
  `DELETE FROM version_records WHERE collection = 'variables'`,
])('a damaged version is refused, and work goes on: %s', (tampering) => {
  keep('Board')
  reopen(tampering)
  expect(() => store.readVersion(latest())).toThrow('files.versionDamaged')
  setPrice(11)
  keep('After')
  expect(store.readVersion(latest())).toEqual(store.read())
})

test('a copy to share holds no trace of versions or deleted data, and the original keeps both', () => {
  keep('Secret plan')
  const kept = encodeChunk(chunksOf([['Public salary']], 1)[0])
  chunkService.put('kept', kept)
  edit((draft) => {
    draft.update('datasets', 'data', { rows: 1, chunks: ['kept'] })
    draft.update('nodes', 'leaf', { note: 'Public offer' })
  })
  const [copy, shared] = [join(folder, 'copy.bwise'), store.read()]
  store.shareCopy(copy, shared)
  setPrice(11)

  const holds = (file, texts) => texts.filter((text) => readFileSync(file).includes(text))
  const texts = ['Secret plan', 'Secret offer', 'Secret salary', 'Public offer']
  expect(holds(path, texts)).toEqual(texts)
  expect(holds(copy, texts)).toEqual(['Public offer'])
  store.close()
  store.open(copy)
  expect(store.read()).toEqual(shared)
  expect(store.listVersions()).toEqual([])
  expect(chunkService.get('kept')).toEqual(kept)
})
