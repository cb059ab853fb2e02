import type { Id } from '@shared/id'
import type { Project } from '@shared/project/document'
import type { Edition } from '@shared/project/version'
import { encodeChunk } from '@shared/table/chunk-bytes'
import type { Chunk } from '@shared/table/model'
import { ProjectFile } from './project-file'
import { checkData, readData } from './soundness'
import { editionOf } from './versions'

interface Contents {
  project: Project
  chunks: ReadonlyMap<Id, Chunk>
}

export const readChunks = (file: ProjectFile, project: Project): Map<Id, Chunk> =>
  readData(project, file.path, (id) => file.getChunk(id))

/** A whole project at once, with the chunks that its datasets list. The file may be open in a window. */
export function readProjectFile(
  path: string,
  onOldFormat?: (project: Project) => void,
): { project: Project; chunks: Map<Id, Chunk> } {
  const file = new ProjectFile(path, 'read')
  try {
    return file.reading(() => {
      const project = file.read()
      if (file.wasUpgraded) onOldFormat?.(project)
      return { project, chunks: readChunks(file, project) }
    })
  } finally {
    file.close()
  }
}

/** Which of a file's named versions its project is, or has changed since. */
export function readEdition(path: string, project: Project): Edition | null {
  const file = new ProjectFile(path, 'read')
  try {
    return file.readVersions((db) => editionOf(db, project))
  } finally {
    file.close()
  }
}

/** A copy with the file's versions, which may take the place of the file itself. */
export function copyProjectFile(source: string, path: string): void {
  const file = new ProjectFile(source, 'read')
  try {
    file.reading(() => checkData(file.read(), source, (id) => file.getChunk(id)))
    file.copyTo(path, null)
  } finally {
    file.close()
  }
}

/** Replaces whatever is at `path`, wholly or not at all. */
export function writeProjectFile(path: string, { project, chunks }: Contents): void {
  function* encoded(): Iterable<[Id, Uint8Array]> {
    for (const [id, chunk] of chunks) yield [id, encodeChunk(chunk)]
  }
  ProjectFile.create(path, project, encoded())
}

/** A fresh file of what `project` holds now. Nothing else is ever written to it, so its free pages hide nothing. */
export function writeCopyToShare(path: string, project: Project, source: ProjectFile): void {
  function* inUse(): Iterable<[Id, Uint8Array]> {
    for (const { chunks } of project.datasets.values()) for (const id of chunks) yield [id, source.getChunk(id)]
  }
  ProjectFile.create(path, project, inUse())
}
