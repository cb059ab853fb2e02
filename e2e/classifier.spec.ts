import { expect, test } from './app'

const PEOPLE = `sex,height,weight,foot
male,6,180,12
male,5.92,190,11
male,5.58,170,12
male,5.92,165,10
female,5,100,6
female,5.5,150,8
female,5.42,130,7
female,5.75,150,9
`

test('a person is classified from a CSV, with the textbook’s figures, and is there after a restart', async ({
  app,
}) => {
  const { page } = app
  const answer = page.getByTestId('answer')
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  const working = page.getByRole('table', { name: 'The working' })
  await page.getByRole('button', { name: 'New project' }).click()
  await app.menu('newClassifier')
  await page.getByRole('main').getByRole('button', { name: 'Import data…' }).click()
  await page.locator('input[type=file]').setInputFiles(app.write('people.csv', PEOPLE))
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByRole('button', { name: 'sex', exact: true }).click()
  await expect(answer).toContainText('50%')

  await field('height').fill('6')
  await expect(answer).toContainText('“male” is most likely')
  await field('weight').fill('heavy')
  await expect(page.getByText('Not a number, so it is skipped.')).toBeVisible()
  await field('weight').fill('130')
  await field('foot').fill('8')
  await expect(answer).toContainText(/“female” is most likely, at >99\.9%: 87,000 times/)
  await expect(working.getByRole('row', { name: 'height = 6' })).toContainText(/1\.5789μ 5\.855, σ² 0\.03503/)
  await expect(working.getByRole('row', { name: 'Joint' })).toContainText(/6\.1971 × 10⁻⁹.*0\.00053779/)
  await expect(page.getByText('A density above 1, as for height, is no error')).toBeVisible()

  await page.getByRole('tab', { name: 'Model' }).click()
  await expect(page.getByRole('img', { name: /^Bell curves of/ })).toHaveCount(3)
  await page.getByLabel('Kind of foot').selectOption('Categories')
  // (2 + 1) / (4 + 7 sizes)
  await expect(page.getByRole('row', { name: /^12/ }).getByTitle('2 of 4')).toContainText('27.3%')
  await page.getByLabel('Kind of foot').selectOption('Left out')
  await expect(answer).toContainText('2 features')
  await app.menu('undo')
  await app.menu('undo')
  await expect(page.getByRole('img', { name: /^Bell curves of/ })).toHaveCount(3)

  await app.restart()
  await app.page.getByRole('navigation').getByRole('button', { name: 'Classifier', exact: true }).click()
  await expect(app.page.getByTestId('answer')).toContainText('87,000 times')
})

test('zero counts are pointed out, the printed 2/3 has its own name, and smoothing gives 63.2%', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'A diagnosis' }).click()
  await expect(page.getByTestId('answer')).toContainText('100%')
  await expect(page.getByText(/^Zero count/)).toHaveCount(2)
  await expect(page.getByText('Textbook shortcut').locator('..')).toContainText('= 0.6667')

  await page.getByLabel('Smoothing (α)').fill('-1')
  await expect(page.getByText('Type a number, 0 or more.')).toBeVisible()
  await page.getByLabel('Smoothing (α)').fill('1')
  await expect(page.getByTestId('answer')).toContainText('63.2%')
  await expect(page.getByText(/^Zero count/)).toHaveCount(0)

  await page.getByRole('button', { name: 'Clear' }).click()
  await expect(page.getByTestId('answer')).toContainText(/nothing known.*50%/)
})
