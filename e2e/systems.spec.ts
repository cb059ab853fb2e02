import { expect, test, type App } from './app'

// What only Windows or macOS does, acted out here.

const sidebar = (app: App) => app.page.getByRole('navigation')

async function newProject(app: App) {
  await app.menu('newProject')
  await sidebar(app).getByRole('button', { name: 'Tree 1', exact: true }).waitFor()
}

/** Clicks an item whether or not it is enabled, and resolves to whether it was. */
const clickItem = (app: App, id: string) =>
  app.electron.evaluate(({ Menu }, command) => {
    const item = Menu.getApplicationMenu()?.getMenuItemById(command)
    item?.click()
    return item?.enabled
  }, id)

test('a shutdown of Windows waits for what is still being typed', async ({ app }) => {
  await newProject(app)
  await sidebar(app).getByRole('button', { name: 'Tree 1', exact: true }).dblclick()
  await sidebar(app).getByRole('textbox').fill('Half typed')
  const closed = app.electron.waitForEvent('close')
  const isDelayed = await app.electron.evaluate(({ BrowserWindow }) => {
    const event = new Event('query-session-end', { cancelable: true })
    BrowserWindow.getAllWindows()[0].emit(event.type, event)
    return event.defaultPrevented
  })
  expect(isDelayed).toBe(true)
  await closed
  await app.start()
  await expect(sidebar(app).getByRole('button', { name: 'Half typed', exact: true })).toBeVisible()
})

test('a Mac has a Window menu and takes Command, not Control; no menu command runs under a dialog', async ({ app }) => {
  const { page, electron } = app
  await newProject(app)
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'Mac OS' }))
  await page.reload()
  await sidebar(app).waitFor()
  await electron.evaluate(({ Menu }) => {
    Object.defineProperty(process, 'platform', { value: 'darwin' })
    // Electron's own would now call into macOS.
    Menu.setApplicationMenu = (menu) => void (Menu.getApplicationMenu = () => menu)
  })

  await page.keyboard.press('Control+K')
  await page.keyboard.press('Meta+/')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('⌘K')
  await expect
    .poll(() => electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label)))
    .toEqual(['Branchwise', 'File', 'Edit', 'Tree', 'View', 'Window', 'Help'])

  expect(await clickItem(app, 'newTree')).toBe(false)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  // A system dialog disables its window.
  const window = await electron.browserWindow(page)
  await window.evaluate((browser) => browser.setEnabled(false))
  await expect.poll(() => clickItem(app, 'newTree')).toBe(true)
  await window.evaluate((browser) => browser.setEnabled(true))

  // Of the three clicks, only this one counts.
  await app.menu('newTree')
  await app.menu('shortcuts')
  await page.getByRole('dialog').press('Escape')
  await expect(sidebar(app).getByRole('button', { name: /^Decision/ })).toHaveCount(1)
})
