import { expect, test } from 'vitest'
import { exportModel, importModel } from '../../exchange/json/model'
import { translator } from '../../locales/translator'
import { reasonsFor } from '../../message'
import { clipOf } from '../../project/edits/clip'
import { setCorrelation } from '../../project/edits/correlations'
import { branchOnEstimate } from '../../project/edits/estimates'
import { casesOf, setCases } from '../../project/edits/events'
import { pasteClip } from '../../project/edits/paste'
import { removeVariable, renameVariable } from '../../project/edits/variables'
import { Draft } from '../../project/patch'
import { solverFor, solveTree } from '../../project/solve'
import { randomSource } from '../../random'
import { assumptions } from '../../report/tree/assumptions'
import { finish } from '../../steps'
import { testableEvent } from '../survey/event'
import { addTest } from '../survey/survey'
import { conflictIn, factorOf } from './correlations'
import { givenSampling } from './sampling'
import { simulate } from './simulation'
import { isUncertain } from './subject'

const t = translator('en')
const near = (value, expected, within) => expect(Math.abs(value - expected)).toBeLessThan(within)
const choice = (...branches) => ({ type: 'decision', branches })
const bet = (branch) => choice({ name: 'Go', ...branch }, { name: 'Stop' })
const normals = (names) => Object.fromEntries(names.split('').map((name) => [name, 'normal(0, 1)']))

function read(root, distributions = {}, pairs = {}, value = 0.5) {
  const variables = Object.entries(distributions).map(([name, distribution]) => [name, { value, distribution }])
  const correlations = Object.entries(pairs).map(([names, rank]) => ({ between: names.split(''), rank }))
  return importModel(JSON.stringify({ branchwise: 1, variables, correlations, trees: [{ root }] }))
}
const open = async (...model) => (await read(...model)).project
function prepared(project) {
  const solver = solverFor(project, [...project.trees.values()][0])
  return [solver, givenSampling(solver, [...project.variables.values()])]
}
const simulated = (project) => finish(simulate(...prepared(project), { draws: 60_000, seed: 1 }))
const refusal = (work) => work.then(() => '').catch((error) => t(reasonsFor(error)[0]))
const written = (project) => JSON.parse(exportModel({ project, chunks: new Map() }))

test.each([0.7, -0.4, 1, -1])('draws have a rank correlation of %d, and keep their own distributions', async (rank) => {
  const [, { source }] = prepared(
    await open(bet({ payoff: 'a + b' }), { a: 'gamma(1, 2)', b: 'uniform(0, 1)' }, { ab: rank }),
  )
  const [drawInto, values] = [source(randomSource(1)), [0, 0]]
  let [product, mean] = [0, 0]
  for (let draw = 0; draw < 1e5; draw++) {
    drawInto(values)
    // Spearman's is 12 E[F(a) G(b)] − 3, and a is exponential.
    product += ((1 - Math.exp(-values[0] / 2)) * values[1]) / 1e5
    mean += values[0] / 1e5
  }
  near(12 * product - 3, rank, 0.03)
  near(mean, 2, 0.02)
})

// E[a | b] = r b, so knowing b is worth E max(r b, 0) = r / √(2π), with r = 2 sin(0.6 π / 6) = 0.618.
test('an input that the tree never reads is worth what it tells of one that it does', async () => {
  const { variables } = simulated(await open(bet({ payoff: 'a' }), normals('abc'), { ab: 0.6 }, 0))
  expect(variables.map(({ name }) => name)).toEqual(['a', 'b'])
  near(variables[0].evppi, 0.3989, 0.008)
  near(variables[1].evppi, 0.618 * 0.3989, 0.008)
})

// E[a + b | a] = (1 + r) a, and a + b has a variance of 2 + 2 r.
test.each([0.6, -0.6])('the worth of knowing one of two inputs correlated at %d', async (rank) => {
  const r = Math.sign(rank) * 0.618
  const { variables, evpi } = simulated(await open(bet({ payoff: 'a + b' }), normals('ab'), { ab: rank }, 0))
  near(evpi, Math.sqrt(2 + 2 * r) * 0.3989, 0.015)
  for (const { evppi } of variables) near(evppi, (1 + r) * 0.3989, 0.015)
})

// By symmetry the nearest has normal correlations of ±0.5, and (6 / π) asin(0.25) = 0.483.
test('an impossible set is refused with the nearest that works', async () => {
  const project = open(bet({ payoff: 'a + b + c' }), normals('abc'), { ab: 0.9, bc: 0.9, ac: -0.9 })
  expect(await refusal(project.then(simulated))).toMatch(
    /among “a”, “b”,? and “c” .*“b” at 0.48.*“c” at [-−]0.48.*“c” at 0.48/,
  )
})

