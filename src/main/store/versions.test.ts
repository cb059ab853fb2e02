import fs, {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { emptyProject } from '@shared/project/document'
import { setReport } from '@shared/project/edits/reports'
import { Draft } from '@shared/project/patch'
import { chunksOf } from '@shared/table/chunk'
import { encodeChunk } from '@shared/table/chunk-bytes'
import { newNode, newTree, newVariable } from '@shared/tree/model'
import Sqlite from 'better-sqlite3'
import { randomLcg } from 'd3-random'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import * as connection from './connection'
import { copyProjectFile, readEdition, readProjectFile } from './files'
import { copyOfFixture } from './fixtures/folder.fixtures'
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
start.put('datasets', {
  id: 'data',
  name: 'Staff',
  position: 0,
  note: '',
  rows: 30_000,
  columns,
  chunks: ['chunk'],
  steps: [],
})
const rows = encodeChunk(salaries)

let folder, path, histories
const open = (at = path) => store.open(at, histories)
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'branchwise-'))
  path = join(folder, 'plant.bwise')
  histories = join(folder, 'histories')
  ProjectFile.create(path, start.project, [['chunk', rows]])
  open()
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

const holds = (file, texts) => texts.filter((text) => readFileSync(file).includes(text))
const names = () => store.listVersions().map(({ name }) => name)

function reopen(tampering = '') {
  store.close()
  new Sqlite(path).exec(tampering).close()
  open()
}

test('a report is of the named version with its figures, or has changed since the latest', () => {
  const edition = () => store.editionOf(store.read())
  setPrice(11)
  expect(edition()).toBeNull()
  keep('Draft')
  setPrice(12)
  keep('Board')
  edit((draft) => setReport(draft, 'tree', { title: 'For the board' }))
  expect(edition()).toMatchObject({ name: 'Board', isChanged: false })
  setPrice(13)
  expect(edition()).toMatchObject({ name: 'Board', isChanged: true })
  setPrice(11)
  expect(readEdition(path, store.read())).toMatchObject({ name: 'Draft', isChanged: false })
  keep('Titled')
  reopen()
  expect(store.readVersion(latest()).reports.get('tree').title).toBe('For the board')
})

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
  await store.create(join(folder, 'new'), { kind: 'blank', language: 'en' }, histories)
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
  `UPDATE versions SET checksum = NULL, records = 'nonsense'`,
  `UPDATE versions SET records = json_remove(records, '$[3]')`,
  `UPDATE version_records SET record = json_set(record, '$.value', '18') WHERE collection = 'variables'`,
  `UPDATE version_records SET checksum = NULL, record = '{' WHERE collection = 'datasets'`,
  `UPDATE version_records SET checksum = NULL, collection = '__proto__' WHERE collection = 'trees'`,
  `UPDATE version_records SET checksum = NULL, record = json_set(record, '$.value', 5) WHERE collection = 'variables'`,
  `UPDATE version_records SET checksum = NULL, record = json_set(record, '$.children', json('["root"]')) WHERE collection = 'nodes'`,
  `UPDATE version_records SET checksum = NULL, record = json_set(record, '$.chunks[0]', 'lost') WHERE collection = 'datasets'`,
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

  const texts = ['Secret plan', 'Secret offer', 'Secret salary', 'Public offer']
  expect(holds(path, texts)).toEqual(texts)
  expect(holds(copy, texts)).toEqual(['Public offer'])
  store.close()
  open(copy)
  expect(store.read()).toEqual(shared)
  expect(store.listVersions()).toEqual([])
  expect(chunkService.get('kept')).toEqual(kept)
})

