import { z } from 'zod'
import { drawnSchema, progressSchema } from './drawing'
import type { Id } from './id'
import { LANGUAGES, type Language } from './locales/translator'
import type { Message } from './message'
import type { Project } from './project/document'
import { projectSchema, writeSchema } from './project/validate'
import { versionNameSchema, versionSchema, type Edition, type Version } from './project/version'

export const themeSchema = z.enum(['system', 'light', 'dark'])
export type Theme = z.infer<typeof themeSchema>

export const languageChoiceSchema = z.enum(['system', ...LANGUAGES])
export type LanguageChoice = z.infer<typeof languageChoiceSchema>

const MENU_ROLES = [
  'undo',
  'redo',
  'cut',
  'copy',
  'paste',
  'selectAll',
  'zoomIn',
  'zoomOut',
  'resetZoom',
  'togglefullscreen',
  'minimize',
  'zoom',
  'front',
  'close',
  'about',
  'services',
  'hide',
  'hideOthers',
  'unhide',
  'quit',
] as const

const menuItemSchema = z.union([
  z.literal('separator'),
  z.object({ role: z.enum(MENU_ROLES), label: z.string() }),
  z.object({
    id: z.string(),
    label: z.string(),
    accelerator: z.string().optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
  }),
])
export type MenuItem = z.infer<typeof menuItemSchema>

const menuSchema = z.object({ label: z.string(), items: z.array(menuItemSchema) })
export type MenuTemplate = z.infer<typeof menuSchema>

const downloadSchema = z.object({
  name: z.string(),
  extension: z.string().regex(/^[a-z]{1,8}$/),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
})
export type Download = z.infer<typeof downloadSchema>

/** A workbook, by its id and its file's name. */
const workbookSchema = z.object({ id: z.string(), file: z.string() })

/** A workbook as it is on the disk. `stamp` changes whenever the file does. */
export interface Original {
  file: string
  base64: string
  stamp: string
}

const nothing = z.undefined()

/** All that a page may ask of the main process, and the argument of each. None is a path: only the user picks those. */
export const REQUESTS = {
  getState: nothing,
  readProject: nothing,
  save: z.array(writeSchema),
  newProject: nothing,
  openProject: nothing,
  openRecent: z.string(),
  openExample: z.string(),
  /** The whole document, where the file is behind it. */
  saveAs: projectSchema.nullable(),
  exportJson: projectSchema,
  shareCopy: projectSchema,
  saveBytes: downloadSchema,
  listVersions: nothing,
  readVersion: z.int(),
  editionOf: projectSchema,
  keepVersion: versionSchema.pick({ name: true, kind: true }).extend({ project: projectSchema }),
  renameVersion: z.object({ id: z.int(), name: versionNameSchema }),
  deleteVersion: z.int(),
  /** Of a dataset's id. */
  versionsHolding: z.string(),
  readOriginal: workbookSchema.extend({ seen: z.string().optional() }),
  pickOriginal: workbookSchema,
  /** Makes the file last picked the original of the workbook with this id. */
  keepOriginal: z.string(),
  printToPdf: nothing,
  /** From a window that draws for the command line. */
  handOver: drawnSchema,
  tellProgress: progressSchema,
  closeWindow: nothing,
  /** Answers `closing`: whether every edit is saved. */
  readyToClose: z.boolean(),
  setTheme: themeSchema,
  setLanguage: languageChoiceSchema,
  setMenu: z.array(menuSchema),
}

export type RequestName = keyof typeof REQUESTS
export type Argument<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>

interface Results {
  getState: WindowState
  readProject: { project: Project; warnings: readonly Message[]; wasUpgraded: boolean }
  listVersions: Version[]
  readVersion: Project
  editionOf: Edition | null
  versionsHolding: string[]
  /** `same` as the stamp that was seen; `unknown` where this user never gave the file. */
  readOriginal: Original | 'same' | 'unknown'
  pickOriginal: Original | null
  // These four are false where the user cancels.
  saveAs: boolean
  exportJson: boolean
  shareCopy: boolean
  saveBytes: boolean
  printToPdf: Uint8Array
}
export type Result<Name extends RequestName> = Name extends keyof Results ? Results[Name] : void
export type Reply<Value> = { value: Value } | { reasons: readonly Message[] }

/** What the main process tells a page unasked. */
export interface Events {
  state: WindowState
  menuCommand: string
  closing: null
  /** The store process died, and a new one has the file. */
  storeRestarted: null
}

export interface RecentFile {
  token: string
  name: string
  /** To show, and empty for an untitled project. */
  folder: string
  /** In milliseconds since 1970. */
  openedAt: number
}

export interface WindowState {
  file: { name: string; untitled: boolean } | null
  recent: readonly RecentFile[]
  theme: Theme
  languageChoice: LanguageChoice
  language: Language
}

/** The far end of `connectChunks`. Pass `bytes` plainly: Electron cannot transfer a buffer to another process. */
export interface ChunkStore {
  put(id: Id, bytes: Uint8Array): void
  get(id: Id): Uint8Array
}

/** What the preload script gives the page, as `window.branchwise`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, argument: Argument<Name>): Promise<Reply<Result<Name>>>
  listen<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
}

export type Channel = 'request' | 'chunks' | 'original' | 'dropped' | keyof Events
