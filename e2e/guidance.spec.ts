import { expect, test } from './app'
import { treeOn } from './tree-page'

test('a problem leads to its place, and its fix is one click and one undo', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  const count = page.getByTestId('problem-count')
  const panel = page.getByRole('region', { name: 'Problems' })
  await page.getByRole('button', { name: 'New project' }).click()
  await expect(page.getByText('Click a label to type')).toBeVisible()
  await expect(count).toHaveText('3 conditions not met')
  await count.click()
  await expect(panel).toContainText('Add a state node')

  await tree.nodes.nth(1).locator('[data-label=branch]').click()
  await tree.fill('Launch', '-10', 'Wait', '0')
  await tree.select('Launch')
  await tree.press('s')
  await tree.fill('Sales', 'Good', '70', '100', 'Poor', '30', '-50')
  await expect(count).toHaveText('2 problems')
  await panel.getByRole('button', { name: /Probability of “Good”/ }).click()
  await expect(page.locator('.label-editor input:focus')).toHaveValue('70')

  await panel.getByRole('button', { name: 'Read as per cent' }).first().click()
  await expect(tree.answer).toContainText('expected value of 45')
  await expect(count).toHaveText('No problems')
  await expect(panel.getByRole('img', { name: 'Met', exact: true })).toHaveCount(5)
  await app.menu('undo')
  await expect(count).toHaveText('2 problems')
  await app.menu('problems')
  await expect(panel).toBeHidden()
})

test('the walk-through rolls the plant example back, and the best policy stands alone', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  const step = page.locator('[aria-current=step]')
  await page.getByRole('button', { name: 'Size of a plant' }).click()
  await page.getByRole('radio', { name: 'Walk-through' }).click()
  await expect(step).toHaveText('1. Draw the tree')
  await expect(page.getByRole('tree')).not.toContainText('0.7')
  await tree.press('ArrowRight', 'ArrowRight', 'Delete')
  await expect(page.locator('.slash')).toHaveCount(1)
  await page.getByRole('button', { name: 'Next' }).click()
  await expect(step).toHaveText('3. Value each state node')
  await expect(page.getByTestId('working')).toHaveText('0.7 × 700 + 0.3 × (−500) = 340')
  await expect(page.getByRole('tree')).not.toContainText('359.5')
  await tree.press('End', 'ArrowLeft')
  await expect(page.getByTestId('working')).toHaveText('max(340, 230, 359.5) = 359.5')
  await expect(page.locator('.slash')).toHaveCount(3)
  await tree.press('Escape')
  await expect(page.getByRole('radio', { name: 'Edit' })).toBeChecked()

  await app.menu('mode-policy')
  await expect(tree.nodes).toHaveCount(5)
  await expect(page.getByRole('region', { name: 'What to do, and when' }).getByRole('listitem')).toHaveText([
    /^First, choose .*359\.5/,
    /^If .*Good.*, choose “Expand.*445/,
  ])
})
