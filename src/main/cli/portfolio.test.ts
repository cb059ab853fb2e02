import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { rowKeys } from '@shared/analyses/portfolio/row-keys'
import { tableFromRows } from '@shared/table/inline'
import { afterAll, describe, expect, test } from 'vitest'
import { convert } from './convert'
import { portfolio } from './portfolio'
import { rank } from './rank'
import { runCommandLine } from './run'

const folder = mkdtempSync(join(tmpdir(), 'branchwise-portfolio-'))
afterAll(() => rmSync(folder, { recursive: true }))
const at = (name) => join(folder, name)
const commands = { portfolio: async () => portfolio, rank: async () => rank, convert: async () => convert }
const run = (...args) => runCommandLine(commands, args, 'en')

const MEASURES = { capex: { objective: 'min', unit: '$m' }, jobs: { objective: 'max' } }
const decision = (...branches) => ({ type: 'decision', name: 'Fund', branches })
const project = (name, payoff, capex, more = {}, jobs = 0) => ({
  name,
  root: decision({ name: 'Yes', payoff, measures: { capex, ...(jobs && { jobs }) } }, { name: 'No' }),
  ...more,
})
const ABC = [project('A', 60, 10, {}, 9), project('B', 100, 20, {}, 1), project('C', 120, 30, {}, 2)]

function saved(trees, fields, more = {}) {
  const model = { branchwise: 1, measures: MEASURES, trees, portfolios: [{ name: 'P', ...fields }], ...more }
  writeFileSync(at('m.json'), JSON.stringify(model))
  return at('m.json')
}
async function json(...args) {
  const { output, errors, status } = await run(...args, '--json')
  return status === 0 ? JSON.parse(output) : errors.trim()
}
const chosen = (trees, fields = {}, ...args) => json('portfolio', saved(trees, fields), ...args)
const funded = ({ choices }) => choices.flatMap((each) => (each.funded ? each.tree : [])).join('')

test('it opens with what to fund, what is left, and the best left out', async () => {
  expect((await run('portfolio', saved(ABC, { limits: { capex: 55 } }))).output).toContain(
    `Fund “B” and “C”, for the best total expected value: 220.
The best left out is “A: Yes”, which would gain 60 if the limits and rules allowed.

Measure  Total  Limit  Left
capex     $50m   $55m   $5m
jobs         3

Project  Chosen  Expected value
A        No                   0
B        Yes                100
C        Yes                120
`,
  )
})

test.each([
  ['a floor', { limits: { capex: 50, jobs: 10 } }, 'AC'],
  ['a limit with a scale word', { limits: { capex: '$0.03bn' } }, 'AB'],
  ['an exclusion', { limits: { capex: 50 }, rules: [{ choose: 'B', excludes: ['C', 'Yes'] }] }, 'AC'],
  ['a need', { limits: { capex: 50 }, rules: [{ choose: ['C'], needs: ['A'] }] }, 'AC'],
  ['a must', { limits: { capex: 30 }, rules: [{ must: 'C' }] }, 'C'],
  ['a choice alone', { limits: { capex: 30 }, rules: [{ choose: ['C', 'Yes'] }] }, 'C'],
  ['a project that excludes itself', { rules: [{ choose: 'C', excludes: 'C' }] }, 'AB'],
  ['only some trees', { trees: ['C', 'A', 'C'] }, 'CA'],
])('%s', async (_, fields, expected) => expect(funded(await chosen(ABC, fields))).toBe(expected))

test('limits hold exactly, but for rounding', async () => {
  const tenths = [project('A', 1, 0.1), project('B', 1, 0.2), project('C', 1.5, 0.3)]
  expect(await chosen(tenths, { limits: { capex: 0.3 } })).toMatchObject({ value: 2, left: { capex: 0 } })
  const wide = [project('A', 50, 1e9), project('B', 2, 0.01), project('C', 3, 0.01)]
  expect(funded(await chosen(wide, { limits: { capex: 1e9 + 0.01 } }))).toBe('AC')
})

test('--tree narrows the choice', async () => {
  expect(funded(await chosen(ABC, { limits: { capex: 50 } }, '--tree', 'A', '--tree', 'B'))).toBe('AB')
})

test('nothing is spent for no gain', async () => {
  expect(funded(await chosen([...ABC, project('D', 0, 1)], { limits: { capex: 55 } }))).toBe('BC')
})

