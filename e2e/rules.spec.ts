import { expect, test, type App } from './app'

const WEATHER = `outlook,humidity,wind,play sunny,85,weak,no sunny,90,strong,no overcast,78,weak,yes rain,96,weak,yes
  rain,80,weak,yes rain,70,strong,no overcast,65,strong,yes sunny,95,weak,no sunny,70,weak,yes rain,80,weak,yes
  sunny,70,strong,yes overcast,90,strong,yes overcast,75,weak,yes rain,80,strong,no`.split(/\s+/)

async function openRules(app: App, lines: string[]) {
  const { page } = app
  await page.getByRole('button', { name: 'New project' }).click()
  await app.menu('newClassifier')
  await page.getByRole('main').getByRole('button', { name: 'Import data…' }).click()
  await page.locator('input[type=file]').setInputFiles(app.write('days.csv', lines.join('\n')))
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByRole('button', { name: 'play', exact: true }).click()
  await page.getByRole('tab', { name: 'Rules' }).click()
  return page.getByTestId('answer')
}

test('the weather tree is drawn, folded, listed as rules and followed by a case', async ({ app }) => {
  const { page } = app
  const answer = await openRules(app, WEATHER)
  const picture = page.getByRole('group', { name: 'Learned tree' })
  const path = picture.locator('[aria-current=true] .value')
  const rules = page.getByRole('table', { name: 'If–then rules' }).getByRole('row')
  await expect(answer).toHaveText('5 rules predict play, and the first thing to ask is outlook.')
  await expect(rules.nth(2).getByRole('cell')).toHaveText(['outlook is “sunny” and humidity > 75', 'no', '3', '100%'])

  await picture.getByRole('button', { name: 'wind' }).click()
  await expect(picture).not.toContainText('strong')
  await page.keyboard.press('Enter')
  await expect(picture).toContainText('strong')

  await page.getByRole('combobox', { name: 'outlook', exact: true }).selectOption('sunny')
  await expect(answer).toContainText('together they favour “no”, at 60%')
  await expect(path).toHaveText(['outlook', 'humidity', 'yes', 'no'])
  await page.getByRole('textbox', { name: 'humidity', exact: true }).fill('75')
  await expect(answer).toContainText('Rule 4 says “yes”, as were 2 of 2 such past cases. Naive Bayes agrees')
  await expect(path).toHaveText(['outlook', 'humidity', 'yes'])
  await expect(rules.nth(1)).toContainText('humidity ≤ 75')
  await page.getByRole('textbox', { name: 'humidity', exact: true }).fill('76')
  await expect(answer).toContainText(/Rule 2 says “no”.*Naive Bayes disagrees: “yes”/)

  for (const name of ['outlook', 'humidity', 'wind']) await page.getByLabel(`Kind of ${name}`).selectOption('Left out')
  await expect(answer).toContainText(/^No column .* “yes”, 64\.3%/)
})

test('the tree is sized and scores a table, and a duplicate is compared with its original', async ({ app }) => {
  const { page } = app
  const answer = await openRules(app, WEATHER)
  await page.getByLabel('Greatest depth').fill('1')
  await expect(answer).not.toContainText('5 rules')
  await expect(page.getByLabel('Greatest depth')).toBeFocused()
  await page.getByLabel('Greatest depth').fill('2')
  await page.getByText('Classify a table by these rules').click()
  await expect(page.getByRole('main')).toContainText('“yes” for 9 and “no” for 5')
  await expect(page.getByRole('tab', { name: 'Compare' })).toBeHidden()

  await page.getByRole('navigation').locator('.entry[data-current=true]').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  await page.getByRole('tab', { name: 'Compare' }).click()
  await expect(answer).toContainText('are right equally often')
  await page.getByLabel('Kind of outlook').selectOption('Left out')
  await expect(page.getByRole('table', { name: 'What differs' })).toContainText(/outlook\s*Left out\s*Automatic/)
})

test('one class gives one rule, and free text is said to be left out', async ({ app }) => {
  const days = Array.from({ length: 6 }, (_, day) => `${60 + day},we met at the club on day ${day},yes`)
  await expect(await openRules(app, ['humidity,diary,play', ...days])).toContainText('Every past case is “yes”')
  await expect(app.page.getByRole('note')).toContainText('“diary” is left out: it holds free text')
})
