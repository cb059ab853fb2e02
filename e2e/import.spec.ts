import type { Page } from '@playwright/test'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import writeWorkbook from 'write-excel-file/node'
import { expect, test, type App } from './app'

const BIDS = 'region,cost,result\nNorth,10,won\nSouth,12,lost\nNorth,11,won\nEast,15,lost\n'

async function startImport(app: App, path: string) {
  await app.menu('newProject')
  await expect(app.page.getByRole('navigation')).toBeVisible()
  await app.menu('importData')
  const dialog = app.page.getByRole('dialog')
  await dialog.locator('input[type=file]').setInputFiles(path)
  return dialog
}

const drop = (page: Page, name: string, text: string) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([file.text], file.name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    { name, text },
  )

const confirm = (page: Page) => page.getByRole('button', { name: 'Import', exact: true }).click()

test('a GB18030 file is refused until its encoding is chosen, and is there after a restart', async ({ app }) => {
  // 城市 and 北京 in GB18030.
  const [city, beijing] = [Buffer.from('b3c7cad0', 'hex'), Buffer.from('b1b1bea9', 'hex')]
  const bytes = Buffer.concat([
    city,
    Buffer.from(',cost,result\n'),
    beijing,
    Buffer.from(',007.5,won\nLima,80,lost\nTotal,87.5,\n'),
  ])
  const dialog = await startImport(app, app.write('bids.csv', bytes))
  await expect(dialog.getByRole('alert')).toContainText('Choose the encoding')
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled()

  await dialog.getByLabel('Encoding').selectOption('gb18030')
  await expect(dialog).toContainText('Line 4 (“Total, 87.5”) looks like totals')
  await confirm(app.page)
  await expect(app.page.getByTestId('answer')).toContainText('2 rows and 3 columns')

  const page = await app.restart()
  await page.getByRole('button', { name: 'bids', exact: true }).click()
  await expect(page.getByRole('main')).toContainText(/北京.*007\.5.*won.*Lima.*80.*lost/)
})

test('another sheet is chosen when the first is refused, and its codes become categories', async ({ app }) => {
  const bids = Array.from({ length: 1000 }, (_, row) => [`B-${row}`, 101 + (row % 3), row % 2 ? 'won' : 'lost'])
  const workbook = writeWorkbook([
    { sheet: 'Blank', data: [['year', 'rate']] },
    { sheet: 'Bids', data: [['bid', 'region', 'result'], ...bids] },
  ])
  const parts = unzipSync(await workbook.toBuffer())
  parts['xl/workbook.xml'] = strToU8(strFromU8(parts['xl/workbook.xml']).replace('name="Blank"', '$& state="hidden"'))
  const dialog = await startImport(app, app.write('bids.xlsx', Buffer.from(zipSync(parts))))
  await dialog.getByLabel('Sheet').selectOption({ label: 'Blank (hidden)' })
  await expect(dialog.getByRole('alert')).toContainText('no rows')
  await dialog.getByLabel('Sheet').selectOption('Bids')
  await expect(dialog.getByRole('columnheader').first()).toContainText('Left out of models')
  await dialog.getByRole('button', { name: 'Treat as categories' }).click()
  await expect(dialog.getByLabel('Kind of region')).toHaveValue('category')
  await confirm(app.page)
  await expect(app.page.getByTestId('answer')).toContainText('1,000 rows and 3 columns')
})

test('the separator, header row and decimal mark are overruled, and cancelling changes nothing', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Import a table…' }).click()
  const dialog = page.getByRole('dialog')
  await dialog
    .locator('input[type=file]')
    .setInputFiles(app.write('a.csv', 'Bids\ncost;result\n1,5;won\n2,5;lost\n3,5;won\n'))
  await expect(dialog).toContainText('Line 1, left out: Bids')
  await dialog.getByLabel('Header row').selectOption('1')
  await expect(dialog.getByRole('alert')).toContainText('Line 2 has 2 cells')
  await dialog.getByLabel('Header row').selectOption('2')
  await dialog.getByLabel('Kind of cost').selectOption('number')
  await dialog.getByLabel('Decimal mark').selectOption('.')
  await expect(dialog).toContainText('3 cells are not numbers')
  await dialog.getByLabel('Separator').selectOption('|')
  await expect(dialog).toContainText('3 rows and 1 column.')
  await dialog.getByRole('button', { name: 'Cancel' }).last().click()
  await expect(page.getByRole('button', { name: 'Import a table…' })).toBeVisible()
})

