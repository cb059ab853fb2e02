import { expect, test } from './app'
import { treeOn } from './tree-page'

test('a pasted payoff table becomes a tree in one step, and keeps its criteria', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'New project' }).click()
  await page.getByRole('button', { name: 'Add to project…' }).click()
  await page.getByRole('menuitem', { name: 'from a payoff table' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByLabel('State 1', { exact: true })).toBeFocused()
  await app.electron.evaluate(
    ({ clipboard }, text) => clipboard.writeText(text),
    '\tGood\tPoor\r\nLarge\t$200,000\t($180,000)\r\nSmall\t100,000\t(20,000)\r\nNothing\t0\t0\r\nProbability\t50%\t50%\r\n',
  )
  await page.keyboard.press('ControlOrMeta+V')
  await expect(page.getByTestId('payoff-answer')).toHaveText('Best: Small, with an expected profit of 40,000.')
  await dialog.getByRole('slider').fill('0.8')
  await expect(dialog.getByRole('row', { name: /Hurwicz/ }).getByRole('cell')).toHaveText([
    'Large',
    '124,000',
    '76,000',
    '0',
  ])

  await dialog.getByRole('button', { name: 'Create tree' }).click()
  await expect(treeOn(page).answer).toContainText('40,000')
  await app.menu('payoffCriteria')
  const regrets = dialog.getByRole('table', { name: 'Regret table' }).getByRole('cell')
  await expect(regrets).toHaveText(['0', '180,000', '100,000', '20,000', '200,000', '0'])
  await page.keyboard.press('Escape')
  await app.menu('undo')
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Payoff table', exact: true })).toBeHidden()
})

test('a typed table of costs names its blank cell, and works without probabilities', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'New project' }).click()
  await app.menu('newPayoffTree')
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByLabel('State 1', { exact: true })).toBeFocused()
  const type = async (...steps: [string, ...string[]][]) => {
    for (const [text, ...keys] of steps) {
      await page.keyboard.type(text)
      await treeOn(page).press(...keys)
    }
  }
  await type(['Low', 'Tab'], ['High', 'Enter', 'ArrowDown', 'ArrowLeft'])
  await type(['Lease', 'Tab'], ['10', 'Tab'], ['2*15', 'Enter'], ['Buy', 'Tab'], ['18', 'Tab'])
  await expect(dialog).toContainText('“Buy” under “High” is blank.')
  await expect(dialog.getByRole('button', { name: 'Create tree' })).toBeDisabled()
  await type(['20'])
  await dialog.getByRole('radio', { name: 'Least cost' }).click()
  await expect(page.getByTestId('payoff-answer')).toHaveText(
    'If every state is equally likely, Buy is best, with an average cost of 19.',
  )
  await expect(dialog.getByRole('row', { name: /minimin/ }).getByRole('cell')).toHaveText(['Lease', '10', '18'])
  await expect(dialog).toContainText('equal chance')
  await dialog.getByRole('button', { name: 'Create tree' }).click()
  await expect(treeOn(page).answer).toContainText(/Buy.*19/)
})
