import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { flattened } from '../analyses/blocks'
import { exportModel, importModel } from '../exchange/json/model'
import { translator } from '../locales/translator'
import { changesSince } from '../project/compare'
import { removeChart, setLetterhead, setReport, setSection } from '../project/edits/reports'
import { removeBranch, removeTree } from '../project/edits/tree'
import { fitLinked } from '../project/fit'
import { Draft } from '../project/patch'
import { loadWorkbookEngine } from '../project/workbooks/link'
import { finish } from '../steps'
import { chunksOf } from '../table/chunk'
import { tableOf } from '../table/dataset'
import { fingerprintOfTable } from './fingerprint'
import { outlineOf } from './outline'
import { sectionsOf } from './report'

const t = translator('en')
const read = (model) =>
  importModel(
    typeof model === 'string' ? model : JSON.stringify(model),
    () => Promise.reject(new Error('No file')),
    async (file) => readFileSync(file),
  )
const example = (name) => JSON.parse(readFileSync(`examples/en/${name}.json`, 'utf8'))
const idsOf = (parts) => parts.map(({ id }) => id)
const firstTree = (project) => [...project.trees.keys()][0]
const outline = (project, occasion?) => outlineOf(project, firstTree(project), 'en', occasion)

async function built({ project: bare, chunks }, id, occasion?) {
  const project = fitLinked(bare, chunks)
  const parts = outline(project, occasion).chosen.filter((part) => part.id === id)
  return (await sectionsOf(parts, project, (dataset) => tableOf(dataset, chunks), t, { drive: finish }))[0]
}

const later = {
  id: 'later',
  type: 'decision',
  name: 'Later',
  branches: [
    { name: 'Sell', payoff: 1 },
    {
      name: 'Keep',
      node: { type: 'chance', branches: [0, 1].map((payoff) => ({ name: `${payoff}`, p: 0.5, payoff })) },
    },
  ],
}
const shop = (report, price = 10) => ({
  branchwise: 1,
  variables: { price, volume: 5, cost: 30 },
  trees: [
    {
      name: 'Shop',
      report,
      root: {
        type: 'decision',
        branches: [
          { name: 'Open', payoff: 'price * volume - cost' },
          { name: 'Wait', node: later },
        ],
      },
    },
  ],
})
const map = (...names) => ({
  analysis: 'twoWay',
  options: { twoWay: { axes: names.map((variable) => ({ variable })) } },
})
const plot = { analysis: 'oneWay', options: { oneWay: { input: { variable: 'volume', low: 0, high: 10 } } } }
const ofLater = { analysis: 'risk', options: { study: { decision: ['later'] } } }

test('the saved order and ticks hold, and a section that they do not name keeps its place and default', async () => {
  const sections = { tree: { shown: false }, spider: { shown: true, comment: ' Mind the cost. ' } }
  const { project } = await read(
    shop({ title: 'Board', order: ['risk', 'gone', 'recommendation', 'tornado'], sections }),
  )
  const { title, chosen } = outline(project)
  expect(title).toBe('Board')
  expect(idsOf(chosen)).toEqual([
    'risk',
    'recommendation',
    'assumptions',
    'tornado',
    'breakEven',
    'spider',
    'information',
    'provenance',
  ])
  expect(chosen.at(-3).comment).toBe('Mind the cost.')
})

test('two maps stand side by side, each named by its inputs', async () => {
  const { project } = await read(shop({ charts: [map('price', 'volume'), map('cost', 'price')] }))
  expect(outline(project).chosen.flatMap(({ id, title }) => (id.startsWith('chart') ? title : []))).toEqual([
    'Two-way: price and volume',
    'Two-way: cost and price',
  ])
})

// Opening pays price × volume − 30 and waiting 1, so they tie at a volume of 31 ÷ price.
test.each([10, 4])('an added chart keeps its set-up, and its figures follow a price of %d', async (price) => {
  const { blocks } = await built(await read(shop({ charts: [plot] }, price)), 'chart-1')
  const { x, marks } = blocks[0].chart
  expect(x.domain).toEqual([0, 10])
  expect(marks[0].at[0]).toBeCloseTo(31 / price, 9)
})

test('a chart whose input or decision has gone says so, through model JSON too', async () => {
  const model = await read(shop({ charts: [map('price', 'cost'), ofLater] }))
  expect((await built(model, 'chart-2')).title).toContain('Later')
  const draft = new Draft(model.project)
  const open = [...model.project.nodes.values()].find(({ branch }) => branch === 'Open')
  draft.update('nodes', open.id, { payoff: 'price * volume' })
  draft.remove('variables', [...model.project.variables.values()].find(({ name }) => name === 'cost').id)
  removeBranch(draft, [...model.project.nodes.values()].find(({ name }) => name === 'Later').id)
  const edited = { ...model, project: draft.project }
  for (const each of [edited, await read(exportModel(edited))])
    for (const id of ['chart-1', 'chart-2'])
      expect((await built(each, id)).blocks).toEqual([
        { kind: 'notice', tone: 'warning', lines: [t('reportSetUp.gone')] },
      ])
})

test('model JSON keeps every setting, and a comment stays with its chart when another is removed', async () => {
  const report = { title: 'Board', paper: 'A3', orientation: 'landscape', order: ['chart-2', 'risk'] }
  const sections = { 'chart-2': { shown: false, comment: '<b>=1</b>' } }
  const letterhead = { author: 'Finance', logo: { url: 'data:image/png;base64,AAAA', width: 2, height: 1 } }
  const whole = { ...report, sections, charts: [ofLater, plot] }
  const model = await read({ ...shop(whole), letterhead })
  const relabelled = { ...ofLater, options: { study: { decision: ['Later'] } } }
  expect(JSON.parse(exportModel(model))).toMatchObject({
    letterhead,
    trees: [{ report: { ...whole, charts: [relabelled, plot] } }],
  })

  const draft = new Draft(model.project)
  removeChart(draft, firstTree(model.project), 'chart-1')
  expect(JSON.parse(exportModel({ ...model, project: draft.project })).trees[0].report).toMatchObject({
    order: ['chart-1', 'risk'],
    sections: { 'chart-1': sections['chart-2'] },
    charts: [plot],
  })
})

