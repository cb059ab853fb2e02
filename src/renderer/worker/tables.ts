import type { Id } from '@shared/id'
import type { ChunkStore } from '@shared/ipc'
import { decodeChunk, encodeChunk } from '@shared/table/chunk-bytes'
import { tableOf } from '@shared/table/dataset'
import type { Chunk, Dataset, Table } from '@shared/table/model'
import type { PreparedDataset } from '@shared/table/steps/plan'
import { prepareDataset, type Preparation } from '@shared/table/steps/prepare'
import { wrap, type Remote } from 'comlink'

const connection = Promise.withResolvers<Remote<ChunkStore>>()
const held = new Map<Id, Promise<Chunk>>()
let results: (readonly Chunk[])[] = []
let previewed: readonly Chunk[] = []

export const connectStore = (port: MessagePort): void => connection.resolve(wrap<ChunkStore>(port))

async function fetchChunk(id: Id): Promise<Chunk> {
  try {
    return decodeChunk(id, await (await connection.promise).get(id))
  } catch (error) {
    held.delete(id)
    throw error
  }
}

/** A chunk comes from the project file the first time that it is needed. */
function loadChunk(id: Id): Promise<Chunk> {
  const result = [...results.flat(), ...previewed].find((each) => each.id === id)
  if (result) return Promise.resolve(result)
  const chunk = held.get(id) ?? fetchChunk(id)
  held.set(id, chunk)
  return chunk
}

/** Lets results be read like a stored table. Those before them stay too, since they are on show until these arrive. */
export function holdResults(chunks: readonly Chunk[]): void {
  results = [chunks, ...results.slice(0, 1)]
}

/** Lets a file that is not yet in the project be read like a stored table. */
export function holdPreview(chunks: readonly Chunk[]): void {
  previewed = chunks
}

export function dropResults(): void {
  results = []
}

async function chunksFor(dataset: PreparedDataset): Promise<Map<Id, Chunk>> {
  const ids = [dataset, ...(dataset.source?.others.values() ?? [])].flatMap(({ chunks }) => chunks)
  return new Map((await Promise.all(ids.map(loadChunk))).map((chunk) => [chunk.id, chunk]))
}

/** The prepared table. It is refused if a step cannot run; `rawOf(dataset)` gives the file's own rows. */
export const loadTable = async (dataset: PreparedDataset): Promise<Table> => tableOf(dataset, await chunksFor(dataset))

export const loadPreparation = async (dataset: PreparedDataset): Promise<Preparation> =>
  prepareDataset(dataset, await chunksFor(dataset))

/** The chunks down to that of `lastRow`, so that the top of a large table shows before the rest has come. */
export async function loadTop({ columns, chunks: ids }: Dataset, lastRow: number): Promise<Table> {
  const chunks: Chunk[] = []
  let rows = 0
  for (const id of ids) {
    if (rows > lastRow) break
    const chunk = await loadChunk(id)
    chunks.push(chunk)
    rows += chunk.rows
  }
  return { columns, rows, chunks }
}

/** Hands chunks to the store, which moves them into the file when a saved dataset lists them. Only once this has finished may the document name them. */
export async function saveChunks(chunks: readonly Chunk[]): Promise<void> {
  const store = await connection.promise
  for (const chunk of chunks) {
    await store.put(chunk.id, encodeChunk(chunk))
    held.set(chunk.id, Promise.resolve(chunk))
  }
}

/** Frees the chunks that the document no longer names. An undo fetches them again. */
export function keepChunks(ids: readonly Id[]): void {
  const wanted = new Set(ids)
  for (const id of held.keys()) if (!wanted.has(id)) held.delete(id)
}