test('only the inputs at fault are named, and the nearest set always works', async () => {
  const variablesOf = async (pairs) => [...(await open(bet({}), normals('abcde'), pairs)).variables.values()]
  const { atFault } = conflictIn(await variablesOf({ ab: 0.1, bc: 0.9, cd: 0.9, de: 0.1 }))
  expect(atFault.map(({ name }) => name)).toEqual(['b', 'c', 'd'])
  const random = randomSource(3)
  for (let round = 0; round < 30; round++) {
    const pairs = ['ab', 'ac', 'bc', 'bd', 'ce', 'de', 'ae'].map((pair) => [pair, 2 * random() - 1])
    const project = await open(bet({}), normals('abcde'), Object.fromEntries(pairs))
    const draft = new Draft(project)
    for (const { between, rank } of conflictIn([...project.variables.values()]).changes)
      setCorrelation(draft, between[0].id, between[1].id, rank)
    expect(factorOf([...draft.project.variables.values()])).toBeDefined()
  }
})

test('a correlation follows a rename, a deletion and a paste into another project', async () => {
  const project = await open(bet({ payoff: 'a + b + c' }), normals('abc'), { ab: 0.5, cb: -0.2 })
  const [a, b, c] = project.variables.keys()
  const target = new Draft(await open(choice()))
  pasteClip(target, [...target.project.nodes.keys()][0], clipOf(project, [...project.nodes.keys()][0]))
  expect(written(target.project).correlations).toEqual(written(project).correlations)

  const draft = new Draft(project)
  renameVariable(draft, b, 'cost')
  setCorrelation(draft, b, a, 0.3)
  expect(written(draft.project).correlations).toEqual([
    { between: ['a', 'cost'], rank: 0.3 },
    { between: ['c', 'cost'], rank: -0.2 },
  ])
  removeVariable(draft, b)
  expect([a, c].flatMap((id) => draft.get('variables', id).correlations)).toEqual([])
})

test.each([
  [{ ab: 1.2 }, /rank.*1/],
  [{ aa: 0.5 }, /two different/],
  [{ az: 0.5 }, /“z”/],
  [{ ab: 0.5, ba: 0.2 }, /twice/],
])('a file with correlations %o is refused', async (pairs, why) => {
  expect(await refusal(read(bet({}), normals('ab'), pairs))).toMatch(why)
})

test('a correlation with a certain variable is said to do nothing', async () => {
  const { warnings } = await read(bet({}), { a: 'normal(0, 1)', b: '' }, { ab: 0.5 })
  expect(t(warnings[0])).toMatch(/“b” has no distribution/)
})

const event = (states, fields = {}) => ({
  type: 'chance',
  name: 'Market',
  branches: states.map(([p, payoff], nth) => ({ name: `S${nth}`, p, payoff })),
  ...fields,
})
const coin = (p, fields) =>
  event(
    [
      [p, 1],
      ['#', -1],
    ],
    fields,
  )

// Dirichlet(1, 1, 1): one probability is Beta(1, 2), and E max(3 p − 1, 0) = 8 / 27. Given another, q, its mean is
// (1 − q) / 2, and E max((1 − 3 q) / 2, 0) = 4 / 27.
test('three probabilities are drawn together', async () => {
  const node = event(
    [
      ['1/3', 2],
      ['1/3', -1],
      ['#', -1],
    ],
    { cases: 3 },
  )
  const { evpi, variables, invalid } = simulated(await open(bet({ node })))
  expect(invalid).toBe(0)
  near(evpi, 8 / 27, 0.008)
  for (const [nth, worth] of [8 / 27, 4 / 27, 4 / 27].entries()) near(variables[nth].evppi, worth, 0.008)
})

test('the places of an event share one draw, and its certainty', async () => {
  const project = await open(choice({ node: coin(0.5, { cases: 2 }) }, { node: coin('50%') }))
  expect(simulated(project)).toMatchObject({ evpi: 0, variables: [{}] })
  const [first, second] = [...project.nodes.values()].filter(({ type }) => type === 'chance')
  expect(casesOf(project.nodes, second)).toBe(2)
  const draft = new Draft(project)
  setCases(draft, second.id, 7)
  expect(draft.get('nodes', first.id).cases).toBe(7)
  expect(written(draft.project).trees[0].root.branches.map(({ node }) => node.cases)).toEqual([7, 7])
})

