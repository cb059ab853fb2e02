// The manual's three tutorials, step by step. The specs test them, and docs/images takes their pictures.
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, type App } from './app'
import { treeOn } from './tree-page'

/** Called where the manual has a picture of that name. */
type Capture = (name: string) => Promise<void>

function follow(app: App, tutorial: string) {
  const { page } = app
  const text = readFileSync(`docs/tutorial-${tutorial}.md`, 'utf8').replace(/\s+/g, ' ')
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  return {
    page,
    button,
    tree: treeOn(page),
    dialog: page.getByRole('dialog'),
    tab: (name: string) => page.getByRole('tab', { name, exact: true }).click(),
    open: (name: string) => page.getByRole('navigation').getByRole('button', { name, exact: true }).last().click(),
    /** The tutorial quotes these words, and the window shows them. */
    sees: async (...quotes: string[]) => {
      for (const quote of quotes) {
        expect(text).toContain(quote)
        await expect(page.locator('body')).toContainText(quote, { timeout: 30_000 })
      }
    },
    save: async (action: string, name: string) => {
      const path = join(app.folder, name)
      await app.answerFileDialogs(path)
      await button(action).click()
      await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true)
      return path
    },
  }
}

export async function textbookTree(app: App, capture?: Capture) {
  const { button, tree, tab, sees } = follow(app, 'tree')
  await button('New project').click()
  await tree.nodes.nth(1).locator('[data-label=branch]').click()
  await tree.fill('Big', '-300', 'Small', '-140')
  await button('Add sibling').click()
  await tree.fill('Staged', '-140')
  for (const [alternative, good, poor] of [
    ['Big', '1000', '-200'],
    ['Small', '400', '300'],
    ['Staged', '120', '300'],
  ]) {
    await tree.select(alternative)
    await tree.press('S')
    await tree.fill('Sales', 'Good', '0.7', good, 'Poor', '0.3', poor)
  }
  await tree.select('Good', 2)
  await tree.press('D')
  await tree.fill('Expand?', 'Expand', '465', 'Stay', '280')
  await tree.select('Big')
  await sees('Choose “Staged”, for an expected value of 359.5.', '0.7 × 700 + 0.3 × (−500) = 340')
  await capture?.('plant')

  await tab('Risk')
  await sees('The best choice, “Staged”, never makes a loss, and ends between 160 and 445.')
  await tab('Sensitivity')
  await sees('“Big” wins once the chance of “Good” in Sales passes 72.13% (now 70%).')
  await capture?.('tornado')
  await tab('Information')
  await sees('Knowing how “Sales” turns out before you decide is worth up to 178.5.')
}

/** Returns the path of the deck. */
export async function workbookToDeck(app: App, capture?: Capture) {
  const { page, button, tree, dialog, tab, open, sees, save } = follow(app, 'workbook')
  async function putInTree(input: string, action: string, branches: string[][] = []) {
    await open('coffee')
    await page.getByRole('row', { name: input }).getByRole('button', { name: action }).click()
    for (const [row, cells] of branches.entries())
      for (const [column, heading] of ['Branch', 'Value', 'Probability'].entries())
        await dialog.getByLabel(`${heading} ${row + 1}`, { exact: true }).fill(cells[column])
    await button('Add to the tree').click()
  }

  await button('Choose a workbook…').click()
  await page.locator('input[type=file]').setInputFiles(resolve('examples/en/coffee.xlsx'))
  await sees('Likely results')
  await button(/Net present value/).click()
  await sees('Net present value comes to 1,751, as in Excel.')

  await putInTree('Roastery size', 'I decide it')
  await expect(tree.answer).toContainText('“Small”')
  await putInTree('First-year demand', 'It is uncertain', [
    ['Weak', '120', '20%'],
    ['Steady', '200', '50%'],
    ['Strong', '400', '30%'],
  ])
  await putInTree('Price', 'It is uncertain', [
    ['Price war', '12.5', '30%'],
    ['Holds', '14', '60%'],
    ['Rises', '15', '10%'],
  ])
  await expect(tree.answer).toContainText('“Large”')
  await tree.press('Escape')
  await page.getByLabel('Currency').fill('$')
  await page.getByLabel('Amounts are in').selectOption({ label: 'thousands' })
  await page.getByLabel('Decimals').selectOption('0')
  await tree.select('Price war', 3)
  await button('See the sheet on this path').click()
  await sees('Choose “Large”, for an expected value of $1,492k.', '(2,681)')
  await capture?.('workbook')

  await tab('Risk')
  await sees('The best choice, “Large”, makes a loss with a chance of 35%')
  await tab('Sensitivity')
  await sees('“Small” wins once the chance of “Strong” in First-year demand falls below 24.83% (now 30%).')
  await tab('Information')
  await sees('Knowing how “First-year demand” turns out before you decide is worth up to $793k.')

  await button('Report').click()
  await dialog.getByText('Title and page').click()
  await dialog.getByLabel('Title', { exact: true }).fill('A new roastery')
  await capture?.('report')
  return save('Save as Slides…', 'roastery.pptx')
}

