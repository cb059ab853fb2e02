import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { expect, test } from './app'

const oil = [
  { name: 'Oil', p: 'oil', payoff: 700 },
  { name: 'Dry', p: '#', payoff: -100 },
]
const branches = [
  { name: 'Drill', node: { type: 'chance', name: 'Ground', branches: oil } },
  { name: 'Sell', payoff: 90 },
]
/** Drilling is worth 800 × oil − 100, which meets 90 at 0.2375. */
const MODEL = JSON.stringify({
  branchwise: 1,
  variables: { oil: 0.25 },
  trees: [{ name: 'Land', root: { type: 'decision', branches } }],
})

test('the tornado leads to a one-way view, and the command line agrees', async ({ app }) => {
  const { page } = app
  const path = app.write('land.json', MODEL)
  await app.answerFileDialogs(path)
  await app.menu('open')
  await page.getByRole('tab', { name: 'Sensitivity' }).click()
  const answer = page.getByTestId('answer')
  await expect(answer).toContainText('What matters most is oil, which moves the result between 90 and 140.')
  await page.getByText('The figures').click()
  await expect(page.getByRole('row', { name: /^oil/ }).getByRole('cell')).toHaveText([
    ...'20% 25% 30% 90 140 50'.split(' '),
    'below 23.75%: “Sell”',
  ])

  await page.locator('.chart').getByRole('button', { name: /Sell/ }).press('Enter')
  await expect(answer).toHaveText('“Sell” wins once the payoff of “Sell” passes 100 (now 90).')
  await page.getByLabel('Vary').selectOption({ label: 'oil' })
  await expect(answer).toHaveText('“Sell” wins once oil falls below 23.75% (now 25%).')
  await page.getByRole('textbox', { name: 'To', exact: true }).fill('120%')
  await expect(page.getByRole('note')).toHaveText('The tree has no valid answer with oil between 100% and 120%.')
  await expect(page.getByRole('row', { name: /^“Drill”/ }).getByRole('cell')).toHaveText(['23.75%', '100%'])

  const bin = resolve(import.meta.dirname, '../bin/branchwise.js')
  const sweep = (range: string) =>
    spawnSync(process.execPath, [bin, 'sweep', path, '--vary', range, '--json', '--lang', 'en'], { encoding: 'utf8' })
  expect(JSON.parse(sweep('oil=0:1').stdout).thresholds).toEqual([{ at: 0.2375, below: ['Sell'], above: ['Drill'] }])
  expect(sweep('oil=-0.5:1')).toMatchObject({ status: 1, stderr: expect.stringContaining('With oil = −0.5') })
  expect(sweep('oil=1').status).toBe(2)
})
