import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { quantile } from 'd3-array'
import { root } from '../scripts/process.js'
import { isRoot } from '../scripts/system.js'
import { bigTable } from './big-table.js'
import { figure } from './measure.js'
import { modelOf, treeOf } from './models.js'

const KEYSTROKES = 60
const LONGEST_BLOCK_MS = 100

/** Runs `work` on the page of a new app, and adds the peak memory of all its processes. */
async function inApp(folder, files, work) {
  const app = await _electron.launch({
    args: [...(isRoot ? ['--no-sandbox'] : []), `--user-data-dir=${join(folder, 'data')}`, root, ...files],
  })
  try {
    const found = await work(await app.firstWindow(), app)
    const metrics = await app.evaluate(({ app: own }) => own.getAppMetrics())
    return {
      ...found,
      memory: `${Math.round(metrics.reduce((sum, { memory }) => sum + memory.peakWorkingSetSize, 0) / 1024)} MB, summed over processes`,
    }
  } finally {
    await app.close()
  }
}

/** In the page: from the next key until a frame has been painted with the node's new value, and the edit is saved. */
function timeNextKey() {
  const value = () => document.querySelector('[data-testid=working]').textContent
  const before = value()
  window.timed = new Promise((resolve) => {
    const watch = async ({ timeStamp }) => {
      const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
      do await painted()
      while (value() === before)
      while (!document.querySelector('[data-state=saved]')) await new Promise((done) => setTimeout(done, 1))
      resolve(performance.now() - timeStamp)
    }
    addEventListener('keydown', watch, { once: true, capture: true })
  })
}

async function keystrokes(folder, fans, nodes, target) {
  const model = join(folder, `${fans.length}.json`)
  writeFileSync(model, modelOf(treeOf(fans)))
  const { times, memory } = await inApp(folder, [model], async (page) => {
    await page.getByRole('treeitem').first().waitFor()
    for (const key of ['ArrowRight', 'ArrowRight', 'F2', 'Tab']) await page.keyboard.press(key)
    await page.locator('.label-editor input:focus').fill('1000')
    const found = []
    for (let nth = 0; nth < KEYSTROKES; nth++) {
      await page.waitForTimeout(60)
      await page.evaluate(timeNextKey)
      await page.keyboard.press(nth % 2 ? 'Backspace' : '7')
      found.push(await page.evaluate(() => window.timed))
    }
    return { times: found }
  })
  const time = quantile(times, 0.95)
  return {
    work: `Keystroke to painted and saved, ${nodes} nodes`,
    ours: `${figure(time)} ms at the 95th percentile`,
    result: `median ${figure(quantile(times, 0.5))} ms`,
    target: `${target} ms`,
    met: time <= target,
    memory,
  }
}

const watchTasks = (page) =>
  page.evaluate(() => {
    window.longest = 0
    new PerformanceObserver(
      (list) => (window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration))),
    ).observe({ type: 'longtask' })
  })

/** The time until rows are on screen and saved, and the longest that the page was blocked meanwhile. */
async function untilRows(page, action) {
  await watchTasks(page)
  const began = performance.now()
  await action()
  await page.locator('[role=gridcell]', { hasText: /\d/ }).first().waitFor({ timeout: 120_000 })
  await page.locator('[data-state=saved]').waitFor()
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
    await page.getByRole('button', { name: 'Import data…' }).click()
    return untilRows(page, async () => {
      await page.locator('input[type=file]').setInputFiles(table)
      await page.getByRole('button', { name: 'Import', exact: true }).click({ timeout: 120_000 })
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
      await page.getByRole('navigation').getByRole('button', { name: 'big', exact: true }).click({ timeout: 120_000 })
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
    return [
      await keystrokes(folder, [10, 9, 10], '1,001', 50),
      await keystrokes(folder, [10, 9, 10, 10], '10,001', 100),
      ...(await importing(folder, bigTable(cache))),
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
