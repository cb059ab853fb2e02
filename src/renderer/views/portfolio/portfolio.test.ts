import { curveOf } from '@shared/analyses/portfolio/curve'
import { currentStep, curveBlocks } from '@shared/analyses/portfolio/curve-blocks'
import { choosePortfolio } from '@shared/analyses/portfolio/portfolio'
import { rowTable } from '@shared/analyses/portfolio/row-table'
import { inThisThread } from '@shared/analyses/portfolio/search/this-thread'
import { slateOf } from '@shared/analyses/portfolio/slate'
import { importModel } from '@shared/exchange/json/model'
import { translator } from '@shared/locales/translator'
import { reasonsFor } from '@shared/message'
import { changesSince } from '@shared/project/compare'
import { inOrder } from '@shared/project/document'
import { duplicatePortfolio, force, setLimit, setPortfolioTrees, setRule } from '@shared/project/edits/portfolios'
import { fitLinked } from '@shared/project/fit'
import { Draft } from '@shared/project/patch'
import { finish } from '@shared/steps'
import { tableOf } from '@shared/table/dataset'
import { cellsOf } from '@shared/table/own-cells'
import { describe, expect, test } from 'vitest'
import { barOf, limitText } from './limit-figures'
import { remediesFor } from './remedies'

const t = translator('en')
const venture = (name, payoff, capex, more = {}) => ({
  name,
  root: { type: 'decision', branches: [{ name: 'Yes', payoff, measures: { capex } }, { name: 'No' }] },
  ...more,
})
const ABC = [venture('A', 60, 10), venture('B', 100, 20), venture('C', 120, 30)]

async function opened(fields = {}, more: object = { trees: ABC }) {
  const model = {
    branchwise: 1,
    measures: { capex: { objective: 'min' } },
    portfolios: [{ name: 'P', ...fields }],
    ...more,
  }
  const { project: saved, chunks } = await importModel(JSON.stringify(model), () => expect.unreachable())
  const project = fitLinked(saved, chunks)
  const [portfolio] = inOrder(project.portfolios)
  const table = portfolio.rows ? tableOf(project.datasets.get(portfolio.rows.dataset)!, chunks) : undefined
  const slate = (given = portfolio) => finish(slateOf(project, given, table))
  return { saved, project, portfolio, table, slate, capex: inOrder(project.measures)[0].id }
}

describe('a refusal leads to what it names', () => {
  async function remedies(fields, more?, change = (portfolio) => portfolio) {
    const { project, slate, ...rest } = await opened(fields, more)
    const portfolio = change(rest.portfolio)
    const reasons = await (async () => choosePortfolio(slate(portfolio), inThisThread))().then(() => [], reasonsFor)
    return reasons
      .flatMap((reason) => remediesFor(reason, project, portfolio))
      .map((each) => [each.kind, each.name ?? each.nth])
  }

  test('a rule whose row is lost', async () => {
    const fields = { rows: { tree: 'Offer', dataset: 'Leads' }, forced: [{ out: 'A' }, { in: ['Z', 'Yes'] }] }
    const datasets = {
      Leads: {
        columns: ['Lead', 'gain'],
        rows: [
          ['A', 1],
          ['B', 2],
        ],
      },
    }
    const more = { variables: { gain: 1 }, datasets, trees: [venture('Offer', 'gain', 1)] }
    expect(await remedies(fields, more)).toEqual([['forced', 1]])
  })

  test('a limit, and only the rules and forcings that bear on it', async () => {
    const rules = [
      { choose: 'A', excludes: 'B' },
      { choose: ['B', 'Yes'], needs: 'C' },
    ]
    const forceB = (each) => ({
      ...each,
      forced: [{ choose: { project: each.trees[1], alternative: null }, way: 'in' }],
    })
    expect(await remedies({ limits: { capex: 45 }, rules }, undefined, forceB)).toEqual([
      ['limit', 'capex'],
      ['rule', 1],
      ['forced', 0],
    ])
  })

  test('a limit that is no number', async () => {
    const mistyped = (each) => ({ ...each, limits: [{ ...each.limits[0], amount: 'lots' }] })
    expect(await remedies({ limits: { capex: 45 } }, undefined, mistyped)).toEqual([['limit', 'capex']])
  })

  test('a tree with an error, and trees in two currencies', async () => {
    expect(await remedies({}, { trees: [ABC[0], venture('B', '1 / 0', 20)] })).toEqual([
      ['tree', 'B'],
      ['leaveOut', 'B'],
    ])
    const trees = [venture('A', 1, 1, { currency: '$' }), venture('B', 1, 1, { currency: '€' })]
    expect(await remedies({}, { trees })).toEqual([
      ['tree', 'A'],
      ['tree', 'B'],
    ])
  })
})

