import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test, type App } from './app'

async function openReport(app: App, path: string) {
  await app.answerFileDialogs(path)
  await app.menu('open')
  await expect(app.page.getByTestId('answer')).toContainText(/Choose|Fix/)
  await app.menu('report')
  return app.page.getByRole('dialog')
}

test('the report gives the textbook’s answer, drops a section, and saves as a PDF', async ({ app }) => {
  const report = await openReport(app, resolve('examples/en/plant.json'))
  await expect(report.getByRole('table', { name: 'The alternatives compared' }).getByRole('row')).toContainText([
    'Expected value',
    /359\.5.*Best/,
    /340.*19\.5/,
    /230.*129\.5/,
  ])
  await expect(report.getByRole('table', { name: 'Branches' })).toContainText('95 a year × 7 years')
  await expect(report.getByRole('region', { name: 'The nearest break-even point' })).toContainText('wins once')
  await expect(report.getByRole('checkbox', { name: /Scenarios|evidence/ })).toHaveCount(0)

  const risk = report.getByRole('heading', { name: 'Risk', exact: true })
  await expect(risk).toBeVisible()
  await report.getByRole('region', { name: 'Sections' }).getByText('Risk', { exact: true }).click()
  await expect(risk).toBeHidden()

  const path = join(app.folder, 'plant.pdf')
  await app.answerFileDialogs(path)
  await report.getByRole('button', { name: /PDF/ }).click()
  await expect.poll(() => existsSync(path) && readFileSync(path, 'latin1'), { timeout: 30_000 }).toContain('%%EOF')
  expect(readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)?.length).toBeGreaterThan(1)
})

test('a linked tree’s report shows its evidence, and never speaks of the screen', async ({ app }) => {
  const report = await openReport(app, resolve('examples/en/projects.json'))
  const paper = report.locator('.paper')
  await expect(paper).toContainText('learned from 320 cases')
  await expect(paper).toContainText('Budget = 780')
  await expect(paper.locator('[data-section=stability] .answer')).toContainText('90% interval', { timeout: 30_000 })
  await expect(report.getByRole('status')).toHaveCount(0, { timeout: 30_000 })
  await expect(paper.getByRole('alert')).toHaveCount(0)
  expect(await paper.innerText()).not.toMatch(/\b(click|drag|select|tab)\b/i)
})

test('a tree with an error gets its problem named, and no report', async ({ app }) => {
  const branches = [0.5, 0.4].map((p) => ({ name: String(p), p, payoff: 1 }))
  const model = { branchwise: 1, trees: [{ root: { type: 'chance', branches } }] }
  const report = await openReport(app, app.write('model.json', JSON.stringify(model)))
  await expect(report).toContainText('add up to 0.9')
  await expect(report.getByRole('button', { name: /PDF/ })).toHaveCount(0)
})

test('the capital budget example opens on its portfolio, which has a report and a workbook', async ({ app }) => {
  const page = await app.open(resolve('examples/en/capital.json'))
  await expect(page.getByTestId('answer')).toContainText('$277m', { timeout: 30_000 })
  const path = join(app.folder, 'capital.xlsx')
  await app.answerFileDialogs(path)
  await app.menu('exportWorkbook')
  await expect.poll(() => existsSync(path) && readFileSync(path, 'latin1'), { timeout: 30_000 }).toMatch(/^PK/)

  await app.menu('report')
  const report = page.getByRole('dialog')
  const risk = report.getByRole('region', { name: 'Risk of the total' })
  await expect(risk).toContainText('The event “Demand” is shared by', { timeout: 30_000 })
  await expect(report.getByRole('table', { name: 'What to fund' }).getByRole('row').last()).toHaveText(
    /^Total277320220/,
  )
})

test('a report keeps the user’s title, logo, page, order, comments and charts', async ({ app }) => {
  const page = await app.open(resolve('examples/en/plant.json'))
  await page.getByRole('tab', { name: 'Sensitivity' }).click()
  await page.getByRole('radio', { name: 'Two-way' }).click()
  await page.getByRole('button', { name: 'Add to report' }).click()
  await expect(page.getByRole('button', { name: 'In the report' })).toBeVisible()

  await app.menu('report')
  const report = page.getByRole('dialog')
  const headings = report.locator('.report-section > h2')
  await expect(report.getByRole('region', { name: /^Two-way: / }).getByRole('img', { name: /^Map/ })).toBeVisible()
  await expect(headings.last()).toHaveText('Where the figures come from')
  await report.getByText('Title and page').click()
  await report.getByLabel('Title', { exact: true }).fill('<b>Plant</b> & co')
  await report.getByLabel('Author').fill('Finance')
  await report.getByLabel('Page size').selectOption('Letter')
  await report.getByLabel('Orientation').selectOption('landscape')
  const logo = report.locator('input[type=file]')
  await logo.setInputFiles(app.write('notes.png', 'no picture'))
  await expect(report.getByRole('alert')).toContainText('“notes.png” is not a PNG or JPEG')
  await logo.setInputFiles(
    app.write('logo.png', await page.screenshot({ clip: { x: 0, y: 0, width: 900, height: 100 } })),
  )
  await expect(report.getByRole('img', { name: 'Logo' })).toHaveJSProperty('naturalWidth', 720)

  const handle = (name: string) => report.getByRole('button', { name: `Move “${name}”` })
  await handle('Recommendation').focus()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('ArrowDown')
  await expect(headings.nth(2)).toHaveText('Recommendation')
  await app.menu('undo')
  await expect(headings.nth(1)).toHaveText('Recommendation')
  await handle('Risk').dragTo(handle('The decision tree'))
  await expect(headings.first()).toHaveText('Risk')
  await report.getByRole('button', { name: 'Comment on “Risk”' }).click()
  await page.keyboard.type('The bank wants P10.')

  const path = join(app.folder, 'mine.pdf')
  await app.answerFileDialogs(path)
  await report.getByRole('button', { name: /PDF/ }).click()
  // Letter is 11 by 8.5 inches, at 72 points each.
  await expect
    .poll(() => existsSync(path) && readFileSync(path, 'latin1'), { timeout: 30_000 })
    .toContain('/MediaBox [0 0 792 612]')
  // The word that it is saved is not hidden behind the preview.
  await page.getByRole('button', { name: 'Dismiss' }).click()

  await report.getByRole('button', { name: 'Close' }).click()
  await app.menu('report')
  await expect(report.getByRole('heading', { level: 1 })).toHaveText('<b>Plant</b> & co')
  await expect(report.getByRole('region', { name: 'Risk', exact: true }).getByRole('textbox')).toHaveValue(
    'The bank wants P10.',
  )
})
