import { randomUUID } from 'node:crypto'
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { explained } from './failures'

/** Has `fill` write an empty file beside `path`, and then renames it: `path` is the old file or the new, never a part. */
export function replaceFile(path: string, fill: (temporary: string) => void): void {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`)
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
