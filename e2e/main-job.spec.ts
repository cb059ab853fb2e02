import { expect, test } from './app'
import { treeOn } from './tree-page'

test('a bad probability is marked and hides only what depends on it, and undo takes it back', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  await page.getByRole('button', { name: 'Size of a plant' }).click()
  await tree.select('Good')
  await page.getByRole('button', { name: 'Other odds here…' }).click()
  await page.getByRole('dialog').getByRole('textbox').first().fill('0.6')
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(tree.nodes.nth(1).locator('.glyph.wrong')).toBeVisible()
  await expect(tree.nodes.nth(0)).toHaveAccessibleName(/Value \?/)
  await expect(tree.nodes.nth(1)).toHaveAccessibleName(/Value \?/)
  await expect(tree.nodes.nth(4)).toHaveAccessibleName(/Value 230/)
  await expect(tree.answer).not.toContainText('359.5')
  await app.menu('undo')
  await expect(tree.answer).toContainText('359.5')
  await app.menu('redo')
  await expect(tree.answer).not.toContainText('359.5')
})

test('branches are reordered and deleted, ties are kept, costs are minimised, and the view zooms', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  await page.getByRole('button', { name: 'New project' }).click()
  await tree.nodes.nth(1).locator('[data-label=branch]').click()
  await tree.fill('A', '5', 'B', '5')
  await tree.press('Enter')
  await tree.fill('C', '2')
  await expect(page.locator('.tree-node.best')).toHaveCount(3)

  await page.getByRole('button', { name: 'Move up' }).click()
  await expect(tree.nodes.nth(2)).toHaveAccessibleName(/^C.*pruned/)
  await tree.press('Escape')
  await page.getByRole('radio', { name: 'Least cost' }).click()
  await expect(tree.node('C')).toHaveAccessibleName(/best policy/)
  await tree.select('C')
  await page.getByRole('button', { name: 'Delete branch' }).click()
  await expect(tree.nodes).toHaveCount(3)

  await page.getByTestId('zoom').click()
  await page.getByRole('button', { name: 'Zoom in' }).click()
  await expect(page.getByTestId('zoom')).toHaveText('125%')
  await page.mouse.move(500, 200)
  await page.mouse.wheel(2000, 0)
  await expect(tree.node('A')).not.toBeInViewport()
  await page.getByRole('button', { name: 'Fit to window' }).click()
  await expect(tree.node('A')).toBeInViewport({ ratio: 1 })
})
