import type { LanguageChoice, Theme, WindowState } from '@shared/ipc'
import { loadLanguage } from '@shared/locales/translator'
import { reasonsFor, refuse, type Message } from '@shared/message'
import { patchTo } from '@shared/project/compare'
import { combine, type Patch } from '@shared/project/patch'
import { create } from 'zustand'
import { listen, request } from './bridge'
import { useLanguage } from './language'
import { loadProject, onPatch, useProject } from './project'

interface Session extends Omit<WindowState, 'language'> {
  saving: 'saved' | 'saving' | 'failed'
  /** Why saving failed. */
  failure: readonly Message[]
  /** From reading the model that the project was made of. */
  warnings: readonly Message[]
  /** The file was of an earlier format, and the user has yet to hear what that changed. */
  wasUpgraded: boolean
}

export const useSession = create<Session>(() => ({
  file: null,
  saving: 'saved',
  failure: [],
  warnings: [],
  wasUpgraded: false,
  recent: [],
  theme: 'system',
  languageChoice: 'system',
}))

export const hasProject = (): boolean => useSession.getState().file !== null

let queue: Promise<unknown> = Promise.resolve()

/** Loading, saving and Save As take turns, in the order they were asked for. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task)
  queue = Promise.allSettled([result])
  return result
}

/** Edits that the file lacks. They stay here if saving fails, and go with the next attempt. */
let unsaved: Patch = []

/** The file holds another program's changes, which a restarted store cannot know of. Only Save As ends this. */
let isSuperseded = false

/** With nothing to write, it checks that the file is still there, and still ours. */
async function flush(): Promise<void> {
  const patch = unsaved
  if (!useSession.getState().file && patch.length === 0) return
  unsaved = []
  try {
    if (isSuperseded) refuse('files.changedElsewhere', { path: useSession.getState().file?.name ?? '' })
    await request(
      'save',
      patch.map(({ collection, id, after }) => ({ collection, id, after })),
    )
    useSession.setState({ saving: unsaved.length > 0 ? 'saving' : 'saved', failure: [] })
  } catch (error) {
    unsaved = combine(patch, unsaved)
    useSession.setState({ saving: 'failed', failure: reasonsFor(error) })
  }
}

export const saveAgain = () => inTurn(flush)

const hasFailed = () => useSession.getState().saving === 'failed'

function save(patch: Patch): void {
  unsaved = combine(unsaved, patch)
  if (useSession.getState().saving === 'saved') useSession.setState({ saving: 'saving' })
  void inTurn(async () => unsaved.length > 0 && flush())
}

async function adopt({ language, ...state }: WindowState): Promise<void> {
  const isNew = state.file && !useSession.getState().file
  const [read] = await Promise.all([isNew ? request('readProject') : null, loadLanguage(language)])
  // Before anything is drawn in it, since a change has the whole page styled and laid out again.
  if (document.documentElement.lang !== language) document.documentElement.lang = language
  useLanguage.setState(language, true)
  if (read) {
    const { project, warnings, wasUpgraded } = read
    loadProject(project)
    useSession.setState({ warnings, wasUpgraded })
  }
  useSession.setState(state)
}

const adoptLatest = () => inTurn(async () => adopt(await request('getState')))

/** After the store has restarted, the file may differ from the window only by the edits that were waiting. */
async function resume(): Promise<void> {
  const { project } = await request('readProject')
  const waiting = new Set(unsaved.map(({ id }) => id))
  isSuperseded = patchTo(project, useProject.getState()).some(({ id }) => !waiting.has(id))
  await flush()
}

async function finishSaving(): Promise<void> {
  // A field that is still being typed in commits when it loses the focus.
  const field = document.activeElement
  if (field instanceof HTMLElement) field.blur()
  // In a window that is not in front, `blur` sends no event.
  if (!document.hasFocus()) field?.dispatchEvent(new FocusEvent('focusout', { bubbles: true }))
  await inTurn(flush)
  await request('readyToClose', unsaved.length === 0 && !hasFailed())
}

/** Sets the language, loads this window's project, if it has one, and from then on saves every edit. */
export function startSession(): Promise<void> {
  // The system's language is the likeliest, and loads while the file opens.
  void loadLanguage(useLanguage.getState())
  onPatch(save)
  window.addEventListener('focus', () => void saveAgain())
  listen('state', (state) => void inTurn(() => adopt(state)))
  listen('storeRestarted', () => void inTurn(() => resume().catch(flush)))
  listen('closing', () => void finishSaving())
  return adoptLatest()
}

/** Resolves once the state that a request brought about is in `useSession`. The reply can overtake the state's event. */
async function settled(action: Promise<unknown>): Promise<void> {
  await action
  await adoptLatest()
}

export const newProject = () => settled(request('newProject'))
export const openProject = () => settled(request('openProject'))
export const openRecent = (token: string) => settled(request('openRecent', token))
export const openExample = (name: string) => settled(request('openExample', name))
export const exportJson = () => settled(request('exportJson', useProject.getState()))
export const closeWindow = () => request('closeWindow')
export const setTheme = (theme: Theme) => settled(request('setTheme', theme))
export const setLanguage = (choice: LanguageChoice) => settled(request('setLanguage', choice))

/** Where the file cannot be written, this is the way out: the new one gets the document as the window has it. */
export const saveAs = () =>
  settled(
    inTurn(async () => {
      if (!hasFailed()) await flush()
      if (!(await request('saveAs', hasFailed() ? useProject.getState() : null))) return
      isSuperseded = false
      await flush()
    }),
  )
