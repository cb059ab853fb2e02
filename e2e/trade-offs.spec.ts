import { expect, test } from './app'

const branch = (name, payoff, co2, more = {}) => ({ name, payoff, measures: { co2 }, ...more })
const filter = { type: 'decision', name: 'Filter', branches: [branch('None', 0, 0), branch('Fit', -10, -10)] }
const branches = [
  branch('Coal', 100, 50),
  branch('Gas', 90, 30, { node: filter }),
  { name: 'Sun', payoff: 40, measures: { jobs: 12 } },
]
const measures = { co2: { objective: 'min', unit: 't' }, jobs: { objective: 'max' } }

test('trade-offs say what a unit costs, and show a plan on the tree', async ({ app }) => {
  const model = { branchwise: 1, measures, trees: [{ name: 'Heat', root: { type: 'decision', branches } }] }
  const page = await app.open(app.write('heat.json', JSON.stringify(model)))
  const answer = page.getByTestId('answer')
  await page.getByRole('tab', { name: 'Trade-offs' }).click()
  await expect(answer).toContainText('gives up 10 to save 20 t of co2, so it wins once 1 t is worth 0.5')

  await page.getByRole('table', { name: 'Plans' }).getByRole('button', { name: '3. Gas' }).press('Enter')
  await expect(answer).toHaveText('Plan 3 has an expected value of 80, with 20 t of co2.')
  await expect(page.getByRole('treeitem', { name: /Fit/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: /^4\. Sun: 40/ }).click()
  await expect(answer).toContainText('Plan 4')
  await page.getByRole('button', { name: 'Back to trade-offs' }).click()

  await page.getByLabel('Measure to weigh').selectOption('jobs')
  await expect(answer).toContainText('“Sun” gives up 60 to gain 12 jobs')
  await app.menu('undo')
  await expect(answer).toContainText('20 t of co2')
  await page.getByRole('tab', { name: 'Tree' }).click()
  await expect(answer).toContainText('Choose “Coal”')
})
