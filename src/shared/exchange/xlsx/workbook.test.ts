import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate/browser'
import { beforeAll, describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../locales/translator'
import { inOrder } from '../../project/document'
import { fitLinked } from '../../project/fit'
import {
  amounts,
  chance,
  counting,
  decision,
  locally,
  option,
  PLANT,
  projectOf,
  reuse,
  setting,
  state,
} from '../../tree/tree.fixtures'
import { importModel } from '../json/model'
import { treeWorkbook } from '.'
import { FLOWS, hasCalc, INPUTS, recalculated, stored, SUMMARY, TREE } from './calc.fixtures'

function bookOf(root, settings = {}) {
  const { project, tree } = projectOf(root, settings)
  return treeWorkbook(project, tree, 'en')
}

async function example(name, language = 'en') {
  const text = readFileSync(`examples/${language}/${name}.json`, 'utf8')
  const { project, chunks } = await importModel(text, () => expect.unreachable('data is inline'))
  return treeWorkbook(fitLinked(project, chunks), inOrder(project.trees)[0], language)
}

const flow = (amount, from, to = '') => ({ amount, from, to })

/** Reuse under local variables, cash flows, delays, shared remainders, an impossible state and a tie. */
function everything({ price = '12', high = '0.5', yearly = '40', delay = '2', ...settings } = {}) {
  const market = chance(
    'Market',
    state('High', high, 'margin * 30', { cashflows: [flow('margin * 5', '1', 'life'), flow('-7', '2')] }),
    state(
      'Middle',
      '#',
      '1.5k',
      decision('Then', option('Sell', '0.1 + 0.2'), option('Keep', 0.3), option('Drop', -1)),
    ),
    state('Low', '#', 'if(price > 0, -900, nowhere)'),
    state('Never', 0, -1e9),
  )
  const root = decision(
    'Launch',
    option('Now', -100, { ...market, id: 'market' }),
    option('Later', -60, { ...locally({ price: 'price + 3', cost: '5' }, reuse('market')), delay }),
    option('Lease', '', { cashflows: [flow(yearly, '0', '60')] }),
  )
  const variables = { price, cost: '7', margin: 'price - cost', life: '4' }
  return bookOf(root, { discountRate: '8%', variables, ...settings })
}

/** Events that set values, one of them in two places, and a payoff formula that a delay moves. */
function alongPaths() {
  const rival = chance(
    'Rival',
    setting({ share: '0.1' }, state('Enters', 0.3)),
    setting({ share: '0.4' }, state('Out', '#')),
  )
  const market = chance(
    'Market',
    setting({ market: '1000' }, state('Large', 0.5, '', rival)),
    setting({ market: '400' }, state('Small', '#', '-market / 100', rival)),
  )
  const root = decision('Launch', { ...option('Yes', -100, market), delay: '2' }, setting({ sales: '0' }, option('No')))
  const variables = { sales: 'market * share' }
  return bookOf(root, { discountRate: '10%', endPayoff: 'sales', variables })
}

/** Measures on a reused branch and at the ends, after a delay. Only one has a price. */
function measured({ jobs = '', coal = '50 t' } = {}) {
  const leak = chance(
    'Leak',
    counting({ co2: '2 * spill' }, state('Yes', 0.25, 40)),
    counting({ co2: 5 }, state('No', '#', 60)),
  )
  const root = decision(
    'Heat',
    { ...counting({ co2: coal, jobs: 9 }, option('Coal', 100, { ...leak, id: 'leak' })), delay: '2' },
    setting({ spill: '1' }, counting({ jobs: '1.2k' }, option('Gas', 70, reuse('leak')))),
  )
  return bookOf(root, {
    discountRate: '10%',
    variables: { spill: '8', carbon: '2' },
    measures: { co2: { unit: 't' }, jobs: { objective: 'max' } },
    endMeasures: amounts({ co2: 'spill / 2' }),
    prices: amounts({ co2: '-carbon', jobs }),
  })
}

function dated({ life = '3', delay = '2' } = {}) {
  const cashflows = [
    flow('20 * min(1, year / life)', '1', 'life + 1'),
    flow('year - 2020', '2027', '2029'),
    flow('4', '1', '2033'),
    { name: 'Sales', ...flow('', '2027'), amounts: ['(10)', '', 'life * year', '7'] },
    { ...flow('', '1'), amounts: ['3', '5'] },
  ]
  const root = decision('', option('Later', -5, { ...decision('', option('Go', '', { cashflows })), delay }))
  return bookOf(root, { startYear: 2026, discountRate: '8%', variables: { life } })
}

const FORMULAS = {
  '-x^2': -4,
  'x^3^x': 512,
  '(x^3)^x': 64,
  '(-x)^2': 4,
  'x^-1': 0.5,
  '10 - (x - 1) - 3': 6,
  '(x + 1) * 4 / (x * 3)': 2,
  '(x > 1) + (x != 2) + (x <= 2)': 2,
  '(3 > x) > 1': 0,
  'max(x == 2, 0.5)': 1,
  'if(x < 1, 5)': 0,
  'if(x, 5, 1 / 0)': 5,
  '(x + 48)% * 10': 5,
  'round(x + 0.5) + round(1234, -x)': 1203,
  'ln(exp(x)) + log10(100) + sqrt(abs(-8 * x)) + sin(0) + cos(0) + min(x, 3)': 11,
  'npv(10%, 55 * x, 121)': 200,
  'pv(10%, x, -121)': 210,
  'sum(x, 3) + average(x, 4) + choose(x, 10, 20)': 28,
  'and(x, x > 1) + or(0, x < 1) + not(x - 2)': 2,
  'pmt(10%, x, -210) + fv(10%, x, -100, -100, 1) + pmt(0, x, -4, -2, 1)': 476,
  'pmt(10%, x, 0, -231, 1)': 100,
  'irr(-50 * x, 0, 121)': 0.1,
  'if(plant = “LARGE”, 3, 4) + (size <> "a""b") + (plant = x)': 3,
  'x * 1e-21 * 1e21': 2,
}

const gamble = (settings) =>
  bookOf(
    decision('', option('Bet', '', chance('', state('Win', 0.5, 100), state('Lose', 0.5, 0))), option('Sure', 45)),
    settings,
  )

const SETTINGS = ['max', 'min'].flatMap((objective) => [
  ...['expected', 'pessimistic', 'optimistic'].map((rule) => ({ objective, rule })),
  ...['500', '0.01', '1e18'].map((riskTolerance) => ({ objective, riskTolerance })),
])

const CHANGES = [
  [INPUTS, 'price', 'B', 30],
  [INPUTS, 'Discount rate', 'B', 0.15],
  [INPUTS, 'Risk tolerance', 'B', 2000],
  [TREE, 'High', 'C', 0.2],
  [TREE, 'Later', 'E', 1],
  [FLOWS, 'Lease', 'B', 5],
]
const CHANGED = { price: '30', discountRate: '15%', riskTolerance: '2000', high: '0.2', delay: '1', yearly: '5' }

const AS_WRITTEN = new Map([
  ...LANGUAGES.flatMap((language) =>
    ['plant', 'oil', 'projects'].map((name) => [`${name} in ${language}`, () => example(name, language)]),
  ),
  ...SETTINGS.map((settings) => [`every feature, ${Object.values(settings).join(' ')}`, () => everything(settings)]),
  ['values along paths', alongPaths],
  ['a lone end with a payoff formula', () => bookOf({}, { endPayoff: '5' })],
  ['ramps, rows and calendar years', dated],
  ['measures and prices', measured],
  [
    'a lone end with a priced measure',
    () => bookOf({}, { measures: { co2: {} }, endMeasures: amounts({ co2: 4 }), prices: amounts({ co2: 3 }) }),
  ],
  [
    'ties that measures break',
    () => {
      const options = [
        [5, 9],
        [2, 1],
        [2, 3],
      ].map(([co2, jobs], nth) => counting({ co2, jobs }, option(`Way ${nth}`, 7)))
      return bookOf(decision('', ...options), { measures: { co2: {}, jobs: { objective: 'max' } } })
    },
  ],
  ['a lone end node', () => bookOf({})],
  ['a state node first', () => bookOf(chance('', state('', '#', 4), state('', '#', 8)))],
])

const OTHERS = {
  formulas: [
    () =>
      bookOf(decision('', ...Object.keys(FORMULAS).map((text) => option(text, text))), {
        variables: { x: '2', plant: '"Large"', size: 'if(x > 1, "a""b", plant)' },
      }),
  ],
  changed: [everything, CHANGES],
  rivalled: [alongPaths, [[INPUTS, 'share', 'B', 0.2]]],
  redated: [
    dated,
    [
      [INPUTS, 'life', 'B', 6],
      [TREE, 'Later', 'E', 4],
    ],
  ],
  repriced: [
    measured,
    [
      [INPUTS, '“jobs”', 'B', -0.1],
      [TREE, 'Coal', 'G', 20],
    ],
  ],
  dearer: [() => bookOf(PLANT), [[TREE, 'Staged', 'D', -170]]],
  tied: [() => bookOf(PLANT), [[TREE, 'Staged', 'D', -159.5]]],
  cautious: [gamble, [[INPUTS, 'Risk tolerance', 'B', 100]]],
  badSum: [() => bookOf(PLANT), [[TREE, 'Good', 'C', 0.8]]],
  badYears: [everything, [[FLOWS, 'Lease', 'C', 0.5]]],
  badTolerance: [gamble, [[INPUTS, 'Risk tolerance', 'B', -5]]],
}

const answerOf = (sheets) => sheets[SUMMARY].slice(2, 5).map((row) => row[1] || null)
const near = (cell) =>
  typeof cell === 'number' ? expect.closeTo(cell, 7 - Math.log10(Math.max(1, Math.abs(cell)))) : cell || null
const tidy = (rows, each = (cell) => (cell === '' ? null : cell)) =>
  rows
    .map((row) => row.slice(0, row.findLastIndex((cell) => cell !== null && cell !== '') + 1).map(each))
    .filter((row) => row.length)

const isSkipped = !hasCalc && !process.env.CI
if (isSkipped) console.warn('Skipped: recalculating workbooks needs LibreOffice (soffice), which is not installed.')

describe.skipIf(isSkipped)('recalculated in LibreOffice', () => {
  const results = new Map()

  beforeAll(async () => {
    const cases = [...AS_WRITTEN, ...Object.entries(OTHERS).map(([name, rest]) => [name, ...rest])]
    const books = await Promise.all(cases.map(async ([, make, changes]) => ({ bytes: await make(), changes })))
    const sheets = await recalculated(books)
    cases.forEach(([name], nth) => results.set(name, sheets[nth]))
  }, 600_000)

  test('a ramp follows a longer life and a longer delay', async () => {
    const expected = await stored(await dated({ life: '6', delay: '4' }))
    expect(answerOf(results.get('redated'))).toEqual(answerOf(expected).map(near))
  })

  test('a measure can be given a price, and another amount', async () => {
    const expected = await stored(await measured({ jobs: '-0.1', coal: '20' }))
    expect(answerOf(results.get('repriced'))).toEqual(answerOf(expected).map(near))
    expect(answerOf(expected)[0]).toBe('Coal')
    // 20 on the branch, 0.25 × 16 + 0.75 × 5 from the leak, and 4 at the end.
    const totals = tidy(results.get('repriced')[SUMMARY])
    expect(totals).toEqual(
      expect.arrayContaining([
        ['co2 (t)', 31.75],
        ['jobs', 9],
      ]),
    )
  })

  test.each([...AS_WRITTEN])('every cell of %s is what the solver stored', async (name, make) => {
    const expected = await stored(await make())
    expect(results.get(name).map((rows) => tidy(rows))).toEqual(expected.map((rows) => tidy(rows, near)))
  })

  test.each(LANGUAGES)('the examples in %s give the textbook values', (language) => {
    const values = (name, count) =>
      results
        .get(`${name} in ${language}`)
        [SUMMARY].slice(7, 7 + count)
        .map((row) => row[1])
    expect(values('plant', 3)).toEqual([340, 230, 359.5].map(near))
    expect(values('oil', 2).sort((a, b) => a - b)).toEqual([20, 22.5].map(near))
  })

  test('a value that an event sets is typed over once, for all its places', () => {
    const yes = -100 + (0.5 * -4 + (0.5 * 1000 + 0.5 * 400) * (0.3 * 0.2 + 0.7 * 0.4)) / 1.1 ** 2
    expect(results.get('rivalled')[SUMMARY][7][1]).toEqual(near(yes))
  })

  test('formulas keep their meaning', () => {
    const payoffs = results
      .get('formulas')
      [TREE].slice(4)
      .map((row) => [row[0], row[3]])
    expect(payoffs).toEqual(Object.entries(FORMULAS).map(([text, value]) => [text, near(value)]))
  })

  test('changed inputs give what the solver gives for the changed tree', async () => {
    const expected = await stored(await everything(CHANGED))
    for (const sheet of [SUMMARY, TREE, FLOWS]) {
      expect(tidy(results.get('changed')[sheet])).toEqual(tidy(expected[sheet], near))
    }
    expect(answerOf(expected)[0]).not.toBe(answerOf(await stored(await everything()))[0])
  })

  test('the choice follows an input, and a tie names both', () => {
    expect(answerOf(results.get('dearer'))).toEqual(['Big', near(340), 'All checks pass'])
    expect(answerOf(results.get('tied'))[0]).toBe('Big / Staged')
  })

  test('typing a risk tolerance gives certainty equivalents', () => {
    const summary = results.get('cautious')[SUMMARY]
    expect(summary[3].slice(0, 2)).toEqual(['Certainty equivalent', 45])
    expect(summary[7]).toEqual(['Bet', near(-100 * Math.log(0.5 + 0.5 / Math.E)), 'Pruned'])
  })

  test.each([
    ['badSum', /sum to 1 \(Tree, row 5\)/],
    ['badYears', /whole.*\(Cash flows, row 8\)/],
    ['badTolerance', /above 0.*\(Inputs, row 5\)/],
  ])('%s blanks the answer, and says where', (name, complaint) => {
    expect(answerOf(results.get(name))).toEqual([null, null, expect.stringMatching(complaint)])
  })
})

test('the summary prints one page wide', async () => {
  const files = unzipSync(await bookOf(decision('Go', option('Yes', 2), option('No', 1))))
  expect(strFromU8(files['xl/worksheets/sheet1.xml'])).toMatch(
    /fitToPage="1".*<pageSetup fitToWidth="1" fitToHeight="0"/s,
  )
})

test("users' text stays text", async () => {
  const name = '=SUM(1)&"</v><f>$1'
  const bytes = await bookOf(decision(name, option(name, 2, { note: name }), option('@b', 1)), { name })
  const sheets = await stored(bytes)
  expect([sheets[SUMMARY][0][0], answerOf(sheets)[0], sheets[TREE][4][0]]).toEqual([name, name, name])
  const xml = Object.values(unzipSync(bytes)).map((file) => strFromU8(file))
  expect(
    xml
      .join('')
      .match(/<f>.*?<\/f>/g)
      .join(''),
  ).not.toContain('SUM(1)')
})

test('linked probabilities say where they come from, and that they do not follow', async () => {
  const sheets = await stored(await example('projects'))
  expect(sheets[TREE].flat()).toContainEqual(expect.stringMatching(/from the classifier “.+”; it does not follow/))
})

test('a tree with errors, or beyond what Excel can hold, is refused', async () => {
  await expect(bookOf(chance('', state('a', 0.5), state('b', 0.6)))).rejects.toThrow(/hasErrors[^]*badSum/)
  const wide = Array.from({ length: 150 }, () => option('', 1))
  const reused = wide.map(() => option('', 1, reuse('wide')))
  const others = [{ ...decision('', ...wide), id: 'wide' }]
  await expect(bookOf(decision('', ...reused), { others })).rejects.toThrow('workbook.tooLarge')
  for (const text of [`${'abs('.repeat(70)}x${')'.repeat(70)}`, `max(${'x,'.repeat(300)}x)`, `${'x+'.repeat(900)}x`]) {
    await expect(bookOf(decision('', option('a', text)), { variables: { x: '1' } })).rejects.toThrow('tooComplex')
  }
})

test('an amount with a scale word is an input in the unit of the tree', async () => {
  const root = decision('', option('A', '$12m'), option('B', '(500k) points'))
  const book = await bookOf(root, { unit: 'million', currency: 'points' })
  const sheets = Object.values(unzipSync(book))
    .map((part) => strFromU8(part))
    .join()
  expect(sheets).toContain('<v>12</v>')
  expect(sheets).toContain('<v>-0.5</v>')
  expect(sheets).not.toContain('12000000')
})
