import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { emptyProject } from '@shared/project/document'
import { Draft } from '@shared/project/patch'
import { newVariable } from '@shared/tree/model'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import * as connection from './connection'
import { ProjectFile } from './project-file'

const start = new Draft(emptyProject())
start.put('datasets', {
  id: 'data',
  name: 'History',
  position: 0,
  note: '',
  rows: 1,
  columns: [],
  chunks: ['rows'],
  steps: [],
})
const mine = new Draft(start.project)
mine.put('variables', newVariable({ id: 'price', name: 'price', value: '12', note: 'x'.repeat(9000), position: 0 }))
const bytes = Uint8Array.of(0, 1, 255)
const posix = process.platform !== 'win32'

let folder, path, file
function open() {
  file = new ProjectFile(path)
  file.keepSpare()
}
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'branchwise-'))
  path = join(folder, 'plan.bwise')
  ProjectFile.create(path, start.project, [['rows', bytes]])
  utimesSync(path, 1e9, 1e9)
})
afterEach(() => {
  file.close()
  vi.restoreAllMocks()
  rmSync(folder, { recursive: true })
})

function expectMyWorkIn(at: string) {
  const copy = new ProjectFile(at)
  expect(copy.read()).toEqual(mine.project)
  expect(copy.getChunk('rows')).toEqual(bytes)
  copy.close()
}
function expectRescue() {
  file.copyTo(join(folder, 'rescued'), mine.project)
  expectMyWorkIn(join(folder, 'rescued'))
}
function expectRetry() {
  file.save(mine.patch)
  expectMyWorkIn(path)
}
function anotherProject() {
  ProjectFile.create(join(folder, 'theirs'), emptyProject(), [])
  return readFileSync(join(folder, 'theirs'))
}

test.each([
  ['another project', anotherProject],
  ['nothing', () => Buffer.alloc(0)],
  ['noise', () => Buffer.alloc(100_000, 7)],
])('a file rewritten in place with %s is left alone, and the tables are rescued', (_, contents) => {
  open()
  const theirs = contents()
  writeFileSync(path, theirs)
  expect(() => file.save(mine.patch)).toThrow('files.changedElsewhere')
  expectRescue()
  expect(readFileSync(path).equals(theirs)).toBe(true)
})

test.runIf(posix)('a file that is moved away is missed before any edit, and saving resumes when it is back', () => {
  open()
  renameSync(path, `${path}.away`)
  expect(() => file.verify()).toThrow('files.moved')
  expectRescue()
  renameSync(`${path}.away`, path)
  expectRetry()
})

test('a full disk refuses edits, until there is room', () => {
  const connect = vi.spyOn(connection, 'connect')
  open()
  const db = connect.mock.results[0].value
  db.pragma('max_page_count = 1')
  expect(() => file.save(mine.patch)).toThrow('files.diskFull')
  expectRescue()
  db.pragma('max_page_count = 100000')
  expectRetry()
})

test('a lock held by another process stops neither a rescue nor a later try', async () => {
  const connect = vi.spyOn(connection, 'connect')
  open()
  connect.mock.results[0].value.pragma('busy_timeout = 0')
  const script = `const db = require('better-sqlite3')(process.argv[1]).exec('BEGIN EXCLUSIVE')
    console.log('locked')
    process.stdin.on('end', () => db.close()).resume()`
  const holder = spawn(process.execPath, ['-e', script, path])
  onTestFinished(() => void holder.kill())
  await once(holder.stdout, 'data')
  expect(() => file.save(mine.patch)).toThrow('files.locked')
  expectRescue()
  holder.stdin.end()
  await once(holder, 'exit')
  expectRetry()
})

/** Permissions do not bind root, so root does this as the user `nobody`. */
function unprivileged(action: () => void) {
  if (process.geteuid?.() !== 0) return action()
  process.seteuid!(65534)
  try {
    action()
  } finally {
    process.seteuid!(0)
  }
}

test.runIf(posix).each([
  ['file', 0o444, 0o777],
  ['folder', 0o666, 0o555],
])('a read-only %s opens, refuses edits, and takes them once it is writable', (_, fileMode, folderMode) => {
  chmodSync(path, fileMode)
  chmodSync(folder, folderMode)
  unprivileged(() => {
    open()
    expect(() => file.save(mine.patch)).toThrow('files.denied')
  })
  chmodSync(path, 0o666)
  chmodSync(folder, 0o777)
  expectRescue()
  expectRetry()
})
