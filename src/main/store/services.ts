import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { ChunkStore } from '@shared/ipc'
import { refuse, type Message } from '@shared/message'
import type { Project } from '@shared/project/document'
import type { Write } from '@shared/project/validate'
import type { Version } from '@shared/project/version'
import { idSchema } from '@shared/record'
import { z } from 'zod'
import { explained } from './failures'
import { fileName } from './file-name'
import { writeCopyToShare, writeProjectFile } from './files'
import type { Source } from './models'
import { ProjectFile } from './project-file'
import { deleteVersion, keepVersion, listVersions, readVersion, renameVersion } from './versions'

let file: ProjectFile | null = null
/** Read to check the file on opening, and kept for the page's first request. */
let justRead: Project | null = null
/** The project as it was opened, until the first edit makes a version of it. A new project has nothing to keep. */
let asOpened: Project | null = null

/** Opening a file needs none of this, and the window waits for that. */
const models = () => import('./models')

const current = () => file ?? refuse('files.storeStopped')

function keepAsOpened(): void {
  if (asOpened) projectService.keepVersion(asOpened, { name: null, kind: 'opened' })
  asOpened = null
}

/** What the main process may ask. */
export const projectService = {
  open(path: string): void {
    file = new ProjectFile(path)
    justRead = file.read()
    asOpened = justRead
    // Damaged data is refused now, before an edit writes to the file.
    file.checkChunks(justRead)
    file.keepSpareChunks()
  },

  /** Makes and opens a project in `folder`, named as its source suggests. */
  async create(folder: string, source: Source): Promise<{ path: string; warnings: readonly Message[] }> {
    const { name, warnings, ...contents } = await (await models()).readSource(source)
    const path = join(folder, fileName(name, 'bwise'))
    explained(folder, () => mkdirSync(folder, { recursive: true }))
    writeProjectFile(path, contents)
    projectService.open(path)
    asOpened = null
    return { path, warnings }
  },

  read(): Project {
    const project = justRead ?? current().read()
    justRead = null
    return project
  },

  save(writes: readonly Write[]): void {
    keepAsOpened()
    current().save(writes)
  },

  listVersions: (): Version[] => current().readVersions(listVersions),
  readVersion(id: number): Project {
    const project = current().readVersions((db) => readVersion(db, id))
    // Restoring damaged rows would leave a file that no longer opens.
    current().checkChunks(project)
    return project
  },
  keepVersion: (project: Project, version: Pick<Version, 'name' | 'kind'>): void =>
    current().changeVersions((db) => keepVersion(db, project, version)),
  renameVersion: (id: number, name: string): void => current().changeVersions((db) => renameVersion(db, id, name)),
  deleteVersion: (id: number): void => current().changeVersions((db) => deleteVersion(db, id)),
  shareCopy: (path: string, project: Project): void => writeCopyToShare(path, project, current()),

  verify: (): void => current().verify(),

  /** Carries on in a copy at `path`. */
  saveAs(path: string, records: Project | null): void {
    const old = current()
    old.copyTo(path, records)
    file = new ProjectFile(path)
    file.keepSpareChunks()
    old.close()
  },

  exportJson: async (path: string, project: Project): Promise<void> =>
    (await models()).exportTo(path, project, current()),

  close(): void {
    file?.close()
    file = null
  },
}

/** What a page's worker may ask. */
export const chunkService: ChunkStore = {
  put: (id, bytes) => current().putChunk(idSchema.parse(id), z.instanceof(Uint8Array).parse(bytes)),
  get: (id) => current().getChunk(idSchema.parse(id)),
}
