import { expect, test } from './app'

const outcome = {
  type: 'chance',
  from: { classifier: 'Risk', case: { purpose: 'car' } },
  branches: [
    { name: 'good', payoff: 100 },
    { name: 'bad', payoff: -200 },
  ],
}
const model = {
  branchwise: 1,
  datasets: { Loans: { file: 'april.csv' } },
  classifiers: { Risk: { dataset: 'Loans', target: 'outcome', alpha: 0, loss: { lend: { good: -100, bad: 200 } } } },
  trees: [
    { name: 'Loan', root: { type: 'decision', branches: [{ name: 'Lend', node: outcome }, { name: 'Refuse' }] } },
  ],
}

test('a newer file is matched, its effect is foreseen, and a renamed class is mended', async ({ app }) => {
  // Three car loans in four are good in April, which is worth 25, and one in two in May, which is worth −50.
  app.write('april.csv', `purpose,outcome\n${'car,good\n'.repeat(3)}car,bad\nhome,good\nhome,bad\n`)
  const page = await app.open(app.write('loans.json', JSON.stringify(model)))
  const dialog = page.getByRole('dialog')
  const open = (name: string) => page.getByRole('navigation').getByRole('button', { name, exact: true }).click()
  await open('Loans')
  await app.menu('replaceData')
  const may = 'use,outcome\ncar,good\ncar,lost\nhome,good\nhome,good\n'
  await dialog.locator('input[type=file]').setInputFiles(app.write('may.csv', may))
  await expect(dialog).toContainText('Tree “Loan” loses its value of 25')
  await dialog.getByLabel('What “use” is').selectOption('purpose')
  await dialog.getByLabel('What “bad” is now called').selectOption('lost')
  await expect(dialog).toContainText('now “Refuse”, where it was “Lend”. Its value goes from 25 to 0.')

  await dialog.getByLabel('What “bad” is now called').selectOption('')
  await dialog.getByRole('button', { name: 'Replace', exact: true }).click()
  await open('Risk')
  await page.getByLabel('What “bad” is now called').selectOption('lost')
  await page.getByRole('button', { name: 'Keep the settings under the new names' }).click()

  await page.getByRole('tab', { name: 'Many cases' }).click()
  await page.getByRole('button', { name: 'Import a table…' }).click()
  await dialog.locator('input[type=file]').setInputFiles(app.write('new.csv', 'loan use,size\nhome,1\nhome,2\n'))
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByRole('button', { name: 'Match to “loan use”' }).click()
  await expect(page.getByTestId('answer')).toContainText('good')

  await open('Loan')
  await expect(page.getByTestId('answer')).toContainText('Refuse')
  for (let edits = 0; edits < 4; edits++) await app.menu('undo')
  await open('Loan')
  await expect(page.getByTestId('answer')).toContainText('Lend')
})
