import { statSync } from 'node:fs'

/** Tells a file from one put in its place, and from itself once rewritten. SQLite alone can miss both. */
export interface Stamp {
  identity: bigint
  contents: string
}

export function stampOf(path: string): Stamp | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  return stats && { identity: stats.ino, contents: `${stats.size} ${stats.mtimeNs}` }
}

/** What has become of the file at `path` since it was stamped, if anything. */
export function changeSince(stamp: Stamp | undefined, path: string) {
  const now = stampOf(path)
  if (!now || now.identity !== stamp?.identity) return 'files.moved'
  return now.contents === stamp.contents ? null : 'files.changedElsewhere'
}