describe('what is deleted leaves the file', () => {
  const secrets = ['Secret offer', 'Secret salary']
  const deleteSecrets = () =>
    edit((draft) => {
      draft.remove('datasets', 'data')
      draft.update('nodes', 'leaf', { note: '' })
    })

  test('at once, and undo brings it back, even in a store that has been restarted', () => {
    deleteSecrets()
    expect(holds(path, secrets)).toEqual([])
    open()
    edit((draft) => draft.put('datasets', start.project.datasets.get('data')))
    expect(readProjectFile(path).chunks.get('chunk').columns).toEqual(salaries.columns)
  })

  test('with the last named version that holds it, and naming an automatic version brings it in', () => {
    deleteSecrets()
    reopen()
    store.renameVersion(latest(), 'Before')
    expect([names(), holds(path, secrets)]).toEqual([['Before'], secrets])
    expect([store.versionsHolding('data'), store.versionsHolding('tree')]).toEqual([['Before'], []])
    store.deleteVersion(latest())
    expect(holds(path, secrets)).toEqual([])
    store.close()
    expect(readdirSync(histories)).toEqual([])
  })

  test('and so do the copies that SQLite makes as rows move between pages', () => {
    const random = randomLcg(1)
    let serial = 0
    for (let round = 0; round < 40; round++) {
      edit((draft) => {
        for (let each = 0; each < 100; each++) {
          const note = `note ${serial++}.${'x'.repeat(random() * 300)}`
          draft.put('variables', newVariable({ id: `v${Math.floor(random() * 600)}`, note }))
        }
      })
      const found = (text) => new Set(text.match(/note \d+\./g))
      expect(found(readFileSync(path, 'latin1'))).toEqual(found(JSON.stringify([...store.read().variables])))
    }
  })

  describe('from a table too large to write afresh with each keystroke', () => {
    const notesIn = (text) => new Set(text.match(/note \d+\./g))
    const traces = (at = path) =>
      notesIn(readFileSync(at, 'latin1')).difference(notesIn(JSON.stringify([...store.read().variables]))).size

    beforeEach(() => {
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
      const random = randomLcg(3)
      let serial = 0
      for (let round = 0; round < 12; round++) {
        edit((draft) => {
          for (let each = 0; each < 1500; each++) {
            const note = `note ${serial++}.${'x'.repeat(random() * 300)}`
            draft.put('variables', newVariable({ id: `v${Math.floor(random() * 2500)}`, note }))
          }
        })
      }
      expect(traces()).toBeGreaterThan(0)
    })
    afterEach(() => vi.useRealTimers())

    test('with the edit that removes a record', () => {
      edit((draft) => draft.remove('variables', 'price'))
      expect(traces()).toBe(0)
    })

    test('in the first pause in typing', () => {
      vi.advanceTimersByTime(1000)
      expect(traces()).toBe(0)
    })

    test('on opening, after a crash before that pause, and on closing', () => {
      const crashed = join(folder, 'crashed.bwise')
      copyFileSync(path, crashed)
      store.close()
      open(crashed)
      expect([traces(), traces(crashed)]).toEqual([0, 0])
    })
  })

  test('also from among much other data', () => {
    const random = randomLcg(2)
    chunkService.put('large', new Uint8Array(2_000_000))
    let chunks = []
    for (let round = 0; round < 150; round++) {
      chunkService.put(`c${round}`, Buffer.from(`block ${round}.`.repeat(1 + random() ** 3 * 600)))
      chunks = [...chunks.filter(() => random() > 0.05), `c${round}`]
      const after = { ...start.project.datasets.get('data'), chunks: ['large', ...chunks] }
      store.save([{ collection: 'datasets', id: 'data', after }])
    }
    const found = new Set(readFileSync(path, 'latin1').match(/block \d+\./g))
    expect(found).toEqual(new Set(chunks.map((id) => `block ${id.slice(1)}.`)))
  }, 30_000)

  test('and an import that never ends does not reach it', () => {
    const before = readFileSync(path)
    chunkService.put('half', rows)
    expect(readFileSync(path).equals(before)).toBe(true)
  })

  test('of format 2, whose automatic versions still open', () => {
    store.close()
    const old = copyOfFixture(2)
    old.sql(`INSERT INTO chunks VALUES ('orphan', CAST('Secret salary' AS BLOB));
      INSERT INTO variables (id, note) VALUES ('gone', 'Secret offer'); DELETE FROM variables WHERE id = 'gone'`)
    expect(holds(old.path, secrets)).toEqual(secrets)
    open(old.path)
    expect(holds(old.path, [...secrets, 'beforeRestore'])).toEqual([])
    const backup = join(old.folder, 'plan.format-2-backup.bwise')
    expect(holds(backup, [...secrets, 'beforeRestore', 'For the board'])).toEqual(['For the board'])
    expect(readProjectFile(backup)).toEqual(readProjectFile(old.path))
    const price = ({ variables }) => [...variables.values()].find(({ name }) => name === 'price').value
    expect(store.listVersions().map(({ id }) => price(store.readVersion(id)))).toEqual(['12', '10', '8'])
    store.close()
  })
})

