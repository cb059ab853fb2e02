import { describe, expect, test } from 'vitest'
import { importModel } from '../../../exchange/json/model'
import { LANGUAGES, translator } from '../../../locales/translator'
import { inOrder } from '../../../project/document'
import { fitLinked } from '../../../project/fit'
import { withOverrides } from '../../../project/solve'
import { normalCdf, randomSource } from '../../../random'
import { finish } from '../../../steps'
import { tableOf } from '../../../table/dataset'
import { choosePortfolio } from '../portfolio'
import { inThisThread } from '../search/this-thread'
import { slateOf } from '../slate'
import { riskWarnings, totalRiskAccount } from './account'
import { totalRisk } from './risk'

async function riskOf(model, { set = [], ...plan }: { set?: { name: string; value: string }[]; draws?: number } = {}) {
  const text = JSON.stringify({ branchwise: 1, portfolios: [{ name: 'All' }], ...model })
  const { project: typed, chunks } = await importModel(text, () => expect.unreachable())
  const project = withOverrides(fitLinked(typed, chunks), set)
  const [portfolio] = inOrder(project.portfolios)
  const table = portfolio.rows ? tableOf(project.datasets.get(portfolio.rows.dataset)!, chunks) : undefined
  const result = await choosePortfolio(finish(slateOf(project, portfolio, table)), inThisThread)
  const risk = finish(totalRisk(project, result, table, plan))
  return { ...risk, result, notes: riskWarnings(risk).map((each) => translator('en')(each)) }
}

const event = (name, ...branches) => ({ type: 'chance', name, branches })
const decision = (...branches) => ({ type: 'decision', name: 'Do', branches })
const venture = (name, go, more = {}) => ({ name, root: decision({ name: 'Go', ...go }, { name: 'No' }), ...more })
const coin = (name, p = 0.5, win = 30, lose = -10) =>
  event(name, { name: 'Up', p, payoff: win }, { name: 'Down', p: '#', payoff: lose })
const pair = (one, other) => ({ trees: [venture('A', { node: one }), venture('B', { node: other })] })
const profileOf = ({ bars }) => bars.map(({ payoff, p }) => [payoff, Number(p.toFixed(9))]).flat()
const within = (value, wanted, share) => expect(Math.abs(value / wanted - 1)).toBeLessThan(share)

const APART = [-20, 0.25, 20, 0.5, 60, 0.25]
const TOGETHER = [-20, 0.5, 60, 0.5]

