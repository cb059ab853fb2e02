import { expect, test } from 'vitest'
import { translator } from '../locales/translator'
import { solverFor } from '../project/solve'
import { randomSource } from '../random'
import { pathCashFlows } from './cash-flows'
import { readMeasured } from './measure-units'
import { measureTotal, moneyAt, totalMeasures } from './measures'
import { workingAtEnd } from './path-values'
import { riskProfileOf } from './policy'
import { amounts, chance, counting, decision, option, projectOf, reuse, setting, solved, state } from './tree.fixtures'

const measures = { co2: {}, jobs: { objective: 'max' } }
const totalsOf = (solution, index = 0) => solution.measures.map((each) => measureTotal(each, index))

/** Small whole numbers, so that ties are common. */
function randomTree(seed) {
  const random = randomSource(seed)
  const below = (count) => Math.floor(random() * count)
  function grow(depth) {
    if (depth === 0 || (depth < 3 && below(4) === 0)) return {}
    const branch = (p) => ({
      ...counting({ co2: below(3), jobs: below(3) }, state('', p, 2 * below(3), grow(depth - 1))),
      delay: String(below(2)),
    })
    return below(2) ? decision('', branch(''), branch(''), branch('')) : chance('', branch(0.25), branch(0.75))
  }
  return grow(3)
}

/** Every plan, as its list of outcomes. */
function plansOf({ type, below = [] }, rate, year = 0) {
  if (!type) return [[{ p: 1, money: 0, co2: 0, jobs: 0 }]]
  const each = below.map((branch) =>
    plansOf(branch, rate, year + Number(branch.delay)).map((plan) =>
      plan.map(({ p, money, co2, jobs }) => ({
        p: p * Number(branch.p || 1),
        money: money + branch.payoff / (1 + rate) ** year,
        co2: co2 + Number(branch.measures[0].amount),
        jobs: jobs + Number(branch.measures[1].amount),
      })),
    ),
  )
  return type === 'decision' ? each.flat() : each[0].flatMap((one) => each[1].map((other) => [...one, ...other]))
}

test('values and totals are those of the best of all plans, and ties go to the better on the measures', () => {
  for (let seed = 1; seed <= 240; seed++) {
    const [sign, price, rate, tolerance] = [
      seed % 2 ? 1 : -1,
      [0, -2, 1.5][seed % 3],
      seed % 5 ? 0 : 0.1,
      seed % 7 ? 0 : 5,
    ]
    const root = randomTree(seed)
    const [best] = plansOf(root, rate)
      .map((plan) => {
        const mean = (of) => plan.reduce((sum, end) => sum + end.p * of(end), 0)
        const gain = ({ money, co2 }) => sign * (money + price * (co2 + 1))
        const worth = tolerance ? -tolerance * Math.log(mean((end) => Math.exp(-gain(end) / tolerance))) : mean(gain)
        return { worth, co2: mean(({ co2 }) => co2 + 1), jobs: mean(({ jobs }) => jobs) }
      })
      .sort((a, b) => (Math.abs(a.worth - b.worth) > 1e-9 ? b.worth - a.worth : a.co2 - b.co2 || b.jobs - a.jobs))
    const settings = {
      measures,
      objective: sign > 0 ? 'max' : 'min',
      discountRate: String(rate),
      riskTolerance: tolerance ? String(tolerance) : '',
      endMeasures: amounts({ co2: 1 }),
    }
    const expected = [sign * best.worth, best.co2, best.jobs].map((each) => expect.closeTo(each, 9))
    const solution = solved(root, { ...settings, prices: amounts({ co2: price }) })
    expect([solution.value, ...totalsOf(solution)], `seed ${seed}`).toEqual(expected)

    const { project, tree } = projectOf(root, { ...settings, prices: amounts({ co2: 99 }) })
    const solver = solverFor(project, tree)
    solver.run()
    const value = solver.run({ prices: new Map([['co2', price]]) })
    expect([value, ...totalsOf({ measures: totalMeasures(solver) })], `seed ${seed}`).toEqual(expected)
  }
})

const HEAT = decision(
  'Heat',
  counting({ co2: 50, jobs: 9 }, option('Coal', 100)),
  option(
    'Gas',
    '',
    chance('Leak', counting({ co2: 60 }, state('Yes', 0.25, 130)), counting({ co2: 20 }, state('No', '#', 90))),
  ),
)

test('the risk profile and the chances follow the plan that the totals do', () => {
  const solution = solved(HEAT, { measures })
  expect(totalsOf(solution)).toEqual([30, 0])
  expect(solution.reach[solution.at('No')]).toBe(0.75)
  expect(riskProfileOf(solution).map(({ payoff }) => payoff)).toEqual([90, 130])
})

test('totals under a fixed plan, with another measure first, and under a rule without probabilities', () => {
  const { project, tree } = projectOf(HEAT, { measures })
  const solver = solverFor(project, tree)
  solver.run()
  expect(totalsOf({ measures: totalMeasures(solver, 'jobs') })).toEqual([50, 9])
  expect(totalsOf(solver.solve({ choices: Int32Array.of(0, 0, 0), prices: new Map([['jobs', 1]]) }))).toEqual([50, 9])
  expect(totalsOf(solver.solve({ choices: Int32Array.of(1, 0, 0) }))).toEqual([50, 9])
  expect(totalsOf(solved(HEAT, { measures, rule: 'optimistic' }))).toEqual([60, 0])
})

