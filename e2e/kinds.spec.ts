import { expect, test } from './app'

// Made up: `size` tells the outcome, and `channel` repeats `region`.
const ROWS = Array.from({ length: 40 }, (_, size) =>
  [size, size % 2 ? 'North,Shop' : 'South,Web', size < 20 ? 'poor' : 'good'].join(),
)

test('kernels, intervals, joint features and priors are set in the window', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const answer = page.getByTestId('answer')
  await button('New project').click()
  await app.menu('newClassifier')
  await page.getByRole('main').getByRole('button', { name: 'Import data…' }).click()
  await page
    .locator('input[type=file]')
    .setInputFiles(app.write('deals.csv', ['size,region,channel,outcome', ...ROWS].join('\n')))
  await button('Import').click()
  await button('outcome').click()
  await page.getByRole('tab', { name: 'Model' }).click()

  await page.getByLabel('Kind of size').selectOption('Smooth curve')
  await expect(page.getByRole('img', { name: 'Smooth curves of size, by class' })).toBeVisible()

  const sizes = page.getByRole('table', { name: 'size', exact: true }).getByRole('rowheader')
  await page.getByLabel('Kind of size').selectOption('Intervals')
  await expect(sizes).toHaveText(['(−∞, 19.5]', '(19.5, ∞)'])
  await page.getByLabel('How to cut').selectOption('Equal frequency')
  await expect(sizes).toHaveCount(4)
  await page.getByLabel('Number of intervals').fill('2')
  await expect(sizes).toHaveCount(2)
  await page.getByLabel('How to cut').selectOption('My own cuts')
  await page.getByLabel('Cut 1', { exact: true }).fill('10')
  await page.getByLabel('Side of cut 1').selectOption('goes above')
  await expect(sizes).toHaveText(['(−∞, 10)', '[10, ∞)'])

  await expect(page.getByText('region and channel')).toBeVisible()
  await button('Take jointly').click()
  await expect(page.getByRole('table', { name: 'region × channel' }).getByRole('rowheader')).toHaveCount(4)

  await button('Set priors').click()
  await page.getByLabel('good (%)').fill('80')
  await expect(page.getByLabel('poor (%)')).toHaveValue('20')
  await button('Apply').click()

  await page.getByRole('tab', { name: 'Case', exact: true }).click()
  await page.getByRole('combobox', { name: 'region', exact: true }).selectOption('North')
  // Two combinations have North: (10 + 2) / (20 + 4).
  await expect(page.getByRole('row', { name: 'region × channel = North · ?' })).toContainText('12/24')
  await expect(answer).toContainText('“good” is most likely, at 80%')

  await page.getByRole('tab', { name: 'Model' }).click()
  await button('Take apart').click()
  await expect(answer).toContainText('3 features')
  await button('Use the shares').click()
  await expect(page.getByText('its share of the past cases')).toBeVisible()
})
