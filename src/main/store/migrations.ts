import { COLLECTIONS, type Collection } from '@shared/project/document'
import { RECORD_SCHEMAS } from '@shared/project/validate'
import type { Database } from 'better-sqlite3'
import { agrees, checksumOf, checksumOfBytes } from './checksum'
import { FORMAT_1, SQL_TYPES, type ColumnType } from './columns'
import { rewriteRows, type Fields } from './rows'

/** "BWSE", in the file's header. */
export const APPLICATION_ID = 0x42575345

function createTable(name: string, columns: Record<string, ColumnType>): string {
  const definitions = Object.entries(columns).map(([column, type]) => `"${column}" ${SQL_TYPES[type]}`)
  return `CREATE TABLE ${name} (id TEXT PRIMARY KEY, ${definitions.join(', ')}) STRICT;`
}

const createRecordsAndChunks = Object.entries({ ...FORMAT_1, chunks: { bytes: 'bytes' } as const })
  .map(([name, columns]) => createTable(name, columns))
  .join('\n')

/** A version lists rows of `version_records`, where a record that many versions hold is stored once. */
const createVersions = `
CREATE TABLE versions (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, kind TEXT NOT NULL, savedAt INTEGER NOT NULL, records TEXT NOT NULL) STRICT;
CREATE TABLE version_records (id INTEGER PRIMARY KEY, collection TEXT NOT NULL, record TEXT NOT NULL) STRICT;`

const extend = (tables: string[], column: string) =>
  tables.map((table) => `ALTER TABLE ${table} ADD COLUMN ${column};`).join('\n')

const COLLECTIONS_OF_FORMAT_3: Collection[] = ['workbooks', 'measures', 'portfolios', 'reports', 'letterheads']

const createFileRow = `CREATE TABLE file (lineage TEXT NOT NULL, revision TEXT, unscrubbed INTEGER NOT NULL) STRICT;
INSERT INTO file VALUES (hex(randomblob(16)), NULL, 0);`

const extendToFormat3 = [
  createFileRow,
  extend(Object.keys(FORMAT_1), 'more TEXT'),
  extend([...Object.keys(FORMAT_1), 'chunks', 'versions', 'version_records'], 'checksum INTEGER'),
  ...COLLECTIONS_OF_FORMAT_3.map((name) => createTable(name, { more: 'json', checksum: 'integer' })),
].join('\n')

interface Migration {
  tables: string
  /** Changes of meaning, made in the project and in its versions alike. A field left undefined takes its default. */
  records?: { [C in Collection]?: (record: Fields) => Fields }
}

/** A file's `user_version` is how many of these it has had. A new field needs only a default in its schema. */
const MIGRATIONS: Migration[] = [
  { tables: createRecordsAndChunks },
  { tables: createVersions },
  {
    tables: extendToFormat3,
    records: {
      // Off was the default and not a choice.
      classifiers: (record) => ({ ...record, calibrated: record.calibrated || undefined }),
    },
  },
]

export const FORMAT_VERSION = MIGRATIONS.length

/** The tables of format `to`, with their rows as they were. */
export function migrateTables(db: Database, from: number, to: number): void {
  for (const { tables } of MIGRATIONS.slice(from, to)) db.exec(tables)
}

/** A record of format `from` as today's schema has it. Throws if it is damaged. */
function upgradeRecord(from: number, collection: Collection, record: Fields): Fields {
  const steps = MIGRATIONS.slice(from).flatMap(({ records }) => records?.[collection] ?? [])
  return RECORD_SCHEMAS[collection].parse(steps.reduce((fields, step) => step(fields), record))
}

function upgradeVersions(db: Database, from: number): void {
  const select = db.prepare<[Collection], [number, string, number | null]>(
    'SELECT id, record, checksum FROM version_records WHERE collection = ?',
  )
  const update = db.prepare('UPDATE version_records SET record = ?, checksum = ? WHERE id = ?')
  for (const collection of COLLECTIONS) {
    for (const [id, old, checksum] of select.raw().all(collection)) {
      let record
      try {
        if (!agrees(checksum, checksumOf(id, collection, old))) continue
        record = JSON.stringify(upgradeRecord(from, collection, JSON.parse(old) as Fields))
      } catch {
        // A damaged version is refused when it is read, and must not keep the project from opening.
        continue
      }
      update.run(record, checksumOf(id, collection, record), id)
    }
  }
}

function addChecksums(db: Database): void {
  db.function('checksum_of', { varargs: true }, checksumOf)
  db.function('checksum_of_bytes', checksumOfBytes)
  db.exec(`UPDATE versions SET checksum = checksum_of(id, records) WHERE checksum IS NULL;
    UPDATE chunks SET checksum = checksum_of_bytes(id, bytes) WHERE checksum IS NULL AND bytes IS NOT NULL`)
}

export function migrate(db: Database, from: number): void {
  db.transaction(() => {
    migrateTables(db, from, FORMAT_VERSION)
    rewriteRows(db, (collection, record) => upgradeRecord(from, collection, record))
    upgradeVersions(db, from)
    addChecksums(db)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${FORMAT_VERSION}`)
  }).immediate()
}
