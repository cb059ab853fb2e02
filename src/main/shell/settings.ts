import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { languageChoiceSchema, themeSchema } from '@shared/ipc'
import { languageOf, translator, type Language, type Translate } from '@shared/locales/translator'
import { app } from 'electron'
import { z } from 'zod'
import { writeWhole } from '../store/atomic'

const settingsSchema = z.object({
  theme: themeSchema.catch('system'),
  language: languageChoiceSchema.catch('system'),
  recent: z.array(z.object({ token: z.string(), path: z.string(), openedAt: z.number() })).catch([]),
  /** The projects to open at the next start. */
  reopen: z.array(z.string()).catch([]),
  placement: z
    .object({
      bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() }),
      maximized: z.boolean(),
    })
    .optional()
    .catch(undefined),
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
  Object.assign(settings, changes)
  try {
    writeWhole(path, JSON.stringify(settings, null, 2))
  } catch (error) {
    // Settings that cannot be kept still hold for this run, and are no reason to stop the user's work.
    console.error(error)
  }
}

export const language = (): Language =>
  settings.language === 'system'
    ? languageOf(app.getPreferredSystemLanguages()[0] ?? app.getLocale())
    : settings.language

export const t: Translate = (what, params) => translator(language())(what, params)
