import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportModel, importModel } from '@shared/exchange/json/model'
import { anyProject, withoutIds } from '@shared/exchange/json/projects.fixtures'
import { COLLECTIONS, inOrder } from '@shared/project/document'
import { fitLinked } from '@shared/project/fit'
import { Draft } from '@shared/project/patch'
import { solveTree } from '@shared/project/solve'
import { childrenOf } from '@shared/tree/expand'
import Sqlite from 'better-sqlite3'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { connect } from './connection'
import { readChunks, readProjectFile, writeProjectFile } from './files'
import { copyOfFixture, fixture } from './fixtures/folder.fixtures'
import { FORMAT_VERSION, migrate } from './migrations'
import { ProjectFile } from './project-file'
import { listVersions, projectIn, readSnapshot } from './versions'

const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1)
const fromJson = (text) => importModel(text, () => expect.unreachable())
const twin = () => fromJson(readFileSync(fixture(1, 'json'), 'utf8'))

function query(path, text) {
  const db = new Sqlite(path, { readonly: true })
  const rows = db.prepare(text).raw().all()
  db.close()
  return rows
}
const formatOf = (path) => query(path, 'PRAGMA user_version')[0][0]

test.each(FORMATS.slice(0, -1))('the fixture of format %i uses every table and column', (format) => {
  const { path } = copyOfFixture(format)
  expect(formatOf(path)).toBe(format)
  const columns = query(path, 'SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c')
  const unused = columns.filter(
    ([table, column]) => query(path, `SELECT 1 FROM ${table} WHERE "${column}" NOT IN ('', '[]', 0, '0')`).length === 0,
  )
  expect(unused).toEqual([])
})

describe.each(FORMATS)('format %i', (format) => {
  test('is read whole, and reading changes nothing', async () => {
    const { path, contents } = copyOfFixture(format)
    const before = contents()
    expect(withoutIds(readProjectFile(path))).toEqual(withoutIds(await twin()))
    expect(contents()).toEqual(before)
  })

  test('opens whole for editing, in the current format', async () => {
    const { path } = copyOfFixture(format)
    const file = new ProjectFile(path)
    const project = file.read()
    expect(withoutIds({ project, chunks: readChunks(file, project) })).toEqual(withoutIds(await twin()))
    file.close()
    expect(formatOf(path)).toBe(FORMAT_VERSION)
  })

  test('gives the answers worked by hand', () => {
    const { project, chunks } = readProjectFile(copyOfFixture(format).path)
    // A variable of 1.5k is in doubt in a tree with a unit, so it is written out, as the changelog says.
    const draft = new Draft(project)
    draft.update('variables', inOrder(project.variables).find(({ value }) => value === '1.5k').id, { value: '1500' })
    const linked = fitLinked(draft.project, chunks)
    const [plant, costs, bestCase, cautious] = inOrder(project.trees).map(({ id }) => solveTree(linked, id))
    const branches = (tree) => childrenOf(tree, 0).map((child) => tree.upstream[child] + tree.onward[child])
    // At 25% a year is worth 0.8, so good sales bring 125 × (0.8 + 0.64) = 180 and poor ones −40.
    const big = -100 + 0.7 * 180 + 0.3 * -40
    const lease = -20 + 0.8 * (0.5 * 180 + 0.5 * -40)
    // Odds of good: 0.8 × 0.75 to 0.2 × 0.25, and a growth of 3 is as likely in either class.
    const acquire = (12 * 130 - 1300) / 13
    // Odds of good: 0.6 × 2.5 / 4 to 0.4 × 1.5 / 4.
    const partner = (5 * 70 - 2 * 70) / 7
    expect(branches(plant)).toEqual([big, lease, acquire, partner, 0].map((value) => expect.closeTo(value, 9)))
    expect(branches(costs)).toEqual([2 * 10 * 3, 1500])
    expect(bestCase.onward[0]).toBe(250)
    // −R ln(½ exp(−100 / R) + ½), where R = 100 / ln 3.
    expect(cautious.onward[0]).toBeCloseTo((100 * Math.log(1.5)) / Math.log(3), 9)
  })
})

