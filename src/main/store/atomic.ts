import { createHash, randomUUID } from 'node:crypto'
import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { explained } from './failures'

/** Marks the temporary files of one target, at a fixed length however long its name is. */
const prefixFor = (path: string) => `.${createHash('sha256').update(basename(path)).digest('hex').slice(0, 16)}-`

/** Removes the temporary files, and their journals, of writes to `path` that were killed. */
export function removeLeftovers(path: string): void {
  const [folder, prefix] = [dirname(path), prefixFor(path)]
  try {
    for (const name of readdirSync(folder)) if (name.startsWith(prefix)) rmSync(join(folder, name))
  } catch {
    // The folder is gone or out of reach, and leftovers do no harm.
  }
}

/** Has `fill` write an empty file beside `path`, and then renames it: `path` is the old file or the new, never a part. */
export function replaceFile(path: string, fill: (temporary: string) => void): void {
  const temporary = join(dirname(path), `${prefixFor(path)}${randomUUID()}.tmp`)
  explained(path, () => {
    writeFileSync(temporary, '', { flag: 'wx' })
    try {
      fill(temporary)
      const descriptor = openSync(temporary, 'r+')
      try {
        fsyncSync(descriptor)
      } finally {
        closeSync(descriptor)
      }
      renameSync(temporary, path)
    } finally {
      rmSync(temporary, { force: true })
    }
  })
}

export const writeWhole = (path: string, contents: string | Uint8Array): void =>
  replaceFile(path, (temporary) => writeFileSync(temporary, contents))