/** Returns the paths of the ranking and of the funded list. */
export async function loanBookToFundedList(app: App, capture?: Capture) {
  const { page, button, tree, dialog, tab, open, sees, save } = follow(app, 'loans')
  async function importExample(name: string) {
    await button('Import a table…').click()
    await page.locator('input[type=file]').setInputFiles(resolve('examples/en', name))
    await button('Import').click()
  }
  async function pay(branch: string, payoff: string) {
    await tree.select(branch)
    await tree.inspector.getByLabel('Payoff', { exact: true }).fill(payoff)
  }

  await importExample('loans.csv')
  await button('status').click()
  await button('Group values…').click()
  await dialog.getByLabel('Name of the new column').fill('outcome')
  await dialog.getByLabel('Name of group 1').fill('good')
  await dialog.getByLabel('Name of group 2').fill('bad')
  const groups = { good: ['Paid', 'Paid early'], bad: ['Default', 'Charged off'], 'Treat as missing': ['Current'] }
  for (const [name, values] of Object.entries(groups))
    for (const value of values)
      await dialog.getByText(value, { exact: true }).dragTo(dialog.getByRole('group', { name }))
  await button('Predict these groups').click()
  await sees('“recovered” seems to give the outcome away')
  await button('Leave it out').click()
  await open('loans')
  await button('Add a step').click()
  await page.getByRole('menuitem', { name: 'Add a column by formula' }).click()
  await dialog.getByLabel('Name of the new column').fill('burden')
  await dialog.getByLabel('Formula').fill('amount / income')
  await button('Add the step').click()
  await capture?.('steps')

  await open('Classifier')
  await tab('Accuracy')
  await sees('Naive Bayes gets 85.5% of unseen cases right, against 84.1% for always saying “good”.')

  await button('Use in a decision tree').click()
  await pay('good', '15% * amount')
  await button('Create “amount”').click()
  await dialog.getByLabel('Formula of amount').fill('10000')
  await button('Done').click()
  await pay('bad', '-60% * amount')
  await sees('Choose “Go ahead”, for an expected value of 305.73.')

  await tab('Candidates')
  await importExample('applicants.csv')
  await sees('The best action is “Go ahead” for 98 and “Do nothing” for 22.')
  const ranking = await save('CSV', 'ranking.csv')
  await button('Dismiss').click()
  await button('Choose within a budget').click()
  await button('Total “amount” of “Go ahead”').click()
  await page.getByRole('textbox', { name: 'amount funded, at most' }).fill('500,000')
  await sees('Choose 43 of the 120 rows, for the best total expected value: 61,126.27.')
  await capture?.('portfolio')
  const funded = await save('CSV', 'funded.csv')
  await tab('Budget')
  await sees('Another 25,000 of “amount funded” would gain 2,414.42')
  await tab('Risk')
  await sees('The total is mostly between 43,875 (P10) and 75,000 (P90)')
  return { ranking, funded }
}
