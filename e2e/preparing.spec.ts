import { expect, test } from './app'

const LOANS = [
  ['B1', 100, 400, 'Paid'],
  ['B2', 300, 600, 'Charged off'],
  ['B1', 200, null, 'Paid early'],
  ['B9', 900, 1000, 'Default'],
  ['B2', 50, 500, 'Current'],
  ['B2', 60, 600, 'Paid'],
]

test('data is prepared by steps, which are edited, moved, switched off and undone', async ({ app }) => {
  const datasets = { loans: { columns: ['branch', 'loan amount', 'income', 'status'], rows: LOANS } }
  const model = { branchwise: 1, datasets, classifiers: { risk: { dataset: 'loans', target: 'status' } } }
  const page = await app.open(app.write('loans.json', JSON.stringify(model)))
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const steps = page.getByRole('region', { name: 'Steps' }).getByRole('listitem')
  const column = (nth: number) => page.locator(`[role=gridcell][aria-colindex="${nth + 2}"]`)

  await button('Group values…').click()
  await dialog.getByLabel('Name of the new column').fill('outcome')
  await dialog.getByLabel('Name of group 1').fill('good')
  await dialog.getByLabel('Name of group 2').fill('bad')
  await dialog.getByLabel('Find a value').fill('paid')
  await dialog.getByLabel('Tick all (2)').check()
  await button('Put here: good').click()
  await dialog.getByLabel('Find a value').fill('')
  for (const [value, group] of [
    ['Default', 'bad'],
    ['Charged off', 'bad'],
    ['Current', 'Treat as missing'],
  ])
    await dialog.getByText(value, { exact: true }).dragTo(dialog.getByRole('group', { name: group }))
  await button('Predict these groups').click()
  await expect(page.getByLabel('Column to predict')).toHaveValue('outcome')
  await expect(page.getByRole('combobox', { name: /status/ })).toHaveValue('ignore')
  await app.menu('undo')
  await expect(page.getByLabel('Column to predict')).toHaveValue('status')
  await app.menu('redo')

  await button('loans').click()
  await expect(column(4)).toHaveText(['good', 'bad', 'good', 'bad', '', 'good'])
  await app.menu('addStep')
  await dialog.getByLabel('Name of the new column').fill('burden')
  await dialog.getByLabel('Formula').pressSequentially('amo')
  await page.keyboard.press('Tab')
  await page.keyboard.type(' / income')
  await expect(dialog).toContainText('Missing in 1 row')
  await expect(dialog.getByRole('row').nth(1).getByRole('cell')).toHaveText(['100', '400', '0.25'])
  await page.keyboard.press('Enter')

  await button('Add a step').click()
  await page.getByRole('menuitem', { name: 'Look up columns' }).click()
  await button('Import a table…').click()
  await dialog.locator('[type=file]').setInputFiles(app.write('branches.csv', 'region,code\nNorth,B1\nSouth,B2\n'))
  await button('Import').click()
  await expect(dialog).toContainText('1 row has no match in “branches”: “B9”')
  await button('Add the step').click()

  await app.menu('keepStep')
  await dialog.getByLabel('Keep the rows where').fill('burden < 0.6')
  await button('Add the step').click()
  await expect(column(6)).toHaveText(['North', 'South', 'South', 'South'])
  await expect(steps.last()).toContainText('2 rows removed, 4 left')

  await steps.last().dragTo(steps.nth(1))
  await expect(steps.nth(1)).toContainText('no column called “burden”')
  await steps.nth(1).getByRole('button').first().press('Alt+ArrowDown')
  await expect(steps.nth(2)).toContainText('2 rows removed, 4 left')
  await page.keyboard.press('Enter')
  await dialog.getByLabel('Keep the rows where').fill('burden < 0.2')
  await button('Change the step').click()
  await expect(page.getByTestId('answer')).toContainText('2 rows')
  await page.getByLabel('Run step 3').uncheck()
  await expect(page.getByTestId('answer')).toContainText('6 rows')
  await steps.nth(2).getByRole('button').first().press('Delete')
  await expect(steps).toHaveCount(3)
  await app.menu('undo')
  await expect(steps.nth(2)).toContainText('Switched off')
})
