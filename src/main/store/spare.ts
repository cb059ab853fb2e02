import type { Id } from '@shared/id'
import Sqlite, { type Database } from 'better-sqlite3'
import { hasChunk } from './chunks'
import { ifPossible } from './failures'
import { migrate } from './migrations'
import { copyVersions } from './versions'

/** A chunk is megabytes, and goes to the disk a page at a time. */
export const LARGEST_PAGE = 65_536

/** So much waits in memory, until the window has had the time to show the project. */
const MOST_WAITING_BYTES = 2 ** 27
const WAIT_MS = 2000

/**
 * A second copy of an open project's tables and named versions. The window holds only the present records, so these would
 * be lost if the file were overwritten. It is SQLite's nameless temporary database, which goes when the process does.
 * No room for it must not stop the work: the project file still has them.
 */
export class Spare {
  readonly #db = new Sqlite('')
  readonly #waiting = new Map<Id, Uint8Array>()
  #waitingBytes = 0
  #timer: NodeJS.Timeout | undefined

  constructor() {
    this.#db.pragma(`page_size = ${LARGEST_PAGE}`)
    migrate(this.#db, 0)
  }

  keepChunk(id: Id, bytes: Uint8Array): void {
    if (this.#waiting.has(id)) return
    if (this.#waitingBytes + bytes.length > MOST_WAITING_BYTES) return this.#write(id, bytes)
    this.#waiting.set(id, bytes)
    this.#waitingBytes += bytes.length
    this.#timer ??= setTimeout(() => this.#writeNext(), WAIT_MS).unref()
  }

  getChunk(id: Id): Uint8Array | undefined {
    return (
      this.#waiting.get(id) ?? this.#db.prepare<[Id], Buffer>('SELECT bytes FROM chunks WHERE id = ?').pluck().get(id)
    )
  }

  hasChunk(id: Id): boolean {
    return this.#waiting.has(id) || hasChunk(this.#db, id)
  }

  keepVersions(source: Database): void {
    ifPossible(this.#db.transaction(() => copyVersions(source, this.#db)))
  }

  giveVersions(target: Database): void {
    copyVersions(this.#db, target)
  }

  close(): void {
    clearTimeout(this.#timer)
    this.#db.close()
  }

  #write(id: Id, bytes: Uint8Array): void {
    ifPossible(() => this.#db.prepare('INSERT OR IGNORE INTO chunks (id, bytes) VALUES (?, ?)').run(id, bytes))
  }

  /** One at a time, so that the window's requests are answered in between. */
  #writeNext(): void {
    const [[id, bytes]] = this.#waiting
    this.#write(id, bytes)
    this.#waiting.delete(id)
    this.#waitingBytes -= bytes.length
    this.#timer = this.#waiting.size > 0 ? setTimeout(() => this.#writeNext()).unref() : undefined
  }
}