test.each([
  ['Do nothing', { capex: 50 }, false],
  ['维持现状', { capex: 50 }, false],
  ['No upgrade', {}, false],
  ['暂不扩建', {}, false],
  ['No-frills plant', {}, true],
  ['Stop gap', { capex: 1 }, true],
  ['不锈钢', { capex: 1 }, true],
])('%s with %j is funding: %s, and is worth the same either way', async (name, measures, isFunded) => {
  const root = decision({ name, payoff: 9, measures }, { name: 'Full', payoff: 5, measures: { capex: 4 } })
  const result = await chosen([{ name: 'A', root }], { limits: { capex: 99 } })
  expect(result).toMatchObject({ value: 9, choices: [{ choose: name, funded: isFunded }] })
})

test('what is forced is costed against the free choice', async () => {
  expect(await chosen(ABC, { limits: { capex: 50 } }, '--in', 'A')).toMatchObject({
    value: 180,
    forcing: { cost: 40, proved: true, enters: [{ tree: 'A' }], leaves: [{ tree: 'B' }] },
  })
  expect((await chosen(ABC, { limits: { capex: 50 } }, '--without', 'A=Yes')).forcing.cost).toBe(0)
})

test('the curve has every step, and what more would buy', async () => {
  const { curve } = await chosen(ABC, { limits: { capex: 42 } }, '--curve', 'capex')
  expect(curve.steps.map(({ limit, value }) => `${limit} ${value}`).join()).toBe(
    '0 0,10 60,20 100,30 160,40 180,50 220,60 280',
  )
  expect(curve).toMatchObject({
    sampled: false,
    more: { extra: 8, gain: 40, enters: [{ tree: 'B' }], leaves: [{ tree: 'A' }] },
  })
  const floor = (await chosen(ABC, { limits: { capex: 50, jobs: 10 } }, '--curve', 'jobs')).curve
  expect(floor).toMatchObject({
    steps: [
      { limit: 11, value: 180 },
      { limit: 3, value: 220 },
    ],
    more: { extra: 7, gain: 40 },
  })
})

test('among many projects the curve is sampled, and passes through the answer', async () => {
  const many = Array.from({ length: 50 }, (_, nth) => project(`P${nth}`, 100 - nth, 2))
  const { value, curve } = await chosen(many, { limits: { capex: 41 } }, '--curve', 'capex')
  const top = (count) => 100 * count - (count * (count - 1)) / 2
  expect(value).toBe(top(20))
  expect(curve).toMatchObject({ sampled: true, more: { extra: 1, gain: 80 } })
  expect(curve.steps.map((step) => step.limit)).toEqual(expect.arrayContaining([0, 40, 100]))
  for (const step of curve.steps) expect(step.value).toBe(top(Math.floor(step.limit / 2)))
})

test.each([
  [{ limits: { capex: -1 } }, 'No choice has “capex” at most −$1m. The nearest is “capex” at $0m.'],
  [{ limits: { capex: 500, jobs: 13 } }, 'No choice has “jobs” at least 13. The nearest is “jobs” at 12.'],
  [
    { limits: { capex: 35, jobs: 11 } },
    'No choice has “capex” at most $35m and “jobs” at least 11. With one of them changed, the nearest are “capex” at $40m and “jobs” at 10.',
  ],
  [
    { limits: { capex: 25 }, rules: [{ choose: 'A', excludes: 'B' }, { must: 'C' }] },
    'No choice has “capex” at most $25m while “C” must be done. The nearest is “capex” at $30m.',
  ],
  [
    { rules: [{ must: 'B' }, { must: 'A' }, { choose: 'A', needs: 'C' }], forced: [{ out: 'C' }] },
    'No choice meets all of this: “A” must be done, “A” needs “C”, and “C” is forced out.',
  ],
  [{ limits: { capex: 'plenty' } }, 'The limit on “capex” must be a number, not “plenty”.'],
  [{ limits: { capex: '€5m' } }, /The limit on “capex”.*€5m/],
  [{ rules: [{ must: ['A', 'Perhaps'] }] }, /rules.*“A” has no alternative “Perhaps”/],
  [{ trees: ['A'], rules: [{ must: 'B' }] }, /no project named “B”/],
  [{ trees: ['Z'] }, /No tree is named “Z”/],
  [{ trees: [] }, /no projects yet/],
])('%j is refused by name', async (fields, reason) => expect(await chosen(ABC, fields)).toMatch(reason))

