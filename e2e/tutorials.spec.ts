import { readFileSync } from 'node:fs'
import { sum } from 'd3-array'
import { strFromU8, unzipSync } from 'fflate'
import Papa from 'papaparse'
import { expect, test } from './app'
import { treeOn } from './tree-page'
import { loanBookToFundedList, textbookTree, workbookToDeck } from './tutorials'

test.use({ size: { width: 1280, height: 760 } })
test.describe.configure({ timeout: 180_000 })

const rowsOf = (path: string) =>
  Papa.parse(readFileSync(path, 'utf8'), { header: true, dynamicTyping: true, skipEmptyLines: true }).data

test('a workbook becomes a deck as its tutorial says', async ({ app }) => {
  const deck = await workbookToDeck(app, async (picture) => {
    if (picture !== 'workbook') return
    // The sheet takes half of the drawing's room, and the selected end must stay clear of the minimap.
    const end = await app.page.locator('[role=treeitem][aria-selected=true] .glyph').boundingBox()
    expect(end.y + end.height).toBeLessThan((await app.page.getByTestId('minimap').boundingBox()).y)
  })
  const parts = unzipSync(readFileSync(deck), {
    filter: ({ name }) => /slide\d+\.xml$/.test(name),
  })
  const slides = Object.values(parts).map((part) => strFromU8(part).replace(/<[^>]+>/g, ''))
  for (const words of ['A new roastery', '$1,492k', 'coffee.xlsx']) expect(slides.join()).toContain(words)
})

test('a loan book becomes a funded list as its tutorial says, and no list is better', async ({ app }) => {
  const { ranking, funded } = await loanBookToFundedList(app)
  const worth = new Map()
  // The best value within each budget, in steps of 500, of which every amount is a multiple.
  const best = Array(1001).fill(0)
  for (const { applicant, amount, 'P(bad)': bad } of rowsOf(ranking)) {
    worth.set(applicant, amount * (0.15 * (1 - bad) - 0.6 * bad))
    for (let budget = 1000; budget >= amount / 500; budget--)
      best[budget] = Math.max(best[budget], best[budget - amount / 500] + worth.get(applicant))
  }
  const chosen = rowsOf(funded)
  expect(sum(chosen, ({ amount }) => amount)).toBeLessThanOrEqual(500_000)
  expect(sum(chosen, ({ applicant }) => worth.get(applicant))).toBeCloseTo(best[1000], 4)
  expect(best[1000]).toBeCloseTo(61_126.27, 1)
})

test('a textbook tree is solved and pruned as its tutorial says, and is there after a restart', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  await textbookTree(app)
  await page.getByRole('tab', { name: 'Tree', exact: true }).click()
  await expect(app.page.getByTestId('answer-points')).toContainText(/19\.5.*Big.*Expand/)
  await expect(tree.node('Big')).toHaveAccessibleName(/Value 340, pruned/)
  await expect(tree.node('Small')).toHaveAccessibleName(/Value 230, pruned/)
  await expect(page.locator('.slash')).toHaveCount(3)
  await expect(tree.node('Expand,')).toContainText('445(70%)')

  await app.restart()
  await expect(treeOn(app.page).answer).toContainText('359.5')
})
