import writeWorkbook from 'write-excel-file/node'
import { expect, test, type App } from './app'

async function startImport(app: App, path: string) {
  await app.menu('newProject')
  await app.menu('importData')
  const dialog = app.page.getByRole('dialog')
  await dialog.locator('input[type=file]').setInputFiles(path)
  return dialog
}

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
  await expect(dialog.getByRole('alert')).toContainText('encoding')
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled()

  await dialog.getByLabel('Encoding').selectOption('gb18030')
  await expect(dialog).toContainText('Line 4 (“Total, 87.5”) looks like totals')
  await dialog.getByRole('button', { name: 'Import' }).click()
  await expect(app.page.getByTestId('answer')).toHaveText('2 rows and 3 columns.')

  const page = await app.restart()
  await page.getByRole('button', { name: 'bids', exact: true }).click()
  await expect(page.getByRole('table', { name: 'bids' }).getByRole('cell')).toHaveText([
    '北京',
    '007.5',
    'won',
    'Lima',
    '80',
    'lost',
  ])
})

test('a sheet of a large workbook is chosen, imported and paged through', async ({ app }) => {
  const bids = Array.from({ length: 10_000 }, (_, row) => [row + 0.5, row % 2 ? 'won' : 'lost'])
  const workbook = writeWorkbook([
    {
      sheet: 'Rates',
      data: [
        ['year', 'rate'],
        [2024, 0.05],
      ],
    },
    { sheet: 'Bids', data: [['cost', 'result'], ...bids] },
  ])
  const dialog = await startImport(app, app.write('bids.xlsx', await workbook.toBuffer()))
  await dialog.getByLabel('Sheet').selectOption('Bids')
  await expect(dialog).toContainText('10,000 rows and 2 columns.')
  await dialog.getByRole('button', { name: 'Import' }).click()

  await app.page.getByRole('button', { name: 'Next rows' }).click()
  await expect(app.page.getByRole('table', { name: 'bids' }).getByRole('cell').first()).toHaveText('100.5')
})
