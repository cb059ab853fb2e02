import { describe, expect, test } from 'vitest'
import { randomDiagram, worldsOf } from '../../diagram/diagram.fixtures'
import { exportModel, importModel } from '../../exchange/json/model'
import { translator } from '../../locales/translator'
import { reasonsFor } from '../../message'
import { fitLinked } from '../../project/fit'
import { solverFor, solveTree } from '../../project/solve'
import { randomSource } from '../../random'
import { finish } from '../../steps'
import { measureTotal } from '../../tree/measures'
import { flattened } from '../blocks'
import { accountOf, jobFor } from '../run'
import { frontier } from './definition'
import { Pricing } from './frontier'
import { planTarget } from './picture'

const t = translator('en')
const MEASURES = { co2: { objective: 'min', unit: 't' }, jobs: { objective: 'max' } }
const near = (value) => expect.closeTo(value, 8)
const decision = (name, ...branches) => ({ type: 'decision', name, branches })
const chance = (name, ...branches) => ({ type: 'chance', name, branches })
const branch = (name, payoff = 0, co2 = 0, more = {}) => ({ name, payoff, measures: { co2 }, ...more })

async function subjectOf(written, measures = MEASURES, variables = {}) {
  const model = await importModel(JSON.stringify({ branchwise: 1, measures, variables, trees: [written] }))
  const project = fitLinked(model.project, model.chunks)
  const [tree] = project.trees.values()
  return { model, project, tree, solution: solveTree(project, tree.id) }
}

async function analysed(...given) {
  const { project, tree } = await subjectOf(...given)
  const result = finish(frontier.run(await jobFor(frontier, project, tree)))
  const audience = { tree, t, language: 'en', medium: 'window' }
  const { answer, blocks } = accountOf(frontier, result, audience)
  const all = (kind) => flattened(blocks).filter((block) => block.kind === kind)
  return {
    ...frontier.json(result, audience),
    answer,
    sentence: all('sentence')[0]?.text,
    chart: all('chart')[0]?.chart,
    rows: all('table')[0].table.rows.map((row) => row.map((cell) => (cell.target ? cell.value : (cell.shown ?? cell)))),
    shown(nth) {
      const pricing = new Pricing(solverFor(project, tree), result.measure)
      const solution = pricing.planAt(JSON.parse(planTarget(result, nth)).price)
      return { value: solution.onward[0], measure: solution.measures[0] ? measureTotal(solution.measures[0]) : 0 }
    },
  }
}

const HEAT = decision('Heat', branch('Coal', 100, 50), branch('Gas', 90, 30), branch('Oil', 70, 25), branch('Sun', 40))

