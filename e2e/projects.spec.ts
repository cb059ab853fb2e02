import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './app'

const sidebar = (page: Page) => page.getByRole('navigation')
const title = (page: Page) => sidebar(page).getByRole('heading', { level: 1 })
const entry = (page: Page, name: string) => sidebar(page).getByRole('button', { name, exact: true })
const saveState = (page: Page) => page.getByTestId('save-state')

/** Leaves the field open, with the new name still being typed. */
async function typeName(page: Page, from: string, to: string) {
  await entry(page, from).dblclick()
  await sidebar(page).getByRole('textbox').fill(to)
}

test('a new project outlives a quit, takes a name, and reopens from the recent files', async ({ app }) => {
  await app.page.getByRole('button', { name: 'New project' }).click()
  await typeName(app.page, 'Tree 1', '<b>__proto__')
  await app.restart()
  await expect(title(app.page)).toHaveText('Untitled')
  await expect(entry(app.page, '<b>__proto__')).toBeVisible()

  await app.answerFileDialogs(join(app.folder, '新厂'))
  await app.menu('saveAs')
  await expect(title(app.page)).toHaveText('新厂')
  expect(existsSync(join(app.folder, '新厂.bwise'))).toBe(true)
  expect(readdirSync(join(app.folder, 'app-data', 'untitled'))).toEqual([])

  await typeName(app.page, '<b>__proto__', 'After naming')
  const welcome = await app.windowOpenedBy(() => app.menu('closeWindow'))
  await welcome.getByRole('button', { name: /新厂/ }).click()
  await expect(entry(welcome, 'After naming')).toBeVisible()

  await app.menu('language-zh-CN', welcome)
  await expect(saveState(welcome)).toHaveText('已保存')
  await app.menu('theme-dark', welcome)
  const isDark = () => app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)
  await app.restart()
  await expect(saveState(app.page)).toHaveText('已保存')
  expect(await isDark()).toBe(true)
})

test('an example exports as model JSON, which opens in a window of its own', async ({ app }) => {
  await app.page.getByRole('button', { name: /Who will buy/ }).click()
  const path = join(app.folder, 'customers.json')
  await app.answerFileDialogs(path)
  await app.menu('exportJson')
  await expect.poll(() => existsSync(path)).toBe(true)
  const datasetsOf = (file: string) => JSON.parse(readFileSync(file, 'utf8')).datasets
  expect(datasetsOf(path)).toMatchObject(datasetsOf('examples/en/customers.json'))

  const second = await app.windowOpenedBy(() => app.menu('open'))
  await expect(title(second)).toHaveText('customers')
  await app.restart(path)
  await expect(title(app.page)).toHaveText('customers')
  expect(app.electron.windows()).toHaveLength(1)
})

test('a file that is not a project is refused by name', async ({ app }) => {
  const path = app.write('notes.bwise', 'Minutes of the board meeting')
  await app.answerFileDialogs(path)
  await app.menu('open')
  await expect(app.page.getByText(`${path} is not a Branchwise project.`)).toBeVisible()
  expect(readFileSync(path, 'utf8')).toBe('Minutes of the board meeting')
})

test('when the file is deleted, the edits stay in the window and Save As keeps them', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows does not delete an open file')
  await app.menu('newProject')
  await app.answerFileDialogs(join(app.folder, 'First.bwise'))
  await app.menu('saveAs')
  await expect(title(app.page)).toHaveText('First')
  rmSync(join(app.folder, 'First.bwise'))

  await typeName(app.page, 'Tree 1', 'Rescued')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('alert').filter({ hasText: 'deleted while it was open' })).toBeVisible()

  await app.answerFileDialogs(join(app.folder, 'Second.bwise'))
  await app.menu('saveAs')
  await expect(saveState(app.page)).toHaveText('Saved')
  await app.restart(join(app.folder, 'Second.bwise'))
  await expect(entry(app.page, 'Rescued')).toBeVisible()
})

test('the page has no Node and no eval, and a malformed request is refused', async ({ app }) => {
  await app.menu('newProject')
  await expect(title(app.page)).toHaveText('Untitled')
  expect(await app.page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined'])
  const policy = (await app.page.reload())?.headers()['content-security-policy']
  expect(policy).toContain("default-src 'none'; script-src 'self';")

  const malformed = `branchwise.request('save', [{ collection: 'trees', id: 'a', after: { id: 'a' } }])`
  expect(await app.page.evaluate(malformed)).toHaveProperty('reasons')
  await app.restart()
  await expect(entry(app.page, 'Tree 1')).toBeVisible()
})
