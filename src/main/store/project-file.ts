import { rmSync } from 'node:fs'
import type { Id } from '@shared/id'
import { Refusal, refuse } from '@shared/message'
import type { Project } from '@shared/project/document'
import { refuseRecord, type Write } from '@shared/project/validate'
import type { Database } from 'better-sqlite3'
import { replaceFile } from './atomic'
import { connect, fillTemporary, type Purpose } from './connection'
import { explained } from './failures'
import { migrate } from './migrations'
import { replaceRows, writeRows } from './rows'
import { readRecords } from './soundness'

const PUT_CHUNK = 'INSERT INTO chunks (id, bytes) VALUES (?, ?) ON CONFLICT (id) DO NOTHING'
const DROP_UNUSED_CHUNKS =
  'DELETE FROM chunks WHERE id NOT IN (SELECT used.value FROM datasets, json_each(datasets.chunks) AS used)'

/** A journal that a crash left beside the old file would be played back into the new one, and ruin it. */
function replaceDatabase(path: string, fill: (temporary: string) => void): void {
  replaceFile(path, fill)
  for (const suffix of ['-journal', '-wal']) rmSync(path + suffix, { force: true })
}

/** An open `.bwise` file. It holds no lock between calls, so the file is then whole, and others may read or copy it. */
export class ProjectFile {
  readonly #db: Database
  /** Changes when another connection commits. */
  readonly #dataVersion: unknown
  #written = false

  constructor(
    readonly path: string,
    readonly purpose: Purpose = 'edit',
  ) {
    this.#db = explained(path, () => connect(path, purpose))
    this.#dataVersion = this.#db.pragma('data_version', { simple: true })
  }

  static create(path: string, project: Project, chunks: Iterable<[Id, Uint8Array]>): void {
    replaceDatabase(path, (temporary) =>
      fillTemporary(temporary, (db) => {
        migrate(db, 0)
        replaceRows(db, project)
        const put = db.prepare(PUT_CHUNK)
        for (const chunk of chunks) put.run(chunk)
      }),
    )
  }

  /** Runs `action` on one state of the file, whoever else is writing to it. */
  reading<Result>(action: () => Result): Result {
    return explained(this.path, this.#db.transaction(action))
  }

  read(): Project {
    return this.reading(() => readRecords(this.#db, this.path))
  }

  getChunk(id: Id): Uint8Array<ArrayBuffer> {
    const select = () => this.#db.prepare<[Id], Buffer>('SELECT bytes FROM chunks WHERE id = ?').pluck().get(id)
    // Copied out of the `Buffer`, so that typed arrays laid over it are aligned.
    return new Uint8Array(this.reading(select) ?? refuseRecord('chunks', id))
  }

  /** One transaction, which is on the disk when this returns. */
  save(writes: readonly Write[]): void {
    this.#writing(() => writeRows(this.#db, writes))
  }

  putChunk(id: Id, bytes: Uint8Array): void {
    this.#writing(() => this.#db.prepare(PUT_CHUNK).run(id, bytes))
  }

  /** `records`, where given, take the place of the file's own: they are the work that it failed to save. */
  copyTo(path: string, records: Project | null): void {
    replaceDatabase(path, (temporary) => {
      this.#db.prepare('VACUUM INTO ?').run(temporary)
      if (records) fillTemporary(temporary, (db) => replaceRows(db, records))
    })
  }

  /** Chunks that no dataset lists are kept until now, since undo may bring them back. */
  close(): void {
    try {
      if (this.#written) this.#writing(() => this.#db.exec(DROP_UNUSED_CHUNKS))
    } catch (error) {
      // A file that cannot be written is still whole, only larger than it need be.
      if (!(error instanceof Refusal)) throw error
    } finally {
      this.#db.close()
    }
  }

  #writing(action: () => void): void {
    const transaction = this.#db.transaction(() => {
      if (this.#db.pragma('data_version', { simple: true }) !== this.#dataVersion) {
        refuse('files.changedElsewhere', { path: this.path })
      }
      action()
    })
    explained(this.path, () => {
      // Another program may have left the file in WAL mode, where it is not whole by itself.
      if (!this.#written) this.#db.pragma('journal_mode = DELETE')
      transaction.immediate()
    })
    this.#written = true
  }
}
