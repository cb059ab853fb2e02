import { expect, test } from 'vitest'
import { english, model, refusalOf, warningsOf } from '../../bayes/bayes.fixtures'
import { translator } from '../../locales/translator'
import { finish } from '../../steps'
import { tableFromRows } from '../../table/inline'
import { chance, counting, decision, option, projectOf, state, type Settings } from '../../tree/tree.fixtures'
import { solveTree } from '../../project/solve'
import { rankCandidates } from './candidates'
import { rankingAnswer, rankingSheet } from './summary'

const BUYERS = model(
  'Gender,Income,Age,Buys;Female,High,Young,Yes;Female,High,Old,Yes;Male,High,Middle,Yes;Male,Low,Middle,No;Female,Low,Middle,No;Male,High,Young,No',
  { alpha: 0 },
)
const PROJECTS = model('Area,Budget,Won;N,1.5,Yes;N,2.5,Yes;S,3.1,Yes;S,4.2,No;S,6.5,No;N,5.5,No')

const tableOf = (text: string) => {
  const [names, ...rows] = text.split(';').map((row) => row.split('|'))
  return tableFromRows(names, rows)
}

function linked(fitted, answers: Record<string, string>, cost: string, settings: Settings = {}) {
  const from = { classifier: 'c', case: Object.entries(answers).map(([feature, value]) => ({ feature, value })) }
  const outcome = { ...chance('Outcome', option('Yes', 400), option('No', -600)), from }
  const { project, tree } = projectOf(decision('Offer', option('Go', cost, outcome), option('Skip')), settings)
  return { project: { ...project, models: new Map([['c', fitted]]) }, tree }
}

const rank = ({ project, tree }, table, columns = []) =>
  finish(
    rankCandidates(
      project,
      { ...tree, options: { candidates: { dataset: null, columns } } },
      typeof table === 'string' ? tableOf(table) : table,
    ),
  )
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9))
const byRow = ({ candidates }) => candidates.toSorted((a, b) => a.row - b.row)

test('ranks buyers as worked on paper, and nobody inherits the case of the tree', () => {
  // P(Yes) is 3/7 for Bo, 3/4 for Al and Di, and the prior 1/2 for Cy. Going is worth 1000 p − 600.
  const text = 'Who|gender|INCOME|Age;Bo|Male|High|Middle;Al|Female|High|Middle;Cy|||;Di|Female|High|Middle'
  const ranking = rank(linked(BUYERS, { Gender: 'Female', Income: 'High', Age: 'Old' }, ''), text)
  expect(ranking.candidates.map(({ name, rank: place }) => `${place} ${name}`)).toEqual([
    '1 Al',
    '1 Di',
    '3 Cy',
    '3 Bo',
  ])
  expect(ranking.candidates.map(({ posteriors }) => posteriors[0])).toEqual(near([3 / 4, 3 / 4, 1 / 2, 3 / 7]))
  expect(ranking.candidates.map(({ margin }) => margin)).toEqual(near([150, 150, 100, 1200 / 7]))
  expect(english(rankingAnswer(ranking, 'en'))).toMatch(/^2 of the 4 .* 150\. .*“Go” for 2 and “Skip” for 2/)
  const sheet = rankingSheet(ranking, tableOf(text), english)
  expect([...sheet.rows()][0]).toEqual([
    'Al',
    'Female',
    'High',
    'Middle',
    1,
    'Go',
    ...near([150, 150, 150, 0, 0.75, 0.25]),
  ])
})

test.each([{}, { objective: 'min' }, { riskTolerance: '500' }] as Settings[])(
  'agrees with solving each row by itself, under %o',
  (settings) => {
    const treeFor = (Area: string, spend: string) =>
      linked(PROJECTS, { Area, Budget: 'spend' }, '-10 * spend', { ...settings, variables: { spend } })
    const rows = Array.from({ length: 30 }, (_, row) => [['N', 'S', ''][row % 3], String(((row * 7) % 30) / 4)])
    const ranking = rank(treeFor('S', '9'), tableFromRows(['area', 'Budget'], rows))
    const alone = rows.map(([area, spend]) => {
      const { project, tree } = treeFor(area, spend)
      return solveTree(project, tree.id)
    })
    expect(byRow(ranking).map(({ values }) => values[0])).toEqual(near(alone.map((s) => s.payoff[1] + s.onward[1])))
    const sign = settings.objective === 'min' ? 1 : -1
    const sorted = alone.map(({ onward }) => onward[0]).sort((a, b) => sign * (a - b))
    expect(ranking.candidates.map(({ value }) => value)).toEqual(near(sorted))
  },
)

test('a feature without a column is unknown, unless it is a formula of a fed variable', () => {
  const variables = { unit_cost: '1', total: '2 * unit_cost', other: '6' }
  const posterior = (Budget: string) => {
    const ranking = rank(linked(PROJECTS, { Area: 'N', Budget }, '-unit_cost', { variables }), 'Unit Cost;1.5')
    return { p: ranking.candidates[0].posteriors[0], said: warningsOf(ranking) }
  }
  const direct = linked(PROJECTS, { Budget: '4' }, '')
  expect(posterior('total + 1').p).toBeCloseTo(solveTree(direct.project, direct.tree.id).probability[3], 12)
  expect(posterior('total + 1').said).toMatch(/Budget, so it is worked out for each row from total \+ 1/)
  expect(posterior('other')).toEqual({
    p: expect.closeTo(0.5, 12),
    said: expect.stringMatching(/Area and Budget.*unknown/),
  })
})