describe('shared events', () => {
  test('one name and the same states, in any order, are one event', async () => {
    const risk = await riskOf(pair(coin('Market'), { ...coin('Market'), branches: coin('').branches.toReversed() }))
    expect(profileOf(risk)).toEqual(TOGETHER)
    expect(risk).toMatchObject({ sampled: null, notes: [], shared: [{ names: ['Market'], projects: ['A', 'B'] }] })
    expect(risk.figures).toMatchObject({ mean: 20, deviation: 40, setback: 0.5 })
    expect(risk.independent).toMatchObject({ deviation: expect.closeTo(Math.sqrt(800)), setback: 0.25 })
  })

  test.each(['', 'State 1', 'Uncertainty', 'Uncertainty 2', 'Outcome', '状态 1', '不确定因素'])(
    '“%s” names no event',
    async (name) => {
      const risk = await riskOf(pair(coin(name), coin(name)))
      expect([profileOf(risk), risk.independent]).toEqual([APART, null])
    },
  )

  test('other chances are kept, with the states as alike as they allow, and a warning', async () => {
    const risk = await riskOf(pair(coin('Market', 0.5), coin('Market', 0.7)))
    expect(profileOf(risk)).toEqual([-20, 0.3, 20, 0.2, 60, 0.5])
    expect(risk.notes).toEqual([expect.stringContaining('differently 20% of the time')])
  })

  test('other states are other events, with a warning', async () => {
    const other = event('Market', { name: 'Boom', p: 0.5, payoff: 30 }, { name: 'Bust', p: 0.5, payoff: -10 })
    const risk = await riskOf(pair(coin('Market'), other))
    expect([profileOf(risk), risk.notes]).toEqual([APART, [expect.stringContaining('different states')]])
  })

  test('a repeat on one path is an event of its own', async () => {
    const twice = event('Market', ...coin('').branches.map((branch) => ({ ...branch, node: coin('Market') })))
    const risk = await riskOf(pair(twice, coin('Market')))
    expect(profileOf(risk)).toEqual([-30, 0.25, 10, 0.25, 50, 0.25, 90, 0.25])
  })

  test('an unnamed node that another tree reuses is shared', async () => {
    const risk = await riskOf(pair({ ...coin(''), id: 'toss' }, { reuse: 'toss' }))
    expect(profileOf(risk)).toEqual(TOGETHER)
  })

  // Wet with 0.5. The test reads good for 0.8 of wet wells and 0.2 of dry ones, and only then is the well drilled.
  const TESTED = [-70, 0.1, -10, 0.4, 30, 0.1, 130, 0.4]
  const drill = (p) => decision({ name: 'Drill', node: coin('Oil', p, 100, -60) }, { name: 'Stop' })
  const tested = event('Test', { name: 'Good', p: 0.5, node: drill(0.8) }, { name: 'Bad', p: 0.5, node: drill(0.2) })

  test('an event that one tree tests for is the same event, even where that tree then stops', async () => {
    const risk = await riskOf(pair(tested, coin('Oil')))
    expect([profileOf(risk), risk.notes]).toEqual([TESTED, []])
  })

  test('and so it is in a diagram', async () => {
    const named = (...names) => names.map((name) => ({ name }))
    const diagram = [
      { type: 'decision', name: 'Do', branches: named('Go', 'No') },
      coin('Oil', 0.5, 0, 0),
      { ...event('Test', ...named('Good', 'Bad')), table: [{ when: { Oil: 'Up' }, p: [0.8, 0.2] }, { p: [0.2, 0.8] }] },
      { type: 'decision', name: 'Then', knows: ['Test'], branches: named('Drill', 'Stop') },
      {
        type: 'value',
        name: 'Gain',
        table: [
          { when: { Do: 'No' }, payoff: 0 },
          { when: { Then: 'Stop' }, payoff: 0 },
          { when: { Oil: 'Up' }, payoff: 100 },
          { payoff: -60 },
        ],
      },
    ]
    const risk = await riskOf({ trees: [{ name: 'A', diagram }, venture('B', { node: coin('Oil') })] })
    expect([profileOf(risk), risk.notes]).toEqual([TESTED, []])
  })

  test.each([1, 2, 3, 4, 5, 6])('value and overruns agree with a count of every world, seed %i', async (seed) => {
    const random = randomSource(seed)
    const whole = (most) => Math.floor(random() * most)
    const chances = Array.from({ length: 4 }, () => (1 + whole(9)) / 10)
    const grow = (left) => {
      if (left.length === 0 || (left.length < 3 && random() < 0.3)) return undefined
      const nth = left[whole(left.length)]
      const branches = ['Up', 'Down'].map((name, state) => ({
        name,
        p: state ? '#' : chances[nth],
        payoff: whole(60) - 25,
        measures: { cost: whole(10) },
        node: grow(left.filter((other) => other !== nth)),
      }))
      return event(`E${nth}x`, ...branches)
    }
    const nodes = Array.from({ length: 4 }, () => grow([0, 1, 2, 3]))
    const model = (variables, payoff) => ({
      variables,
      measures: { cost: { objective: 'min' } },
      trees: nodes.map((node, nth) => ({ name: `T${nth}`, root: decision({ name: 'Go', payoff, node }) })),
      portfolios: [{ name: 'All', limits: { cost: 70 } }],
    })
    const worlds = Array.from({ length: 16 }, (_, bits) => {
      const world = { p: chances.reduce((p, up, nth) => p * ((bits >> nth) & 1 ? 1 - up : up), 1), value: 0, cost: 0 }
      for (let node of nodes) {
        while (node) {
          const branch = node.branches[(bits >> Number(node.name[1])) & 1]
          world.value += branch.payoff
          world.cost += branch.measures.cost
          node = branch.node
        }
      }
      return world
    })
    const mean = (of) => worlds.reduce((sum, world) => sum + world.p * of(world), 0)
    const limit = Math.ceil(mean(({ cost }) => cost))
    const limited = (each) => ({ ...each, portfolios: [{ name: 'All', limits: { cost: limit } }] })
    const deviation = Math.sqrt(mean(({ value }) => value ** 2) - mean(({ value }) => value) ** 2)

    const exact = await riskOf(limited(model({}, 0)))
    expect(exact.sampled).toBeNull()
    expect(exact.figures.mean).toBeCloseTo(exact.result.value, 9)
    expect(exact.figures.deviation).toBeCloseTo(deviation, 8)
    expect(exact.figures.setback).toBeCloseTo(
      mean(({ value }) => Number(value < 0)),
      9,
    )
    expect(exact.anyLimit).toBeCloseTo(
      mean(({ cost }) => Number(cost > limit)),
      9,
    )

    const drawn = await riskOf(limited(model({ x: { value: 0, distribution: 'normal(0, 1e-6)' } }, 'x')), {
      draws: 8000,
    })
    expect(drawn.figures.mean).toBeCloseTo(exact.result.value, 6)
    within(drawn.figures.deviation, deviation, 0.05)
    within(drawn.independent!.deviation, exact.independent!.deviation, 0.05)
    expect(Math.abs(drawn.anyLimit - exact.anyLimit)).toBeLessThan(0.025)
  })
})

