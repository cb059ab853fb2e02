import { COLLECTIONS, type Collection, type Project, type Records } from '@shared/project/document'
import { RECORD_SCHEMAS, refuseRecord, type Write } from '@shared/project/validate'
import type { Database } from 'better-sqlite3'
import { FORMAT_1, type ColumnType } from './migrations'

/** The columns of today's format. A field added to a record fails to compile here until a migration gives it one. */
const TABLES: { [C in Collection]: Record<Exclude<keyof Records[C], 'id'>, ColumnType> } = FORMAT_1

const columnsOf = (collection: Collection) => Object.entries<ColumnType>({ id: 'text', ...TABLES[collection] })
const quoted = (columns: [string, ColumnType][]) => columns.map(([name]) => `"${name}"`).join()

function toCell(type: ColumnType, value: unknown): unknown {
  if (type === 'boolean') return Number(value)
  return type === 'json' && value !== null ? JSON.stringify(value) : value
}

function fromCell(type: ColumnType, cell: unknown): unknown {
  if (type === 'boolean') return Boolean(cell)
  return type === 'json' && typeof cell === 'string' ? JSON.parse(cell) : cell
}

function readCollection(db: Database, collection: Collection) {
  const columns = columnsOf(collection)
  const rows = db.prepare<[], Record<string, unknown>>(`SELECT ${quoted(columns)} FROM ${collection} ORDER BY rowid`)
  const records = new Map<string, unknown>()
  for (const row of rows.iterate()) {
    try {
      for (const [name, type] of columns) row[name] = fromCell(type, row[name])
      const record = RECORD_SCHEMAS[collection].parse(row)
      records.set(record.id, record)
    } catch {
      refuseRecord(collection, String(row.id))
    }
  }
  return records
}

/** Every record, each checked against its schema. */
export const readRows = (db: Database): Project =>
  Object.fromEntries(
    COLLECTIONS.map((collection) => [collection, readCollection(db, collection)]),
  ) as unknown as Project

export function writeRows(db: Database, writes: readonly Write[]): void {
  for (const [collection, group] of Map.groupBy(writes, (write) => write.collection)) {
    const columns = columnsOf(collection)
    const values = `(${columns.map(() => '?').join()})`
    const updates = columns.slice(1).map(([name]) => `"${name}" = excluded."${name}"`)
    const put = db.prepare(
      `INSERT INTO ${collection} (${quoted(columns)}) VALUES ${values} ON CONFLICT (id) DO UPDATE SET ${updates.join()}`,
    )
    const remove = db.prepare(`DELETE FROM ${collection} WHERE id = ?`)
    for (const { id, after } of group) {
      if (after) put.run(columns.map(([name, type]) => toCell(type, (after as Record<string, unknown>)[name])))
      else remove.run(id)
    }
  }
}

export function replaceRows(db: Database, project: Project): void {
  for (const collection of COLLECTIONS) {
    db.exec(`DELETE FROM ${collection}`)
    writeRows(
      db,
      Array.from<[string, Write['after']], Write>(project[collection], ([id, after]) => ({ collection, id, after })),
    )
  }
}
