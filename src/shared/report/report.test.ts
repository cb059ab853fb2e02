import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { ANALYSES } from '../analyses'
import { flattened, sentence } from '../analyses/blocks'
import { importModel } from '../exchange/json/model'
import { translator } from '../locales/translator'
import { refuse } from '../message'
import { fitLinked } from '../project/fit'
import { finish } from '../steps'
import { tableOf } from '../table/dataset'
import { outlineOf } from './outline'
import { buildSections, tablesFor } from './report'
import { withFindings } from './tree/recommendation'

const t = translator('en')
const example = (name) => JSON.parse(readFileSync(`examples/en/${name}.json`, 'utf8'))

async function reportOn(model, kind, wanted) {
  const { project: bare, chunks } = await importModel(JSON.stringify(model), () => Promise.reject(new Error('No file')))
  const project = fitLinked(bare, chunks)
  const outline = outlineOf(project, [...project[kind].keys()][0], 'en')
  const parts = outline.parts.filter(({ id }) => wanted.includes(id))
  const tables = await tablesFor(parts, project, (dataset) => tableOf(dataset, chunks))
  return { outline, sections: withFindings(finish(buildSections(parts, tables, t)), t) }
}

const tableIn = ({ blocks }, title) => flattened(blocks).find((block) => block.table?.title === title).table
const values = ({ rows }) => rows.map((row) => row.map((cell) => cell.value ?? cell))

// The textbook's plant: 359.5, 340 and 230.
test('the recommendation ranks the alternatives, and quotes only the sections that are there', async () => {
  const { sections } = await reportOn(example('plant'), 'trees', ['recommendation', 'risk'])
  const [advice, risk] = sections
  expect(advice.answer).toContain('359.5')
  const worths = values(tableIn(advice, 'The alternatives compared')).map(([, worth]) => worth)
  expect(worths).toEqual([359.5, 340, 230].map((worth) => expect.closeTo(worth, 9)))
  expect(advice.blocks.find(({ title }) => title === 'Key findings').blocks[0].items).toEqual([risk.answer])
  expect(structuredClone(sections)).toEqual(sections)
})

test('a newly listed analysis gets a section, which is run only if it is wanted', async () => {
  const run = vi.fn(function* () {
    yield 0.5
  })
  const answer = () => ({ key: 'report.best' })
  const blocks = () => [sentence('New')]
  ANALYSES.push({ id: 'new', title: 'report.plan', applies: () => true, options: () => ({}), run, answer, blocks })
  try {
    const { outline } = await reportOn(example('plant'), 'trees', ['tree'])
    expect(outline.parts.map(({ id }) => id)).toContain('new')
    expect(run).not.toHaveBeenCalled()
    const { sections } = await reportOn(example('plant'), 'trees', ['new'])
    expect(sections).toMatchObject([{ answer: '✓ Best', blocks: [{ text: 'New' }] }])
  } finally {
    ANALYSES.pop()
  }
})

test('progress rises, and a refused section says why while the others stand', () => {
  function* slow() {
    yield 0.5
    return { blocks: [sentence('Done')] }
  }
  const parts = [() => refuse('report.unsolved'), slow].map((build, id) => ({ id, title: '', build }))
  expect([...buildSections(parts, new Map(), t)]).toEqual([0, 0.5, 0.75])
  expect(finish(buildSections(parts, new Map(), t)).map(({ blocks }) => blocks)).toEqual([
    [{ kind: 'notice', tone: 'error', lines: [t('report.unsolved')] }],
    [sentence('Done')],
  ])
})

test('a classifier’s report is plain data, with its curves and its learned tree', async () => {
  const { sections } = await reportOn(example('projects'), 'classifiers', ['case', 'accuracy', 'model', 'rules'])
  const [ofCase, accuracy, , rules] = structuredClone(sections)
  const charts = ({ blocks }) => flattened(blocks).flatMap((block) => block.chart ?? [])
  expect(charts(ofCase)[0].bars.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1, 9)
  expect(charts(accuracy).map(({ title }) => title)).toEqual(expect.arrayContaining(['Gains curve', 'Calibration']))
  const counts = values(tableIn(accuracy, t('accuracy.confusion'))).flatMap((row) => row.slice(1))
  expect(counts.reduce((sum, count) => sum + count)).toBe(320)
  expect(rules.drawing.kind).toBe('learnedTree')
})

