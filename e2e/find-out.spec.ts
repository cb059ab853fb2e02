import { expect, test } from './app'

const rowsOf = (result: string, teams: string[]) =>
  teams.map((team, nth) => [team, nth % 2 ? 'South' : 'North', result])
const rows = [
  ...rowsOf('Win', ['Strong', 'Strong', 'Strong', 'Weak']),
  ...rowsOf('Loss', ['Strong', 'Weak', 'Weak', 'Weak']),
]

test('the team is worth finding out, and the region is not', async ({ app }) => {
  const { page } = app
  const branches = [
    { name: 'Win', payoff: 400 },
    { name: 'Loss', payoff: -600 },
  ]
  const node = { type: 'chance', name: 'Result', from: { classifier: 'c', case: {} }, branches }
  const model = {
    branchwise: 1,
    datasets: { d: { columns: ['Team', 'Region', 'Result'], rows } },
    classifiers: { c: { dataset: 'd', target: 'Result', alpha: 0 } },
    trees: [{ root: { type: 'decision', name: 'Bid?', branches: [{ name: 'Bid', node }, { name: 'Pass' }] } }],
  }
  await app.answerFileDialogs(app.write('model.json', JSON.stringify(model)))
  await app.menu('open')
  await page.getByRole('tab', { name: 'Evidence' }).click()
  await page.getByText(/find out next/i).click()

  // Half the teams are strong, and then a bid is worth ¾ × 400 − ¼ × 600 = 150. Half the bids win 400.
  await expect(page.getByTestId('answer')).toContainText('Find out “Team” next: it is worth up to 75')
  const title = 'What each unknown is worth'
  await expect(page.getByRole('img', { name: title })).toContainText('75')
  await expect(page.getByRole('table', { name: title }).getByRole('cell')).toHaveText([
    'Strong → Bid',
    '50%',
    '75',
    'None',
    '0%',
    '0',
    'Win → Bid',
    '50%',
    '200',
  ])
})
