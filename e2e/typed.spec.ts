import { expect, test } from './app'

test('a classifier is typed in, explains what is unfinished, and gives the answer of Bayes’ rule', async ({ app }) => {
  const { page } = app
  const answer = page.getByTestId('answer')
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
  await press('New project')
  await app.menu('newClassifier')
  await press('Type in probabilities')
  await field('Prior of Class 1').fill('90%')
  await expect(answer).toContainText('1.4')
  await field('Prior of Class 2').fill('0.1')
  await field('Class 1').fill('good')

  await press('Feature with intervals')
  await field('Feature 1').fill('margin')
  await field('Interval 1').evaluate((input) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', '\tClass 2\tgood\n[0, 1]\t0.4\t0.2\n[1, inf)\t0.6\t0.8')
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(answer).toContainText('overlap')
  await field('Interval 2').fill('(1, inf)')
  await field('Interval 2, good').fill('most')
  await expect(page.getByText('“most” is not a number.')).toBeVisible()
  await page.getByRole('tab', { name: 'Case', exact: true }).click()
  await expect(answer).toContainText('no answer')
  await page.getByRole('tab', { name: 'Probabilities' }).click()
  await expect(field('Interval 2, good')).toHaveValue('most')
  await field('Interval 2, good').fill('0.8')
  await field('Class 2').fill('poor')
  await expect(answer).toContainText('complete')

  await page.getByRole('tab', { name: 'Case', exact: true }).click()
  await field('margin').fill('1')
  // 0.9 × 0.2 against 0.1 × 0.4.
  await expect(answer).toContainText(/“good” is most likely, at 81\.8%/)
})

test('headlines are sorted by their words, and a phrase can be kept whole', async ({ app }) => {
  const { page } = app
  const working = page.getByRole('table', { name: 'The working' })
  await page.getByRole('button', { name: 'Sorting the news' }).click()
  await expect(page.getByTestId('answer')).toContainText('“Finance” is most likely')
  await page.getByRole('textbox', { name: 'Headline', exact: true }).fill('Coach dreads cup final')
  await expect(page.getByTestId('answer')).toContainText('“Sport” is most likely')
  await expect(working).toContainText('coach · cup · final')
  await expect(page.getByRole('table', { name: 'Headline, word by word' })).toContainText(/coach\s*Sport/)

  await page.getByRole('tab', { name: 'Model' }).click()
  await expect(page.getByRole('list', { name: 'Sport' })).toContainText('team')
  await page.getByRole('textbox', { name: 'Phrases to keep whole' }).fill('Cup final')
  await page.getByRole('tab', { name: 'Case', exact: true }).click()
  await expect(working).toContainText('coach · cup final')
})

test('a bar chart keeps its bars when its width changes', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Sorting the news' }).click()
  await page.getByRole('tab', { name: 'Accuracy' }).click()
  const chart = page.locator('.chart [role=img] svg').filter({ hasText: /Learned tree.*Commonest class/ })
  await expect(chart.locator('rect')).toHaveCount(3)
  await page.locator('.view-main').evaluate((view) => (view.style.maxWidth = '600px'))
  await expect.poll(async () => Number(await chart.getAttribute('width'))).toBeLessThan(600)
  await expect(chart.locator('rect')).toHaveCount(3)
})