describe('trees that differ', () => {
  const pair = (one, other, fields) => chosen([project('A', 2, 1, one), project('B', 300, 1, other)], fields)

  test.each([
    [{ unit: 'million' }, { unit: 'thousand' }, 2300, 'thousand'],
    [{ currency: '$m' }, { currency: 'USD' }, 2_000_300, 'one'],
    [{ currency: '¥', unit: 'hundredMillion' }, { currency: '万元' }, 20_300, 'one'],
  ])('%j beside %j is converted', async (one, other, value, unit) => {
    expect(await pair(one, other)).toMatchObject({ value, unit })
  })

  test.each([
    [{ currency: '$' }, { currency: '€' }, /“A”.*“B”|“B”.*“A”/],
    [{ currency: '$m' }, { currency: '万元' }, /cannot be added/],
    [{ currency: 'points' }, { currency: '$' }, /cannot be added/],
    [{ currency: '$' }, { root: decision({ name: 'Yes', payoff: '€5' }) }, /cannot be added/],
    [{ riskTolerance: 100 }, {}, /“A” has a risk tolerance/],
    [{}, { rule: 'pessimistic' }, /“B” is not judged by expected value/],
    [{}, { root: { type: 'chance', branches: [{ name: 'Up', p: 1 }] } }, /“B” does not start with a decision/],
    [{}, { root: decision({ name: 'Yes', payoff: 'nonsense' }) }, /In “B”.*nonsense/],
  ])('%j beside %j is refused', async (one, other, reason) => expect(await pair(one, other)).toMatch(reason))

  test('a later start is discounted to the earliest', async () => {
    const { value } = await pair({ startYear: 2027, discountRate: 0.05 }, { startYear: 2029, discountRate: 0.1 })
    expect(value).toBeCloseTo(2 + 300 / 1.21, 9)
  })

  test('a measure with no unit is in doubt between units of money', async () => {
    const trees = [project('A', 2, 1, { unit: 'million' }, 1), project('B', 300, 1, {}, 1)]
    expect(await chosen(trees, { limits: { jobs: 1 } })).toMatch('“jobs” has no unit')
  })

  test('costs count against gains, and alone are kept low', async () => {
    const root = decision({ name: 'Replace', payoff: 30, measures: { capex: 10 } }, { name: 'Do nothing', payoff: 80 })
    const pump = { name: 'P', objective: 'min', root }
    expect(await chosen([pump, ABC[0]], { limits: { capex: 10 } })).toMatchObject({ value: -20, objective: 'max' })
    expect(await chosen([pump])).toMatchObject({ value: 30, objective: 'min', funded: 1 })
    expect(await chosen([pump], { limits: { capex: 9 } })).toMatchObject({
      value: 80,
      funded: 0,
      leftOut: { gain: 50 },
    })
  })

  test('a diagram takes part by its first decision', async () => {
    const branches = [{ name: 'No' }, { name: 'Yes', payoff: 500, measures: { capex: 40 } }]
    const diagram = { name: 'D', diagram: [{ type: 'decision', name: 'Fund', branches }] }
    expect(funded(await chosen([...ABC, diagram], { limits: { capex: 50 } }))).toBe('AD')
    const rules = [{ choose: ['D', 'Yes'], needs: 'B' }]
    expect(funded(await chosen([...ABC, diagram], { limits: { capex: 50 }, rules }))).toBe('BC')
  })
})

