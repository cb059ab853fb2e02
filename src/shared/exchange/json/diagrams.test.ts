import { expect, test } from 'vitest'
import { ANALYSES } from '../../analyses'
import { rankCandidates } from '../../analyses/candidates/candidates'
import { findOut } from '../../analyses/find-out/find-out'
import { perfectInformation } from '../../analyses/information/information'
import { inputsOf } from '../../analyses/inputs'
import { runner } from '../../analyses/runner'
import { givenSampling } from '../../analyses/simulation/sampling'
import { bruteForce, fork, oil, randomDiagram } from '../../diagram/diagram.fixtures'
import { translator } from '../../locales/translator'
import { reasonsFor } from '../../message'
import { changesSince } from '../../project/compare'
import { diagramResults } from '../../project/diagram'
import { copyAsTree } from '../../project/edits/diagram-copy'
import { chancesToKeep, unlinkShapes } from '../../project/edits/diagram-links'
import { renameVariable } from '../../project/edits/variables'
import { fitLinked } from '../../project/fit'
import { Draft } from '../../project/patch'
import { solverFor, solveTree, withOverrides } from '../../project/solve'
import { withWorkbooks } from '../../project/workbooks/link'
import { randomSource } from '../../random'
import { finish } from '../../steps'
import { tableFromRows } from '../../table/inline'
import { xlsx } from '../../workbook/books.fixtures'
import { treeWorkbook } from '../xlsx'
import { hasCalc, INPUTS, recalculated, TREE } from '../xlsx/calc.fixtures'
import { exportModel, importModel } from './model'

const t = translator('en')
const near = (value) => expect.closeTo(value, 8)
const read = async (text) => (await importModel(text, () => Promise.reject(new Error('no files')))).project
const written = (project) => exportModel({ project, chunks: new Map() })

async function open(diagram, variables = {}, settings = {}) {
  const project = await read(JSON.stringify({ branchwise: 1, variables, trees: [{ name: 'T', diagram, ...settings }] }))
  const [tree] = project.trees.values()
  return { project, tree, solution: solveTree(project, tree.id) }
}

function copied({ project, tree }) {
  const draft = new Draft(project)
  const id = copyAsTree(draft, project, tree.id, 'Copy')
  return { project: draft.project, id }
}

const faults = async (...model: Parameters<typeof open>) =>
  (await open(...model)).solution.problems.map(({ message, place }) => [t(message), place.path?.join('.')])
const coin = (name, more = {}) =>
  fork(
    'chance',
    name,
    [
      { name: 'a', p: 0.5 },
      { name: 'b', p: '#' },
    ],
    more,
  )

test('random diagrams agree with brute force', { timeout: 60_000 }, async () => {
  const variables = Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [`x${at}`, 0]))
  for (let seed = 1; seed <= Number(process.env.FUZZ_RUNS ?? 200); seed++) {
    const diagram = randomDiagram(seed)
    const tolerance = seed % 4 === 0 ? 60 : Infinity
    const listed = [
      ...diagram.filter(({ type }) => type !== 'decision').reverse(),
      ...diagram.filter(({ type }) => type === 'decision'),
    ]
    const model = await open(listed, variables, tolerance < Infinity ? { riskTolerance: tolerance } : {})
    const { project, tree, solution } = model
    const { value, chanceOf } = bruteForce(diagram, { tolerance })
    expect([seed, solution.problems, solution.onward[0]]).toEqual([seed, [], near(value)])

    const { chances } = diagramResults(project, tree.id)
    for (const { id, name, branches } of tree.diagram.filter(({ type }) => type !== 'value'))
      expect([seed, chances.get(id)]).toEqual([seed, branches.map((branch) => near(chanceOf(name, branch.name)))])
    for (const { name, evpi } of finish(perfectInformation(solverFor(project, tree))).events) {
      if (evpi !== null)
        expect([seed, evpi]).toEqual([seed, near(bruteForce(diagram, { tolerance, foreseen: [name] }).value - value)])
    }
    const copy = copied(model)
    expect([seed, solveTree(copy.project, copy.id).onward[0]]).toEqual([seed, near(value)])
    expect(written(await read(written(project)))).toBe(written(project))
  }
})

