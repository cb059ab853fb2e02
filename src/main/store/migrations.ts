import type { Database } from 'better-sqlite3'

/** "BWSE", in the file's header. */
export const APPLICATION_ID = 0x42575345

const SQL_TYPES = { text: 'TEXT', real: 'REAL', integer: 'INTEGER', boolean: 'INTEGER', json: 'TEXT', bytes: 'BLOB' }
export type ColumnType = keyof typeof SQL_TYPES

/** The tables of records in format 1, each with a text `id` besides. A later format adds to these and never edits them. */
export const FORMAT_1 = {
  trees: {
    name: 'text',
    position: 'real',
    root: 'text',
    note: 'text',
    objective: 'text',
    rule: 'text',
    discountRate: 'text',
    riskTolerance: 'text',
    currency: 'text',
    unit: 'text',
    decimals: 'integer',
  },
  nodes: {
    parent: 'text',
    children: 'json',
    type: 'text',
    name: 'text',
    note: 'text',
    event: 'text',
    reuse: 'text',
    variables: 'json',
    from: 'json',
    folded: 'boolean',
    branch: 'text',
    branchNote: 'text',
    p: 'text',
    payoff: 'text',
    cashflows: 'json',
    delay: 'text',
  },
  variables: {
    name: 'text',
    position: 'real',
    value: 'text',
    low: 'text',
    high: 'text',
    distribution: 'text',
    note: 'text',
  },
  scenarios: { name: 'text', position: 'real', overrides: 'json' },
  datasets: { name: 'text', position: 'real', note: 'text', rows: 'integer', columns: 'json', chunks: 'json' },
  classifiers: {
    name: 'text',
    position: 'real',
    note: 'text',
    dataset: 'text',
    target: 'text',
    alpha: 'real',
    features: 'json',
    joint: 'json',
    dictionary: 'json',
    classes: 'json',
    priors: 'json',
    likelihoods: 'json',
    loss: 'json',
    calibrated: 'boolean',
    case: 'json',
  },
} as const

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

/** Append only: a file's `user_version` is how many of these it has had. */
const MIGRATIONS = [createRecordsAndChunks, createVersions]

export const FORMAT_VERSION = MIGRATIONS.length

export function migrate(db: Database, from: number, to = FORMAT_VERSION): void {
  if (from === to) return
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(from, to)) db.exec(migration)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${to}`)
  }).immediate()
}
