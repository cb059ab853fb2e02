import { expect, test } from './app'
import { treeOn } from './tree-page'

test('power plants are compared on capital, emissions and jobs, from the keyboard', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  const plan = page.getByTestId('plan-measures')
  async function type(keys: string) {
    for (const part of keys.split(/(\t)/)) await (part === '\t' ? tree.press('Tab') : page.keyboard.type(part))
  }

  await page.getByRole('button', { name: 'New project' }).waitFor()
  await tree.press('Control+N')
  await expect(page.getByRole('tree')).toBeFocused()
  await tree.press('ArrowRight', 'ArrowRight', 'M')
  await expect(field('Add a measure')).toBeFocused()
  await type('Capital\n$m\nCO2\nt\nJobs\n\tM\n\n')
  await expect(page.getByRole('tree')).toBeFocused()
  await tree.press('F2')
  await tree.fill('Coal', '100')
  await tree.press('M')
  await type('200\t50\t80\n')
  await tree.press('ArrowDown', 'F2')
  await tree.fill('Gas', '90', '$0.15bn', '30', '40')
  await tree.press('Enter')
  await tree.fill('Sun', '60', '300', '0', '2 * crew')

  await expect(tree.inspector).toContainText('crew')
  await expect(field('Jobs')).toHaveAttribute('aria-invalid', 'true')
  await field('Jobs').fill('120')
  await expect(tree.answer).toContainText('Coal')
  await expect(plan).toContainText('Capital: $200m · CO2: 50 t · Jobs: 80')
  await plan.locator('summary').click()
  await expect(plan.getByRole('row', { name: 'Gas' }).getByRole('cell')).toHaveText(['90', '10', '150', '30', '40'])

  // At 1 a tonne, coal is worth 100 − 50, gas 90 − 30 and sun 60; at 0.75, 62.5, 67.5 and 60.
  await page.getByRole('tree').press('Escape')
  await field('Cost per t of CO2').fill('0.75')
  await expect(tree.answer).toContainText('“Gas”')
  await expect(tree.answer).toContainText('67.5')
  await expect(tree.inspector).toContainText('Each t takes 0.75 off the value.')
  await expect(tree.node('Gas')).toContainText('CO2: +30 t → −22.5')
  await tree.inspector.getByRole('group', { name: 'Capital' }).getByRole('checkbox').uncheck()
  await expect(tree.node('Gas')).not.toContainText('Capital')

  await app.menu('measures')
  await page.getByRole('button', { name: 'Delete CO2' }).click()
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(tree.answer).toContainText('Coal')
  await app.menu('undo')
  await expect(tree.answer).toContainText('67.5')
})