test('a blank is unknown where only the case reads it, and fatal where a payoff does', () => {
  const blank = (cost: string) =>
    byRow(rank(linked(PROJECTS, { Budget: 'spend' }, cost, { variables: { spend: '1' } }), 'Who|Budget;a|;b|2'))[0]
  expect(blank('').posteriors).toEqual(near([0.5, 0.5]))
  expect(english(blank('-spend').reason)).toMatch(/“Budget” is blank/)
})

test('reads a column by its decimal mark, and takes a chosen column', () => {
  const subject = linked(PROJECTS, { Budget: 'spend' }, '-spend', { variables: { spend: '1' } })
  const commas = tableOf('Kosten;2,125;1.000,5')
  commas.columns[0] = { ...commas.columns[0], kind: 'number', decimal: ',' }
  const chosen = rank(subject, commas, [{ kind: 'feature', name: 'Budget', column: 'Kosten' }])
  expect(chosen.candidates).toEqual(rank(subject, 'Budget;2.125;1000.5').candidates)
  expect(refusalOf(() => rank(subject, commas))).toMatch(/No column.*Area, Budget,? and spend/)
})

test('a tree with only variables gives each bad row its reason', () => {
  const bet = projectOf(chance('Bet', state('Win', 'p', 'prize'), state('Lose', '#')), {
    variables: { p: '0.5', prize: '10' },
  })
  const ranking = rank(bet, 'P|Prize;0.2|100;1.2|100;|100;0.5|lots;30%|100')
  expect(ranking.candidates.map(({ row, value }) => [row, value])).toEqual([
    [4, 30],
    [0, 20],
    [1, NaN],
    [2, NaN],
    [3, NaN],
  ])
  expect(warningsOf(ranking)).toMatch(/row 2 .*1\.2.*\n.*row 3 .*“P” is blank.*\n.*row 4 .*“lots”/)
})

test('a value far outside the past is told for a linked node, and marks a candidate, given or worked out', () => {
  const { project, tree } = linked(PROJECTS, { Budget: '-999' }, '')
  const problems = solveTree(project, tree.id).problems.map(({ message }) => english(message))
  expect(problems).toEqual([expect.stringMatching(/Budget = .999 is far outside the known range, 1.5 to 6.5/)])

  const given = rank({ project, tree }, 'Who|Budget;Al|3;Bo|4200')
  expect(byRow(given).map(({ outliers }) => outliers?.[0].value)).toEqual([undefined, 4200])
  expect(warningsOf(given)).toMatch(/“Budget”.*4,200.*row 2/)
  expect(rankingSheet(given, tableOf('Who|Budget;Al|3;Bo|4200'), english).headers).toContain('Far out of range')

  const worked = rank(linked(PROJECTS, { Budget: 'cost * 2' }, '', { variables: { cost: '2' } }), 'Who|cost;Bo|400')
  expect(english(rankingAnswer(worked, 'en'))).toMatch(/first place rests on .*Budget = 800/)
})

test('a cell with a scale does not feed a measure whose unit has one', () => {
  const root = decision('', { ...option('Go', 5), measures: [{ measure: 'capex', amount: 'cost' }] })
  const sketch = projectOf(root, { measures: { capex: { unit: '$m' } }, variables: { cost: '1' } })
  const [doubted, plain] = byRow(rank(sketch, 'Name|cost;A|$3m;B|2'))
  expect([english(doubted.reason), plain.value]).toEqual([expect.stringMatching(/“cost”.*\$m.*“\$3m”/), 5])
})

test('a cell whose scale word or currency is in doubt gets no value, and says what to type', () => {
  const settings = { unit: 'thousand', currency: '$', variables: { cost: '1' } } as const
  const sketch = projectOf(decision('', option('Go', '500 - cost'), option('Skip')), settings)
  const [doubted, plain] = byRow(rank(sketch, 'Name|cost;A|$300k;B|$200'))
  expect(english(doubted.reason)).toMatch(/“cost”.*“\$300k”.*Type 300 for money in thousands, or 300000/)
  expect(plain.value).toBe(300)
  expect(english(rank(sketch, 'Name|cost;A|€300').candidates[0].reason)).toContain('another currency')
})

test('gives each row the measures of its own best plan, in the saved table too', () => {
  const root = decision('', counting({ capex: 'size * 2' }, option('Build', 'size - 5')), option('Skip'))
  const table = tableOf('Site|size;A|3;B|10')
  const ranking = rank(projectOf(root, { variables: { size: '1' }, measures: { capex: { unit: '$m' } } }), table)
  const sheet = rankingSheet(ranking, table, translator('en'))
  const column = sheet.headers.indexOf('capex ($m)')
  expect([...sheet.rows()].map((row) => [row[0], row[column]])).toEqual([
    ['B', 20],
    ['A', 0],
  ])
})
