import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './app'
import { treeOn } from './tree-page'

async function expectNoSeriousFindings(page: Page, view: string) {
  await expect(page.locator('.job-status, [aria-busy=true]')).toHaveCount(0, { timeout: 60_000 })
  // Electron cannot open the blank page in which axe otherwise gathers its results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const findings = (await axe.analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`)
  expect.soft(findings, view).toEqual([])
}

async function inTurn(choices: Locator, visit: (name: string) => Promise<void>) {
  await choices.first().waitFor()
  for (const choice of await choices.all()) {
    await choice.click()
    await visit(await choice.innerText())
  }
}

for (const theme of ['light', 'dark'] as const) {
  test.describe(theme, () => {
    test.use({ theme })

    test('no view of the lead example has a serious finding', async ({ app }) => {
      test.setTimeout(240_000)
      const { page } = app
      const tree = treeOn(page)
      const check = (view: string) => expectNoSeriousFindings(page, view)
      const list = (nth: number) => page.locator('.sidebar section').nth(nth).locator('.entry > .grow').first()
      async function checkTab(name: string) {
        await page.locator('.view, .empty').first().waitFor()
        await check(name)
        if (name === 'Sensitivity') await inTurn(page.getByRole('radiogroup').first().getByRole('radio'), check)
      }
      async function checkDialog(command: string) {
        await app.menu(command)
        await page.getByRole('dialog').waitFor()
        await check(command)
        await page.keyboard.press('Escape')
        await page.getByRole('dialog').waitFor({ state: 'detached' })
      }

      await page.locator('.card').first().waitFor()
      await check('welcome')
      await page.getByRole('button', { name: 'Invest, pilot or decline' }).click()
      await inTurn(page.locator('.tree-tools').getByRole('radio'), check)
      await page.locator('.tree-tools').getByRole('radio').first().click()
      await tree.nodes.nth(1).locator('.glyph').click()
      await app.menu('problems')
      await check('node inspector and problems')
      for (const command of ['shortcuts', 'palette', 'newPayoffTree', 'importData', 'report'])
        await checkDialog(command)
      await inTurn(page.getByRole('tab'), checkTab)

      await list(1).click()
      await page.getByRole('tab', { name: 'Model' }).waitFor()
      await inTurn(page.getByRole('tab'), checkTab)
      await list(2).click()
      await page.locator('.sheet-cursor').waitFor({ state: 'attached' })
      await check('data')
      await page.getByRole('navigation').getByRole('button', { name: 'Variables' }).click()
      await check('variables')
    })

    test('nor has a portfolio, or a tree’s trade-offs', async ({ app }) => {
      test.slow()
      const page = await app.open(app.write('capital.json', readFileSync('examples/en/capital.json')))
      async function check(view: string) {
        await page.getByTestId('answer').waitFor()
        await expectNoSeriousFindings(page, view)
      }
      await page.getByRole('button', { name: 'Force in: Solar farm' }).click()
      await inTurn(page.getByRole('tab'), check)
      await page.getByRole('button', { name: 'Add a rule' }).click()
      await expectNoSeriousFindings(page, 'rule')
      await page.keyboard.press('Escape')
      await page.getByRole('navigation').getByRole('button', { name: 'New plant', exact: true }).click()
      await page.getByRole('tab', { name: 'Trade-offs' }).click()
      await check('trade-offs')
    })
  })
}
