import { statSync } from 'node:fs'
import { refuse } from '@shared/message'
import Sqlite, { type Database } from 'better-sqlite3'
import { APPLICATION_ID, FORMAT_VERSION, migrate } from './migrations'

const schemaOf = (db: Database) =>
  db.prepare<[], { type: string; sql: string }>('SELECT type, sql FROM sqlite_schema WHERE sql IS NOT NULL').all()

/** Our tables must be just as our migrations make them. An analyst's own tables and indexes may sit beside them. */
function hasOurSchema(db: Database, version: number): boolean {
  const model = new Sqlite(':memory:')
  migrate(model, 0, version)
  const expected = schemaOf(model)
  model.close()
  const found = new Set(schemaOf(db).map(({ sql }) => sql))
  return expected.every(({ sql }) => found.has(sql))
}

/** Refuses, without writing, all but a sound project of a format that we know, and returns that format. */
function checkFormat(db: Database, path: string): number {
  const number = (name: string) => Number(db.pragma(name, { simple: true }))
  if (number('application_id') !== APPLICATION_ID) refuse('files.foreign', { path })
  const version = number('user_version')
  if (version > FORMAT_VERSION) refuse('files.newer', { path })
  if (schemaOf(db).some(({ type }) => type === 'view' || type === 'trigger')) refuse('files.activeContent', { path })
  const sound =
    version >= 1 &&
    statSync(path).size >= number('page_count') * number('page_size') &&
    hasOurSchema(db, version) &&
    db.pragma('quick_check(1)', { simple: true }) === 'ok'
  if (!sound) refuse('files.damaged', { path })
  return version
}

/** Opens a project file that may have come from anywhere. */
export function connect(path: string): Database {
  if (!statSync(path).isFile()) refuse('files.folder', { path })
  const db = new Sqlite(path, { fileMustExist: true })
  try {
    db.pragma('trusted_schema = OFF')
    db.pragma('cell_size_check = ON')
    db.pragma('synchronous = EXTRA')
    migrate(db, db.transaction(checkFormat)(db, path))
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** Fills a temporary file. That needs no journal: it is synced before it takes its real name, or thrown away. */
export function fillTemporary(path: string, fill: (db: Database) => void): void {
  const db = new Sqlite(path)
  try {
    db.pragma('journal_mode = MEMORY')
    db.pragma('synchronous = OFF')
    // The file shrinks when data is deleted.
    db.pragma('auto_vacuum = FULL')
    db.transaction(fill)(db)
  } finally {
    db.close()
  }
}
