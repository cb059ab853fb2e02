import { expect, test } from './app'
import { treeOn } from './tree-page'

test('the oil wildcatter’s seismic test is worth 12.5, and follows a change of the prior', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  const dialog = page.getByRole('dialog')
  async function paste(label: string, rows: string[]) {
    await dialog.getByLabel(label, { exact: true }).click()
    await app.electron.evaluate(
      ({ clipboard }, text) => clipboard.writeText(text),
      rows.join('\n').replaceAll(',', '\t'),
    )
    await page.keyboard.press('ControlOrMeta+V')
  }
  await page.getByRole('button', { name: 'New project' }).click()
  await app.menu('newPayoffTree')
  await paste('State 1', [',Dry,Wet,Soaking', 'Drill,-70,50,200', 'Leave,0,0,0', 'Probability,0.5,0.3,0.2'])
  await dialog.getByRole('button', { name: 'Create tree' }).click()

  await app.menu('addTest')
  await dialog.getByLabel('Name of the test').fill('Seismic')
  await dialog.getByLabel('Cost', { exact: true }).fill('10')
  await dialog.getByLabel('Chance of “Says Dry” if “Dry”').fill('70%')
  await expect(dialog.getByRole('alert')).toHaveText('The chances under “Dry” add up to 90%. They must add up to 100%.')
  await expect(dialog.getByRole('button', { name: 'Add to the tree' })).toBeDisabled()
  await paste('Result 1', [',None,Open,Closed', 'Wet,0.3,0.4,0.3', 'Dry,0.6,0.3,0.1', 'Soaking,0.1,0.4,0.5'])
  await expect(page.getByTestId('survey-answer')).toHaveText(
    'The test pays: it is worth up to 12.5. The expected profit is 22.5 with it and 20 without.',
  )
  await expect(dialog.getByRole('row', { name: /^None 41%/ })).toContainText('73.2%')
  await dialog.getByRole('button', { name: 'Add to the tree' }).click()
  await expect(page.getByText('it is worth up to 12.5')).toBeVisible()
  await expect(tree.answer).toContainText('22.5')
  await app.menu('undo')
  await expect(tree.node('Seismic')).toHaveCount(0)
  await app.menu('redo')

  for (const [state, prior] of Object.entries({ Dry: '0.6', Wet: '0.2' })) {
    await tree.select(state)
    await tree.inspector.getByLabel('Probability', { exact: true }).fill(prior)
  }
  // Drill after Open (−12.6 + 4 + 16) and Closed (−4.2 + 3 + 20), less the cost of 10.
  await expect(tree.answer).toContainText('16.2')
})
