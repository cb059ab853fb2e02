import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

const venture = (name, payoff, capex, node?) => ({
  name,
  root: { type: 'decision', branches: [{ name: 'Go', payoff, measures: { capex }, node }, { name: 'Skip' }] },
})
const measures = { capex: { objective: 'min' } }

test('trees are chosen within a limit and a rule, forced, traced against the budget, and saved', async ({ app }) => {
  const overrun = {
    type: 'chance',
    branches: [
      { name: 'Late', p: 0.25, measures: { capex: 20 } },
      { name: 'On time', p: '#' },
    ],
  }
  const trees = [venture('Depot', 60, 10), venture('Plant', 100, 20), venture('Port', 120, 25, overrun)]
  const page = await app.open(app.write('capital.json', JSON.stringify({ branchwise: 1, measures, trees })))
  const answer = page.getByTestId('answer')
  const limit = page.getByRole('textbox', { name: 'capex, at most' })
  await app.menu('newPortfolio')
  await page.getByRole('button', { name: 'Set a limit' }).click()
  await page.keyboard.type('55')
  await expect(answer).toContainText(/Fund “Plant” and “Port”, for the best .* 220\./)
  await expect(page.getByRole('list', { name: 'Limits' })).toContainText(/50 of 55\s*5 left/)

  await page.getByRole('button', { name: 'Force in: Depot' }).click()
  await expect(page.getByText(/What is forced costs 40: it takes in “Depot”, and drops “Plant”/)).toBeVisible()
  await page.getByRole('button', { name: 'Add a rule' }).click()
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(answer).toContainText(/Fund “Depot” and “Plant”.* 160\./)
  await limit.fill('25')
  await expect(page.getByRole('alert')).toContainText(/“capex” at most 25 while “Depot” needs “Plant”.* 30\./)
  await page.getByRole('alert').getByRole('button', { name: 'Remove: “Depot” is forced in' }).click()
  await expect(answer).toContainText(/Fund “Plant”.* 100\./)

  await page.getByRole('tab', { name: 'Budget' }).click()
  await expect(answer).toContainText('Another 5 of “capex” would gain 60')
  await page.getByRole('button', { name: '220 at 50' }).click()
  await expect(limit).toHaveValue('50')
  await app.menu('undo')
  await expect(limit).toHaveValue('25')
  await app.menu('redo')
  await page.getByRole('tab', { name: 'Risk' }).click()
  await expect(answer).toContainText('The chance of overrunning “capex” is 25%.')

  const file = join(app.folder, 'capital.bwise')
  await app.answerFileDialogs(file)
  await app.menu('saveAs')
  await expect.poll(() => existsSync(file)).toBe(true)
  const again = await app.restart()
  await again.getByRole('button', { name: 'Portfolio', exact: true }).click()
  await expect(again.getByTestId('answer')).toContainText(/Fund “Plant” and “Port”.* 220\./)
  await expect(again.getByRole('button', { name: '“Depot” needs “Plant”', exact: true })).toBeVisible()

  await app.menu('duplicatePortfolio')
  await again.getByRole('checkbox', { name: 'Port', exact: true }).uncheck()
  await expect(again.getByTestId('answer')).toContainText(/Fund “Depot” and “Plant”.* 160\./)
  await again.getByRole('button', { name: 'Portfolio 2' }).press('Delete')
  await expect(again.getByRole('button', { name: 'Portfolio 2' })).toHaveCount(0)
})

test('candidates are chosen within a budget, and the chosen rows are saved', async ({ app }) => {
  app.write('leads.csv', 'Lead,gain,cost\nNorth,60,10\n=East,100,20\nSouth,120,30\n')
  const model = {
    branchwise: 1,
    measures,
    variables: { gain: 1, cost: 1 },
    datasets: { Leads: { file: 'leads.csv' } },
    trees: [venture('Offer', 'gain', 'cost')],
  }
  const page = await app.open(app.write('leads.json', JSON.stringify(model)))
  await page.getByRole('tab', { name: 'Candidates' }).click()
  await page.getByRole('button', { name: 'Choose within a budget' }).click()
  await page.getByRole('textbox', { name: 'capex, at most' }).fill('30')
  await expect(page.getByTestId('answer')).toContainText(/“=East” and “North”.* 160\./)
  await expect(page.getByRole('grid').getByRole('row').nth(1)).toContainText(/=East\s*1\s*Go\s*100/)

  const path = join(app.folder, 'chosen.csv')
  await app.answerFileDialogs(path)
  await page.getByRole('button', { name: 'CSV' }).click()
  await expect.poll(() => existsSync(path)).toBe(true)
  expect(readFileSync(path, 'utf8').trim().split('\r\n')).toEqual([
    'Lead,gain,cost,Chosen,Expected value,capex',
    expect.stringMatching(/^"?'=East"?,100,20,Go,100,20$/),
    'North,60,10,Go,60,10',
  ])

  await page.getByRole('gridcell', { name: 'South' }).click()
  await page.getByRole('button', { name: 'Force in: South' }).click()
  await expect(page.getByText(/What is forced costs 40/)).toBeVisible()
})

test('a column that the payoffs use becomes the budget in one step', async ({ app }) => {
  app.write('loans.csv', 'Loan,Amount\nNorth,100\nEast,200\nSouth,250\n')
  const model = {
    branchwise: 1,
    variables: { amount: 1 },
    datasets: { Loans: { file: 'loans.csv' } },
    trees: [
      { name: 'Lend', root: { type: 'decision', branches: [{ name: 'Go', payoff: 'amount / 10' }, { name: 'Skip' }] } },
    ],
  }
  const page = await app.open(app.write('loans.json', JSON.stringify(model)))
  await page.getByRole('tab', { name: 'Candidates' }).click()
  await page.getByRole('button', { name: 'Choose within a budget' }).click()
  await page.getByRole('button', { name: 'Total “Amount” of “Go”' }).press('Enter')
  await expect(page.getByRole('textbox', { name: 'Amount funded, at most' })).toBeFocused()
  await page.keyboard.type('300')
  await expect(page.getByTestId('answer')).toContainText(/“East” and “North”.* 30\./)
})