test('so it does for a portfolio, whose curves go by their measure, and for a classifier', async () => {
  const [capital, projects] = [example('capital'), example('projects')]
  const curve = `curve-${Object.keys(capital.measures)[0]}`
  capital.portfolios[0].report = { order: [curve, 'recommendation'] }
  const model = await read(capital)
  const { parts } = outlineOf(model.project, [...model.project.portfolios.keys()][0], 'en')
  expect(parts[0].id).toBe(`curve-${[...model.project.measures.keys()][0]}`)
  expect(JSON.parse(exportModel(model)).portfolios[0].report).toEqual(capital.portfolios[0].report)

  const [name] = Object.keys(projects.classifiers)
  projects.classifiers[name].report = { title: 'Scores' }
  expect(JSON.parse(exportModel(await read(projects))).classifiers[name].report).toEqual({ title: 'Scores' })
})

test('a logo that is no picture of its own is refused', async () => {
  const letterhead = { logo: { url: 'logo.png', width: 1, height: 1 } }
  const { reasons } = await read({ branchwise: 1, letterhead }).catch((error) => error)
  expect(t(reasons[0])).toMatch(/logo › url.*PNG or JPEG/)
})

test('versions tell what changed in a report, which goes with its tree', async () => {
  const { project } = await read(shop(undefined))
  const [draft, id] = [new Draft(project), firstTree(project)]
  setReport(draft, id, { title: 'Board' })
  setSection(draft, id, 'risk', { shown: false })
  setLetterhead(draft, { author: 'Finance' })
  expect(changesSince(project, draft.project).map((change) => t(change))).toEqual([
    'The report on “Shop”, title: blank → Board',
    'The report on “Shop”, sections and comments: changed',
    'Every report, author: blank → Finance',
  ])
  removeTree(draft, id)
  expect(draft.project.reports.size).toBe(0)
})

const linesOf = ({ blocks }) => flattened(blocks).flatMap((block) => block.title ?? block.items ?? [])

test('the sources name the version, and the workbook by its SHA-256 and without its folder', async () => {
  await loadWorkbookEngine()
  const coffee = example('coffee')
  const file = (Object.values(coffee.workbooks)[0].file = 'examples/en/coffee.xlsx')
  const edition = { name: 'To the board', savedAt: 0, isChanged: true }
  const lines = linesOf(await built(await read(coffee), 'provenance', { edition }))
  expect(lines[0]).toContain('changed since its version “To the board”')
  expect(lines).toContain('Workbook “coffee.xlsx”')
  expect(lines).toContain(`Fingerprint: ${createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12)}`)
  expect(lines.join()).not.toContain('examples')
})

test('they name the data that a linked classifier learned from', async () => {
  const projects = example('projects')
  const [[name, { rows }]] = Object.entries(projects.datasets)
  const lines = linesOf(await built(await read(projects), 'provenance')).join('\n')
  expect(lines).toContain(`Data “${name}”\nRows: ${rows.length}.`)
  expect(lines).toContain('Keep rows where')
})

test('they leave out a table of candidates when the ranking is unticked', async () => {
  const { project } = await read({
    branchwise: 1,
    variables: { gain: 1 },
    datasets: { Offers: { columns: ['gain'], rows: [[2], [3]] } },
    trees: [{ name: 'T', root: { type: 'decision', branches: [{ name: 'Buy', payoff: 'gain' }, { name: 'Pass' }] } }],
  })
  const draft = new Draft(project)
  const sourcesIf = (shown) => {
    setSection(draft, firstTree(project), 'candidates', { shown })
    return outline(draft.project).chosen.at(-1).datasets
  }
  expect(sourcesIf(true)).toEqual([...project.datasets.keys()])
  expect(sourcesIf(false)).toEqual([])
})

test('a table’s fingerprint follows its cells, and not how they are stored', async () => {
  const print = (...parts) =>
    fingerprintOfTable(
      {
        columns: [{ name: 'a' }, { name: 'b' }],
        rows: parts.flat().length,
        chunks: parts.flatMap((rows) => chunksOf(rows, 2)),
      },
      { drive: finish },
    )
  const [one, two, three] = [
    ['x', 1.5],
    ['y', 0],
    ['x', 3],
  ]
  const whole = await print([one, two, three])
  expect(await print([['x', '1.50']], [two, three])).toBe(whole)
  const others = [
    [one, three, two],
    [one, ['y', ''], three],
    [one, ['z', 0], three],
    [one, two, ['y', 3]],
    [one, two],
  ]
  expect(new Set([whole, ...(await Promise.all(others.map((rows) => print(rows))))]).size).toBe(6)
})

test('a slow section is worked out last, and keeps its place', async () => {
  const { project } = await read({ branchwise: 1 })
  const parts = ['slow', 'quick'].map((id) => ({ id, title: id, isSlow: id === 'slow', build: () => ({ blocks: [] }) }))
  const arrived = []
  const sections = await sectionsOf(parts, project, undefined, t, { drive: finish }, (section) => arrived.push(section))
  expect([idsOf(arrived), idsOf(sections)]).toEqual([
    ['quick', 'slow'],
    ['slow', 'quick'],
  ])
})
