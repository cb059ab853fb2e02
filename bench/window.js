import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { bigTable } from './big-table.js'
import { inApp } from './in-app.js'
import { figure } from './measure.js'

const LONGEST_BLOCK_MS = 100

const watchTasks = (page) =>
  page.evaluate(() => {
    window.longest = 0
    new PerformanceObserver(
      (list) => (window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration))),
    ).observe({ type: 'longtask' })
  })

/** Playwright's own waiting looks ever less often, and would add up to half a second each time. */
async function ready(locator) {
  const deadline = Date.now() + 120_000
  while (!((await locator.isVisible()) && (await locator.isEnabled()))) {
    if (Date.now() > deadline) throw new Error(`${locator} never came.`)
    await pause(25)
  }
  return locator
}

/** The time until rows are on screen and saved, and the longest that the page was blocked meanwhile. */
async function untilRows(page, action) {
  await watchTasks(page)
  const began = performance.now()
  await action()
  await ready(page.locator('[role=gridcell]', { hasText: /\d/ }).first())
  await ready(page.locator('[data-state=saved]'))
  return { ms: performance.now() - began, longest: await page.evaluate(() => window.longest) }
}

async function importing(folder, table) {
  const project = join(folder, 'big.bwise')
  const imported = await inApp(mkdtempSync(join(folder, 'import-')), [], async (page, app) => {
    await page.getByRole('button', { name: 'New project' }).click()
    await app.evaluate(
      ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
      project,
    )
    await page.getByRole('button', { name: 'Save as…' }).click()
    await page.getByRole('button', { name: 'Add to project…' }).click()
    await page.getByRole('menuitem', { name: 'Import data…' }).click()
    return untilRows(page, async () => {
      await page.locator('input[type=file]').setInputFiles(table)
      await (await ready(page.getByRole('button', { name: 'Import', exact: true }))).click()
    })
  })
  const reopened = await inApp(mkdtempSync(join(folder, 'reopen-')), [], async (page, app) => {
    await app.evaluate(
      ({ dialog }, path) => void (dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })),
      project,
    )
    await page.getByRole('button', { name: 'Open…' }).waitFor()
    return untilRows(page, async () => {
      await page.getByRole('button', { name: 'Open…' }).click()
      await (await ready(page.getByRole('navigation').getByRole('button', { name: 'big', exact: true }))).click()
    })
  })
  const longest = Math.max(imported.longest, reopened.longest)
  return [
    {
      work: 'Import, save and reopen that table: longest block of the page',
      ours: longest ? `${figure(longest)} ms` : 'under 50 ms',
      target: `${LONGEST_BLOCK_MS} ms`,
      met: longest <= LONGEST_BLOCK_MS,
      memory: imported.memory,
    },
    {
      work: 'Reopen it',
      ours: `${figure(reopened.ms)} ms`,
      peer: `importing it, ${figure(imported.ms)} ms`,
      result: `${figure(reopened.ms / imported.ms)} times as long`,
      target: 'under a third',
      met: reopened.ms < imported.ms / 3,
      memory: reopened.memory,
    },
  ]
}

export default async function measure({ cache }) {
  const folder = mkdtempSync(join(cache, 'window-'))
  try {
    return await importing(folder, bigTable(cache))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
