import type { Database } from 'better-sqlite3'

const FEW_ROWS = 1000

/**
 * Writes a table afresh. `secure_delete` blanks a row where it lies, but not the copies that SQLite left behind when it
 * moved the row between pages.
 */
export function scrub(db: Database, table: string): void {
  db.exec(`CREATE TEMP TABLE scrubbed AS SELECT * FROM ${table} ORDER BY rowid;
    DELETE FROM ${table};
    INSERT INTO ${table} SELECT * FROM temp.scrubbed ORDER BY rowid;
    DROP TABLE temp.scrubbed`)
}

/** Whether scrubbing takes too little time to notice. */
export const isSmall = (db: Database, table: string): boolean =>
  db.prepare(`SELECT 1 FROM ${table} LIMIT 1 OFFSET ${FEW_ROWS}`).get() === undefined

/** The file itself says that a scrub is owed, so that one cut off by a crash is made on the next opening. */
export const markUnscrubbed = (db: Database, isOwed: boolean): void =>
  void db.prepare('UPDATE file SET unscrubbed = ?').run(Number(isOwed))

export const isUnscrubbed = (db: Database): boolean => db.prepare('SELECT unscrubbed FROM file').pluck().get() === 1
