import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { message, Refusal, refuse } from '@shared/message'
import Sqlite, { type Database } from 'better-sqlite3'
import { replaceFile } from './atomic'
import { getChunk, LISTED, LISTED_BY_DATASETS } from './chunks'
import { explained, ifPossible } from './failures'
import { migrate } from './migrations'
import { checkData, checkFormat, HEADER, readRecords } from './soundness'
import { deleteAutomaticVersions } from './versions'

const FIRST_FORMAT_WITH_VERSIONS = 2

/** The file's bytes as `change` would leave them. */
function changedCopy(db: Database, change: (copy: Database) => void): Buffer {
  const bytes = db.serialize()
  // A database in memory cannot be in WAL mode.
  bytes[HEADER.writeVersion] = bytes[HEADER.readVersion] = 1
  const copy = new Sqlite(bytes)
  try {
    copy.pragma('trusted_schema = OFF')
    copy.pragma('foreign_keys = OFF')
    change(copy)
    return copy.serialize()
  } finally {
    copy.close()
  }
}

/** The file's bytes in today's format. Working on a copy finds damage, or a migration that fails, before any is written. */
export const upgradedCopy = (db: Database, path: string, version: number): Buffer =>
  changedCopy(db, (copy) => {
    try {
      migrate(copy, version)
    } catch (error) {
      if (error instanceof Sqlite.SqliteError) refuse('files.notUpgraded', { path, cause: error.message })
      throw error instanceof Refusal ? new Refusal([message('files.damaged', { path }), ...error.reasons]) : error
    }
    checkData(readRecords(copy, path), path, (id) => getChunk(copy, id))
  })

/**
 * The project and its named versions, in their old format. What the user had deleted lay in free space, in rows that nothing
 * lists and in automatic versions. Those versions live on in the upgraded file, until they move to its history.
 */
const backupOf = (db: Database, version: number): Buffer =>
  changedCopy(db, (copy) => {
    const hasVersions = version >= FIRST_FORMAT_WITH_VERSIONS
    if (hasVersions) deleteAutomaticVersions(copy)
    copy.exec(`DELETE FROM chunks WHERE id NOT IN (${hasVersions ? LISTED : LISTED_BY_DATASETS}); VACUUM`)
  })

function backupPath(path: string, version: number): string {
  const { dir, name } = parse(path)
  const stem = join(dir, `${name}.format-${version}-backup`)
  let backup = `${stem}.bwise`
  for (let count = 2; existsSync(backup); count++) backup = `${stem}-${count}.bwise`
  return backup
}

/**
 * Backs the file up and migrates it under one lock, so that the backup is just what was migrated. False if the file or
 * its folder is read-only, which only trying can tell: `access` ignores the access lists of Windows.
 */
export function upgradeInPlace(db: Database, path: string, version: number): boolean {
  const backup = backupPath(path, version)
  let backedUp = false
  const upgrade = db.transaction(() => {
    // Another program may have upgraded it while we waited for the lock.
    if (checkFormat(db, path) !== version) return
    replaceFile(backup, (temporary) => writeFileSync(temporary, backupOf(db, version)), path)
    backedUp = true
    migrate(db, version)
  })
  try {
    explained(path, () => upgrade.immediate())
  } catch (error) {
    if (!(error instanceof Refusal && error.reasons[0].key === 'files.denied')) throw error
    if (backedUp) rmSync(backup, { force: true })
    return false
  }
  // Earlier formats left what was deleted in the file's free space.
  ifPossible(() => db.exec('VACUUM'))
  return true
}