test('the oil well has a rule, and information on what no decision affects', async () => {
  const { project, tree } = await open(oil())
  const [, , reading, drill] = tree.diagram
  const [[yes, no], [none, opened, closed]] = [drill, reading].map(({ branches }) => branches.map(({ id }) => id))
  expect(diagramResults(project, tree.id).rules.get(drill.id)).toEqual({
    given: [reading.id],
    rows: [
      { when: [none], choose: [no], p: near(0.41) },
      { when: [opened], choose: [yes], p: near(0.35) },
      { when: [closed], choose: [yes], p: near(0.24) },
    ],
  })
  const { events } = finish(perfectInformation(solverFor(project, tree)))
  expect(events.map(({ evpi }) => evpi)).toEqual([near(0.3 * 50 + 0.2 * 200 - 22.5), null])
})

test('every analysis runs on a diagram', async () => {
  const subject = await open(oil('dry', '#'), { dry: { value: 0.5, distribution: 'uniform(0.4, 0.6)' } })
  const audience = { tree: subject.tree, t, language: 'en', medium: 'paper' }
  const wanted = ANALYSES.filter(({ id }) =>
    ['risk', 'tornado', 'oneWay', 'twoWay', 'spider', 'information'].includes(id),
  )
  expect(wanted).toHaveLength(6)
  for (const analysis of wanted) {
    const result = finish(analysis.run({ ...subject, options: analysis.options(subject.tree), tables: new Map() }))
    expect(t(analysis.answer(result, audience))).not.toMatch(/NaN|undefined|\{\{/)
  }
})

test('varying a cell gives what retyping it would, the rest of its row keeping its proportions', async () => {
  const { project, tree } = await open(oil())
  const solver = solverFor(project, tree)
  const inputs = inputsOf(solver, [])
  const run = (path, value) => runner(solver, [inputs.find(({ id }) => id.endsWith(path))])(value)
  const retyped = async (node, row, fields) => {
    const diagram = oil()
    Object.assign(diagram[node].table[row], fields)
    return near((await open(diagram)).solution.onward[0])
  }
  expect(inputs).toHaveLength(1 + 4 + 3 + 9)
  expect(run('table/0/p/0', 0.8)).toEqual(await retyped(2, 0, { p: [0.8, 0.15, 0.05] }))
  expect(run('table/3/payoff', 300)).toEqual(await retyped(4, 3, { payoff: 300 }))
  expect(solver.run()).toEqual(near(22.5))
})

test('a copy’s revised probabilities follow the variables', async () => {
  const { project, id } = copied(await open(oil('dry', '#'), { dry: 0.5 }))
  // Drill after Open or Closed: 0.6 × 0.4 × −70 + 0.3 × 0.7 × 50 + 0.1 × 0.9 × 200 − 10.
  expect(solveTree(withOverrides(project, [{ name: 'dry', value: '0.6' }]), id).onward[0]).toEqual(near(1.7))
})

test.skipIf(!hasCalc)('so do those of the exported workbook', { timeout: 60_000 }, async () => {
  const { project, tree } = await open(oil('dry', '#'), { dry: 0.5 })
  const bytes = await treeWorkbook(project, tree, 'en')
  const [sheets] = await recalculated([{ bytes, changes: [[INPUTS, 'dry', 'B', 0.6]] }])
  expect(sheets[TREE].find(([name]) => name === t('pictures.start'))).toContainEqual(near(1.7))
})

const priced = () =>
  open(
    [
      fork('decision', 'Price', [
        { name: 'Low', variables: { price: 8 }, cashflows: [{ amount: 'margin * units', from: 1 }] },
        { name: 'High', variables: { price: 12 }, cashflows: [{ amount: 'margin * units', from: 1 }] },
      ]),
      fork('chance', 'Demand', [
        { name: 'Strong', p: '1 - price / 20', variables: { units: 100 } },
        { name: 'Weak', p: '#', variables: { units: 30 } },
      ]),
    ],
    { price: 0, margin: 'price - 5' },
    { discountRate: '25%' },
  )

test('an amount waits for the values that later nodes set', async () => {
  expect((await priced()).solution.onward[0]).toEqual(near((7 * (0.4 * 100 + 0.6 * 30)) / 1.25))
})

test('renaming a variable reaches the branches that set it and the cells that read it', async () => {
  const { project, tree, solution } = await priced()
  const draft = new Draft(project)
  const [price] = project.variables.keys()
  expect(() => renameVariable(new Draft(project), price, 'units')).toThrow()
  renameVariable(draft, price, 'fee')
  expect(written(draft.project)).not.toContain('price')
  expect(solveTree(draft.project, tree.id).onward[0]).toBe(solution.onward[0])
  expect(changesSince(project, draft.project).map((each) => t(each))).toContainEqual(
    expect.stringMatching(/Demand.*Strong.*1 - price \/ 20.*1 - fee \/ 20/),
  )
})

test('an estimate’s percentiles can be a node’s branches', async () => {
  const branches = [0.1, 0.5, 0.9].map((share) => ({
    name: `${share}`,
    p: '#',
    variables: { x: `percentile(x, ${share})` },
  }))
  const { project, tree, solution } = await open(
    [fork('chance', 'X', branches)],
    { x: { value: 5, distribution: 'uniform(0, 10)' } },
    { payoff: 'x ^ 2' },
  )
  expect(solution.onward[0]).toEqual(near((1 + 25 + 81) / 3))
  expect(solveTree(withOverrides(project, [{ name: 'x', value: '2' }]), tree.id).onward[0]).toEqual(near(4))
})

test('faults are placed on their shape and cell, even where the tree does not need the node', async () => {
  const table = (...rows) => [coin('A'), fork('chance', 'B', ['x', 'y'], { table: rows })]
  expect(await faults(table({ when: { A: 'a' }, p: [0.5, 0.6] }, { p: ['nope', 2] }))).toEqual([
    [expect.stringContaining('nope'), 'table.1.p.0'],
    [expect.stringContaining('not 2'), 'table.1.p.1'],
    ['At “B”, where A = a: The probabilities add up to 1.1, not 1.', 'table.0'],
  ])
  expect(await faults(table({ when: { A: 'a' }, p: [1, 0] }))).toEqual([
    ['At “B”: No row of its table applies where A = b.', 'table'],
  ])
  expect(await faults([coin('A', { only: { B: ['a'] } }), coin('B', { only: { A: ['a'] } })])).toHaveLength(2)
  expect(await faults([coin('A'), fork('decision', 'D', ['x'], { only: { A: ['a'] } })])).toEqual([
    [expect.stringContaining('not known by then'), 'only'],
  ])
  const setting = (name) => fork('decision', name, [{ name: 'x', variables: { v: 1 } }])
  expect(await faults([setting('A'), setting('B')])).toEqual([[expect.stringContaining('Only one node'), undefined]])
})

test('a diagram past the limit is refused with its count, and hidden nodes do not count', async () => {
  const coins = Array.from({ length: 40 }, (_, nth) => coin(`C${nth}`))
  const knowing = (count) => [
    ...coins,
    fork('decision', 'D', ['x', 'y'], { knows: coins.slice(0, count).map(({ name }) => name) }),
  ]
  expect(await faults(knowing(30))).toEqual([
    [expect.stringMatching(/4,294,967,295 nodes.*“C0” \(2 branches\)/), undefined],
  ])
  expect((await open(knowing(2))).solution.size).toBe(15)
})

test('a file keeps repeated names, picked cells and the studied decision, and names what it cannot find', async () => {
  const options = { oneWay: { input: { shape: 3, cell: 'table/0/p/0' } }, study: { decision: ['at-0-1'] } }
  const { project, tree } = await open(oil(), {}, { options })
  const diagram = tree.diagram.map((node) => ({
    ...node,
    name: '',
    branches: node.branches.map((each) => ({ ...each, name: 'a' })),
  }))
  const text = written({ ...project, trees: new Map([[tree.id, { ...tree, diagram }]]) })
  expect(JSON.parse(text).trees[0].options).toEqual(options)
  const back = await read(text)
  expect(solveTree(back, [...back.trees.keys()][0]).onward[0]).toEqual(near(22.5))
  const reason = await open([coin('A', { only: { Z: ['a'] } })]).catch((error) => t(reasonsFor(error)[0]))
  expect(reason).toMatch(/only › Z.*no decision or state node named “Z”/)
})

test('a hidden node may come from a classifier, for candidates and for what to find out', async () => {
  const diagram = oil()
  diagram[1] = fork('chance', 'Oil', ['Dry', 'Wet', 'Soaking'], { from: { classifier: 'C', case: {} } })
  const counts = { 'a Dry': 8, 'b Dry': 2, 'a Wet': 2, 'b Wet': 4, 'a Soaking': 1, 'b Soaking': 3 }
  const rows = Object.entries(counts).flatMap(([row, count]) => Array(count).fill(row.split(' ')))
  const model = {
    branchwise: 1,
    datasets: { W: { columns: ['rock', 'oil'], rows } },
    classifiers: { C: { dataset: 'W', target: 'oil', alpha: 0 } },
    trees: [{ name: 'T', diagram }],
  }
  const imported = await importModel(JSON.stringify(model), expect.unreachable)
  const project = fitLinked(imported.project, imported.chunks)
  const [tree] = project.trees.values()
  // On rock b it pays to drill untested, and on rock a to walk away.
  const onB = (2 * -70 + 4 * 50 + 3 * 200) / 9
  const { candidates } = finish(rankCandidates(project, tree, tableFromRows(['rock'], [['a'], ['b'], ['']])))
  expect(candidates.map(({ value }) => value)).toEqual([near(onB), near(22.5), near(0)])
  expect(finish(findOut(project, tree)).cases[0].unknowns[0].worth).toEqual(near((9 / 20) * onB - 22.5))

  const draft = new Draft(imported.project)
  unlinkShapes(draft, new Set([tree.diagram[1].id]), chancesToKeep(project))
  expect(solveTree(draft.project, tree.id).onward[0]).toEqual(near(22.5))
})

test('a value may be a workbook’s output, whose inputs are then its arrows', async () => {
  const setting = (name, values, more = {}) =>
    values.map((value) => ({ name: `${value}`, variables: { [name]: value }, ...more }))
  const diagram = [
    fork('decision', 'Price', setting('price', [8, 12])),
    fork('chance', 'Units', setting('units', [30, 100], { p: '#' })),
    { type: 'value', name: 'Profit', table: [{ payoff: 'profit' }] },
  ]
  const workbooks = {
    shop: { file: 'shop.xlsx', inputs: { price: 'S!B1', units: 'S!B2' }, outputs: { profit: 'S!B3' } },
  }
  const book = xlsx({ S: { B1: 10, B2: 1, B3: '=(B1-5)*B2' } })
  const text = JSON.stringify({ branchwise: 1, workbooks, trees: [{ name: 'T', diagram }] })
  const { project } = await importModel(text, expect.unreachable, () => Promise.resolve(book))
  expect(solveTree(withWorkbooks(project), [...project.trees.keys()][0]).onward[0]).toEqual(near(7 * 65))
})

test('a correlated draw of a hidden estimate also settles the test that reads it', async () => {
  const band = (name, share) => ({ name, p: 0.5, variables: { x: `percentile(x, ${share})` } })
  const diagram = [
    fork('chance', 'X', [band('Low', 0.25), band('High', 0.75)]),
    fork('chance', 'Test', ['Bad', 'Good'], { table: [{ when: { X: 'Low' }, p: [0.9, 0.1] }, { p: [0.2, 0.8] }] }),
    fork('decision', 'Bet', [{ name: 'Yes', payoff: 'x + y' }, 'No'], { knows: ['Test'] }),
  ]
  const normal = { value: 0, distribution: 'normal(0, 1)' }
  const { project, tree } = await open(diagram, { x: normal, y: normal })
  const [x, y] = project.variables.values()
  const solver = solverFor(project, tree)
  const sampling = givenSampling(solver, [{ ...x, correlations: [{ other: y.id, rank: 0.5 }] }, y])
  const [draw, values] = [sampling.source(randomSource(1)), [0, 0]]
  for (let left = 10; left > 0; left--) {
    draw(values)
    sampling.run(values)
    expect(solver.branches.probability[1]).toEqual(near(values[0] < 0 ? 0.9 : 0.2))
  }
})
