import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { xlsx } from '../src/shared/workbook/books.fixtures'
import { expect, test } from './app'

const FIRST = xlsx({
  M: { A1: 'Price', B1: 10, A2: 'Volume', B2: 50, A4: 'Profit', B4: { formula: '=B1*B2', stored: 500 } },
})
const WITH_ROW = xlsx({
  M: {
    A1: 'Price',
    B1: 12,
    A2: 'Rent',
    B2: 30,
    A3: 'Volume',
    B3: 50,
    A5: 'Profit',
    B5: { formula: '=B1*B3-B2', stored: 570 },
  },
})

test('a workbook’s original is followed only once it is picked, and a moved cell is asked about', async ({ app }) => {
  const book = app.write('shop.xlsx', FIRST)
  const branches = [{ name: 'Big', variables: { volume: 100 } }, { name: 'Small' }]
  const model = {
    branchwise: 1,
    variables: { price: { label: 'Price' }, volume: { label: 'Volume' }, profit: { label: 'Profit' } },
    workbooks: { shop: { file: 'shop.xlsx', inputs: { price: 'M!B1', volume: 'M!B2' }, outputs: { profit: 'M!B4' } } },
    trees: [{ name: 'Shop', payoff: 'profit', root: { type: 'decision', branches } }],
  }
  const page = await app.open(app.write('shop.json', JSON.stringify(model)))
  const [answer, banner, dialog] = [page.getByTestId('answer'), page.getByTestId('original'), page.getByRole('dialog')]
  const focus = () => page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(answer).toContainText('1,000')

  await app.answerFileDialogs(book)
  await app.menu('reloadWorkbook')
  await expect(dialog).toContainText('No linked cell has another value.')
  await dialog.getByRole('button', { name: 'Reload', exact: true }).click()
  await expect(page.getByText('Reloaded shop.xlsx')).toBeVisible()

  await app.menu('versions')
  await dialog.getByRole('textbox').fill('Before')
  await page.keyboard.press('Enter')
  await dialog.getByRole('button', { name: 'Before' }).click()
  await expect(page.getByTestId('version-answer')).toContainText(/^No/)
  await dialog.getByRole('button', { name: 'Close', exact: true }).click()

  app.write('shop.xlsx', WITH_ROW)
  await focus()
  await banner.getByRole('button', { name: 'See what moves…' }).click()
  await expect(dialog).toContainText('M!B2 stood beside “Volume”, and now stands beside “Rent”.')
  await expect(dialog.getByRole('textbox', { name: 'Volume' })).toHaveValue('M!B3')
  await expect(dialog.getByRole('group', { name: 'Shop' })).toContainText(/1,000.*1,170/)
  await expect(dialog.getByRole('row', { name: 'Profit 500 570' })).toBeVisible()
  await dialog.getByRole('button', { name: 'Reload', exact: true }).click()
  await expect(answer).toContainText('1,170')
  await expect(banner).toHaveCount(0)
  await app.menu('undo')
  await expect(answer).toContainText('1,000')
  await expect(banner).toContainText('shop.xlsx has changed')
  expect(readFileSync(book).equals(WITH_ROW)).toBe(true)

  const copy = join(app.folder, 'copy.bwise')
  await app.answerFileDialogs(copy)
  await app.menu('shareCopy')
  await expect(page.getByText('The whole of shop.xlsx goes along')).toBeVisible()
  expect(readFileSync(copy).includes(app.folder)).toBe(false)

  rmSync(book)
  await focus()
  await expect(banner.getByRole('button', { name: 'Reload from…' })).toBeVisible()
})

test('a workbook that was chosen in the window is checked when its project opens again', async ({ app }) => {
  await app.page.getByRole('button', { name: 'Choose a workbook' }).click()
  await app.page
    .locator('input[type=file]')
    .setInputFiles(app.write('coffee.xlsx', readFileSync('examples/en/coffee.xlsx')))
  await expect(app.page.getByRole('grid')).toBeVisible()
  app.write('coffee.xlsx', FIRST)
  const page = await app.restart()
  await expect(page.getByTestId('original')).toContainText('coffee.xlsx has changed')
})
