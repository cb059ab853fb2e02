import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'

const fan = (count: number, name: string) =>
  Array.from({ length: count }, (_, nth) => ({ name: `${name} ${nth + 1}`, p: '#', payoff: nth + 1 }))

async function openTree(app: App, branches: object[]) {
  const trees = [{ name: 'Sites', root: { type: 'decision', name: 'Where', branches } }]
  await app.answerFileDialogs(app.write('sites.json', JSON.stringify({ branchwise: 1, trees })))
  await app.menu('open')
  await expect(app.page.getByRole('tree', { name: 'Sites' })).toBeVisible()
}

async function saved(app: App, name: string, save: () => Promise<unknown>) {
  const path = join(app.folder, name)
  await app.answerFileDialogs(path)
  await save()
  await expect.poll(() => existsSync(path)).toBe(true)
  return readFileSync(path)
}

const LONG = 'A name far longer than the room that the drawing on screen ever gives to the name of a branch'
const SITES = [
  { name: '<b>R&D</b>\u0001', node: { type: 'chance', name: 'Demand', branches: fan(60, 'Level') } },
  { name: LONG },
]

test.use({ theme: 'dark' })

test('a tree larger than the window saves whole, as an SVG that stands alone, and copies', async ({ app }) => {
  await openTree(app, SITES)
  const svg = String(await saved(app, 'tree.svg', () => app.menu('saveSvg')))
  const texts = await app.page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'image/svg+xml')
    return Array.from(parsed.querySelectorAll('text, parsererror'), (text) => text.textContent.trim())
  }, svg)
  // The mean of 1 to 60 is 30.5.
  expect(texts).toEqual(expect.arrayContaining(['<b>R&D</b>', '30.5', 'Level 60', LONG, 'Best policy']))
  expect(svg).not.toMatch(/class=|style|var\(|foreignObject|<b>/)
  expect(svg).toContain('#1b1c22')
  expect(svg).not.toContain('#ececf1')

  await app.menu('copyPicture')
  await expect(app.page.getByText('The picture is copied.')).toBeVisible()
  const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg)!.slice(1).map(Number)
  const copied = await app.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read()
    const image = await createImageBitmap(await item.getType('image/png'))
    return [image.width, image.height]
  })
  expect(copied).toEqual([2 * width, 2 * height])
})

test('a chart saves as a PNG on white, from the keyboard', async ({ app }) => {
  const { page } = app
  await openTree(app, SITES)
  await page.getByRole('tab', { name: 'Risk' }).click()
  const png = await saved(app, 'chart.png', async () => {
    await page.getByRole('button', { name: 'Copy or save this picture' }).first().press('Enter')
    await page.getByRole('menuitem', { name: 'Save as PNG…' }).press('Enter')
  })
  const seen = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
      context.drawImage(image, 0, 0)
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)
      // The first series' light colour, #3b55d9, with its bytes in reverse.
      return { corner: pixels[0], hasBars: pixels.includes(0xffd9553b) }
    },
    [...png],
  )
  expect(seen).toEqual({ corner: 0xffffffff, hasBars: true })
})

test('a tree too tall for a legible PNG is refused', async ({ app }) => {
  await openTree(
    app,
    fan(900, 'Site').map(({ name, payoff }) => ({ name, payoff })),
  )
  await app.menu('savePng')
  await expect(app.page.getByText('too large to stay legible as a PNG')).toBeVisible()
})
