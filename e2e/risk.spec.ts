import { expect, test } from './app'
import { treeOn } from './tree-page'

const states = [
  { name: 'Dry', p: 0.5, payoff: -70 },
  { name: 'Wet', p: 0.3, payoff: 50 },
  { name: 'Soaking', p: 0.2, payoff: 200 },
]
const branches = [{ name: 'Drill', node: { type: 'chance', branches: states } }, { name: 'Leave' }]
const model = { branchwise: 1, trees: [{ name: 'Oil', root: { type: 'decision', branches } }] }

test('the risk of drilling is read, and one question makes the tree cautious', async ({ app }) => {
  const { page } = app
  const { answer } = treeOn(page)
  await app.answerFileDialogs(app.write('model.json', JSON.stringify(model)))
  await app.menu('open')
  await expect(answer).toContainText('Drill')
  await page.getByRole('tab', { name: 'Risk' }).click()
  await expect(answer).toContainText('makes a loss with a chance of 50%, and ends between −70 and 200')
  await expect(page.getByRole('img', { name: 'Risk profile' })).toContainText('30%')
  const figures = page.getByRole('table', { name: 'Key figures' }).getByRole('row', { name: 'Drill' })
  await expect(figures.getByRole('cell')).toHaveText(['50%', '20', '103.92'])
  const range = page.getByRole('table', { name: 'Range of outcomes' }).getByRole('row', { name: 'Drill' })
  await expect(range.getByRole('cell')).toHaveText(['−70', '−70', '200', '−70', '200', '−70'])
  await expect(page.getByRole('button', { name: 'Give estimates' })).toBeVisible()
  await expect(page.getByText(/^Below .*, choose “Leave”/)).toBeVisible()

  const tolerance = page.getByRole('textbox', { name: 'Risk tolerance' })
  await tolerance.fill('0')
  await expect(page.getByRole('alert')).toContainText('above 0')
  await page.getByRole('textbox', { name: 'Largest X' }).fill('100')
  await page.keyboard.press('Enter')
  await expect(tolerance).toHaveValue('103.904')
  await expect(answer).toContainText('“Leave”, gives 0 for certain')
  const certain = -103.904 * Math.log(states.reduce((sum, { p, payoff }) => sum + p * Math.exp(-payoff / 103.904), 0))
  await expect(page.getByRole('table', { name: 'Certainty equivalent' })).toContainText((20 - certain).toFixed(2))

  await page.getByRole('tab', { name: 'Tree' }).click()
  await expect(page.getByText('Values are certainty equivalents at a risk tolerance of 103.9')).toBeVisible()
})

test('uncertain inputs join the risk, whose seed can change and whose long run can be cancelled', async ({ app }) => {
  const variables = { gain: { value: 10, distribution: 'uniform(-10, 30)' } }
  const root = { type: 'decision', branches: [{ name: 'Invest', payoff: 'gain' }, { name: 'Hold' }] }
  const page = await app.open(app.write('model.json', JSON.stringify({ branchwise: 1, variables, trees: [{ root }] })))
  await page.getByRole('tab', { name: 'Risk' }).click()
  const answer = page.getByTestId('answer')
  await expect(answer).toContainText(/“Invest”, makes a loss with a chance of 2[45].*\(P90\)/)
  await expect(page.getByText(/“Invest” is best, .* 7[4-6]% of the draws/)).toBeVisible()
  // A quarter of the draws lose 5 on average.
  await expect(page.getByText(/before you decide is worth 1\.[123]/)).toBeVisible()

  await page.getByLabel('Seed').fill('42')
  await expect(page.getByText('from 10,000 draws with seed 42')).toBeVisible()
  await page.getByLabel('Draws').selectOption('10000000')
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Run again' })).toBeVisible()
  await expect(answer).toBeHidden()
  await page.getByLabel('Draws').selectOption('1000')
  await expect(page.getByText('from 1,000 draws')).toBeVisible()
  await page.getByText('Distributions', { exact: true }).click()
  await page.getByRole('textbox', { name: /gain/ }).fill('uniform(10, 30)')
  await expect(answer).toContainText('makes no loss in any draw')
  await page.getByRole('button', { name: 'Change the estimates' }).click()
  await expect(page.getByRole('tab', { name: 'Risk' })).toBeHidden()
})
