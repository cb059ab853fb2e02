import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { treeOn } from './tree-page'

const FAIR = `<smile id="Fair"><nodes>
<cpt id="Sky"><state id="wet"/><state id="dry"/><probabilities>0.3 0.7</probabilities></cpt>
<decision id="Venue"><state id="Hall"/><state id="Field"/></decision>
<decision id="Band"><state id="yes"/><state id="no"/></decision>
<utility id="Takings"><parents>Venue Sky</parents><utilities>50 40 0 100</utilities></utility>
</nodes></smile>`

test('a dropped GeNIe file opens solved, and is drawn in a picture and the report', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Import a table' }).waitFor()
  const data = { items: [], files: [app.write('fair.xdsl', FAIR)], dragOperationsMask: 1 }
  const session = await page.context().newCDPSession(page)
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  await expect(treeOn(page).answer).toContainText(/Field.*70/)
  await expect(page.getByText(/a decision remembers every earlier one/)).toBeVisible()

  const picture = app.write('fair.svg', '')
  await app.answerFileDialogs(picture)
  await app.menu('diagram-saveSvg')
  await expect.poll(() => readFileSync(picture, 'utf8')).toMatch(/<ellipse.*Sky.*known by then/)

  await app.menu('report')
  await expect(page.locator('[data-section=diagram] svg:not(.lucide)').first()).toContainText('Takings')
  await expect(page.locator('[data-section=assumptions]').getByRole('row', { name: 'Field dry 100' })).toBeVisible()
})

test('one step makes a diagram of a workbook’s inputs', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Coffee roastery' }).click()
  await page.getByRole('navigation').getByRole('button', { name: 'Coffee roastery', exact: true }).nth(1).click()
  await page.getByRole('tab', { name: 'What matters' }).click()
  await page.getByRole('button', { name: 'Make a diagram…' }).click()
  await page.getByRole('button', { name: 'Make the diagram' }).click()
  await expect(page.getByRole('option', { name: /Uncertainty/ }).first()).toBeVisible()
  await expect(treeOn(page).answer).toContainText(/\d/)
})
