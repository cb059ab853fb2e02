import { join, parse } from 'node:path'
import { crashLimit } from '@shared/crash-limit'
import type { Drawing, Drawn, Progress } from '@shared/drawing'
import type { Events, MenuTemplate, WindowState } from '@shared/ipc'
import type { Message } from '@shared/message'
import { app, BrowserWindow, Menu, nativeTheme, type MessagePortMain } from 'electron'
import { confirmLosingChanges } from './dialogs'
import { buildMenu } from './menu'
import { nextPlacement, showAndFollow } from './placement'
import { HISTORIES, isUntitled, recentFiles } from './recent'
import { ORIGIN } from './security'
import { language, settings } from './settings'
import { StoreProcess } from './store-process'

/** How long a page may take to finish saving before the user is asked whether to close regardless. */
const PATIENCE_MS = 15_000

/** Whatever the screen, or the lack of one, so that a report is always laid out alike. */
const UNSEEN_SIZE = { width: 1360, height: 880 }

/** There is one menu, as macOS has it, and it follows the window that was last in front. */
let inFront: BrowserWindow | undefined

export interface OpenProject {
  store: StoreProcess
  path: string
  /** From reading the model that it was made of. */
  warnings: readonly Message[]
  /** Made in this run and never edited, so that nothing is lost with it. */
  disposable: boolean
}

/** A window and the one project that it shows. With none, its page is the welcome screen. */
export class ProjectWindow {
  readonly browser: BrowserWindow
  project: OpenProject | null = null
  /** Whether the page has the document, and so may hold edits that are not saved yet. */
  editing = false
  /** The page waits for this, so that no welcome screen flashes before the project that the app starts with. */
  starting = Promise.resolve()
  readonly #mayRestartStore = crashLimit()
  onDrawn: (drawn: Drawn) => void = () => {}
  onProgress: (progress: Progress) => void = () => {}
  #menu: Menu | null = null
  #answerClosing: (saved: boolean) => void = () => {}
  readonly #waitingPorts: MessagePortMain[] = []

  /** With a `drawing` to make for the command line, the window is never shown and needs no display. */
  constructor(drawing?: Drawing) {
    this.browser = new BrowserWindow({
      ...(drawing ? UNSEEN_SIZE : nextPlacement()),
      show: false,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
        // From the second start on, the page's code is compiled already.
        v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
        offscreen: drawing !== undefined,
      },
    })
    inFront = this.browser
    if (!drawing) showAndFollow(this.browser)
    this.browser.on('focus', () => this.#showMenu())
    this.browser.on('page-title-updated', (event) => event.preventDefault())
    this.browser.webContents.on('render-process-gone', () => {
      this.editing = false
      this.#answerClosing(false)
    })
    void this.browser.loadURL(`${ORIGIN}/index.html${drawing ? `?${new URLSearchParams(drawing).toString()}` : ''}`)
  }

  get state(): WindowState {
    const path = this.project?.path
    return {
      file: path ? { name: parse(path).name, untitled: isUntitled(path) } : null,
      recent: recentFiles(),
      theme: settings.theme,
      languageChoice: settings.language,
      language: language(),
    }
  }

  refresh(): void {
    const { state } = this
    this.browser.setTitle(state.file ? `${state.file.name} – ${app.name}` : app.name)
    this.#send('state', state)
  }

  bringForward(): void {
    if (this.browser.isMinimized()) this.browser.restore()
    this.browser.focus()
  }

  attach(project: OpenProject): void {
    this.project = project
    project.store.onCrash = () => void this.#restartStore(project)
    for (const port of this.#waitingPorts.splice(0)) project.store.serveChunks(port)
  }

  /** Loads the page again after it has died. The address tells it to say so. */
  recover(): void {
    void this.browser.loadURL(`${ORIGIN}/index.html?recovered`).catch(console.error)
  }

  serveChunks(port: MessagePortMain): void {
    if (this.project) this.project.store.serveChunks(port)
    else this.#waitingPorts.push(port)
  }

  setMenu(menus: readonly MenuTemplate[]): void {
    // On macOS the menu stays live while a system dialog has the window disabled.
    this.#menu = buildMenu(menus, (id) => {
      if (!this.browser.isDestroyed() && this.browser.isEnabled()) this.#send('menuCommand', id)
    })
    if (inFront === this.browser) this.#showMenu()
  }

  /** Waits for the page to save all that it holds. Where it cannot, the user decides. */
  async mayClose(): Promise<boolean> {
    const { file } = this.state
    if (!file || !this.editing || this.browser.webContents.isCrashed()) return true
    const { promise, resolve } = Promise.withResolvers<boolean>()
    const timer = setTimeout(resolve, PATIENCE_MS, false)
    this.#answerClosing = resolve
    this.#send('closing', null)
    const saved = await promise
    clearTimeout(timer)
    return saved || confirmLosingChanges(this.browser, file.name)
  }

  readyToClose(saved: boolean): void {
    this.#answerClosing(saved)
  }

  async #restartStore(project: OpenProject): Promise<void> {
    if (this.browser.isDestroyed() || !this.#mayRestartStore()) return
    project.store = new StoreProcess()
    this.attach(project)
    // If the file no longer opens, the page's next save is refused, and says so.
    await project.store.call((service) => service.open(project.path, HISTORIES)).catch(console.error)
    // Takes the copy that opening keeps for a page, which would be out of date by the time that one asked.
    await project.store.call((service) => service.read()).catch(console.error)
    this.#send('storeRestarted', null)
  }

  #showMenu(): void {
    inFront = this.browser
    if (this.#menu) Menu.setApplicationMenu(this.#menu)
  }

  #send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (!this.browser.isDestroyed()) this.browser.webContents.send(name, payload)
  }
}
