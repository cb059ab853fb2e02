import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import readWorkbook from 'read-excel-file/node'
import writeWorkbook from 'write-excel-file/node'
import { expect, test, type App } from './app'
import { treeOn } from './tree-page'

// Whole jobs, from an empty window to the file that is sent on. All the figures are made up.

type Rows = (string | number | null)[][]

const repeat = (count: number, rowAt: (nth: number) => Rows[number]): Rows =>
  Array.from({ length: count }, (_, nth) => rowAt(nth))

const button = ({ page }: App, name: string | RegExp) => page.getByRole('button', { name, exact: true })

async function chooseWorkbook(app: App, name: string, rows: Rows) {
  const path = app.write(name, await writeWorkbook(rows).toBuffer())
  await app.page.locator('input[type=file]').setInputFiles(path)
}

async function save(app: App, action: string | RegExp, name: string) {
  const path = join(app.folder, name)
  await app.answerFileDialogs(path)
  await button(app, action).click()
  await expect.poll(() => existsSync(path), { timeout: 30_000 }).toBe(true)
  return path
}

test('a five-year plant expansion is valued with a market survey, and its prior is varied', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  await button(app, 'New project').click()
  await page.getByLabel('Discount rate').fill('10%')
  await tree.nodes.nth(1).locator('[data-label=branch]').click()
  await tree.fill('Expand', '-500', 'Stay', '0')
  await tree.select('Expand')
  await tree.inspector.getByRole('radio', { name: 'State' }).click()
  await tree.fill('Demand', 'High', '60%', '0', 'Low', '40%', '0')
  for (const [state, amount] of Object.entries({ High: '220', Low: '60' })) {
    await tree.select(state)
    await button(app, 'Add: Cash flow').click()
    await page.getByLabel('Cash flow each year').fill(amount)
    await page.getByLabel('To year').fill('5')
  }
  const [high, low] = [220, 60].map((amount) => (amount * (1 - 1.1 ** -5)) / 0.1 - 500)
  await expect(tree.answer).toContainText((0.6 * high + 0.4 * low).toFixed(2))

  await tree.select('Expand')
  await button(app, 'Add a test or survey…').click()
  await page.getByLabel('Cost', { exact: true }).fill('20')
  await page.getByLabel('Chance of “Says High” if “High”').fill('90%')
  await page.getByLabel('Chance of “Says Low” if “High”').fill('10%')
  await tree.press('Escape')
  await button(app, 'Add a test or survey…').click()
  await button(app, 'Add to the tree').click()
  // Expand only after “Says High”, which comes 9 times in 10 if demand is high and 2 in 10 if it is low.
  const surveyed = (prior: number) => (0.9 * prior * high + 0.2 * (1 - prior) * low - 20).toFixed(2)
  await expect(tree.answer).toContainText(`expected value of ${surveyed(0.6)}`)
  await expect(page.getByTestId('lives')).toBeHidden()

  await page.getByRole('tab', { name: 'Sensitivity' }).click()
  await page.getByText(/^The figures/).click()
  await expect(page.getByRole('row', { name: /^prior_high/ })).toContainText(surveyed(0.48) + surveyed(0.72))
  await expect(page.getByRole('rowheader', { name: 'The payoff of “Expand”', exact: true })).toBeVisible()
  await expect(page.getByText(/The tree is invalid/)).toHaveCount(0)
})

