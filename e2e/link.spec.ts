import { resolve } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { treeOn } from './tree-page'

// Made up. With add-one smoothing P(north | good) = P(south | poor) = 2/3. Budgets have means 10 and 20, and one spread.
const PAST = `region,budget,outcome
north,5,good
north,5,good
north,15,good
south,15,good
north,15,poor
south,15,poor
south,25,poor
south,25,poor
`

async function openLinked(app: App) {
  const [columns, ...rows] = PAST.trim()
    .split('\n')
    .map((line) => line.split(','))
  const outcome = {
    type: 'chance',
    from: { classifier: 'Odds', case: { region: 'north' } },
    branches: [
      { name: 'good', payoff: 300 },
      { name: 'poor', payoff: -300 },
    ],
  }
  const model = {
    branchwise: 1,
    variables: { spend: 10 },
    datasets: { Past: { columns, rows } },
    classifiers: { Odds: { dataset: 'Past', target: 'outcome', features: { budget: 'gaussian' } } },
    trees: [
      { name: 'Bet', root: { type: 'decision', branches: [{ name: 'Invest', node: outcome }, { name: 'Decline' }] } },
    ],
  }
  const page = await app.open(app.write('bet.json', JSON.stringify(model)))
  await expect(treeOn(page).node('Invest')).toHaveAccessibleName(/Value 100,/i)
  return page
}

const entry = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

test('a spreadsheet leads to a decision that flips with the case', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  await page.getByRole('button', { name: 'New project' }).click()
  await tree.nodes.nth(1).locator('.glyph').click()
  await tree.inspector.getByLabel('Branch name').fill('Invest')
  await app.menu('linkNode')
  await page.getByRole('button', { name: 'Import a spreadsheet…' }).click()
  await page.locator('input[type=file]').setInputFiles(app.write('past.csv', PAST))
  await entry(page, 'Import').click()
  await expect(page.getByLabel('Outcome column')).toHaveValue('outcome')
  await page.getByRole('button', { name: 'Use these outcomes' }).click()

  await page.getByRole('button', { name: 'Enter each outcome’s payoff' }).click()
  await tree.fill('300')
  await tree.select('poor')
  await tree.inspector.getByLabel('Payoff').fill('-300')
  await page.getByRole('button', { name: 'Its probability comes from past cases' }).click()
  await tree.inspector.getByLabel('region').selectOption('north')
  await expect(tree.answer).toContainText(/Invest.*100/)
  await tree.inspector.getByLabel('region').selectOption('south')
  await expect(tree.node('Invest')).toHaveAccessibleName(/−100, pruned/i)
})

test('a formula in the case is worked out, shown as evidence, and follows the data', async ({ app }) => {
  const page = await openLinked(app)
  const tree = treeOn(page)
  await tree.select('Invest')
  await tree.inspector.getByLabel('budget').fill('spend * 2')
  // The variance is 100/3, so the odds are 2 × exp(−1.5), and P(good) = 0.30856.
  await expect(tree.node('Invest')).toHaveAccessibleName(/−114\.86/)
  await page.getByRole('button', { name: 'See the evidence' }).click()
  await expect(page.getByRole('textbox', { name: 'budget' })).toHaveValue('20')
  await expect(tree.answer).toContainText('69.1%')

  await entry(page, 'Bet').click()
  await tree.select('Invest')
  await tree.inspector.getByLabel('budget').fill('')
  await entry(page, 'Past').click()
  await page.locator('[role=gridcell][aria-colindex="4"]').first().click()
  await page.keyboard.type('mixed\n')
  await entry(page, 'Bet').click()
  await tree.node('Invest').locator('.alarm').click({ force: true })
  await page.getByRole('button', { name: 'Match the branches to the outcomes' }).click()
  // The joints are 3/8 × 3/5 for good, 4/8 × 2/6 for poor and 1/8 × 2/3 for mixed.
  await expect(tree.node('Invest')).toHaveAccessibleName(/36\.84/)
})