test('the assumptions give a delayed payoff as typed, and its present value', async () => {
  const later = { type: 'decision', branches: [{ name: 'Sell', payoff: 700 }] }
  const root = { type: 'decision', branches: [{ name: 'Wait', delay: 6, node: later }] }
  const model = { branchwise: 1, trees: [{ name: 'Land', discountRate: 0.1, root }] }
  const { sections } = await reportOn(model, 'trees', ['assumptions'])
  const table = tableIn(sections[0], t('report.branches'))
  expect(table.headers.slice(3, 5)).toEqual(['Payoff', 'Present value'])
  expect(values(table)[1].slice(3, 5)).toEqual([700, expect.closeTo(700 / 1.1 ** 6, 9)])
})

test('a reused node is told apart by its path, and a value that branches set goes by its label', async () => {
  const { sections } = await reportOn(example('drug'), 'trees', ['assumptions', 'tornado'])
  const [assumptions, tornado] = sections
  const launches = values(tableIn(assumptions, 'Branches')).flatMap(([node]) =>
    node.startsWith('Launch?') ? node : [],
  )
  expect(launches).toEqual(
    ['Fast', 'Fair', 'Slow'].flatMap((uptake) =>
      ['Enters', 'Stays out'].map((rival) => `Launch?\nafter “${uptake} › ${rival}”`),
    ),
  )
  expect(JSON.stringify(tornado)).toContain('Peak share on “Fair”')
})

test('with a later decision studied, the risk of the recommended choice is still given', async () => {
  const model = example('drug')
  model.trees[0].options = { study: { decision: ['launch'] } }
  const { sections } = await reportOn(model, 'trees', ['wholeRisk', 'risk'])
  expect(sections.map(({ answer }) => answer)).toEqual([
    expect.stringMatching(/^The best choice, “Develop”, makes a loss/),
    expect.stringMatching(/^From “Launch\?”/),
  ])
})

test('a classifier’s report lists the steps that are on, and what each group holds', async () => {
  const rows = [
    ['Paid', 1],
    ['Lost', 2],
    ['Late', 3],
    ['Open', 4],
  ]
  const steps = [
    { recode: 'status', into: 'outcome', map: { Paid: 'good', Lost: 'bad', Late: 'bad', Open: null } },
    { keep: 'amount > 9', off: true },
    { add: 'double', formula: '2 * amount' },
  ]
  const datasets = { loans: { columns: ['status', 'amount'], rows, steps } }
  const model = { branchwise: 1, datasets, classifiers: { risk: { dataset: 'loans', target: 'outcome' } } }
  const { sections } = await reportOn(model, 'classifiers', ['steps', 'provenance'])
  expect(sections[0].blocks[0].items).toEqual([
    'Group “status” into “good” and “bad”, as “outcome”; “good” is “Paid”; “bad” is “Lost” and “Late”; made missing: “Open”',
    'Add “double” = 2 * amount',
  ])
  expect(JSON.stringify(sections[1])).toContain(`Prepared by the steps under “${sections[0].title}”`)
  expect(JSON.stringify(sections[1])).not.toContain('2 * amount')
})

test('measures stand beside each alternative, and their prices among the assumptions', async () => {
  const branches = [
    { name: 'Coal', payoff: 100, measures: { CO2: 50 } },
    { name: 'Gas', payoff: 90, measures: { CO2: 30 } },
  ]
  const trees = [
    { name: 'Power', currency: '$', unit: 'million', prices: { CO2: -0.75 }, root: { type: 'decision', branches } },
  ]
  const model = { branchwise: 1, measures: { CO2: { objective: 'min', unit: 't' } }, trees }
  const [advice, assumed] = (await reportOn(model, 'trees', ['recommendation', 'assumptions'])).sections
  const compared = tableIn(advice, 'The alternatives compared')
  expect(compared.headers.at(-1)).toBe('CO2 (t)')
  expect(values(compared).map((row) => [row[0], row[1], row.at(-1)])).toEqual([
    ['Gas', 67.5, 30],
    ['Coal', 62.5, 50],
  ])
  expect(values(tableIn(assumed, 'Measures'))).toEqual([
    ['CO2 (t)', 'Less is better', 'Each t takes $750,000 off the value.'],
  ])
  expect(values(tableIn(assumed, t('report.branches')))[0].slice(-2)).toEqual([100, 'CO2 (t) = 50'])
})
