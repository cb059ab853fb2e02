import type { Id } from '@shared/id'
import type { Project } from '@shared/project/document'
import { decodeChunk, encodeChunk } from '@shared/table/chunk-bytes'
import type { Chunk } from '@shared/table/model'
import { ProjectFile } from './project-file'

interface Contents {
  project: Project
  chunks: ReadonlyMap<Id, Chunk>
}

export function readChunks(file: ProjectFile, { datasets }: Project): Map<Id, Chunk> {
  const ids = [...datasets.values()].flatMap(({ chunks }) => chunks)
  return new Map(ids.map((id) => [id, decodeChunk(id, file.getChunk(id))]))
}

/** A whole project at once, with the chunks that its datasets list. The file may be open in a window. */
export function readProjectFile(path: string): { project: Project; chunks: Map<Id, Chunk> } {
  const file = new ProjectFile(path)
  try {
    return file.reading(() => {
      const project = file.read()
      return { project, chunks: readChunks(file, project) }
    })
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
