import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'

interface Options {
  language: 'en' | 'zh-CN'
  theme: 'light' | 'dark'
  /** Of the page, without the window's frame. */
  size: { width: number; height: number }
}

/** The built app in real Electron, with a data folder of its own. */
export class App {
  electron!: ElectronApplication
  /** The first window's page. It is a new one after `restart`. */
  page!: Page
  /** For the test's own files. */
  readonly folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'branchwise-')))
  readonly errors: string[] = []
  readonly #data = join(this.folder, 'app-data')
  readonly #size: Options['size']

  constructor({ language, theme, size }: Options) {
    this.#size = size
    mkdirSync(this.#data)
    writeFileSync(join(this.#data, 'settings.json'), JSON.stringify({ language, theme }))
  }

  async start(...files: string[]): Promise<Page> {
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env as Record<string, string>
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
    this.electron = await _electron.launch({
      args: [...asRoot, `--user-data-dir=${this.#data}`, resolve(import.meta.dirname, '..'), ...files],
      env,
      // Leaves the colour scheme to the app's own setting.
      colorScheme: null,
    })
    const context = this.electron.context()
    context.setDefaultTimeout(15_000)
    context.on('weberror', (failure) => this.errors.push(failure.error().stack ?? failure.error().message))
    context.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()))
    this.page = await this.electron.firstWindow()
    await this.page.setViewportSize(this.#size)
    await this.page.waitForLoadState()
    return this.page
  }

  /** Quits as a user does, and starts again on the same data folder, with any `files` on the command line. */
  async restart(...files: string[]): Promise<Page> {
    await this.electron.close()
    return this.start(...files)
  }

  /** Finds the app's processes now, so that the result ends them all at once, with no chance to tidy up. */
  async killer(): Promise<() => Promise<unknown>> {
    const { electron } = this
    const ids = await electron.evaluate(({ app }) => [process.pid, ...app.getAppMetrics().map(({ pid }) => pid)])
    return () => {
      const closed = electron.waitForEvent('close')
      for (const id of new Set(ids)) {
        try {
          process.kill(id, 'SIGKILL')
        } catch (error) {
          // It has already gone down with its parent.
          if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
        }
      }
      return closed
    }
  }

  /** Writes a file into the test's folder, and returns its path. */
  write(name: string, contents: string | Uint8Array): string {
    const path = join(this.folder, name)
    writeFileSync(path, contents)
    return path
  }

  /** From now on, native open and save dialogs answer with `path`, or are cancelled if it is null. */
  async answerFileDialogs(path: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      const canceled = filePath === null
      dialog.showOpenDialog = async () => ({ canceled, filePaths: canceled ? [] : [filePath] })
      dialog.showSaveDialog = async () => ({ canceled, filePath: filePath ?? '' })
    }, path)
  }

  /** From now on, native message boxes answer with the button at `index`. */
  async answerMessageBoxes(index: number): Promise<void> {
    await this.electron.evaluate(({ dialog }, response) => {
      dialog.showMessageBox = async () => ({ response, checkboxChecked: false })
    }, index)
  }

  /** Clicks the native menu item of a command, once it is there and enabled. */
  async menu(command: string, page = this.page): Promise<void> {
    const window = await this.electron.browserWindow(page)
    await window.evaluate((browser) => browser.emit('focus'))
    const click = () =>
      this.electron.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id)
        if (item?.enabled) item.click()
        return item?.enabled
      }, command)
    await expect.poll(click, `an enabled menu item for ${command}`).toBe(true)
  }

  /** The page of the window that `action` opens. */
  async windowOpenedBy(action: () => Promise<unknown>): Promise<Page> {
    const [page] = await Promise.all([this.electron.waitForEvent('window'), action()])
    return page
  }
}

/** Gives each test a running `app`, and fails it on any error in a page. Set the options with `test.use`. */
export const test = base.extend<Options & { app: App }>({
  language: ['en', { option: true }],
  theme: ['light', { option: true }],
  size: [{ width: 1360, height: 850 }, { option: true }],
  app: async ({ language, theme, size }, provide) => {
    const app = new App({ language, theme, size })
    await app.start()
    await provide(app)
    // A test that fails with unsaved edits must not leave the app asking about them.
    await app.answerMessageBoxes(1)
    await app.electron.close()
    rmSync(app.folder, { recursive: true, maxRetries: 5 })
    expect(app.errors).toEqual([])
  },
})

export { expect }
