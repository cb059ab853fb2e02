import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { Id } from '@shared/id'
import { refuse } from '@shared/message'
import { COLLECTIONS, type Project } from '@shared/project/document'
import type { Write } from '@shared/project/validate'
import Sqlite, { type Database } from 'better-sqlite3'
import { absentChunks, eraseChunks, getChunk, hasChunk, putChunk, storedChunks, unusedChunks } from './chunks'
import { connect, fillTemporary, type Purpose } from './connection'
import { explained, ifPossible } from './failures'
import type { History } from './history'
import { migrate } from './migrations'
import { canonical } from './paths'
import { replaceDatabase } from './replace-database'
import { replaceRows, writeRows } from './rows'
import { isSmall, isUnscrubbed, markUnscrubbed, scrub } from './scrub'
import { checkData, readRecords } from './soundness'
import { Spare } from './spare'
import { editionOf, markRevision, stampOf, type Edition, type Stamp } from './stamp'
import { VERSION_TABLES } from './versions'

const PAUSE_BEFORE_SCRUB_MS = 1000

/** An open `.bwise` file. It holds no lock between calls, so the file is then whole, and others may read or copy it. */
export class ProjectFile {
  #db: Database
  /** Changes when another connection commits. */
  #dataVersion: unknown
  #stamp: Stamp | undefined
  #edition: Edition
  /** SQLite opens a read-only file for reading only, and goes on so after it has become writable. */
  #mustReconnect = false
  #spare: Spare | undefined
  /** Where rows wait until the file lists them, and go once it no longer does. Editing tables needs one. */
  history: History | undefined
  #scrubTimer: NodeJS.Timeout | undefined
  #written = false
  /** It was of an earlier format when it was opened. */
  wasUpgraded = false

  constructor(
    readonly path: string,
    readonly purpose: Purpose = 'edit',
  ) {
    this.#db = explained(path, () => connect(path, purpose, () => (this.wasUpgraded = true)))
    this.#dataVersion = this.#db.pragma('data_version', { simple: true })
    this.#stamp = stampOf(path)
    this.#edition = explained(path, () => editionOf(this.#db, path))
  }

  static create(path: string, project: Project, chunks: Iterable<[Id, Uint8Array]>): void {
    replaceDatabase(path, (temporary) =>
      fillTemporary(temporary, (db) => {
        migrate(db, 0)
        replaceRows(db, project)
        for (const [id, bytes] of chunks) putChunk(db, id, bytes)
        markRevision(db)
      }),
    )
  }

