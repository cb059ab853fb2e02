import { expect, test, type App } from './app'
import { treeOn } from './tree-page'

const annuity = (years: number) => (1 - 1.1 ** -years) / 0.1
const fieldOn =
  ({ page }: App) =>
  (name: string) =>
    page.getByRole('textbox', { name, exact: true })

async function open(app: App, model: object) {
  await app.answerFileDialogs(app.write('model.json', JSON.stringify({ branchwise: 1, ...model })))
  await app.menu('open')
  return treeOn(app.page)
}

test('a discounted two-stage investment is built from the keyboard alone', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  async function cashFlow(amount: string, from: string, to: string) {
    await tree.press('Control+Shift+Y')
    for (const [text, key] of [
      [amount, 'Tab'],
      [from, 'Tab'],
      [to, 'Enter'],
    ]) {
      await page.keyboard.type(text)
      await tree.press(key)
    }
  }

  await page.getByRole('button', { name: 'New project' }).waitFor()
  await tree.press('Control+N')
  await expect(page.getByRole('tree')).toBeFocused()
  await tree.press('ArrowRight', 'F2')
  await tree.fill('Plant', 'Wait', '0', 'Pilot', '-140')
  await tree.press('S')
  await tree.fill('Sales', 'Poor', '0.3', '0', 'Good', '#', '0')
  await tree.press('ArrowUp')
  await cashFlow('30', '1', '10')
  await tree.press('ArrowDown')
  await cashFlow('40', '1', '3')
  await tree.press('D')
  await tree.fill('Expand?', 'Stay', '0', 'Expand', '0')
  await tree.press('ArrowUp')
  await cashFlow('40', '4', '10')
  await tree.press('ArrowDown')
  await cashFlow('-200', '3', '3')
  await cashFlow('95', '4', '10')
  await expect(tree.answer).toContainText('359.5')
  await tree.press('Control+Shift+R')
  await page.keyboard.type('10%')
  await tree.press('Enter')

  const good = 40 * annuity(3) + (-200 + 95 * annuity(7)) / 1.1 ** 3
  await expect(tree.answer).toContainText('Choose “Pilot”')
  await expect(app.page.getByTestId('answer-points')).toContainText('choose “Expand')
  await expect(tree.answer).toContainText((-140 + 0.7 * good + 0.3 * 30 * annuity(10)).toFixed(2))
  await tree.press('ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'F6')
  await expect(fieldOn(app)('Branch name')).toBeFocused()
  const years = tree.inspector.getByRole('row')
  await expect(years).toHaveCount(13)
  await expect(years.nth(4)).toHaveText(`3−160−${(160 / 1.331).toFixed(2)}`)
})

test('a formula is completed, its fault is marked, and its variable is created, renamed and deleted', async ({
  app,
}) => {
  const { page } = app
  const field = fieldOn(app)
  const tree = await open(app, {
    variables: { price: 10 },
    trees: [
      {
        root: {
          type: 'decision',
          branches: [
            { name: 'Sell', payoff: 1 },
            { name: 'Keep', payoff: 5 },
          ],
        },
      },
    ],
  })
  await tree.node('Sell').locator('[data-label=payoff]').click()
  await page.keyboard.type('pri')
  await expect(page.getByRole('option', { selected: true })).toContainText('price')
  await tree.press('Tab')
  await page.keyboard.type(' * units')
  const editor = page.locator('.label-editor')
  await expect(editor.locator('mark')).toHaveText('units')
  await editor.getByRole('button', { name: 'Create “units”' }).click()
  await field('Formula of units').fill('12')
  await tree.press('Enter')
  await expect(editor).toContainText('= 120')
  await expect(editor.getByRole('textbox')).toBeFocused()
  await tree.press('Tab')
  await expect(editor.getByRole('textbox')).toHaveValue('Keep')

  await page.getByRole('button', { name: 'Variables' }).click()
  await field('New variable’s name').fill('tax')
  await tree.press('Enter')
  await page.keyboard.type('price / 4')
  await expect(page.getByRole('row').last()).toContainText('2.5')
  await field('Name of price').fill('units')
  await tree.press('Enter')
  await expect(page.getByRole('alert')).toContainText('already')
  await field('Name of price').fill('fee')
  await tree.press('Enter')
  await expect(field('Formula of tax')).toHaveValue('fee / 4')
  await page.getByRole('button', { name: 'Delete tax' }).click()
  await expect(page.getByRole('row')).toHaveCount(3)
  await page.getByRole('button', { name: 'Sell' }).first().click()
  await expect(field('Payoff')).toHaveValue('fee * units')
  await expect(tree.answer).toContainText('120')

  await field('Payoff').fill('fee * 15')
  await tree.press('Control+Shift+N')
  await expect(field('Name')).toHaveValue('sell_payoff')
  await page.keyboard.type('tonnes')
  await tree.press('Enter')
  await expect(field('Payoff')).toHaveValue('fee * tonnes')

  await page.getByRole('button', { name: 'Variables' }).click()
  await field('Label of fee').fill('Selling price')
  await field('New variable’s name').evaluate((input) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'Input\tUnit\tBase\r\nSelling price\t$/t\t14\r\nPlant size\t\tLarge\r\n')
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(field('Unit of fee')).toHaveValue('$/t')
  await expect(field('Formula of plant_size')).toHaveValue('"Large"')
  await app.menu('undo')
  await expect(field('Formula of fee')).toHaveValue('10')
})