describe('versions are kept', () => {
  beforeEach(() => {
    setPrice(11)
    keep('Board')
  })
  const replaceWith = (bytes) => {
    writeFileSync(`${path}.new`, bytes)
    renameSync(`${path}.new`, path)
  }

  test.each([
    ['touched', () => utimesSync(path, 1e9, 1e9)],
    ['rewritten as it was', () => writeFileSync(path, readFileSync(path))],
    ['replaced by its copy', () => replaceWith(readFileSync(path))],
  ])('and saving goes on, in a file that is %s', (_, touch) => {
    touch()
    setPrice(12)
    reopen()
    expect([store.read().variables.get('price').value, prices()]).toEqual(['12', ['11', '10']])
  })

  test("but a colleague's copy, of the same size and with as many edits, is not taken for ours", () => {
    const theirs = join(folder, 'theirs.bwise')
    copyFileSync(path, theirs)
    const write = (value) => [{ collection: 'variables', id: 'price', after: newVariable({ id: 'price', value }) }]
    const file = new ProjectFile(theirs)
    file.save(write('13'))
    file.close()
    store.save(write('12'))
    copyFileSync(theirs, path)
    utimesSync(path, 1e9, 1e9)
    expect(() => store.save(write('14'))).toThrow('files.changedElsewhere')
  })

  test.each([
    ['overwritten', 'rescued.bwise', () => writeFileSync(path, 'half a download')],
    ['overwritten', 'plant.bwise', () => writeFileSync(path, 'half a download')],
    ['deleted', 'rescued.bwise', () => rmSync(path)],
    ['changed by SQL', 'plant.bwise', () => new Sqlite(path).exec('DELETE FROM versions').close()],
  ])('when a file that was %s is rescued as %s, and Windows replaces no open file', (_, name, spoil) => {
    const connect = vi.spyOn(connection, 'connect')
    edit((draft) => draft.remove('datasets', 'data'))
    reopen()
    const work = store.read()
    spoil()
    const rename = renameSync
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      expect(connect.mock.results.filter(({ value }) => value.open && value.name === to)).toEqual([])
      rename(from, to)
    })
    syncBuiltinESMExports()
    onTestFinished(() => {
      vi.restoreAllMocks()
      syncBuiltinESMExports()
    })
    store.saveAs(join(folder, name), work)
    store.close()
    open(join(folder, name))
    expect([store.read(), names(), prices()]).toEqual([work, ['Board', null], ['11', '10']])
  })

  test.each([
    ['renamed', renameSync],
    ['converted', copyProjectFile],
  ])('in a file that is %s', (_, carry) => {
    store.close()
    carry(path, join(folder, 'other.bwise'))
    open(join(folder, 'other.bwise'))
    expect(prices()).toEqual(['11', '10'])
  })

  test('apart from those of a copy that has gone its own way', () => {
    store.deleteVersion(store.listVersions()[1].id)
    store.saveAs(join(folder, 'client.bwise'), null)
    setPrice(12)
    keep(null)
    reopen()
    expect(names()).toEqual(['Board'])
  })

  test('in the file when the history is damaged', () => {
    store.close()
    writeFileSync(join(histories, readdirSync(histories)[0]), 'noise'.repeat(1000))
    open()
    setPrice(12)
    expect(names()).toEqual(['Board'])
  })
})

test('the history of a project that is gone is removed after 90 days, and no other', () => {
  setPrice(11)
  store.saveAs(join(folder, 'gone.bwise'), null)
  store.close()
  rmSync(join(folder, 'gone.bwise'))
  reopen()
  store.close()
  expect(readdirSync(histories)).toHaveLength(2)
  for (const name of readdirSync(histories)) utimesSync(join(histories, name), 1e9, 1e9)
  open(copyOfFixture(1).path)
  reopen()
  expect([readdirSync(histories).length, prices()]).toEqual([1, ['10']])
})

test('an automatic version whose rows a colleague deleted says so', () => {
  keep(null)
  store.close()
  store.open(path, join(folder, 'colleague'))
  edit((draft) => draft.remove('datasets', 'data'))
  store.close()
  open()
  expect(() => store.readVersion(latest())).toThrow(/versionDataGone.*Staff/)
})
