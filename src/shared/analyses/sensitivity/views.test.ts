import { expect, test } from 'vitest'
import { importModel } from '../../exchange/json/model'
import { translator } from '../../locales/translator'
import { finish } from '../../steps'
import { flattened } from '../blocks'
import { analysisOf } from '../index'
import { accountOf, jobFor } from '../run'

const demand = [
  { name: 'High', p: 'share', payoff: 'sales' },
  { name: 'Low', p: '#' },
]
/** Launching is worth share × sales − 60, so it beats the licence where share × sales > 85. */
const launch = [
  { name: 'Launch', payoff: -60, node: { type: 'chance', name: 'Demand', branches: demand } },
  { name: 'License', payoff: 25 },
]
const noTable = () => Promise.reject(new Error('No table is named'))

async function projectOf(branches) {
  const variables = { share: { value: 0.5, low: 0, high: 1 }, sales: 200 }
  const model = { branchwise: 1, variables, trees: [{ root: { type: 'decision', branches } }] }
  return (await importModel(JSON.stringify(model), noTable)).project
}
const LAUNCH = await projectOf(launch)

async function shown(id, { options, medium = 'window', project = LAUNCH } = {}) {
  const [tree] = project.trees.values()
  const analysis = analysisOf(id)
  const result = finish(analysis.run(await jobFor(analysis, project, tree, noTable, options)))
  const account = accountOf(analysis, result, { tree, medium, language: 'en', t: translator('en') })
  const all = (kind) => flattened(account.blocks).filter((block) => block.kind === kind)
  return { ...account, all, chart: all('chart')[0]?.chart, table: all('table')[0]?.table }
}

test('a tornado bar runs from today to each extreme, and opens its input in the one-way view', async () => {
  const { chart } = await shown('tornado')
  const [widest] = chart.bars
  expect(chart.base.at).toBe(40)
  expect(widest).toMatchObject({ name: 'share', note: 'below 42.5%: “License”' })
  expect(widest.ends).toEqual([
    { value: 25, label: '0%', series: 1 },
    { value: 140, label: '100%', series: 0 },
  ])
  const sales = chart.bars.find(({ name }) => name === 'sales')
  const { answer } = await shown('oneWay', { options: { input: { id: sales.target } } })
  expect(answer).toBe('“License” wins once sales falls below 170 (now 200).')
})

test('paper shows the tornado’s figures unfolded, and asks for no click', async () => {
  const { all } = await shown('tornado', { medium: 'paper' })
  expect(all('section')[0].folded).toBe(false)
  expect(all('hint')[0].text).not.toContain('Click')
})

test('one-way falls back on the closest call when its saved input is gone, and marks today’s stretch', async () => {
  const { chart, table } = await shown('oneWay', { options: { input: { id: 'deleted', low: 5, high: 6 } } })
  expect(chart.x).toEqual({ label: 'share', format: 'percent', domain: [0, 1] })
  expect(chart.marks.map(({ label }) => label)).toEqual(['42.5%'])
  expect(table.marked.map((row) => table.rows[row][0])).toEqual(['“Launch”'])
})

test('the map’s border follows the break-even curve, with each name on its own side', async () => {
  const { chart } = await shown('twoWay')
  const [license, launched] = ['License', 'Launch'].map((name) => chart.regions.find((each) => each.name === name))
  const border = license.polygons[0][0].filter(([share, sales]) => share > 0.01 && sales > 161 && sales < 239)
  expect(border.length).toBeGreaterThan(20)
  for (const [share, sales] of border) expect(share * sales).toBeCloseTo(85, 1)
  expect(license.nameAt[0] * license.nameAt[1]).toBeLessThan(85)
  expect(launched.nameAt[0] * launched.nameAt[1]).toBeGreaterThan(85)
})

test('the spider’s table reads each line at five changes', async () => {
  const { table } = await shown('spider', { options: { span: 0.5 } })
  expect(table.headers.slice(2)).toEqual(['−50%', '−25%', '0%', '+25%', '+50%'])
  const sales = table.rows.find(([name]) => name === 'sales')
  expect(sales.slice(2).map((cell) => cell.shown)).toEqual(['25', '25', '40', '65', '90'])
})

test('with no scenario saved, two are suggested from the ranges', async () => {
  const { table, all } = await shown('scenarios', { medium: 'terminal' })
  expect(table.headers).toEqual(['Scenario', 'Base case', 'Pessimistic', 'Optimistic'])
  expect(table.rows[2]).toEqual(['Best choice', 'Launch', 'License', 'Launch'])
  expect(all('sentence')[0].text).toContain('These are suggestions')
  expect(all('list')[0].items[1]).toBe('Optimistic: share = 1; sales = 240')
})

test.each(['tornado', 'oneWay', 'twoWay', 'spider'])('%s draws nothing of a tree with no numbers', async (id) => {
  expect((await shown(id, { project: await projectOf([{ name: 'Wait' }, { name: 'Go' }]) })).blocks).toEqual([])
})

// Launching breaks even where share × 200 − 80.1234 = 25, at 52.5617%.
test.each([
  [0, 1, '52.56%'],
  [0.5256, 0.5257, '52.5617%'],
])('from %d to %d, the table gives the break-even point as %s', async (low, high, expected) => {
  const project = await projectOf([{ ...launch[0], payoff: -80.1234 }, launch[1]])
  const { chart } = await shown('tornado', { project })
  const { target } = chart.bars.find(({ name }) => name === 'share')
  const { table } = await shown('oneWay', { project, options: { input: { id: target, low, high } } })
  expect(table.rows[0][2].shown).toBe(expected)
})