describe('in words', () => {
  test('the first step is the answer, and an alternative under the line is no plan', async () => {
    const { answer, rows, others } = await analysed({ root: HEAT })
    expect(answer).toBe('“Gas” gives up 10 to save 20 t of co2, so it wins once 1 t is worth 0.5.')
    expect(rows).toEqual([
      ['1. Coal', '100', '50', '–'],
      ['2. Gas', '90', '30', '0.5'],
      ['3. Sun', '40', '0', '1.67'],
    ])
    expect(others).toEqual([{ name: 'Oil', value: 70, measure: 25 }])
  })

  test('today’s price picks a plan, and is left out of the values', async () => {
    const { answer, sentence, plans, chart } = await analysed({ root: HEAT, prices: { co2: -2 } })
    expect(plans.map(({ value }) => value)).toEqual([100, 90, 40])
    expect(answer).toMatch(/^Next to “Gas”, “Sun” gives up 50 to save 30 t/)
    expect(sentence).toMatch(/^Today 1 t is worth 2, so “Sun” is best/)
    expect(chart.marks.filter(({ shape }) => shape === 'ring')).toMatchObject([{ at: [0, 40] }])
    for (const [co2, value] of chart.series[1].points) expect(value - 2 * co2).toBeCloseTo(40)
  })

  test('a tie at today’s price is called one', async () => {
    expect((await analysed({ root: HEAT, prices: { co2: -0.5 } })).sentence).toMatch(/“Coal” and “Gas” tie/)
  })

  test('a price that rewards the wrong way is pointed out', async () => {
    const { sentence, today } = await analysed({ root: HEAT, prices: { co2: 1 } })
    expect(today).toBeNull()
    expect(sentence).toMatch(/Check the price’s sign/)
  })

  test('a small price is not rounded away by the tree’s unit or decimals', async () => {
    const root = decision('', branch('Coal', 100, 500_000), branch('Gas', 90, 300_000))
    expect((await analysed({ root, currency: '$', unit: 'million', decimals: 0 })).answer).toMatch(/\$10m .* \$50\.$/)
  })

  test('plans with one first choice are told apart by their later ones', async () => {
    const filter = decision('Filter', branch('None', 0, 40), branch('Fit', -10))
    const paint = decision('Paint', branch('Red', 1), branch('Blue'))
    const demand = chance('Demand', { name: 'High', p: 0.5, node: filter }, { name: 'Low', p: 0.5, node: paint })
    const { answer, rows } = await analysed({
      root: decision('', branch('Build', 50, 5, { node: demand }), branch('Wait')),
    })
    expect(answer).toMatch(/^With “Build”, choosing “Fit” at “Filter” gives up 5 to save 20 t of co2/)
    expect(rows.map((row) => [row[0], row[4]])).toEqual([
      ['1. Build', '“None” at “Filter”'],
      ['2. Build', 'As plan 1, but “Fit” at “Filter”'],
      ['3. Wait', ''],
    ])
  })
})

test('ties give no beaten plan at either end, twins stand together, and a plan on the line is left out', async () => {
  const points = { A: [10, 9], B: [10, 8], C: [8, 4], D: [9, 6], E: [8, 4], F: [0, 1], G: [2, 1], H: [2, 1] }
  const branches = Object.entries(points).map(([name, totals]) => branch(name, ...totals))
  for (const order of [branches, branches.toReversed()]) {
    const { plans } = await analysed({ root: decision('', ...order) })
    expect(plans.map(({ best }) => best.toSorted().join(''))).toEqual(['B', 'CE', 'GH'])
  }
})

test('totals that differ only by rounding are no trade-off', async () => {
  const twice = branch('Twice', 5, 0.1, { node: decision('', branch('More', 0, 0.2)) })
  const { answer } = await analysed({ root: decision('', twice, branch('Once', 4, 0.3)) })
  expect(answer).toBe('There is nothing to trade: “Twice” is best on both value and co2.')
})

test.each([
  [{ rule: 'pessimistic' }, /pessimistic rule/],
  [{ rule: 'optimistic' }, /optimistic rule/],
  [{ riskTolerance: 100 }, /risk tolerance/],
])('%o is refused by name, unless nothing is left to chance', async (settings, reason) => {
  const root = chance('', { name: 'Up', p: 0.5, node: HEAT }, { name: 'Down', p: 0.5 })
  expect(t(reasonsFor(await analysed({ root, ...settings }).catch((error) => error))[0])).toMatch(reason)
  expect(frontier.applies(await subjectOf({ root, ...settings }))).toBe(false)
  expect((await analysed({ root: HEAT, ...settings })).plans).toHaveLength(3)
})

test('an amount that cannot be worked out is named', async () => {
  const error = await analysed({ root: decision('', branch('A', 1, 'leak'), branch('B')) }).catch((thrown) => thrown)
  expect(t(reasonsFor(error)[0])).toMatch(/amounts of co2.*leak/)
})

