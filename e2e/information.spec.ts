import { readFileSync } from 'node:fs'
import { expect, test, type App } from './app'

async function openInformation(app: App, model: string) {
  await app.answerFileDialogs(app.write('model.json', model))
  await app.menu('open')
  await app.page.getByRole('tab', { name: 'Information' }).click()
}

test('the oil is worth 32.5 to know, and the test result the 10 that it costs', async ({ app }) => {
  const { page } = app
  await openInformation(app, readFileSync('examples/en/oil.json', 'utf8'))
  await expect(page.getByTestId('answer')).toContainText('is worth up to $32.5k')
  const title = 'What it is worth to know in advance'
  await expect(page.getByRole('img', { name: title })).toContainText('32.5')
  const ranking = page.getByRole('table', { name: title }).getByRole('cell')
  await expect(ranking).toHaveText(['22.5', '55', '32.5', '22.5', '32.5', '10'])
  const states = page.getByRole('table', { name: 'If you knew' }).first().getByRole('cell')
  await expect(states).toHaveText(['No test → Walk away', '50%', '0', /Drill$/, '30%', '50', /Drill$/, '20%', '200'])
})

test('an event that a decision sways gets a reason in place of a number', async ({ app }) => {
  const branches = [0.5, 0.8].map((p) => ({
    name: `Plan ${p}`,
    node: {
      type: 'chance',
      name: 'Sales',
      branches: [
        { name: 'Good', p, payoff: 100 },
        { name: 'Poor', p: '#' },
      ],
    },
  }))
  await openInformation(
    app,
    JSON.stringify({ branchwise: 1, trees: [{ root: { type: 'decision', name: 'Ads', branches } }] }),
  )
  await expect(app.page.getByTestId('answer')).toContainText('undefined')
  await expect(app.page.getByRole('note')).toContainText('depend on what you choose at “Ads”')
})