test('the steps say what enters and leaves, and today’s is marked', async () => {
  const { slate, capex } = await opened({ limits: { capex: 45 } })
  const curve = (await curveOf(slate(), capex, inThisThread))!
  const { table } = curveBlocks(curve, slate(), t, 'en').at(-1)
  expect(table.rows.map((row) => row.map((cell) => cell.shown ?? cell))).toEqual([
    ['0', '0', '', '', ''],
    ['10', '60', '+60', 'A', ''],
    ['20', '100', '+40', 'B', 'A'],
    ['30', '160', '+60', 'A', ''],
    ['40', '180', '+20', 'C', 'B'],
    ['50', '220', '+40', 'B', 'A'],
    ['60', '280', '+60', 'A', ''],
  ])
  expect(table.marked).toEqual([4])
})

test.each(['min', 'max'])(
  'a step of a %s measure is reached by the limit that a click on it sets',
  async (objective) => {
    const sign = objective === 'min' ? 1 : -1
    const trees = [venture('A', sign * 6, 0.1), venture('B', sign * 10, 0.2), venture('C', sign * 12, '1000 / 3')]
    const { slate, portfolio, capex } = await opened({}, { trees, measures: { capex: { objective } } })
    const curve = (await curveOf(slate(), capex, inThisThread))!
    const { steps } = curve
    // Every subset of the three is a step, but C alone among gains, and A with B among losses.
    expect(steps.map(({ value }) => Math.abs(value))).toEqual(
      sign > 0 ? [0, 6, 10, 16, 18, 22, 28] : [28, 22, 18, 12, 10, 6, 0],
    )
    for (const [nth, { value }] of steps.entries()) {
      const limited = slate({ ...portfolio, limits: [{ measure: capex, amount: limitText(curve, nth) }] })
      expect((await choosePortfolio(limited, inThisThread)).value).toBe(value)
      expect(currentStep((await curveOf(limited, capex, inThisThread))!)).toBe(nth)
    }
  },
)

test('a bar holds its total and its limit, whatever their signs', () => {
  expect(barOf(30, 40)).toEqual({ fill: 0.75, mark: 1 })
  expect(barOf(50, 40)).toEqual({ fill: 1, mark: 0.8 })
  expect(barOf(-10, 30)).toEqual({ fill: 0, mark: 1 })
  expect(barOf(0, 0)).toEqual({ fill: 0, mark: 1 })
})

test('the chosen rows rank first, and a row with no value is blank', async () => {
  const rows = [
    ['Big', 120, 30],
    ['Blank', null, 5],
    ['Small', 60, 10],
    ['Middle', 100, 20],
  ]
  const { slate, table } = await opened(
    { rows: { tree: 'Offer', dataset: 'Leads' }, limits: { capex: 30 } },
    {
      variables: { gain: 1, cost: 1 },
      datasets: { Leads: { columns: ['Lead', 'gain', 'cost'], rows } },
      trees: [venture('Offer', 'gain', 'cost')],
    },
  )
  const made = finish(rowTable(await choosePortfolio(slate(), inThisThread), table!, t))
  expect(made.table.columns.map(({ name }) => name)).toEqual([
    'Lead',
    'Rank',
    'Chosen',
    'Expected value',
    'capex',
    'gain',
    'cost',
  ])
  expect(rows.map((_, row) => cellsOf(made.table, row).slice(0, 5))).toEqual([
    ['Big', 3, 'No', 0, 0],
    ['Blank', null, null, null, null],
    ['Small', 2, 'Yes', 60, 10],
    ['Middle', 1, 'Yes', 100, 20],
  ])
  expect(made.keys).toEqual(['Big', undefined, 'Small', 'Middle'])
})

test('versions tell each limit, project and rule that changed', async () => {
  const { saved, portfolio, capex } = await opened({ limits: { capex: 45 }, rules: [{ choose: 'A', needs: 'B' }] })
  const [a, b] = portfolio.trees
  const draft = new Draft(saved)
  setLimit(draft, portfolio.id, capex, '50')
  setRule(draft, portfolio.id, 0, null)
  setPortfolioTrees(draft, portfolio.id, [a, b])
  force(draft, portfolio.id, { project: a, alternative: null }, 'out')
  expect(changesSince(saved, draft.project).map((each) => t(each))).toEqual([
    'Portfolio “P”, limits: capex = 45 → capex = 50',
    'Portfolio “P” no longer has the project “C”.',
    'Portfolio “P” no longer has the rule that “A” needs “B”.',
    'Portfolio “P” now has the rule that “A” is forced out.',
  ])
})

test('a copy has all but its name and place', async () => {
  const { saved, portfolio } = await opened({
    trees: ['A', 'B'],
    limits: { capex: 45 },
    rules: [{ choose: 'A', needs: 'B' }],
  })
  const draft = new Draft(saved)
  const id = duplicatePortfolio(draft, portfolio.id)
  expect(draft.get('portfolios', id)).toEqual({ ...portfolio, id, name: 'P 2', position: portfolio.position + 1 })
})