test('a reuse takes a delay, a local variable and a note, and becomes a copy', async ({ app }) => {
  const { page } = app
  const field = fieldOn(app)
  const build = { id: 'build', type: 'decision', name: 'Build', branches: [{ name: 'Go', payoff: 'gain' }] }
  const branches = [
    { name: 'Now', node: build },
    { name: 'Later', node: { reuse: 'build' } },
  ]
  const tree = await open(app, {
    variables: { gain: 100 },
    trees: [{ discountRate: 0.1, root: { type: 'decision', branches } }],
  })
  await tree.select('Later')
  await page.getByRole('button', { name: 'Add: Delay' }).click()
  await page.keyboard.type('2')
  await page.getByRole('button', { name: 'Add: Variable' }).click()
  await page.getByRole('menuitem', { name: /one value from here on/ }).click()
  await page.getByPlaceholder(/variable/i).waitFor()
  await page.keyboard.type('gain\ngain * 2.42')
  await expect(tree.answer).toContainText(/Later.*200/)
  await page.getByRole('button', { name: 'Add: Note' }).first().click()
  await page.keyboard.type('From the survey')
  await field('Name of gain').fill('profit')
  await page.getByRole('button', { name: 'Go to Now › Build' }).click()
  await expect(field('Branch name')).toHaveValue('Now')
  await tree.select('Later')
  await expect(field('Formula of profit')).toHaveValue('profit * 2.42')
  await expect(field('Note on the branch')).toHaveValue('From the survey')
  await page.getByRole('button', { name: 'Make a copy' }).click()
  await expect(field('Node name')).toHaveValue('Build')
  await expect(tree.answer).toContainText(/Later.*200/)
})

test('unequal lives get annual values, in the tree’s own money and rule', async ({ app }) => {
  const { page } = app
  const lasting = (amount: number, to: number) => ({ cashflows: [{ amount, from: 1, to }] })
  const states = [
    { name: 'High', p: 0.5, ...lasting(70, 8) },
    { name: 'Low', p: 0.5, ...lasting(10, 8) },
  ]
  const branches = [
    { name: 'Short', payoff: -100, ...lasting(60, 3) },
    { name: 'Long', payoff: -150, node: { type: 'chance', branches: states } },
  ]
  const tree = await open(app, { trees: [{ discountRate: 0.1, root: { type: 'decision', branches } }] })
  await fieldOn(app)('Currency').fill('$')
  await page.getByLabel('Amounts are in').selectOption('thousand')
  await page.getByLabel('Decimals').selectOption('1')
  await expect(tree.answer).toContainText(`“Long”, for an expected value of $${(40 * annuity(8) - 150).toFixed(1)}k`)
  const lives = page.getByTestId('lives')
  await lives.getByText(/different lives.*Short/).click()
  await expect(lives.getByRole('row').nth(1)).toContainText(`$${(60 - 100 / annuity(3)).toFixed(1)}k`)
  await expect(lives.getByRole('row').nth(2)).toContainText(`$${(40 - 150 / annuity(8)).toFixed(1)}k`)
  await page.getByLabel('Rule').selectOption('pessimistic')
  await expect(tree.answer).toContainText('“Short”, for a worst case')
  await tree.select('Short')
  await fieldOn(app)('Payoff').fill('($0.12m)')
  await expect(tree.inspector).toContainText('= −120')
  await expect(tree.answer).toContainText(`$${(60 * annuity(3) - 120).toFixed(1)}k`)
  await fieldOn(app)('Payoff').fill('€120k')
  await expect(tree.inspector).toContainText('another currency')
})

test('a forecast pasted from Excel gives cash by year, IRR and payback', async ({ app }) => {
  const { page } = app
  const branches = [{ name: 'Build' }, { name: 'Wait' }]
  const tree = await open(app, { trees: [{ discountRate: '5%', root: { type: 'decision', branches } }] })
  await page.getByRole('treeitem', { name: /^Build/ }).waitFor()
  await expect(page.getByRole('tab', { name: 'Cash' })).toHaveCount(0)
  await tree.press('ArrowRight', 'ArrowRight', 'Control+Shift+Y')
  const pasteAmount = (block) =>
    page.getByLabel('Cash flow each year').evaluate((field, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    }, block)
  await pasteAmount('1\t2\n'.repeat(1300))
  await expect(page.getByRole('alert')).toContainText('Nothing was pasted: this grid takes at most 2,500 cells.')
  await pasteAmount('\t2027\t2028\t2029\r\nPlant\t(1,000)\t-\t-\r\nSales\t\t550\t600\r\n')
  await page.getByLabel('Sales: 2029').fill('605')
  await page.getByRole('button', { name: 'Done' }).click()
  // 550 / 1.05 + 605 / 1.05² − 1000, and 550 / 1.1 + 605 / 1.1² = 1000.
  await expect(tree.answer).toContainText('72.56')
  await page.getByRole('tab', { name: 'Cash' }).click()
  await expect(page.getByText(/needs up to 1,000 of funding.*pays back in 2029/)).toBeVisible()
  await expect(page.getByRole('cell', { name: '10%' })).toBeVisible()
})
