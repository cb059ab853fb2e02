import { expect, test } from 'vitest'
import { importModel } from '../exchange/json/model'
import { translator } from '../locales/translator'
import { fitLinked } from '../project/fit'
import { finish } from '../steps'
import { tableOf } from '../table/dataset'
import { flattened } from './blocks'
import { candidates } from './candidates/definition'
import { findOut } from './find-out/definition'
import { histogramBars } from './histogram'
import { risk } from './risk/definition'
import { accountOf, jobFor } from './run'
import { stability } from './stability/definition'
import { table } from '../bayes/bayes.fixtures'

// Three women in four buy, and one man in four. A pitch gains the deal's size or loses 100.
const FILES = {
  'past.csv': `Gender,Buys;${'Female,Yes;Male,No;'.repeat(3)}Female,No;Male,Yes`,
  'leads.csv': 'Lead,Gender,Deal size;North,Male,200;East,Female,300',
}
const pitch = {
  type: 'chance',
  name: 'Buys',
  from: { classifier: 'c', case: {} },
  branches: [
    { name: 'Yes', payoff: 'deal_size' },
    { name: 'No', payoff: -100 },
  ],
}

async function account(analysis, variables = { deal_size: 200 }) {
  const model = {
    branchwise: 1,
    variables,
    datasets: { past: { file: 'past.csv' }, leads: { file: 'leads.csv' } },
    classifiers: { c: { dataset: 'past', target: 'Buys', alpha: 0 } },
    trees: [{ root: { type: 'decision', branches: [{ name: 'Pitch', node: pitch }, { name: 'Skip' }] } }],
  }
  const texts = Object.values(FILES)
  const { project, chunks } = await importModel(JSON.stringify(model), async () => ({
    table: table(texts.shift()),
    warnings: [],
  }))
  const [tree] = project.trees.values()
  const job = await jobFor(analysis, fitLinked(project, chunks), tree, (dataset) => tableOf(dataset, chunks))
  const audience = { tree, t: translator('en'), language: 'en', medium: 'window' }
  const blocks = flattened(accountOf(analysis, finish(analysis.run(job)), audience).blocks)
  const all = (kind) => blocks.filter((block) => block.kind === kind)
  return {
    applies: analysis.applies(job),
    notices: all('notice').flatMap(({ lines }) => lines),
    charts: all('chart').map((block) => block.chart),
    tables: all('table').map((block) => block.table.rows.map((row) => row.map((cell) => cell.value ?? cell))),
  }
}
const near = (value) => expect.closeTo(value, 9)

test('a histogram centres its bars on whole steps, and scales them to the tallest', () => {
  expect(histogramBars([10, 10.9, 14], 10, 2)).toEqual([
    { from: 9, to: 11, height: 1 },
    { from: 13, to: 15, height: 0.5 },
  ])
})

test('candidates come from the table that no classifier learns from', async () => {
  // East: 3/4 × 300 − 1/4 × 100. North would lose 25, and is skipped.
  expect((await account(candidates)).charts[0].bars).toMatchObject([
    { name: 'East', value: near(200) },
    { name: 'North', value: 0 },
  ])
})

test('finding out charts each unknown beside the class itself', async () => {
  // A blind pitch gives 50, pitching to women alone 125 / 2, and to buyers alone 200 / 2.
  expect((await account(findOut)).charts[0].bars.map(({ value }) => value)).toEqual([near(12.5), near(50)])
})

test('stability loads the table that its classifier learns from, and marks the value as it is', async () => {
  const { charts, tables } = await account(stability)
  expect(charts[0].rows[0].guides).toMatchObject([{ at: near(50) }])
  expect(tables[1].map((row) => row[1])).toEqual([near(0.5), near(0.5)])
})

test('the risk draws only what the tree reads, and draws through a link', async () => {
  const uncertain = { value: 200, distribution: 'uniform(200, 200)' }
  const exact = await account(risk, { deal_size: 200, unread: uncertain })
  expect(exact.tables.map(([row]) => row.length)).toEqual([4, 7])
  const drawn = await account(risk, { deal_size: uncertain })
  expect(drawn.tables[0][0]).toEqual(['Pitch', ...[0.5, 50, 150, -100, -100, 200, -100].map(near)])
  expect(drawn.tables[1][0].slice(0, 2)).toEqual(['Pitch', near(50)])
})