describe('uncertain variables', () => {
  const normal = (mean, deviation) => ({ value: mean, distribution: `normal(${mean}, ${deviation})` })

  test('one variable moves all that read it, and its amounts too', async () => {
    const risk = await riskOf({
      variables: { x: normal(10, 8), unread: normal(0, 1) },
      measures: { cost: { objective: 'min' }, jobs: { objective: 'max' } },
      trees: [
        venture('A', { payoff: 'x', measures: { cost: 'x', jobs: 'x' } }),
        venture('B', { payoff: '2 * x' }),
        venture('C', { payoff: 'unread - 5' }),
      ],
      portfolios: [{ name: 'All', limits: { cost: 18, jobs: 6 } }],
    })
    expect(risk.figures.mean).toBeCloseTo(30, 6)
    within(risk.figures.deviation, 24, 0.03)
    within(risk.independent!.deviation, 8 * Math.sqrt(5), 0.03)
    within(risk.figures.setback, normalCdf(-1.25), 0.07)
    within(risk.limits[0].chance, normalCdf(-1), 0.05)
    within(risk.limits[1].chance, normalCdf(-0.5), 0.05)
    within(risk.anyLimit, normalCdf(-1) + normalCdf(-0.5), 0.05)
    expect(risk.shared).toMatchObject([{ names: ['x'], projects: ['A', 'B'] }])
  })

  test('correlated variables tie the projects that read one each', async () => {
    const risk = await riskOf({
      variables: { x: normal(10, 1), y: normal(10, 1) },
      correlations: [{ between: ['x', 'y'], rank: -0.6 }],
      trees: [venture('A', { payoff: 'x' }), venture('B', { payoff: 'y' })],
    })
    within(risk.figures.deviation, Math.sqrt(2 + 4 * Math.sin((-0.6 * Math.PI) / 6)), 0.03)
    expect(risk.shared).toMatchObject([{ names: ['x', 'y'], count: 2 }])
  })

  test('a later decision does not see the draw', async () => {
    const node = decision({ name: 'Gamble', payoff: 'x' }, { name: 'Safe' })
    const { figures } = await riskOf({ variables: { x: normal(1, 10) }, trees: [venture('A', { node })] })
    expect(figures.mean).toBeCloseTo(1, 6)
    within(figures.setback, normalCdf(-0.1), 0.02)
  })

  test('a state node that cuts a variable into bands follows it', async () => {
    const band = (name, share) => ({ name, p: 0.5, variables: { x: `percentile(x, ${share})` }, payoff: 'x' })
    const risk = await riskOf({
      variables: { x: { value: 2, distribution: 'uniform(0, 4)' } },
      trees: [
        venture('A', { node: event('Level', band('Low', 0.25), band('High', 0.75)) }),
        venture('B', { payoff: 'x' }),
      ],
    })
    // Variances of 1 and 4/3, and a covariance of 1.
    within(risk.figures.deviation, Math.sqrt(1 + 4 / 3 + 2), 0.02)
  })

  test('a lopsided estimate moves the mean, and the account says so; a set value is not drawn', async () => {
    const model = {
      variables: { x: { value: 1, distribution: 'triangular(0, 1, 11)' } },
      trees: [venture('A', { payoff: 'x' })],
    }
    const risk = await riskOf(model)
    within(risk.figures.mean, 4, 0.01)
    expect(JSON.stringify(totalRiskAccount(risk, translator('en'), 'en'))).toContain('The total of 1 takes every input')
    expect(await riskOf(model, { set: [{ name: 'x', value: '7' }] })).toMatchObject({ figures: { worst: 7, best: 7 } })
  })

  test('draws that break a tree are counted, and name it', async () => {
    const risk = await riskOf({ variables: { p: normal(0.9, 0.1) }, trees: [venture('A', { node: coin('', 'p') })] })
    within(1 - risk.sampled!.draws / 20_000, normalCdf(-1), 0.05)
    expect(risk.notes).toEqual([expect.stringContaining('“A”')])
  })

  test('a discount rate and a price count as read', async () => {
    const risk = await riskOf({
      variables: { rate: { value: 0.1, distribution: 'uniform(0, 0.2)' }, tax: normal(2, 1) },
      measures: { smoke: { objective: 'min' } },
      trees: ['A', 'B'].map((name) =>
        venture(
          name,
          { cashflows: [{ amount: 100, from: 1, to: 1 }], measures: { smoke: 1 } },
          { discountRate: 'rate', prices: { smoke: '-tax' } },
        ),
      ),
    })
    expect(risk.shared.map(({ names }) => names[0])).toEqual(['rate', 'tax'])
    within(risk.figures.mean, 1000 * Math.log(1.2) - 4, 0.001)
  })
})