describe('rows', () => {
  const tree = project('T', 'gain', 'cost')
  const variables = { gain: 0, cost: 0 }
  const rows = [
    ['A', 60, 10],
    ['B', 100, 20],
    ['C', 120, 30],
    ['D', 999, null],
  ]
  const datasets = { list: { columns: ['name', 'gain', 'cost'], rows } }
  const ofRows = (fields) =>
    saved([tree], { rows: { tree: 'T', dataset: 'list' }, limits: { capex: 50 }, ...fields }, { variables, datasets })

  test('those chosen are saved, and one with no value is told of', async () => {
    const { warnings } = await json('portfolio', ofRows({ rules: [{ must: 'A' }] }), '--out', at('chosen.csv'))
    expect(warnings).toEqual([expect.stringMatching(/4.*cost/)])
    expect(readFileSync(at('chosen.csv'), 'utf8').trim().split(/\r?\n/).slice(1)).toEqual([
      'C,120,30,Yes,120,30',
      'A,60,10,Yes,60,10',
    ])
  })

  describe('a rule', () => {
    const first = [
      ['Li', 10, 1],
      ['Li', 20, 2],
      ['', 30, 3],
      ['A', 1, 1],
      ['B', 2, 1],
      ['C', 3, 1],
      ['D', 4, 1],
    ]
    const listed = (lines, fields = {}) =>
      saved(
        [tree],
        { rows: { tree: 'T', dataset: 'list' }, ...fields },
        { variables, datasets: { list: { ...datasets.list, rows: lines } } },
      )
    const keyOf = (row) =>
      rowKeys(
        tableFromRows(datasets.list.columns, first),
        first.map(([name], nth) => ({ name, row: nth })),
      )[row]
    const valueOf = async (lines, fields) => {
      const result = await json('portfolio', listed(lines, fields))
      return result.value ?? result
    }

    test('follows a row with a repeated or blank name through a new order', async () => {
      const forced = [{ out: keyOf(0) }, { out: keyOf(2) }]
      expect(await valueOf(first, { forced })).toBe(30)
      expect(await valueOf(first.toReversed(), { forced })).toBe(30)
    })

    test('is refused where its row may be another now, or is needed and has gone', async () => {
      expect(await valueOf(first.with(0, ['Li', 11, 1]), { forced: [{ out: keyOf(0) }] })).toMatch(
        /“Li #\w+” has gone or changed/,
      )
      for (const fields of [
        { forced: [{ out: 'Li' }] },
        { rules: [{ must: 'Z' }] },
        { rules: [{ choose: 'A', needs: 'Z' }] },
      ])
        expect(await valueOf(first, fields)).toMatch('cannot be found')
      expect(await valueOf(first, { forced: [{ out: 'Z' }], rules: [{ choose: 'Z', needs: 'A' }] })).toBe(70)
    })

    test('counts rows as rows, and takes a number on the command line', async () => {
      const { output } = await run('portfolio', listed(first, { limits: { capex: 10 } }), '--without', '#3')
      expect(output).toMatch(/Choose 6 of the 7 rows.* 40\./)
      const many = [['Big', 1, 6], ...'abcdef'.split('').map((name) => [name, 2, 1])]
      expect((await run('portfolio', listed(many, { limits: { capex: 6 } }), '--in', 'Big')).output).toMatch(
        'drops 6 rows',
      )
    })
  })

  test('rank chooses among them too', async () => {
    const { selection, candidates } = await json('rank', ofRows(), '--limit', 'capex=40')
    expect(selection).toMatchObject({ value: 180, totals: { capex: 40 }, proved: true })
    expect(candidates.map((each) => each.chosen)).toEqual(['Yes', 'No', 'Yes', undefined])
  })

  test('a cell of $10m is not taken for ten million $m', async () => {
    writeFileSync(at('t.csv'), 'name,gain,cost\nA,60,$10m\nB,100,$20m\n')
    expect(await json('rank', ofRows(), at('t.csv'), '--limit', 'capex=40')).toMatch(/cost.*\$10m/)
  })
})

test('a portfolio survives a project file, namesakes included', async () => {
  const twins = { name: 'A', root: decision({ name: 'Go', payoff: 1 }, { name: 'Go', payoff: 2 }) }
  const fields = {
    note: 'For the board',
    trees: [{ nth: 1 }, 'B', { nth: 4 }],
    limits: { capex: '$50m', jobs: 1 },
    rules: [{ choose: ['B', 'Yes'], needs: [{ nth: 4 }, { nth: 1 }] }, { must: [{ nth: 1 }] }],
    forced: [{ out: ['B', 'No'] }],
  }
  await run('convert', saved([...ABC, twins], fields), at('p.bwise'))
  await run('convert', at('p.bwise'), at('back.json'))
  expect(JSON.parse(readFileSync(at('back.json'), 'utf8')).portfolios).toEqual([{ name: 'P', ...fields }])
  expect((await json('portfolio', at('p.bwise'))).value).toBe(161)
})