test('the chosen measure is kept by name in model JSON', async () => {
  const root = decision('', branch('A', 9), { name: 'B', payoff: 3, measures: { jobs: 12 } })
  const tree = { root, options: { frontier: { measure: 'jobs' } } }
  expect((await analysed(tree)).answer).toBe('“B” gives up 6 to gain 12 jobs, so it wins once each one is worth 0.5.')
  expect(JSON.parse(exportModel((await subjectOf(tree)).model)).trees[0].options).toEqual(tree.options)
})

// The inputs of Evans et al. (1997), as the sumatriptan vignette of the R package rdecision gives them.
test('sumatriptan costs 29,383 for each year gained', async () => {
  const day = (name, p, utility, payoff = 0) => ({ name, p, payoff, measures: { life: `${utility} / 365.25` } })
  function drug(name, dose, relief, lasts) {
    const ward = chance('', day('Relief', '#', 0.1), day('Admitted', 0.002, -0.3, 1093))
    const unrelieved = chance('', day('Endures', '#', -0.3), { name: 'Emergency', p: 0.08, payoff: 63.16, node: ward })
    const relieved = chance('', day('Lasts', lasts, 1), day('Recurs', '#', 0.9, dose))
    const node = chance('', { name: 'Relief', p: relief, node: relieved }, { name: 'None', p: '#', node: unrelieved })
    return { name, payoff: dose, node }
  }
  const root = decision('', drug('Sumatriptan', 16.1, 0.558, 0.594), drug('Caffeine', 1.32, 0.379, 0.703))
  const { plans, answer } = await analysed({ root, objective: 'min' }, { life: { objective: 'max', unit: 'years' } })
  expect(plans.map(({ best }) => best)).toEqual([['Caffeine'], ['Sumatriptan']])
  expect(plans[1].value).toBeCloseTo(22.06, 2)
  expect(plans[1].price).toBeCloseTo(29_383, 0)
  expect(answer).toMatch(/^“Sumatriptan” costs 17\.34 more to gain 0\.00059\d* years of life/)
})

test('six hundred separate choices give as many steps, in the order of their prices', async () => {
  const costs = Array.from({ length: 600 }, (_, nth) => ((nth * 7) % 600) + 1)
  const sites = costs.map((cost) => ({
    name: `Site ${cost}`,
    p: '1 / 600',
    node: decision('Clean', branch('No', 0, 1), branch('Yes', -cost)),
  }))
  const { plans, rows, chart } = await analysed({ root: chance('', ...sites) })
  expect(plans.slice(1).map(({ price }) => price)).toEqual(costs.map((_, nth) => expect.closeTo(nth + 1, 6)))
  expect([rows[7][0], rows[7][4]]).toEqual(['Plan 8', 'As plan 7, but “Yes” at “Clean” after “Site 7”'])
  expect(chart.marks.length).toBeLessThan(50)
})

