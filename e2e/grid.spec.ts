import { readFileSync } from 'node:fs'
import { expect, test, type App } from './app'

const BIDS = [
  ['NA', 100, 'won'],
  ['EU', 9, 'lost'],
  ['NA', 'about 5', 'won'],
  ['Asia', 20, 'lost'],
  ['EU', null, 'won'],
]

async function open(app: App, columns = ['region', 'cost', 'result'], rows: unknown[][] = BIDS) {
  const classifiers = { odds: { dataset: 'bids', target: columns.at(-1) } }
  const model = { branchwise: 1, datasets: { bids: { columns, rows } }, classifiers }
  const page = await app.open(app.write('bids.json', JSON.stringify(model)))
  await page.getByRole('button', { name: 'bids', exact: true }).click()
  return page
}

const column = (app: App, nth: number) => app.page.locator(`[role=gridcell][aria-colindex="${nth + 2}"]`)

test('a column is dragged wider, and fitted to its text', async ({ app }) => {
  const page = await open(app, undefined, [['The whole of the north and the islands beyond it', 1, 'won'], ...BIDS])
  const cell = column(app, 0).first()
  await expect(cell).toContainText('islands')
  const edge = page.getByTitle(/resize the column/).first()
  const { x, y, width } = (await cell.boundingBox())!
  await edge.hover()
  await page.mouse.down()
  await page.mouse.move(x + width + 47, y)
  await page.mouse.up()
  await expect.poll(async () => (await column(app, 1).first().boundingBox())!.x).toBeCloseTo(x + width + 50, -1)

  const isCut = () => cell.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
  expect(await isCut()).toBe(true)
  await edge.dblclick()
  await expect.poll(isCut).toBe(false)
})

test('rows are summarised, sorted and filtered, and a column is redefined', async ({ app }) => {
  const page = await open(app)
  const cost = column(app, 1)
  await cost.first().click()
  await page.getByLabel('Kind').selectOption('number')
  await expect(page.getByRole('columnheader', { name: 'cost' })).toContainText('1 missing · 1 stray')
  await expect(page.locator('[aria-invalid]')).toHaveText('about 5')
  await expect(page.getByRole('region', { name: 'Statistics' })).toContainText('Mean43')
  await page.getByRole('button', { name: 'Sort by cost' }).click()
  await expect(cost).toHaveText(['9', '20', '100', 'about 5', ''])
  await page.getByLabel('At least').fill('10')
  await expect(cost).toHaveText(['20', '100'])
  await page.getByRole('searchbox').fill('asia')
  await expect(page.getByTestId('answer')).toContainText('1 of 5 rows matches.')

  // An edit goes to the row that is shown, not to the first of the data.
  await cost.first().click()
  await page.keyboard.type('21\n')
  await page.getByRole('button', { name: 'Show all rows' }).click()
  await page.getByRole('radio', { name: 'None' }).click()
  await expect(cost).toHaveText(['100', '9', 'about 5', '21', ''])

  await column(app, 0).first().click()
  await page.getByLabel('Treat as missing').fill('NA')
  await expect(page.getByRole('columnheader', { name: 'region' })).toContainText('2 missing')
  await page.getByRole('checkbox', { name: 'EU' }).check()
  await expect(cost).toHaveText(['9', ''])

  await column(app, 2).first().click()
  await page.getByLabel('Name', { exact: true }).fill('COST')
  await expect(page.getByText('Another column is called “cost”.')).toBeVisible()
  await page.getByLabel('Name', { exact: true }).fill('outcome')
  await page.getByRole('button', { name: 'odds', exact: true }).click()
  await expect(page.locator('main option:checked', { hasText: 'outcome' })).toHaveCount(1)
})

test('cells are typed, pasted and deleted with undo, and none is lost on quitting', async ({ app }) => {
  const page = await open(app)
  const cost = column(app, 1)
  await cost.first().click()
  await page.keyboard.type('1\n2\n3\n4')
  await page.getByRole('searchbox').click()
  await expect(cost).toHaveText(['1', '2', '3', '4', ''])

  await cost.nth(2).click()
  await page.keyboard.press('Shift+ArrowDown')
  await page.keyboard.press('ControlOrMeta+C')
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^3\s+4\s+$/)
  await cost.last().click()
  await page.keyboard.press('ControlOrMeta+V')
  await expect(cost).toHaveText(['1', '2', '3', '4', '3', '4'])
  await page.getByRole('button', { name: 'Delete selected rows' }).click()
  await expect(cost).toHaveText(['1', '2', '3', '4'])
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(cost).toHaveCount(6)

  await cost.first().dblclick()
  await page.keyboard.type('0\n')
  await page.getByRole('button', { name: 'Add a row' }).click()
  await expect(cost).toHaveCount(7)
  await page.keyboard.type('Peru')
  await (await app.restart()).getByRole('button', { name: 'bids', exact: true }).click()
  await expect(column(app, 1)).toHaveText(['10', '2', '3', '4', '3', '4', ''])
  await expect(column(app, 0).last()).toHaveText('Peru')
})

