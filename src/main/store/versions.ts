import type { Id } from '@shared/id'
import { refuse, tried } from '@shared/message'
import { COLLECTIONS, emptyProject, type Collection, type Project } from '@shared/project/document'
import { Draft } from '@shared/project/patch'
import { checkReferences, RECORD_SCHEMAS } from '@shared/project/validate'
import { AUTOMATIC_VERSIONS_KEPT, versionSchema, type Edition, type Version } from '@shared/project/version'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import { agrees, checksumOf } from './checksum'
import { validJson } from './chunks'
import { codeOf } from './failures'

// The tables of versions, which the project file, its history and its spare all have.

export const VERSION_TABLES = ['versions', 'version_records']

/** A version's records, as they are stored. */
export type Snapshot = { collection: Collection; record: string }[]

const DROP_UNUSED_RECORDS = `DELETE FROM version_records WHERE id NOT IN (SELECT used.value FROM versions, json_each(${validJson('records')}) AS used)`
const DROP_OLD_AUTOMATIC =
  'DELETE FROM versions WHERE id IN (SELECT id FROM versions WHERE name IS NULL ORDER BY savedAt DESC, id DESC LIMIT -1 OFFSET ?)'

/** The latest first. */
export const listVersions = (db: Database): Version[] =>
  db
    .prepare('SELECT id, name, kind, savedAt FROM versions ORDER BY id DESC')
    .all()
    .flatMap((row) => versionSchema.safeParse(row).data ?? [])

/** The names of the versions that hold a dataset, in any of its states. */
export const namesHolding = (db: Database, dataset: Id): string[] =>
  db
    .prepare<[Id], string>(
      `SELECT name FROM versions WHERE name IS NOT NULL AND EXISTS (
         SELECT 1 FROM json_each(${validJson('records')}) WHERE value IN (
           SELECT id FROM version_records WHERE collection = 'datasets' AND ${validJson('record')} ->> '$.id' = ?))`,
    )
    .pluck()
    .all(dataset)

export const snapshotOf = (project: Project): Snapshot =>
  COLLECTIONS.flatMap((collection) =>
    [...project[collection].values()].map((record) => ({
      collection,
      // The schema puts the fields in one order, so that equal records have equal text.
      record: JSON.stringify(RECORD_SCHEMAS[collection].parse(record)),
    })),
  )

export function areAlike(one: Snapshot, other: Snapshot): boolean {
  const records = new Set(one.map(({ record }) => record))
  return one.length === other.length && other.every(({ record }) => records.has(record))
}

/** Stores the records that no version has yet, and returns the row of each, in order. */
function storeRecords(db: Database, snapshot: Snapshot): number[] {
  const select = db.prepare<[string], [string, number, number | null]>(
    'SELECT record, id, checksum FROM version_records WHERE collection = ?',
  )
  const insert = db.prepare('INSERT INTO version_records (id, collection, record, checksum) VALUES (?, ?, ?, ?)')
  let last = db.prepare<[], number>('SELECT max(id) FROM version_records').pluck().get() ?? 0
  return [...Map.groupBy(snapshot, ({ collection }) => collection)]
    .flatMap(([collection, records]) => {
      const stored = new Map<string, number>()
      for (const [record, id, checksum] of select.raw().iterate(collection)) {
        if (agrees(checksum, checksumOf(id, collection, record))) stored.set(record, id)
      }
      return records.map(({ record }) => {
        if (!stored.has(record)) insert.run(++last, collection, record, checksumOf(last, collection, record))
        return stored.get(record) ?? last
      })
    })
    .sort((a, b) => a - b)
}

export function keepVersion(db: Database, snapshot: Snapshot, { name, kind, savedAt }: Omit<Version, 'id'>): void {
  const records = JSON.stringify(storeRecords(db, snapshot))
  const insert = db.prepare('INSERT INTO versions (name, kind, savedAt, records) VALUES (?, ?, ?, ?)')
  const id = insert.run(name, kind, savedAt, records).lastInsertRowid
  db.prepare('UPDATE versions SET checksum = ? WHERE id = ?').run(checksumOf(id, records), id)
  if (db.prepare(DROP_OLD_AUTOMATIC).run(AUTOMATIC_VERSIONS_KEPT).changes > 0) db.exec(DROP_UNUSED_RECORDS)
}

export function renameVersion(db: Database, id: number, name: string): void {
  db.prepare('UPDATE versions SET name = ? WHERE id = ?').run(name, id)
}

export const deleteAutomaticVersions = (db: Database): void =>
  void db.exec(`DELETE FROM versions WHERE name IS NULL; ${DROP_UNUSED_RECORDS}`)

export function deleteVersion(db: Database, id: number): void {
  db.prepare('DELETE FROM versions WHERE id = ?').run(id)
  db.exec(DROP_UNUSED_RECORDS)
}

/** Gives `target` the versions of `source` in place of its own, row for row. */
export function copyVersions(source: Database, target: Database): void {
  for (const table of VERSION_TABLES) {
    target.exec(`DELETE FROM ${table}`)
    const rows = source.prepare(`SELECT * FROM ${table}`).raw()
    const put = target.prepare(
      `INSERT INTO ${table} VALUES (${rows
        .columns()
        .map(() => '?')
        .join()})`,
    )
    for (const row of rows.iterate()) put.run(row)
  }
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    // What SQLite throws is about the file, and is explained by the caller.
    if (codeOf(error)) throw error
    refuse('files.versionDamaged')
  }
}

const rowSchema = z.object({ collection: z.enum(COLLECTIONS), record: z.string(), checksum: z.unknown() })

export function readSnapshot(db: Database, id: number): Snapshot {
  const version = db.prepare<[number], [string, unknown]>('SELECT records, checksum FROM versions WHERE id = ?')
  const [records, checksum] = version.raw().get(id) ?? refuse('files.versionGone')
  if (!agrees(checksum, checksumOf(id, records))) refuse('files.versionDamaged')
  const select = db.prepare('SELECT collection, record, checksum FROM version_records WHERE id = ?')
  return orDamaged(() =>
    [...new Set(z.array(z.int()).parse(JSON.parse(records)))].map((row) => {
      const stored = rowSchema.parse(select.get(row))
      const isSound = agrees(stored.checksum, checksumOf(row, stored.collection, stored.record))
      return isSound ? stored : refuse('files.versionDamaged')
    }),
  )
}

/** The named version with the same figures or else the latest. A report's own settings change no figure. */
export function editionOf(db: Database, project: Project): Edition | null {
  const named = listVersions(db).flatMap(({ id, name, savedAt }) => (name === null ? [] : { id, name, savedAt }))
  if (named.length === 0) return null
  const ofModel = (snapshot: Snapshot) =>
    snapshot.filter(({ collection }) => collection !== 'reports' && collection !== 'letterheads')
  const present = ofModel(snapshotOf(project))
  const same = named.find(({ id }) => {
    const snapshot = tried(() => readSnapshot(db, id)).value
    return snapshot && areAlike(present, ofModel(snapshot))
  })
  const { name, savedAt } = same ?? named[0]
  return { name, savedAt, isChanged: !same }
}

/** The project as it was, checked as strictly as the present one. */
export const projectIn = (snapshot: Snapshot, hasChunk: (id: Id) => boolean): Project =>
  orDamaged(() => {
    const draft = new Draft(emptyProject())
    for (const { collection, record } of snapshot) {
      draft.put(collection, RECORD_SCHEMAS[collection].parse(JSON.parse(record)))
    }
    checkReferences(draft.project, hasChunk)
    return draft.project
  })
