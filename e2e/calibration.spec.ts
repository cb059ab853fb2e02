import { expect, test } from './app'
import { treeOn } from './tree-page'

// Made up: one sign that is right four times in five, written down three times. That gives odds of 4³ to 1, not 4 to 1.
const rows = Array.from({ length: 1000 }, (_, row) => {
  const good = row % 2 === 0
  return [...Array(3).fill(good === row % 10 < 8 ? 'up' : 'down'), good ? 'good' : 'poor']
})
const UP = { a: 'up', b: 'up', c: 'up' }
const MODEL = {
  branchwise: 1,
  datasets: { deals: { columns: ['a', 'b', 'c', 'outcome'], rows } },
  classifiers: { Deals: { dataset: 'deals', target: 'outcome', case: UP } },
  trees: [
    {
      name: 'New deal',
      root: {
        type: 'decision',
        branches: [
          {
            name: 'Invest',
            node: {
              type: 'chance',
              from: { classifier: 'Deals', case: UP },
              branches: [
                { name: 'good', payoff: 100 },
                { name: 'poor', payoff: -900 },
              ],
            },
          },
          { name: 'Decline', payoff: 0 },
        ],
      },
    },
  ],
}

test('an overconfident classifier is flagged on its tree, and calibrating it changes the decision', async ({ app }) => {
  const page = await app.restart(app.write('deals.json', JSON.stringify(MODEL)))
  const answer = page.getByTestId('answer')
  const warning = page.getByTestId('overconfidence')
  await expect(answer).toHaveText(/^[^.]*Invest/)
  await expect(warning).toContainText(/its 98\.\d% was right about 80% of the time/)
  const problems = page.getByTestId('problem-count')
  await expect(problems).toHaveText('1 problem')
  await problems.click()
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('was right about 80%')
  await problems.click()
  await treeOn(page).select('Invest')
  const inspector = treeOn(page).inspector
  await inspector.getByRole('button', { name: 'Calibrate' }).click()
  await expect(inspector).toContainText(/Calibrated on past cases.* 1\/(2\.9|3)/)
  await expect(answer).toHaveText(/^[^.]*Decline/)
  await expect(warning).toBeHidden()
  await expect(problems).toHaveText('No problems')

  await page.getByRole('navigation').getByText('Deals', { exact: true }).click()
  const calibrate = page.getByLabel('Calibrate the probabilities')
  await expect(calibrate).toBeChecked()
  await expect(answer).toContainText(/(79\.9|80)%/)
  await expect(page.getByRole('row', { name: /^Calibrated/ })).toContainText(/0\.(39|4)/)

  // −0.8 ln(64/65) − 0.2 ln(1/65) = 0.85, against the entropy of 0.8, which is 0.50.
  await page.getByRole('tab', { name: 'Accuracy' }).click()
  const gain = page.getByTestId('calibration-gain')
  await expect(gain).toHaveText(/lowers .* from 0\.8[45]\d* to 0\.50?\d?\./)
  await calibrate.uncheck()
  await expect(page.getByRole('row', { name: /^Log loss/ })).toContainText(/0\.8[45]/)
  await page.getByRole('button', { name: 'Calibrate', exact: true }).waitFor()
  await page.getByRole('button', { name: 'Calibrate', exact: true }).click()
  await expect(calibrate).toBeChecked()
})