test('credit is screened from an untidy workbook with unequal losses, and applicants are scored', async ({ app }) => {
  const { page } = app
  const loans = [
    ...repeat(60, (nth) => [nth % 3 ? 'own ' : 'Own', 'Repaid']),
    ...repeat(20, (nth) => ['Rent', nth % 2 ? 'REPAID' : 'Repaid']),
    ...repeat(5, () => ['OWN', 'Default']),
    ...repeat(15, () => ['rent', 'default']),
  ].map((row, nth) => [`L-${nth}`, nth % 10 ? 30 + (nth % 7) * 5.5 : 'n/a', ...row])
  await button(app, /^Import a table/).click()
  await chooseWorkbook(app, 'loans.xlsx', [
    ['Retail loans'],
    [],
    ['Loan', 'Income', 'Housing', 'Outcome'],
    [null, '(thousands)'],
    ...loans,
    ['Total', loans.reduce((total, [, income]) => total + (Number(income) || 0), 0)],
  ])
  await expect(page.getByRole('dialog')).toContainText('100 rows and 4 columns')
  await button(app, 'Import').click()
  await button(app, 'Outcome').click()

  await page.getByRole('tab', { name: 'Decision' }).click()
  await button(app, 'Add a loss table').click()
  const cells = page.getByRole('table', { name: 'Loss table' }).getByRole('textbox')
  for (const [nth, text] of ['Approve', '0', '5000', 'Decline', '800', '0'].entries()) await cells.nth(nth).fill(text)
  await expect(page.getByTestId('answer')).toContainText(
    /^Nothing is known .* “Decline”, with an expected loss of 640\./,
  )

  await page.getByRole('tab', { name: 'Many cases' }).click()
  await button(app, 'Import a table…').click()
  await chooseWorkbook(app, 'applicants.xlsx', [
    ['Applicant', 'INCOME', 'housing'],
    ['Ann', 'n/a', 'OWN'],
    ['Bo', 'n/a', 'Rent'],
  ])
  await button(app, 'Import').click()
  await expect(page.getByTestId('answer')).toContainText('Of 2 cases')
  const [{ data }] = await readWorkbook(await save(app, 'Excel', 'scored.xlsx'))
  /** From the counts of one kind of housing, each with 1 added. */
  function figures(repaid: number, defaulted: number) {
    const odds = ((0.2 * (defaulted + 1)) / 22 / (0.8 * (repaid + 1))) * 82
    const bad = odds / (1 + odds)
    return [1 - bad, bad, 5000 * bad, 800 * (1 - bad)].map((value) => expect.closeTo(value, 9))
  }
  expect(data.slice(1).map((row) => [row[0], ...row.slice(3, 9)])).toEqual([
    ['Ann', 'Repaid', 'Approve', ...figures(60, 5)],
    ['Bo', 'Repaid', 'Decline', ...figures(20, 15)],
  ])
})

test.describe(() => {
  test.use({ language: 'zh-CN', theme: 'dark', size: { width: 1024, height: 700 } })

  test('fifty projects are ranked through a linked tree, and the ranking is sent as a PDF', async ({ app }) => {
    const { page } = app
    const tree = treeOn(page)
    await button(app, /^导入表格/).click()
    await chooseWorkbook(app, '历史.xlsx', [
      ['技术', '结果'],
      ...repeat(40, (nth) => ['成熟', nth < 30 ? '成功' : '失败']),
      ...repeat(40, (nth) => ['全新', nth < 10 ? '成功' : '失败']),
    ])
    await button(app, '导入').click()
    await button(app, '结果').click()
    await button(app, '用于决策树').click()
    for (const [branch, payoff, variable, value] of [
      ['做', '-投资', '投资', '100'],
      ['成功', '收益', '收益', '300'],
    ]) {
      await tree.select(branch)
      await tree.inspector.getByLabel('损益值', { exact: true }).fill(payoff)
      await button(app, `创建“${variable}”`).click()
      await page.getByRole('dialog').getByLabel(`${variable}的公式`).fill(value)
      await button(app, '完成').click()
    }

    await page.getByRole('tab', { name: '候选项目' }).click()
    await page.getByRole('main').getByRole('button', { name: /^导入/ }).click()
    await chooseWorkbook(app, '候选.xlsx', [
      ['名称', '技术', '投资', '收益'],
      ...repeat(50, (nth) => [`项目${nth + 1}`, nth % 2 ? '全新' : '成熟', 101 + nth, 205 + 5 * nth]),
    ])
    await button(app, '导入').click()
    // Proven technology succeeds with a chance of 31/42, and always pays. At 11/42, new technology never does.
    const lead = new RegExp(`项目49.*${((31 / 42) * 445 - 149).toFixed(2)}.*25.*25`)
    await expect(tree.answer).toContainText(lead)

    await button(app, '报告').click()
    const first = page.locator('.report-section').first()
    await expect(first.locator('.answer')).toContainText(lead)
    await expect(first.getByRole('row')).toHaveCount(51)
    await expect(first.getByRole('row').nth(25)).toContainText(`项目1做${((31 / 42) * 205 - 101).toFixed(2)}`)
    // The nearest miss heads those turned down.
    await expect(first.getByRole('row').nth(26)).toContainText(`项目50不做0${(150 - (11 / 42) * 450).toFixed(2)}`)
    expect(readFileSync(await save(app, /.*PDF.*/, '排名.pdf'), 'latin1')).toContain('%%EOF')
    await tree.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  })
})