test('a link outlives a new name, and its numbers outlive its data', async ({ app }) => {
  const page = await openLinked(app)
  const tree = treeOn(page)
  await entry(page, 'Odds').dblclick()
  await page.locator('input:focus').fill('Chances')
  await page.keyboard.press('Enter')
  await entry(page, 'Bet').click()
  await tree.select('Invest')
  await expect(tree.inspector).toContainText('From “Chances”, which learned from 8 cases.')

  await entry(page, 'Past').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog')).toContainText('A state node in “Bet” takes its probabilities from it.')
  await page.getByRole('button', { name: 'Delete and keep the numbers' }).click()
  await expect(entry(page, 'Chances')).toBeHidden()
  await tree.select('good')
  await expect(tree.inspector.getByLabel('Probability', { exact: true })).toHaveValue('0.666666666667')
  await expect(tree.answer).toContainText(/Invest.*100/)
})

test('a diagram’s numbers outlive its classifier too', async ({ app }) => {
  const sky = { categories: { clear: { good: 0.5, bad: 0.5 }, grey: { good: 0.5, bad: 0.5 } } }
  const Odds = { classes: ['good', 'bad'], priors: { good: 0.75, bad: 0.25 }, likelihoods: { sky } }
  const branches = [{ name: 'good', payoff: 400 }, { name: 'bad' }]
  const trees = [{ name: 'Bet', diagram: [{ type: 'chance', name: 'Market', branches, from: { classifier: 'Odds' } }] }]
  const page = await app.open(app.write('model.json', JSON.stringify({ branchwise: 1, classifiers: { Odds }, trees })))
  await expect(page.getByTestId('answer')).toContainText('300')
  await entry(page, 'Odds').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await page.getByRole('button', { name: 'Delete and keep the numbers' }).click()
  await expect(entry(page, 'Odds')).toBeHidden()
  await expect(page.getByTestId('answer')).toContainText('300')
})

test('a loss table turns into a tree that agrees with it, and a classifier starts a tree', async ({ app }) => {
  const page = await app.open(resolve(import.meta.dirname, '../examples/en/cells.json'))
  const tree = treeOn(page)
  await page.getByRole('tab', { name: 'Decision' }).click()
  await page.getByRole('button', { name: 'Use in a decision tree' }).click()
  await expect(tree.answer).toContainText(/Treat as cancerous.*0\.818/)
  await expect(tree.node('Treat as normal')).toHaveAccessibleName(/1\.09, pruned/i)

  await entry(page, 'Cell screening').click()
  await page.getByRole('tab', { name: 'Decision' }).click()
  await page.getByRole('button', { name: 'Remove the table' }).click()
  await page.getByRole('button', { name: 'Use in a decision tree' }).click()
  await expect(tree.inspector.getByLabel('Reading')).toHaveValue('suspicious')
  await expect(tree.node('normal')).toHaveAccessibleName(/0\.818/)
})

test('a case is asked for the inputs of an added column, on the classifier’s page and in the tree', async ({ app }) => {
  const page = await app.open(resolve(import.meta.dirname, '../examples/en/projects.json'))
  const tree = treeOn(page)
  await tree.select('Invest')
  await expect(tree.inspector.getByText('Needs Signed orders')).toBeVisible()
  const before = await tree.answer.innerText()
  await tree.inspector.getByLabel('Signed orders').fill('1 + 1')
  await expect(tree.inspector.getByLabel('Signed customer')).toHaveValue('Yes')
  await expect(tree.answer).not.toHaveText(before)

  await entry(page, 'See the evidence').click()
  await page.getByLabel('Signed orders', { exact: true }).fill('0')
  await expect(page.getByLabel('Signed customer', { exact: true })).toHaveValue('No')
  await expect(page.getByText('Signed customer: No').first()).toBeVisible()
})
