import type { Id } from '@shared/id'
import Sqlite from 'better-sqlite3'

/** A chunk is megabytes, and goes to the disk a page at a time. */
const LARGEST_PAGE = 65_536

/**
 * A second copy of an open project's tables. The window holds the records but not the rows, which would be lost if the
 * file were overwritten. It is SQLite's nameless temporary database, which goes when the process does.
 */
export class SpareChunks {
  readonly #db = new Sqlite('').exec(
    `PRAGMA page_size = ${LARGEST_PAGE}; CREATE TABLE chunks (id TEXT PRIMARY KEY, bytes BLOB)`,
  )

  keep(chunks: Iterable<[Id, Uint8Array]>): void {
    try {
      const put = this.#db.prepare('INSERT OR IGNORE INTO chunks VALUES (?, ?)')
      for (const chunk of chunks) put.run(chunk)
    } catch (error) {
      // No room for a spare must not stop the work: the project file still has them.
      if (!(error instanceof Sqlite.SqliteError)) throw error
    }
  }

  get(id: Id): Buffer | undefined {
    return this.#db.prepare<[Id], Buffer>('SELECT bytes FROM chunks WHERE id = ?').pluck().get(id)
  }

  ids(): Id[] {
    return this.#db.prepare<[], Id>('SELECT id FROM chunks').pluck().all()
  }

  close(): void {
    this.#db.close()
  }
}