test('trees of costs, and trees in other units, are totalled in the portfolio’s money', async () => {
  const cost = (name, unit, high) => ({
    name,
    unit,
    objective: 'min',
    root: decision({ name: 'Go', node: coin('Market', 0.25, high, 0) }),
  })
  const risk = await riskOf({ trees: [cost('A', 'million', 2), cost('B', 'thousand', 400)] })
  expect(profileOf(risk)).toEqual([0, 0.75, 2400, 0.25])
  expect(risk.figures).toMatchObject({ mean: risk.result.value, setback: 0.25 })
})

describe('rows', () => {
  const ofRows = (rows, go, variables = {}) => ({
    variables: { p: 0.5, size: 1, ...variables },
    datasets: { Leads: { columns: ['p', 'size'], rows } },
    trees: [venture('Call', go)],
    portfolios: [{ name: 'All', rows: { tree: 'Call', dataset: 'Leads' } }],
  })
  const random = randomSource(3)
  const leads = Array.from({ length: 3000 }, () => [
    0.1 + Math.floor(80 * random()) / 100,
    1 + Math.floor(20 * random() ** 3),
  ])
  const total = (rows, of) => rows.reduce((sum, [p, size]) => sum + of(p, size), 0)

  test('each has state nodes of its own', async () => {
    const risk = await riskOf(
      ofRows(
        [
          [0.5, 1],
          [0.5, 1],
        ],
        { node: coin('Buys', 'p') },
      ),
    )
    expect([profileOf(risk), risk.shared]).toEqual([APART, []])
  })

  test.each([60, 3000])('%i share a variable, but not one that a column gives', async (count) => {
    const rows = leads.slice(0, count)
    const variables = {
      margin: { value: 10, distribution: 'normal(10, 1)' },
      size: { value: 1, distribution: 'normal(1, 5)' },
    }
    const risk = await riskOf(ofRows(rows, { node: coin('Buys', 'p', 'size * margin', 0) }, variables), { draws: 3000 })
    const sold = total(rows, (p, size) => p * size)
    const luck = 101 * total(rows, (p, size) => p * (1 - p) * size ** 2)
    within(risk.figures.mean, risk.result.value, 1e-6)
    within(risk.figures.deviation, Math.sqrt(luck + sold ** 2), 0.05)
    within(risk.independent!.deviation, Math.sqrt(luck + total(rows, (p, size) => (p * size) ** 2)), 0.05)
    expect(risk.shared).toMatchObject([{ names: ['margin'], count }])
  })

  test('each keeps the chances that a classifier gives its own case', async () => {
    const past = 'a a a a b b b b'.split(' ').map((kind, nth) => [kind, nth < 3 || nth === 7 ? 'Up' : 'Down'])
    const from = { classifier: 'Buyers', case: {} }
    const node = { ...event('Buys', { name: 'Up', payoff: 'gain' }, { name: 'Down' }), from }
    const risk = await riskOf(
      {
        variables: { gain: { value: 10, distribution: 'normal(10, 1e-6)' } },
        datasets: {
          Past: { columns: ['kind', 'buys'], rows: past },
          Leads: { columns: ['kind'], rows: [['a'], ['b'], ['a']] },
        },
        classifiers: { Buyers: { dataset: 'Past', target: 'buys', alpha: 0 } },
        trees: [venture('Call', { node })],
        portfolios: [{ name: 'All', rows: { tree: 'Call', dataset: 'Leads' } }],
      },
      { draws: 200 },
    )
    expect(risk.figures.mean).toBeCloseTo(10 * (0.75 + 0.25 + 0.75), 6)
  })

  test('among many, one large row keeps its lump', async () => {
    const risk = await riskOf(ofRows([...leads, [0.95, 1e6]], { node: coin('Buys', 'p', 'size', '-size / 10') }))
    within(risk.figures.setback, 0.05, 0.1)
    within(risk.figures.mean, risk.result.value, 1e-9)
  })

  test('doubt about a probability is shared: a beta-binomial', async () => {
    const rows = Array.from({ length: 400 }, () => [0.3, 1])
    const risk = await riskOf(ofRows(rows, { node: { ...coin('Buys', 'p', 1, 0), cases: 20 } }), { draws: 3000 })
    within(risk.figures.deviation, Math.sqrt((400 * 0.3 * 0.7 * (20 + 400)) / 21), 0.05)
    within(risk.figures.mean, 120, 0.01)
  })
})

test.each(LANGUAGES)('a seed gives the same account again, with every sentence written, in %s', async (language) => {
  const model = {
    ...pair(coin('Market'), coin('Market', 'p')),
    variables: { p: { value: 0.5, distribution: 'beta(5, 5)' } },
  }
  const account = async () => totalRiskAccount(await riskOf(model, { draws: 500 }), translator(language), language)
  expect(await account()).toEqual(await account())
  expect(JSON.stringify(await account())).not.toMatch(/totalRisk\.|NaN|{{/)
})
