import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { ChunkStore } from '@shared/ipc'
import { refuse, type Message } from '@shared/message'
import type { Project } from '@shared/project/document'
import type { Write } from '@shared/project/validate'
import type { Version } from '@shared/project/version'
import { idSchema } from '@shared/record'
import { z } from 'zod'
import { removeAbandonedWrites } from './atomic'
import { explained, ifPossible } from './failures'
import { fileName } from './file-name'
import { writeCopyToShare, writeProjectFile } from './files'
import { History } from './history'
import type { Source } from './models'
import { canonical } from './paths'
import { ProjectFile } from './project-file'
import { ProjectVersions } from './project-versions'
import { editionOf, namesHolding } from './versions'

let opened: { file: ProjectFile; history: History; versions: ProjectVersions } | null = null
/** Read to check the file on opening, and kept for the page's first request. */
let justRead: Project | null = null
/** The project as it was opened, until the first edit makes a version of it. A new project has nothing to keep. */
let asOpened: Project | null = null

/** Opening a file needs none of this, and the window waits for that. */
const models = () => import('./models')

const current = () => opened ?? refuse('files.storeStopped')

function attach(file: ProjectFile, history: History): void {
  file.history = history
  const versions = new ProjectVersions(file, history)
  opened = { file, history, versions }
  file.keepSpare()
  // A file that cannot be written is used as it is.
  ifPossible(() => {
    versions.moveAutomaticOut()
    file.dropUnusedChunks()
    file.finishScrubbing()
  })
}

function keepAsOpened(): void {
  // No room in the app's data folder must not keep an edit from being saved elsewhere.
  ifPossible(() => asOpened && current().versions.keep(asOpened, { name: null, kind: 'opened' }))
  asOpened = null
}

/** What the main process may ask. */
export const projectService = {
  /** `histories` is the folder that holds automatic versions. */
  open(path: string, histories: string): void {
    const file = new ProjectFile(path)
    try {
      justRead = file.read()
      // Damaged data is refused now, before an edit writes to the file.
      file.checkChunks(justRead)
    } catch (error) {
      file.close()
      throw error
    }
    asOpened = justRead
    const history = new History(histories, file.lineage(), canonical(path))
    history.inherit(file.revision)
    attach(file, history)
    removeAbandonedWrites(path)
  },

  /** Makes and opens a project in `folder`, named as its source suggests. */
  async create(
    folder: string,
    source: Source,
    histories: string,
  ): Promise<{ path: string; warnings: readonly Message[] }> {
    const { name, warnings, ...contents } = await (await models()).readSource(source)
    const path = join(folder, fileName(name, 'bwise'))
    explained(folder, () => mkdirSync(folder, { recursive: true }))
    writeProjectFile(path, contents)
    projectService.open(path, histories)
    asOpened = null
    return { path, warnings }
  },

  read(): Project {
    const project = justRead ?? current().file.read()
    justRead = null
    return project
  },

  wasUpgraded: (): boolean => current().file.wasUpgraded,

  save(writes: readonly Write[]): void {
    keepAsOpened()
    current().file.save(writes)
  },

  listVersions: (): Version[] => current().versions.list(),
  readVersion: (id: number): Project => current().versions.read(id),
  editionOf: (project: Project) => current().file.readVersions((db) => editionOf(db, project)),
  keepVersion: (project: Project, version: Pick<Version, 'name' | 'kind'>): void =>
    current().versions.keep(project, version),
  renameVersion: (id: number, name: string): void => current().versions.rename(id, name),
  deleteVersion: (id: number): void => current().versions.delete(id),
  versionsHolding: (dataset: string): string[] => current().file.readVersions((db) => namesHolding(db, dataset)),
  shareCopy: (path: string, project: Project): void => writeCopyToShare(path, project, current().file),

  verify: (): void => current().file.verify(),

  /** Carries on in a copy at `path`. A draft, whose file is about to go, leaves no history behind. */
  saveAs(path: string, records: Project | null, isDraft = false): void {
    const old = current()
    old.file.copyTo(path, records)
    const file = new ProjectFile(path)
    const owner = canonical(path)
    let { history } = old
    if (owner !== history.owner) {
      const next = new History(history.folder, file.lineage(), owner)
      // With no room for a second history, the one that there is serves on.
      if (ifPossible(() => history.copyTo(next))) history = next
    }
    attach(file, history)
    old.file.close()
    if (history === old.history) return
    if (isDraft) ifPossible(() => old.history.remove())
    old.history.close(old.file.revision)
  },

  exportJson: async (path: string, project: Project): Promise<void> =>
    (await models()).exportTo(path, project, current().file),

  close(): void {
    opened?.file.close()
    opened?.history.close(opened.file.revision)
    opened = null
  },
}

/** What a page's worker may ask. */
export const chunkService: ChunkStore = {
  put: (id, bytes) => current().history.putChunk(idSchema.parse(id), z.instanceof(Uint8Array).parse(bytes)),
  get: (id) => current().file.getChunk(idSchema.parse(id)),
}