test('amounts see the values set on the way, through a reuse too, and what is sunk is left out of a later decision', () => {
  const later = { ...decision('Later', counting({ co2: 'size' }, option('Run', 5))), id: 'later' }
  const root = decision(
    '',
    setting({ size: '2' }, counting({ co2: '10 * size' }, option('Small', '', later))),
    setting({ size: '3' }, option('Large', '', reuse('later'))),
  )
  const settings = { measures, endMeasures: amounts({ co2: '100 * size' }), prices: amounts({ co2: -1 }) }
  const solution = solved(root, settings)
  expect([1, 2].flatMap((place) => totalsOf(solution, place))).toEqual([222, 303])
  const { project, tree } = projectOf(root, settings)
  const onward = solverFor(project, { ...tree, start: 1 }).solve()
  expect([onward.onward[0], ...totalsOf(onward)]).toEqual([-197, 202])
})

test('a tree that is only an end has its amounts', () => {
  const solution = solved({}, { measures, endMeasures: amounts({ co2: 4 }), prices: amounts({ co2: -3 }) })
  expect([solution.value, ...totalsOf(solution)]).toEqual([-12, 4])
})

test('a price is paid in year 0 whatever the delay, and the working and the cash flows add up', () => {
  const root = decision('', {
    ...option('Wait', '', decision('', counting({ co2: 4 }, option('Go', 121)))),
    delay: '2',
  })
  const settings = {
    discountRate: '10%',
    endPayoff: '12.1',
    endMeasures: amounts({ co2: 1 }),
    prices: amounts({ co2: -3 }),
  }
  const { project, tree } = projectOf(root, { measures, ...settings })
  const solver = solverFor(project, tree)
  const solution = solver.solve()
  expect(solution.onward[0]).toBeCloseTo(95)
  expect(pathCashFlows(solver, 2).map(({ from, present }) => [from, present])).toEqual([
    [0, -15],
    [2, expect.closeTo(110)],
  ])
  const { parts, formula, priced } = workingAtEnd(solution, 2, [], project.nodes)
  expect([...parts, formula, ...priced].map(({ amount }) => amount)).toEqual(
    [100, 10, -15].map((each) => expect.closeTo(each)),
  )
})

test('a branch without money has none left over from its priced measures', () => {
  const root = decision('', counting({ jobs: 0.7, co2: 0.1 }, option('Bare')), option('Paid', 4))
  const settings = { measures, endMeasures: amounts({ co2: 0.2 }), prices: amounts({ co2: 0.3, jobs: 1.1 }) }
  expect(moneyAt(solved(root, settings), 1)).toEqual({ branch: 0, end: 0 })
  expect(moneyAt(solved(root, { measures, prices: amounts({ co2: 'oops' }) }), 2).branch).toBe(4)
})

test('a fault names the measure and the place, and hides the value only where the measure has a price', () => {
  const root = decision('', counting({ co2: 'oops' }, option('Coal', 7)))
  const unpriced = solved(root, { measures })
  expect([unpriced.value, ...totalsOf(unpriced)]).toEqual([7, NaN])
  expect(unpriced.said).toEqual([expect.stringMatching(/co2.*Coal.*oops/)])
  expect(solved(root, { measures, prices: amounts({ co2: 1 }) }).value).toBeNaN()
  expect(solved(HEAT, { measures, prices: amounts({ co2: '1 +' }) }).said).toEqual([
    expect.stringMatching(/^Price of “co2”/),
  ])
})

test.each([
  ['$m', { 5: 5, '5m': 5, $5m: 5, $5: 5, '5 $m': 5, '1.2bn': 1200, '500k': 0.5, '(5m)': -5 }],
  ['万元', { '5万': 5, '5万元': 5, '1.2亿': 12_000, '¥3': 3 }],
  ['USD m', { '5m': 5, $5m: 5 }],
  ['EURm', { '5m': 5 }],
  ['million', { '5m': 5, '5k': 0.005 }],
  ['$', { $5m: 5e6, '1,200': 1200 }],
  ['', { '5m': 5e6 }],
  ['t', { '5 t': 5, '5k': 5000, '5 kt': 5000, '1,200 t': 1200 }],
  ['吨', { '5万吨': 50_000, '5吨': 5 }],
  ['万吨', { '5万吨': 5, 5: 5 }],
  ['m', { '5m': 5, '5 m': 5 }],
  ['%', { '5%': 5, 5: 5 }],
])('amounts in “%s”', (unit, byText) => {
  for (const [text, value] of Object.entries(byText)) expect(readMeasured(text, unit), text).toBe(value)
})

test.each([
  ['$5,000,000', '$m'],
  ['€5m', '$m'],
  ['5万', '万吨'],
  ['5m', 'Mt'],
  ['5m', 'million tonnes'],
  ['5k', "£'000"],
  ['5k', 'm'],
  ['5 mg', 'g'],
])('%s in %s is refused', (text, unit) => {
  expect(translator('en')(readMeasured(text, unit))).toContain(text)
})

test('a variable with a scale is refused behind a measure whose unit has one', () => {
  const of = (unit) =>
    solved(decision('', counting({ capex: 'cost' }, option('Go'))), {
      measures: { capex: { unit } },
      variables: { cost: '5m' },
    })
  expect(totalsOf(of('$'))).toEqual([5e6])
  expect(of('$m').said).toEqual([expect.stringMatching(/cost.*5m/)])
})
