import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { languageChoiceSchema, themeSchema } from '@shared/ipc'
import { languageOf, loadLanguage, type Language, type Translate } from '@shared/locales/translator'
import { app } from 'electron'
import { z } from 'zod'
import { reasonsFor } from '@shared/message'
import { removeLeftovers, writeWhole } from '../store/atomic'

const settingsSchema = z.object({
  theme: themeSchema.catch('system'),
  language: languageChoiceSchema.catch('system'),
  recent: z.array(z.object({ token: z.string(), path: z.string(), openedAt: z.number() })).catch([]),
  /** The projects to open at the next start. */
  reopen: z.array(z.string()).catch([]),
  /** The files that workbooks were copied from, by the workbook's id. */
  originals: z.array(z.object({ id: z.string(), path: z.string() })).catch([]),
  placement: z
    .object({
      bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() }),
      maximized: z.boolean(),
    })
    .optional()
    .catch(undefined),
  /** The file last chosen to save to, beside which a crash may have left a part. */
  lastTarget: z.string().nullable().catch(null),
})
type Settings = z.infer<typeof settingsSchema>

const path = join(app.getPath('userData'), 'settings.json')

function load(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return settingsSchema.parse({})
  }
}

export const settings: Readonly<Settings> = load()

export function changeSettings(changes: Partial<Settings>): void {
  // A write waits for the disk, and a project that is opening waits for the write.
  if (isDeepStrictEqual({ ...settings, ...changes }, settings)) return
  Object.assign(settings, changes)
  try {
    writeWhole(path, JSON.stringify(settings, null, 2))
  } catch (error) {
    // Settings that cannot be kept still hold for this run, and are no reason to stop the user's work.
    console.error(error)
  }
}

/** Clears away the writes that a crash cut short. Call only while nothing is being written. */
export function tidyAfterCrash(): void {
  removeLeftovers(path)
  if (settings.lastTarget) removeLeftovers(settings.lastTarget)
}

export const language = (): Language =>
  settings.language === 'system'
    ? languageOf(app.getPreferredSystemLanguages()[0] ?? app.getLocale())
    : settings.language

export let t: Translate

/** Call before anything is put into words, and when the setting changes. */
export async function adoptLanguage(): Promise<void> {
  t = await loadLanguage(language())
}

/** What to tell the user about anything thrown, a reason to a line. */
export const reasonsInWords = (error: unknown): string =>
  reasonsFor(error)
    .map((reason) => t(reason))
    .join('\n')
