import { isDiagramFile } from '@shared/exchange/diagrams/extensions'
import { REQUESTS, type Argument, type Channel, type Reply, type RequestName, type Result } from '@shared/ipc'
import { reasonsFor } from '@shared/message'
import { ipcMain, nativeTheme, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { writeWhole } from '../store/atomic'
import { askWhatToOpen, askWhereToSave, reportNotOpened } from './dialogs'
import { keepOriginal, noteOriginal, pickOriginal, readOriginal } from './originals'
import { exportJson, openFile, openUntitled, projectOf, saveAs, shareCopy } from './projects'
import { ORIGIN } from './security'
import { adoptLanguage, changeSettings, language, settings } from './settings'
import type { ProjectWindow } from './window'
import { closeWindow, refreshWindows, windows } from './windows'

type Handlers = {
  [Name in RequestName]: (window: ProjectWindow, argument: Argument<Name>) => Result<Name> | Promise<Result<Name>>
}

const handlers: Handlers = {
  getState: (window) => window.starting.then(() => window.state),
  async readProject(window) {
    const { store, warnings } = projectOf(window)
    const project = await store.call((service) => service.read())
    const wasUpgraded = await store.call((service) => service.wasUpgraded())
    window.editing = true
    return { project, warnings, wasUpgraded }
  },
  save(window, writes) {
    const project = projectOf(window)
    if (writes.length === 0) return project.store.call((service) => service.verify())
    project.disposable = false
    return project.store.call((service) => service.save(writes))
  },
  newProject: () => openUntitled({ kind: 'blank', language: language() }),
  openExample: (_, name) => openUntitled({ kind: 'example', name, language: language() }),
  async openProject({ browser }) {
    const path = await askWhatToOpen(browser)
    if (path) await openFile(path)
  },
  async openRecent(_, token) {
    const entry = settings.recent.find((recent) => recent.token === token)
    if (entry) await openFile(entry.path)
  },
  saveAs,
  exportJson,
  shareCopy,
  readOriginal: (_, workbook) => readOriginal(workbook),
  pickOriginal,
  keepOriginal,
  listVersions: (window) => projectOf(window).store.call((service) => service.listVersions()),
  readVersion: (window, id) => projectOf(window).store.call((service) => service.readVersion(id)),
  editionOf: (window, project) => projectOf(window).store.call((service) => service.editionOf(project)),
  keepVersion(window, { project: document, ...version }) {
    const project = projectOf(window)
    project.disposable = false
    return project.store.call((service) => service.keepVersion(document, version))
  },
  renameVersion: (window, { id, name }) => projectOf(window).store.call((service) => service.renameVersion(id, name)),
  versionsHolding: (window, id) => projectOf(window).store.call((service) => service.versionsHolding(id)),
  deleteVersion: (window, id) => projectOf(window).store.call((service) => service.deleteVersion(id)),
  async saveBytes({ browser }, { name, extension, bytes }) {
    const path = await askWhereToSave(browser, name, extension)
    if (path) writeWhole(path, bytes)
    return path !== null
  },
  printToPdf: ({ browser }) =>
    browser.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  handOver: (window, drawn) => window.onDrawn(drawn),
  tellProgress: (window, progress) => window.onProgress(progress),
  closeWindow,
  readyToClose: (window, saved) => window.readyToClose(saved),
  setTheme(_, theme) {
    nativeTheme.themeSource = theme
    changeSettings({ theme })
    refreshWindows()
  },
  async setLanguage(_, choice) {
    changeSettings({ language: choice })
    await adoptLanguage()
    refreshWindows()
  },
  setMenu: (window, menus) => window.setMenu(menus),
}

/** The window whose top frame, showing our own page, sent this. */
const senderOf = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
  senderFrame === sender.mainFrame && senderFrame.origin === ORIGIN
    ? [...windows].find(({ browser }) => browser.webContents === sender)
    : undefined

const isRequest = (name: unknown): name is RequestName => typeof name === 'string' && Object.hasOwn(REQUESTS, name)

const handle = <Name extends RequestName>(window: ProjectWindow, name: Name, argument: unknown) =>
  handlers[name](window, REQUESTS[name].parse(argument) as Argument<Name>)

/** The only listeners on `ipcMain`, so that nothing is done for an unchecked sender or argument. */
export function answerRequests(): void {
  ipcMain.handle(
    'request' satisfies Channel,
    async (event, name: unknown, argument: unknown): Promise<Reply<unknown>> => {
      try {
        const window = senderOf(event)
        if (!window || !isRequest(name)) throw new Error('Unknown sender or request')
        return { value: await handle(window, name, argument) }
      } catch (error) {
        return { reasons: reasonsFor(error) }
      }
    },
  )
  ipcMain.on('dropped' satisfies Channel, (event, path: unknown) => {
    const window = senderOf(event)
    if (window && typeof path === 'string' && isDiagramFile(path))
      openFile(path).catch((error: unknown) => reportNotOpened(window.browser, error))
  })
  ipcMain.on('original' satisfies Channel, (event, sent: unknown) => {
    if (senderOf(event)) noteOriginal(sent)
  })
  ipcMain.on('chunks' satisfies Channel, (event) => {
    for (const port of event.ports) senderOf(event)?.serveChunks(port)
  })
}
