import { expect, test } from './app'
import { treeOn } from './tree-page'

const end = { type: 'terminal', childEdges: [] }
const demand = {
  type: 'chance',
  name: 'Demand',
  childEdges: [
    { name: 'High', probability: 'p', payoff: '2 cost', childNode: end },
    { name: 'Low', probability: '#', payoff: 0, childNode: end },
  ],
}
const childEdges = [
  { name: 'Launch', payoff: '-cost', childNode: demand },
  { name: 'Wait', payoff: 0, childNode: end },
]

test('an old SilverDecisions file opens solved, and says what changed', async ({ app }) => {
  const file = {
    SilverDecisions: '0.6.0',
    title: 'Kiosk',
    format: { payoff: { style: 'currency', currency: 'EUR' } },
    code: 'cost = 120\np = random()',
    expressionScope: { cost: 120, p: 0.75 },
    trees: [{ type: 'decision', name: 'Open?', childEdges }],
  }
  await app.answerFileDialogs(app.write('kiosk.json', JSON.stringify(file)))
  await app.menu('open')
  await expect(treeOn(app.page).answer).toContainText(/Launch.*€60/)
  await expect(app.page.getByText(/“p”.*random.*0\.75/)).toBeVisible()
})
