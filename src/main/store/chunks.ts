import type { Id } from '@shared/id'
import { refuse } from '@shared/message'
import { refuseRecord } from '@shared/project/validate'
import type { Database } from 'better-sqlite3'
import { agrees, checksumOfBytes } from './checksum'
import { scrub } from './scrub'

const FEW_BYTES = 1_000_000

/** A damaged version must not stop the present from being saved. */
export const validJson = (json: string) => `iif(json_valid(${json}), ${json}, '[]')`

export const LISTED_BY_DATASETS = 'SELECT used.value AS id FROM datasets, json_each(datasets.chunks) AS used'

export const LISTED = `${LISTED_BY_DATASETS}
  UNION SELECT used.value FROM version_records, json_each(${validJson('record')}, '$.chunks') AS used WHERE collection = 'datasets'`

const ids = (db: Database, query: string) => db.prepare<[], Id>(query).pluck().all()

const STORED = `SELECT id FROM chunks WHERE id NOT GLOB 'deleted *'`

export const storedChunks = (db: Database): Id[] => ids(db, STORED)

/** Stored, though no dataset or version lists them. */
export const unusedChunks = (db: Database): Id[] => ids(db, `${STORED} EXCEPT SELECT id FROM (${LISTED})`)

/** Listed by a dataset or a version, though not stored. */
export const absentChunks = (db: Database): Id[] => ids(db, `${LISTED} EXCEPT SELECT id FROM chunks`)

export const hasChunk = (db: Database, id: Id): boolean =>
  db.prepare('SELECT 1 FROM chunks WHERE id = ?').get(id) !== undefined

export const dropChunk = (db: Database, id: Id): void => void db.prepare('DELETE FROM chunks WHERE id = ?').run(id)

/**
 * Leaves no trace without scrubbing, which is slow for large data. Rows are only appended and emptied, never deleted, so
 * SQLite moves none and leaves no copies. The empty rows go once there is little else.
 */
export function eraseChunks(db: Database, unused: readonly Id[]): void {
  if (unused.length === 0) return
  const erase = db.prepare(
    `UPDATE chunks SET id = 'deleted ' || hex(randomblob(8)), bytes = NULL, checksum = NULL WHERE id = ?`,
  )
  for (const id of unused) erase.run(id)
  if (Number(db.prepare('SELECT total(length(bytes)) FROM chunks').pluck().get()) > FEW_BYTES) return
  db.exec('DELETE FROM chunks WHERE bytes IS NULL')
  scrub(db, 'chunks')
}

export function putChunk(db: Database, id: Id, bytes: Uint8Array): void {
  const put = db.prepare('INSERT INTO chunks (id, bytes, checksum) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING')
  put.run(id, bytes, checksumOfBytes(id, bytes))
}

export function getChunk(db: Database, id: Id): Buffer {
  const select = db.prepare<[Id], [Buffer | null, number | null]>('SELECT bytes, checksum FROM chunks WHERE id = ?')
  const [bytes, checksum] = select.raw().get(id) ?? []
  if (!bytes) refuseRecord('chunks', id)
  return agrees(checksum, checksumOfBytes(id, bytes)) ? bytes : refuse('table.damaged')
}