test('only the cells in view are drawn, out to the last of 5,000 columns', async ({ app }) => {
  const names = Array.from({ length: 5000 }, (_, at) => `c${at}`)
  const rows = Array.from({ length: 40 }, (_, row) => names.map((_name, at) => (at === 4999 ? `r${row}` : row % 3)))
  const page = await open(app, names, rows)
  await column(app, 0).first().click()
  await page.keyboard.press('ControlOrMeta+End')
  await expect(page.locator('[role=gridcell][data-active]')).toHaveText('r39')
  expect(await page.getByRole('gridcell').count()).toBeLessThan(300)
})

test('typing waits for a new row, and appended rows and their table are guarded', async ({ app }) => {
  const columns = ['region', 'cost']
  const steps = [{ append: 'more' }, { add: 'twice', formula: '2 * cost' }]
  const bids = {
    columns,
    rows: [
      ['Peru', 1],
      ['Chad', 2],
    ],
    steps,
  }
  const datasets = { bids, more: { columns, rows: [['Fiji', 3]] } }
  const page = await app.open(app.write('bids.json', JSON.stringify({ branchwise: 1, datasets })))
  const [cost, twice] = [column(app, 1), column(app, 2)]
  await expect(twice).toHaveText(['2', '4', '6'])
  await page.evaluate(() => navigator.clipboard.writeText('10\n20\n'))
  await cost.first().click()
  await page.keyboard.press('ControlOrMeta+V')
  await expect(twice).toHaveText(['20', '40', '6'])
  await cost.last().click()
  await page.keyboard.type('7')
  await expect(page.getByText('Nothing was changed: appended rows belong to another dataset')).toBeVisible()

  // Jobs are held back, so that every key comes before the row does.
  await page.evaluate(() => {
    const postMessage = Reflect.get(Worker.prototype, 'postMessage')
    const held = new Promise((resolve) => (globalThis.release = resolve))
    Worker.prototype.postMessage = function (...sent) {
      void held.then(() => postMessage.apply(this, sent))
    }
  })
  await page.keyboard.press('ControlOrMeta+Enter')
  await page.keyboard.type('Mali')
  await page.keyboard.press('Tab')
  await page.keyboard.type('4')
  await page.evaluate(() => globalThis.release())
  await expect(column(app, 0)).toHaveText(['Peru', 'Chad', 'Fiji', 'Mali'])
  await page.keyboard.type('5\n')
  await expect(twice).toHaveText(['20', '40', '6', '90'])

  await page.getByRole('navigation').getByRole('button', { name: 'more', exact: true }).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(page.getByText('“more” is read by a step of “bids”')).toBeVisible()
})

test('a filter becomes a step, and edits still reach the right row of the file', async ({ app }) => {
  const rows = BIDS.map(([region], row) => [`00${row}`, region, row + 1, `2024-0${row + 1}-15`])
  const steps = [{ add: 'twice', formula: '2 * cost' }]
  const formats = { cost: { kind: 'number' } }
  const bids = { columns: ['id', 'region', 'cost', 'signed'], formats, rows, steps }
  const page = await app.open(app.write('bids.json', JSON.stringify({ branchwise: 1, datasets: { bids } })))
  await expect(page.getByRole('columnheader', { name: 'signed' })).toContainText('2024-01-152024-05-15')
  await column(app, 3).first().click()
  await page.getByLabel('From', { exact: true }).fill('2024-03')
  await expect(column(app, 0)).toHaveText(['002', '003', '004'])
  await page.getByRole('button', { name: 'Keep these rows' }).click()
  await expect(page.getByTestId('answer')).toContainText('3 rows')
  await page.getByRole('button', { name: 'Steps from region' }).click()
  await page.getByRole('menuitem', { name: 'Drop the column' }).click()

  const [cost, twice] = [column(app, 1), column(app, 3)]
  await expect(cost).toHaveText(['3', '4', '5'])
  await cost.first().click()
  await page.keyboard.type('30\n')
  await expect(twice).toHaveText(['60', '8', '10'])
  await page.getByRole('button', { name: 'Delete selected rows' }).click()
  await expect(twice).toHaveText(['60', '10'])
  await twice.first().click()
  await page.keyboard.type('7')
  await expect(page.getByText('“twice” is made by a step')).toBeVisible()
  await page.getByRole('button', { name: 'Add a row' }).click()
  await expect(page.getByRole('rowheader')).toHaveText(['1', '2', 'Left out'])
  for (const text of ['009', '9', '2025-01-01']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Tab')
  }
  await expect(twice).toHaveText(['60', '10', '18'])

  const saved = app.write('prepared.csv', '')
  await app.answerFileDialogs(saved)
  await page.getByRole('button', { name: 'CSV' }).click()
  await expect
    .poll(() => readFileSync(saved, 'utf8').trim().split(/\r?\n/))
    .toEqual(['id,cost,signed,twice', '002,30,2024-03-15,60', '004,5,2024-05-15,10', '009,9,2025-01-01,18'])

  await cost.first().click()
  await page.keyboard.press('Alt+ArrowRight')
  await expect(cost.first()).toHaveCSS('width', '172px')
  await app.restart()
  await expect(column(app, 0)).toHaveText(['002', '004', '009'])
  await expect(column(app, 1).first()).toHaveCSS('width', '172px')
})
