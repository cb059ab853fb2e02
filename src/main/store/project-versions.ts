import type { Id } from '@shared/id'
import { refuse } from '@shared/message'
import type { Project } from '@shared/project/document'
import type { Version } from '@shared/project/version'
import { ifPossible } from './failures'
import type { History } from './history'
import type { ProjectFile } from './project-file'
import * as stored from './versions'

/** A project's versions as one list. Named ones lie in its file. Automatic ones lie in its history, and have ids below 0. */
export class ProjectVersions {
  constructor(
    readonly file: ProjectFile,
    readonly history: History,
  ) {}

  /** The latest first. */
  list(): Version[] {
    const automatic = this.history.reading(stored.listVersions) ?? []
    return [
      ...this.file.readVersions(stored.listVersions),
      ...automatic.map((version) => ({ ...version, id: -version.id })),
    ].sort((a, b) => b.savedAt - a.savedAt)
  }

  read(id: number): Project {
    const hasChunk = (chunk: Id) => this.file.hasChunk(chunk)
    // An automatic version leans on the file's rows, which a colleague may have deleted on another computer.
    const project = stored.projectIn(this.#snapshot(id), (chunk) => id < 0 || hasChunk(chunk))
    const gone = [...project.datasets.values()].find(({ chunks }) => !chunks.every(hasChunk))
    if (gone) refuse('files.versionDataGone', { name: gone.name })
    // Restoring damaged rows would leave a file that no longer opens.
    this.file.checkChunks(project)
    return project
  }

  /** An automatic version is left out where it would repeat the latest one. */
  keep(project: Project, { name, kind }: Pick<Version, 'name' | 'kind'>): void {
    const snapshot = stored.snapshotOf(project)
    const versions = this.list()
    let savedAt = Date.now()
    while (versions.some((version) => version.savedAt === savedAt)) savedAt++
    const version = { name, kind, savedAt }
    if (name !== null) return this.file.changeVersions((db) => stored.keepVersion(db, snapshot, version))

    let latest: stored.Snapshot | undefined
    if (versions.length > 0) ifPossible(() => (latest = this.#snapshot(versions[0].id)))
    if (latest && stored.areAlike(latest, snapshot)) return
    this.history.writing((db) => stored.keepVersion(db, snapshot, version))
  }

  /** A name takes an automatic version into the file. */
  rename(id: number, name: string): void {
    if (id > 0) return this.file.changeVersions((db) => stored.renameVersion(db, id, name))
    const version = this.list().find((each) => each.id === id) ?? refuse('files.versionGone')
    const snapshot = stored.snapshotOf(this.read(id))
    this.file.changeVersions((db) => stored.keepVersion(db, snapshot, { ...version, name }))
    this.delete(id)
  }

  delete(id: number): void {
    if (id > 0) this.file.changeVersions((db) => stored.deleteVersion(db, id))
    else this.history.writing((db) => stored.deleteVersion(db, -id))
  }

  /** Format 2 kept automatic versions in the file. One that is damaged is dropped. */
  moveAutomaticOut(): void {
    const automatic = this.file.readVersions(stored.listVersions).filter(({ name }) => name === null)
    if (automatic.length === 0) return
    this.file.changeVersions((db) =>
      this.history.writing((outside) => {
        const moved = new Set(stored.listVersions(outside).map(({ savedAt }) => savedAt))
        for (const version of automatic.toReversed()) {
          let snapshot: stored.Snapshot | undefined
          ifPossible(() => (snapshot = stored.readSnapshot(db, version.id)))
          if (snapshot && !moved.has(version.savedAt)) stored.keepVersion(outside, snapshot, version)
          stored.deleteVersion(db, version.id)
        }
      }),
    )
  }

  #snapshot(id: number): stored.Snapshot {
    if (id > 0) return this.file.readVersions((db) => stored.readSnapshot(db, id))
    return this.history.reading((db) => stored.readSnapshot(db, -id)) ?? refuse('files.versionGone')
  }
}
