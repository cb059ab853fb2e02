import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test, type App } from './app'

/** The text of all the slides that `save` writes. */
async function slidesFrom(app: App, name: string, save: () => Promise<void>) {
  const path = join(app.folder, name)
  await app.answerFileDialogs(path)
  await save()
  await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true)
  const parts = unzipSync(readFileSync(path), { filter: (file) => /slides\/slide\d+\.xml$/.test(file.name) })
  return Object.values(parts).flatMap((part) => strFromU8(part).match(/(?<=<a:t>)[^<]+/g) ?? [])
}

test('a tree exports as slides, and the report saves the ticked sections as slides', async ({ app }) => {
  const page = await app.open(resolve('examples/en/plant.json'))
  await expect(page.getByTestId('answer')).toContainText('359.5')
  const all = await slidesFrom(app, 'all.pptx', () => app.menu('exportSlides'))
  expect(all).toEqual(expect.arrayContaining(['¥359.5万', 'Risk', 'The value of information']))

  await app.menu('report')
  const report = page.getByRole('dialog')
  await report.getByRole('checkbox', { name: 'Risk', exact: true }).press('Space')
  const some = await slidesFrom(app, 'some.pptx', () => report.getByRole('button', { name: /Slides/ }).click())
  expect(some).toContain('The value of information')
  expect(some).not.toContain('Risk')
})
