import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { refuse } from '@shared/message'
import { finish } from '@shared/steps'
import { SHEET_FORMATS } from '@shared/table/formats'
import { writeSheet, type Sheet } from '@shared/table/write'
import { writeWhole } from '../store/atomic'
import { UsageError } from './command'

export const OUT_OPTIONS = { out: { type: 'string' }, force: { type: 'boolean' } } as const

/** Checks --out before any long work, and gives what writes the table there. */
export function tableWriter({ out, force }: { out?: string; force?: boolean }) {
  if (out === undefined) return undefined
  const format = SHEET_FORMATS.find((each) => `.${each}` === extname(out).toLowerCase())
  if (!format) throw new UsageError('batch.badOut', { path: out })
  if (!force && existsSync(out)) refuse('cli.exists', { path: out })
  return async (sheet: Sheet) => writeWhole(out, await finish(writeSheet(sheet, format)))
}