test('a table dropped on the welcome screen becomes a classifier, and is replaced in one step', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  await expect(page.getByRole('button', { name: 'Import a table…' })).toBeVisible()
  await drop(page, 'model.txt', '{\n"trees": [],\n"name": "a"\n}')
  await expect(dialog.getByRole('alert')).toContainText('not a table')
  await drop(page, 'bids.csv', BIDS)
  await dialog.getByLabel('Kind of cost').selectOption('category')
  await confirm(page)
  await page.getByRole('main').getByRole('button', { name: 'result', exact: true }).click()

  await page.getByRole('navigation').getByRole('button', { name: 'bids', exact: true }).click()
  await app.menu('replaceData')
  await expect(dialog).toBeVisible()
  await drop(page, 'may.csv', 'Cost,rival,result\n10,a,won\n12,b,won\n11,a,won\n15,b,lost\n15,a,void\n')
  await expect(dialog.getByLabel('Kind of Cost')).toHaveValue('category')
  const changes = /4 before, 5 now.*gone: “region”.*New columns: “rival”.*“void”.*“lost” from 50(\.0)?% to 20(\.0)?%/
  await expect(dialog).toContainText(changes)
  await dialog.getByRole('button', { name: 'Replace', exact: true }).click()
  await expect(page.locator('.toasts')).toContainText('4 before, 5 now')
  await expect(page.getByTestId('answer')).toContainText('5 rows')
  await app.menu('undo')
  await expect(page.getByTestId('answer')).toContainText('4 rows')
})

test('the preview names the cells whose unit is in doubt', async ({ app }) => {
  const table = 'cost,size,staff,result\n100 USD,1.61 m,900,won\n12000 JPY,1.7 m,1.200,lost\n120 USD,1.8 m,950,won\n'
  const dialog = await startImport(app, app.write('bids.csv', table))
  await expect(dialog).toContainText('“cost” is in USD, so 12000 JPY (data row 2) counts as missing')
  await expect(dialog).toContainText('the m of 1.61 m (data row 1) was read as metres')
  await expect(dialog).toContainText('1.200 (data row 2) can be read in two ways')
})

test('cells are pasted, and typed', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  await page.getByRole('button', { name: 'Import a table…' }).click()
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('cost\tresult\r\n1,200\twon\r\n900\tlost\r\n'))
  await page.keyboard.press('ControlOrMeta+V')
  await expect(dialog.getByRole('cell')).toHaveText(['1,200', 'won', '900', 'lost'])
  await confirm(page)
  await expect(dialog).toBeHidden()

  await app.menu('importData')
  await dialog.getByRole('button', { name: 'Type a table' }).click()
  await expect(dialog.getByLabel('Name of column 1')).toBeFocused()
  for (const [first, second] of [
    ['size', 'sold'],
    ['5" wide', 'yes'],
    ['a, b', 'no'],
  ]) {
    await page.keyboard.type(first)
    await page.keyboard.press('Tab')
    await page.keyboard.type(second)
    await page.keyboard.press('Enter')
  }
  await page.keyboard.press('Escape')
  await app.menu('importData')
  await dialog.getByRole('button', { name: 'Type a table' }).click()
  await dialog.getByRole('button', { name: 'Continue' }).click()
  await expect(dialog.getByRole('cell')).toHaveText(['5" wide', 'yes', 'a, b', 'no'])
  await confirm(page)
  await expect(page.getByTestId('answer')).toContainText('2 rows and 2 columns')
})

test('a long reading is cancelled, and nothing can be imported from it', async ({ app }) => {
  const dialog = await startImport(app, app.write('long.csv', `cost,result\n${'1.5,won\n'.repeat(6_000_000)}`))
  await dialog.getByRole('status').getByRole('button', { name: 'Cancel' }).click()
  await expect(dialog.getByRole('status')).toBeHidden()
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(app.page.getByRole('button', { name: 'long', exact: true })).toBeHidden()
})