describe('against every plan listed', () => {
  /** The corners of the hull of `[value, measure]`, where more of each is better, by gift wrapping. */
  function corners(points) {
    const best = (among, score) => {
      const top = Math.max(...among.map(score))
      return among.filter((point) => score(point) > top - 1e-9).reduce((a, b) => (b[1] > a[1] ? b : a))
    }
    const hull = [best(points, ([value]) => value)]
    for (;;) {
      const [value, measure] = hull.at(-1)
      const beyond = points.filter((point) => point[1] > measure + 1e-9)
      if (beyond.length === 0) return hull
      hull.push(best(beyond, (point) => (point[0] - value) / (point[1] - measure)))
    }
  }
  const sums = (lists) =>
    lists.reduce((all, list) => all.flatMap((a) => list.map((b) => [a[0] + b[0], a[1] + b[1]])), [[0, 0]])

  function expectHull({ plans, shown }, points, [valueSign, measureSign] = [1, -1]) {
    const hull = corners(points.map(([value, measure]) => [valueSign * value, measureSign * measure]))
    const totals = hull.map(([value, measure]) => ({
      value: near(valueSign * value),
      measure: near(measureSign * measure),
    }))
    expect(plans).toMatchObject(totals)
    expect(plans.map((_, nth) => shown(nth))).toEqual(totals)
    const slopes = hull.slice(1).map(([value, measure], nth) => (hull[nth][0] - value) / (measure - hull[nth][1]))
    expect(plans.map(({ price }) => price)).toEqual([null, ...slopes.map((slope) => expect.closeTo(slope, 6))])
    return hull.length
  }

  test('random trees, full of ties, in every direction and with both measures priced', async () => {
    let longest = 0
    for (let seed = 1; seed <= 200; seed++) {
      const random = randomSource(seed)
      const below = (count) => Math.floor(random() * count)
      const amount = () => below(seed % 3 ? 4 : 40) - 1
      function grown(depth) {
        if (depth === 0 || (depth < 4 && random() < 0.25)) return undefined
        const weights = Array.from({ length: depth % 2 ? 2 : 2 + below(2) }, (_, nth) => below(3) + Number(nth === 0))
        const isChance = random() < 0.4
        const branches = weights.map((weight, nth) => ({
          name: `b${nth}`,
          p: isChance ? weight / weights.reduce((a, b) => a + b) : undefined,
          payoff: amount(),
          measures: { co2: amount(), jobs: amount() },
          node: grown(depth - 1),
        }))
        return (isChance ? chance : decision)('', ...branches)
      }
      const prices = { co2: below(7) - 3, jobs: below(3) }
      function every(node) {
        if (!node) return [[0, 0]]
        const lists = node.branches.map(({ p = 1, payoff, measures, node: next }) =>
          every(next).map(([value, co2]) => [
            p * (value + payoff + prices.jobs * measures.jobs),
            p * (co2 + measures.co2),
          ]),
        )
        return node.type === 'decision' ? lists.flat() : sums(lists)
      }
      const signs = [below(2) ? 1 : -1, below(2) ? 1 : -1]
      const [objective, direction] = signs.map((sign) => (sign > 0 ? 'max' : 'min'))
      const root = grown(4)
      const result = await analysed({ root, objective, prices }, { ...MEASURES, co2: { objective: direction } })
      longest = Math.max(longest, expectHull(result, every(root), signs))
    }
    expect(longest).toBeGreaterThan(4)
  })

  test('random diagrams, with one value node as the measure', async () => {
    let withTradeOffs = 0
    for (let seed = 1; seed <= 200; seed++) {
      const all = randomDiagram(seed)
      const [paying, emitting] = [all.slice(0, -1), all.at(-1)]
      const both = worldsOf(all)
      const worlds = worldsOf(paying).map((world, nth) => ({ ...world, co2: both[nth].total - world.total }))
      const decisions = all.filter(({ type }) => type === 'decision')
      let isTooMany = false
      function every(among, [step, ...rest]) {
        if (!step) return sums(among.map(({ p, total, co2 }) => [[p * total, p * co2]]))
        const lists = [...Map.groupBy(among, ({ states }) => states[step]).values()].map((part) => every(part, rest))
        if (decisions.some(({ name }) => name === step)) return lists.flat()
        isTooMany ||= lists.reduce((count, { length }) => count * length, 1) > 5000
        return isTooMany ? [] : sums(lists)
      }
      const points = every(
        worlds,
        decisions.flatMap(({ knows, name }) => [...knows, name]),
      )
      if (isTooMany) continue
      const table = emitting.table.map(({ when, payoff }) => ({ when, measures: { co2: payoff } }))
      const variables = Object.fromEntries(all.map((_, nth) => [`x${nth}`, 0]))
      const result = await analysed(
        { diagram: [...paying, { ...emitting, table }], options: { frontier: { measure: 'co2' } } },
        MEASURES,
        variables,
      )
      if (expectHull(result, points) > 1) withTradeOffs++
    }
    expect(withTradeOffs).toBeGreaterThan(30)
  })
})
