import { expect, test } from './app'
import { treeOn } from './tree-page'

test.use({ size: { width: 1024, height: 700 } })

const KINDS = {
  tabs: '[role=tab]',
  fields: 'input:not([type=radio]), select, textarea, [role=radiogroup]',
  buttons: 'button:not([role=radio])',
  lists: 'nav h2',
}

test('a first tree starts from the welcome screen, and its screen stays quiet', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  /** The limits are the counts of the first release. */
  async function expectAtMost(state: string, limits: { fields: number; buttons: number }) {
    for (const [kind, limit] of Object.entries({ tabs: 6, lists: 3, ...limits })) {
      const count = await page
        .locator(KINDS[kind])
        .evaluateAll((all) => all.filter((each) => each.checkVisibility({ opacityProperty: true })).length)
      expect.soft(count, `${kind} with ${state}`).toBeGreaterThan(0)
      expect.soft(count, `${kind} with ${state}`).toBeLessThanOrEqual(limit)
    }
  }

  await expect(page.locator('.start h2')).toHaveText([/Excel workbook/, /past cases/, /from scratch/])
  for (const button of await page.getByRole('button').all()) await expect(button).toBeInViewport({ ratio: 1 })
  await page.getByRole('button', { name: 'New project' }).press('Enter')
  await expect(page.getByRole('tab')).toHaveText(['Tree', 'Risk', 'Sensitivity', 'Information'])
  await expectAtMost('an empty tree', { fields: 9, buttons: 20 })

  await tree.press('ArrowRight', 'ArrowRight', 'F2')
  await tree.fill('Launch', '-50', 'Wait', '0')
  await tree.press('ArrowUp', 'S')
  await tree.fill('Demand', 'High', '0.6', '200', 'Low', '0.3', '10')
  await expect(page.getByTestId('answer-points')).toContainText(/Demand.*(0\.9|90%)/)
  await tree.press('F2', 'Tab')
  await tree.fill('0.4')
  // −50 + 0.6 × 200 + 0.4 × 10
  await expect(tree.answer).toContainText(/Launch.*74/)
  await tree.select('Wait')
  await expectAtMost('an alternative’s end', { fields: 4, buttons: 29 })
  await tree.select('High')
  await expectAtMost('a state’s end', { fields: 5, buttons: 29 })
  await tree.select('Launch')
  await expectAtMost('a state node', { fields: 5, buttons: 32 })
  await tree.press('ArrowLeft')
  await expectAtMost('a decision', { fields: 3, buttons: 27 })
  await tree.press('Escape')
  await expectAtMost('nothing selected', { fields: 9, buttons: 20 })

  await tree.press('ControlOrMeta+K')
  await page.getByRole('combobox', { name: /command/ }).fill('one-way')
  await tree.press('Enter')
  await expect(page.getByRole('radio', { name: 'One-way' })).toBeChecked()

  const menus = () => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label))
  expect(await menus()).not.toContain('Diagram')
  await page.getByRole('button', { name: 'Add to project…' }).press('Enter')
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  await tree.press('ArrowDown', 'ArrowDown', 'Enter')
  await expect.poll(menus).toContain('Diagram')
})
