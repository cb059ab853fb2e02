// Takes the manual's screenshots from the built app: `npm run screenshots`.
import { join } from 'node:path'
import { expect, test, type App } from '../../e2e/app'
import { treeOn } from '../../e2e/tree-page'
import { loanBookToFundedList, textbookTree, workbookToDeck } from '../../e2e/tutorials'

test.use({ size: { width: 1280, height: 800 } })
test.describe.configure({ timeout: 240_000 })

const cameraOn =
  ({ page }: App) =>
  async (name: string) => {
    await page.mouse.move(0, 0)
    // A job shows itself only after a moment, and the drawing glides to its place.
    await page.waitForTimeout(1500)
    await expect(page.locator('.job-status')).toHaveCount(0, { timeout: 30_000 })
    await page.screenshot({ path: join(import.meta.dirname, `${name}.png`) })
  }

for (const tutorial of [textbookTree, workbookToDeck, loanBookToFundedList])
  test(tutorial.name, async ({ app }) => {
    await tutorial(app, cameraOn(app))
  })

test('the welcome screen, and the linked example', async ({ app }) => {
  const { page } = app
  const capture = cameraOn(app)
  await capture('welcome')
  await page.getByRole('button', { name: 'Invest, pilot or decline' }).click()
  await expect(page.getByTestId('answer')).toContainText('Choose', { timeout: 30_000 })
  await treeOn(page).select('Invest')
  await capture('tree')
  await page.getByRole('navigation').getByRole('button', { name: 'Project outcome', exact: true }).click()
  await expect(page.getByTestId('answer')).toContainText('most likely', { timeout: 30_000 })
  await capture('classifier')
})
