import { existsSync } from 'node:fs'
import { extname, parse } from 'node:path'
import { isDiagramFile } from '@shared/exchange/diagrams/extensions'
import { refuse } from '@shared/message'
import type { Project } from '@shared/project/document'
import type { Source } from '../store/models'
import { canonical } from '../store/paths'
import { askWhereToSave } from './dialogs'
import { discardIfUntitled, forgetRecent, HISTORIES, isUntitled, newUntitledFolder, noteRecent } from './recent'
import { t } from './settings'
import { takeStore, type StoreProcess } from './store-process'
import type { OpenProject, ProjectWindow } from './window'
import { openWindow, refreshWindows, windows } from './windows'

const windowShowing = (path: string) => [...windows].find(({ project }) => project?.path === path)

export const projectOf = ({ project }: ProjectWindow): OpenProject => project ?? refuse('files.noProject')

/** A project is shown only once it has loaded: in a window that has none, or else in a new one. */
async function show(load: (store: StoreProcess) => Promise<Omit<OpenProject, 'store'>>): Promise<void> {
  const store = takeStore()
  const loaded = await load(store).catch(async (error: unknown) => {
    await store.stop()
    throw error
  })
  const showing = windowShowing(loaded.path)
  if (showing) {
    showing.bringForward()
    return store.stop()
  }
  const window = [...windows].find(({ project }) => !project) ?? openWindow()
  window.attach({ ...loaded, store })
  noteRecent(loaded.path)
  refreshWindows()
}

export const openUntitled = (source: Source): Promise<void> =>
  show(async (store) => ({
    ...(await store.call((service) => service.create(newUntitledFolder(), source, HISTORIES))),
    disposable: true,
  }))

/** A model JSON or another program's diagram opens as an untitled project, and is itself never written to. */
export async function openFile(given: string): Promise<void> {
  if (!existsSync(given)) {
    forgetRecent(given)
    refreshWindows()
  }
  const path = canonical(given)
  if (extname(path).toLowerCase() === '.json' || isDiagramFile(path)) return openUntitled({ kind: 'model', path })
  const showing = windowShowing(path)
  if (showing) return showing.bringForward()
  await show(async (store) => {
    await store.call((service) => service.open(path, HISTORIES))
    return { path, warnings: [], disposable: false }
  })
}

/** `unsaved` is the whole document, where the file is behind it. */
export async function saveAs(window: ProjectWindow, unsaved: Project | null): Promise<boolean> {
  const project = projectOf(window)
  const old = project.path
  const path = await askWhereToSave(window.browser, parse(old).name, 'bwise', t('files.project'))
  if (!path) return false
  const showing = existsSync(path) && windowShowing(canonical(path))
  if (showing && showing !== window) refuse('files.openElsewhere', { path })
  if (showing && !unsaved) return true

  await project.store.call((service) => service.saveAs(path, unsaved, isUntitled(old)))
  project.path = canonical(path)
  noteRecent(project.path)
  if (project.path !== old) discardIfUntitled(old)
  refreshWindows()
  return true
}

export async function exportJson(window: ProjectWindow, document: Project): Promise<boolean> {
  const project = projectOf(window)
  const path = await askWhereToSave(window.browser, parse(project.path).name, 'json', t('files.model'))
  if (path) await project.store.call((service) => service.exportJson(path, document))
  return path !== null
}

/** The window carries on in the original, which the copy must never replace: its versions would be lost. */
export async function shareCopy(window: ProjectWindow, document: Project): Promise<boolean> {
  const project = projectOf(window)
  const name = t('versions.copyName', { name: parse(project.path).name })
  const path = await askWhereToSave(window.browser, name, 'bwise', t('files.project'))
  if (!path) return false
  if (existsSync(path) && windowShowing(canonical(path))) refuse('versions.shareOverOpen', { path })
  await project.store.call((service) => service.shareCopy(path, document))
  return true
}