describe('upgrading', () => {
  test('leaves one backup in the old format, as private as the file, and never replaces an earlier one', () => {
    const { path, folder } = copyOfFixture(1)
    const [earlier, backup] = ['plan.format-1-backup.bwise', 'plan.format-1-backup-2.bwise']
    writeFileSync(join(folder, earlier), 'earlier')
    chmodSync(path, 0o600)
    new ProjectFile(path).close()
    new ProjectFile(path).close()
    expect(new Set(readdirSync(folder))).toEqual(new Set(['plan.bwise', earlier, backup]))
    expect(readFileSync(join(folder, earlier), 'utf8')).toBe('earlier')
    const everything = (file) => [
      formatOf(file),
      query(file, 'PRAGMA application_id'),
      query(file, "SELECT name, sql FROM sqlite_schema WHERE type = 'table' ORDER BY name").map(([table, sql]) => [
        sql,
        query(file, `SELECT * FROM ${table} ORDER BY rowid`),
      ]),
    ]
    expect(everything(join(folder, backup))).toEqual(everything(fixture(1)))
    expect(statSync(join(folder, backup)).mode).toBe(statSync(path).mode)
  })

  test('that fails halfway leaves the file as it was', () => {
    const { path, sql, contents } = copyOfFixture(1)
    sql('CREATE TABLE version_records (mine)')
    const before = contents()
    expect(() => new ProjectFile(path)).toThrow(
      expect.objectContaining({ reasons: [expect.objectContaining({ key: 'files.notUpgraded' })] }),
    )
    const db = new Sqlite(path)
    expect(() => migrate(db, 1)).toThrow(/already exists/)
    db.close()
    expect(contents()).toEqual(before)
  })

  // Permissions do not bind root.
  test.skipIf(process.getuid?.() === 0)('is done in memory for a read-only file', () => {
    const { path, contents } = copyOfFixture(1)
    chmodSync(path, 0o444)
    const before = contents()
    const file = new ProjectFile(path)
    expect(file.read().trees.size).toBe(5)
    file.close()
    expect(contents()).toEqual(before)
  })

  test('in memory refuses edits rather than losing them, and can be saved elsewhere', () => {
    const { path, folder } = copyOfFixture(1)
    const file = new ProjectFile(path, 'read')
    expect(() => file.save([])).toThrow(
      expect.objectContaining({ reasons: [expect.objectContaining({ key: 'files.denied' })] }),
    )
    const copy = join(folder, 'copy.bwise')
    file.copyTo(copy, null)
    file.close()
    expect(formatOf(copy)).toBe(FORMAT_VERSION)
    expect(readProjectFile(copy)).toEqual(readProjectFile(path))
  })

  test("copes with a file that an analyst's tool left in WAL mode, with a table and an index", async () => {
    const { path, sql } = copyOfFixture(1)
    sql('PRAGMA journal_mode = WAL; CREATE TABLE mine (node REFERENCES nodes); CREATE INDEX names ON nodes (name)')
    expect(withoutIds(readProjectFile(path))).toEqual(withoutIds(await twin()))
    new ProjectFile(path).close()
    expect(existsSync(`${path}-wal`)).toBe(false)
    expect(formatOf(path)).toBe(FORMAT_VERSION)
  })
})

test('every project survives .bwise to JSON to .bwise', async () => {
  const { path } = copyOfFixture(1)
  const stored = (contents) => {
    writeProjectFile(path, contents)
    return readProjectFile(path)
  }
  await fc.assert(
    fc.asyncProperty(anyProject, async (original) => {
      const first = stored(original)
      for (const collection of COLLECTIONS) expect(first.project[collection]).toEqual(original.project[collection])
      expect(withoutIds(stored(await fromJson(exportModel(first))))).toEqual(withoutIds(original))
    }),
    { numRuns: 60 },
  )
}, 60_000)

test('docs/file-format.md names the current format, and every table and column', () => {
  const lines = readFileSync('docs/file-format.md', 'utf8').split('\n')
  const columns = query(
    copyOfFixture(FORMAT_VERSION).path,
    `SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
     WHERE c.name NOT IN ('id', 'more', 'checksum') AND t.name NOT LIKE 'sqlite%'`,
  )
  for (const [table, column] of columns) {
    expect(lines.find((line) => line.startsWith(`| \`${table}\``))).toContain(column)
  }
  expect(lines.join(' ')).toContain(`(now ${FORMAT_VERSION})`)
})

test.each(FORMATS.slice(1))('the versions in the fixture of format %i are read whole', (format) => {
  const { path } = copyOfFixture(format)
  const { project, chunks } = readProjectFile(path)
  const db = connect(path, 'read')
  const versions = listVersions(db)
  const states = versions.map(({ id }) => projectIn(readSnapshot(db, id), () => true))
  db.close()
  expect(versions.map(({ name, kind }) => [name, kind])).toEqual([
    [null, 'beforeRestore'],
    ['For the board 董事会', 'named'],
    [null, 'opened'],
  ])
  expect(states[1]).toEqual(project)
  // Leasing is worth 56 − 2 × price, and the prices were 12, 10 and 8.
  const values = states.map((state) => solveTree(fitLinked(state, chunks), inOrder(state.trees)[0].id).onward[0])
  expect(values).toEqual([32, 36, 40].map((value) => expect.closeTo(value, 9)))
})