// Var p = Var q + E[q (1 − q)] / (cases + 1) = 1/12 + 1/30, and the payoff is 2 p − 1.
test('probabilities are drawn about what their formulas give in that draw', async () => {
  const root = choice({ node: coin('q', { cases: 4 }) }, { node: coin('r') })
  const { alternatives, variables } = simulated(await open(root, { q: 'uniform(0, 1)', r: 'uniform(0, 1)' }))
  expect(variables).toHaveLength(4)
  for (const { standardError } of alternatives) near(standardError ** 2 * 60_000, 4 * (1 / 12 + 1 / 30), 0.01)
})

test('a draw whose formulas give no probability is left out, with the reason', async () => {
  const { invalid, warnings } = simulated(await open(bet({ node: coin('q', { cases: 4 }) }), { q: 'uniform(0, 2)' }))
  near(invalid, 30_000, 500)
  expect(t(warnings[0])).toMatch(/between 0 and 1/)
})

// E[b; a in the top 30%] = r φ(0.5244) = 0.618 × 0.3477, and the branches set a to ±1.2816.
test('a state node made from an estimate keeps its correlations', async () => {
  const branches = [
    [0.9, 0.3],
    [0.1, 0.3],
    [0.5, '#'],
  ].map(([share, p]) => ({ p, payoff: 'a * b', variables: { a: `percentile(a, ${100 * share}%)` } }))
  const project = await open(bet({ node: { type: 'chance', branches } }), normals('ab'), { ab: 0.6 })
  near(simulated(project).alternatives[0].mean, 2 * 1.2816 * 0.618 * 0.3477, 0.015)
  for (const rank of [0, 0.6]) {
    const node = { type: 'chance', branches: branches.map((branch) => ({ ...branch, payoff: 'a' })) }
    const unread = await open(bet({ node }), normals('ab'), { ab: rank })
    expect(isUncertain(unread, prepared(unread)[0])).toBe(rank > 0)
  }
})

// With a perfect test that costs 0.1 and a uniform prior p, testing gives p − 0.1 and going without max(2 p − 1, 0).
// Knowing p saves the test where p < 0.1 or p > 0.9: two triangles of 0.005.
test('doubt about a tested event is doubt about its prior', async () => {
  const draft = new Draft(await open(bet({ node: coin(0.5, { cases: 2 }) })))
  const [tree] = draft.project.trees.values()
  const { id } = [...draft.project.nodes.values()].find(({ type }) => type === 'chance')
  const results = [
    [1, 0],
    [0, 1],
  ].map((reliability, nth) => ({ name: `R${nth}`, reliability }))
  addTest(draft, testableEvent(draft.project, tree, id), { name: 'Survey', cost: '0.1', results }, t)
  const { evpi, invalid, alternatives, best } = simulated(draft.project)
  expect(invalid).toBe(0)
  near(alternatives[best].mean, 0.4, 0.005)
  near(evpi, 0.01, 0.001)
})

test('the report states the correlations that bear on its tree, and the cases', async () => {
  const root = bet({ payoff: 'a', node: coin(0.5, { cases: 25 }) })
  const project = await open(root, normals('abcd'), { ab: 0.65, cd: 0.35 })
  const [tree] = project.trees.values()
  const told = JSON.stringify(
    assumptions({ project, tree, solution: solveTree(project, tree.id) }, { tree, t, language: 'en' }),
  )
  expect(told).toMatch(/"a","b",\{"value":0.65.*this many cases: 25/)
  expect(told).not.toContain('0.35')
})

test('two correlated estimates cannot both be state nodes on one path', async () => {
  async function branched(root, pairs) {
    const draft = new Draft(await open(root, normals('ab'), pairs, 0))
    const [[tree], variables] = [draft.project.trees.values(), [...draft.project.variables.values()]]
    for (const variable of variables) branchOnEstimate(draft, draft.get('trees', tree.id), variable, ['L', 'B', 'H'])
    return { draft, tree, variables }
  }
  const product = bet({ payoff: 'a * b + 1' })
  expect(await refusal(branched(product, { ab: 0.7 }))).toMatch(/“a” and “b” move together.*already has/)

  const {
    draft,
    tree,
    variables: [a, b],
  } = await branched(product, { ab: 0 })
  expect(solveTree(draft.project, tree.id).onward[0]).toBeCloseTo(1, 9)
  setCorrelation(draft, a.id, b.id, 0.7)
  const { onward, problems } = solveTree(draft.project, tree.id)
  expect([onward[0], solverFor(draft.project, tree).run()]).toEqual([NaN, NaN])
  expect(problems.map(({ severity, cause }) => [severity, cause.key])).toContainEqual([
    'error',
    'together.bothBranched',
  ])

  const apart = await branched(choice({ name: 'A', payoff: 'a + 1' }, { name: 'B', payoff: 'b' }), { ab: 0.7 })
  expect(solveTree(apart.draft.project, apart.tree.id).onward[0]).toBeCloseTo(1, 9)
})