  /** Runs `action` on one state of the file, whoever else is writing to it. */
  reading<Result>(action: () => Result): Result {
    if (!this.#db.open) this.verify()
    return explained(this.path, this.#db.transaction(action))
  }

  read(): Project {
    return this.reading(() => readRecords(this.#db, this.path))
  }

  /** What this file has in common with its copies and its later states. */
  lineage(): string {
    return this.reading(() => String(this.#db.prepare('SELECT lineage FROM file').pluck().get()))
  }

  get revision(): string | null {
    return this.#edition.revision
  }

  /** Refuses if the rows of `project` are damaged. Each chunk is read once, both for that and for its spare. */
  checkChunks(project: Project): void {
    checkData(project, this.path, (id) => this.#spareChunk(id))
  }

  /** Lets `copyTo` rescue the tables and the versions, whatever becomes of the file. */
  keepSpare(): void {
    this.reading(() => {
      const spare = (this.#spare ??= new Spare())
      spare.keepVersions(this.#db)
      // A damaged chunk that only a version needs is refused when that is read.
      for (const id of storedChunks(this.#db)) if (!spare.hasChunk(id)) ifPossible(() => this.#spareChunk(id))
    })
  }

  /** Refuses unless the file at `path` still holds what we last wrote, whoever has touched it or put it back since. */
  verify(): void {
    const now = explained(this.path, () => stampOf(this.path)) ?? refuse('files.moved', { path: this.path })
    const isSameFile = now.identity === this.#stamp?.identity
    if (!isSameFile || now.written !== this.#stamp?.written) {
      if (!this.#holdsOurEdition()) refuse(isSameFile ? 'files.changedElsewhere' : 'files.moved', { path: this.path })
    }
    if (!isSameFile || !this.#db.open) this.#reconnect()
    else this.#stamp = now
  }

  hasChunk(id: Id): boolean {
    return this.#spare?.hasChunk(id) || this.history?.hasChunk(id) || this.reading(() => hasChunk(this.#db, id))
  }

  getChunk(id: Id): Uint8Array {
    const { buffer, byteOffset, length } =
      this.#spare?.getChunk(id) ?? this.history?.getChunk(id) ?? this.reading(() => getChunk(this.#db, id))
    return new Uint8Array(buffer, byteOffset, length)
  }

  /** One transaction, which is on the disk when this returns. */
  save(writes: readonly Write[]): void {
    this.#writing(() => {
      writeRows(this.#db, writes)
      const changed = Map.groupBy(writes, ({ collection }) => collection)
      if (changed.has('datasets')) this.#matchChunks()
      for (const [table, own] of changed) {
        if (own.some(({ after }) => !after) || isSmall(this.#db, table)) scrub(this.#db, table)
        else this.#scrubInPause()
      }
    })
  }

  readVersions<Result>(query: (db: Database) => Result): Result {
    return this.reading(() => query(this.#db))
  }

  changeVersions(change: (db: Database) => void): void {
    this.#writing(() => {
      change(this.#db)
      this.#matchChunks()
      for (const table of VERSION_TABLES) scrub(this.#db, table)
    })
    this.keepSpare()
  }

  /** Takes out the rows that a killed run of an earlier release, or a full disk, left in the file. */
  dropUnusedChunks(): void {
    if (this.reading(() => unusedChunks(this.#db)).length > 0) this.#writing(() => this.#matchChunks())
  }

  /** Clears what was typed over in large tables, if any is left. A file that cannot be written is still whole. */
  finishScrubbing(): void {
    clearTimeout(this.#scrubTimer)
    ifPossible(() => {
      if (!this.#db.open || !this.reading(() => isUnscrubbed(this.#db))) return
      this.#writing(() => {
        for (const table of COLLECTIONS) scrub(this.#db, table)
        markUnscrubbed(this.#db, false)
      })
    })
  }

  /** With its versions. `records`, where given, take the place of the file's own: they are the work that it failed to save. */
  copyTo(path: string, records: Project | null): void {
    const isOwnName = existsSync(path) && existsSync(this.path) && canonical(path) === canonical(this.path)
    const finish = (temporary: string, start?: (db: Database) => void) => {
      fillTemporary(temporary, (db) => {
        start?.(db)
        if (records) replaceRows(db, records)
        this.#addAbsentChunks(db)
        eraseChunks(db, unusedChunks(db))
        if (records) markRevision(db)
      })
      // Windows does not replace a file that is open.
      if (isOwnName) this.#db.close()
    }
    try {
      // A file that was deleted or renamed over is still ours to read. One that was rewritten is not.
      if (!this.#db.open || stampOf(this.path)?.identity === this.#stamp?.identity) this.verify()
      replaceDatabase(path, (temporary) => {
        this.#db.prepare('VACUUM INTO ?').run(temporary)
        finish(temporary)
      })
    } catch (error) {
      const spare = this.#spare
      if (!records || !spare) throw error
      // The file is locked, overwritten or out of reach, so the copy is made without it.
      replaceDatabase(path, (temporary) =>
        finish(temporary, (db) => {
          migrate(db, 0)
          spare.giveVersions(db)
          if (this.history) db.prepare('UPDATE file SET lineage = ?').run(this.history.lineage)
        }),
      )
    }
  }

  close(): void {
    if (this.#scrubTimer) this.finishScrubbing()
    this.#db.close()
    this.#spare?.close()
  }

  #spareChunk(id: Id): Uint8Array {
    const bytes = this.getChunk(id)
    this.#spare ??= new Spare()
    this.#spare.keepChunk(id, bytes)
    return bytes
  }

  /** The present must have all its rows. A damaged version may list rows that are nowhere. */
  #addAbsentChunks(db: Database): void {
    const present = new Set(db.prepare('SELECT value FROM datasets, json_each(chunks)').pluck().all())
    for (const id of absentChunks(db)) {
      let bytes: Uint8Array | undefined
      if (present.has(id)) bytes = this.getChunk(id)
      else ifPossible(() => (bytes = this.getChunk(id)))
      if (bytes) putChunk(db, id, bytes)
    }
  }

  /** Leaves the file with just the rows that it lists. */
  #matchChunks(): void {
    const unused = unusedChunks(this.#db)
    for (const id of unused) {
      const { history } = this
      // If there is no room there, undo still has the spare.
      ifPossible(() => history?.hasChunk(id) === false && history.putChunk(id, this.getChunk(id)))
    }
    eraseChunks(this.#db, unused)
    this.#addAbsentChunks(this.#db)
  }

  /** Writing a large table afresh for every keystroke would hold up saving. */
  #scrubInPause(): void {
    markUnscrubbed(this.#db, true)
    clearTimeout(this.#scrubTimer)
    this.#scrubTimer = setTimeout(() => this.finishScrubbing(), PAUSE_BEFORE_SCRUB_MS).unref()
  }

  /** Looks through a new connection, since ours may remember pages, or be to a file that was replaced. */
  #holdsOurEdition(): boolean {
    let isOurs = false
    ifPossible(() => {
      const db = connect(this.path, 'read')
      try {
        isOurs = isDeepStrictEqual(editionOf(db, this.path), this.#edition) && Boolean(readRecords(db, this.path))
      } finally {
        db.close()
      }
    })
    return isOurs
  }

  #writing(action: () => void): void {
    this.verify()
    if (this.#mustReconnect) this.#reconnect()
    let begun = false
    const transaction = this.#db.transaction(() => {
      if (this.#db.pragma('data_version', { simple: true }) !== this.#dataVersion) {
        refuse('files.changedElsewhere', { path: this.path })
      }
      begun = true
      action()
      markRevision(this.#db)
    })
    explained(this.path, () => {
      // Another program may have left the file in WAL mode, where it is not whole by itself.
      try {
        if (!this.#written) this.#db.pragma('journal_mode = DELETE')
        transaction.immediate()
      } catch (error) {
        this.#mustReconnect = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_READONLY'
        throw error
      } finally {
        // A write that was rolled back has touched the file too.
        const now = stampOf(this.path)
        if (begun && now?.identity === this.#stamp?.identity) {
          this.#stamp = now
          ifPossible(() => (this.#edition = editionOf(this.#db, this.path)))
        }
      }
    })
    this.#written = true
    this.verify()
  }

  #reconnect(): void {
    const old = this.#db
    this.#db = explained(this.path, () => connect(this.path, this.purpose))
    this.#dataVersion = this.#db.pragma('data_version', { simple: true })
    this.#mustReconnect = false
    old.close()
    // Connecting upgrades an old file that has become writable.
    this.#stamp = stampOf(this.path)
    this.#edition = explained(this.path, () => editionOf(this.#db, this.path))
  }
}
