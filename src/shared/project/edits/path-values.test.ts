import { expect, test } from 'vitest'
import { perfectInformation } from '../../analyses/information/information'
import { inputsOf } from '../../analyses/inputs'
import { runner } from '../../analyses/runner'
import { translator } from '../../locales/translator'
import { assumptions } from '../../report/tree/assumptions'
import { workingAtEnd } from '../../tree/path-values'
import { chance, decision, option, projectOf, reuse, setting, solved, state } from '../../tree/tree.fixtures'
import { changesSince } from '../compare'
import { Draft } from '../patch'
import { solverFor, solveTree } from '../solve'
import { clipOf } from './clip'
import { addEverywhere } from './events'
import { usesOf } from './mentions'
import { pasteOutline } from './outline'
import { pasteClip } from './paste'
import { renameSetting, setBranchValue, startSetting, stopSetting } from './path-values'
import { attachToEnds, planOf, removeNode } from './structure'
import { renameVariable } from './variables'

const t = translator('en')
const NAMES = ['a', 'b', 'c', 'd', 'e']
const CHANCES = [0.2, 0.5, 0.3]
const VALUES = NAMES.map((_, nth) => [1 + nth, 3 + 2 * nth, 8 + 3 * nth])
const pays = ([a, b, c, d, e]) => Math.max(a * b - c * d, -40) + e

/** Over all 243 combinations, or those in which one event turns out one way. */
function bruteForce(values = VALUES, [event, known] = [-1, -1]) {
  let total = 0
  for (let code = 0; code < 243; code++) {
    const states = NAMES.map((_, nth) => Math.floor(code / 3 ** nth) % 3)
    const p = states.reduce((all, each, nth) => all * (nth === event ? Number(each === known) : CHANCES[each]), 1)
    total += p * pays(states.map((each, nth) => values[nth][each]))
  }
  return total
}

const eventOf = (nth, below = () => ({})) =>
  chance(
    NAMES[nth].toUpperCase(),
    ...['Low', 'Mid', 'High'].map((name, at) =>
      setting({ [NAMES[nth]]: String(VALUES[nth][at]) }, state(name, CHANCES[at], '', below(at))),
    ),
  )
const SETTINGS = { endPayoff: 'go * (net + e)', variables: { net: 'max(a * b - c * d, -40)' } }
const launch = (node) =>
  decision('Go', { ...setting({ go: '1' }, option('Yes', 20, node)), id: 'yes' }, { ...option('No'), id: 'no' })

function editing(root, settings) {
  const { project, tree } = projectOf(root, settings)
  const draft = new Draft(project)
  const now = () => draft.project.trees.get(tree.id)
  return {
    draft,
    project,
    now,
    solve: () => solveTree({ ...draft.project, nodes: new Map(draft.project.nodes) }, tree.id),
    solver: () => solverFor(draft.project, now()),
    named: (name) => [...draft.project.nodes.values()].findLast((node) => node.name === name && node.parent),
  }
}

/** Five events, each typed once and attached to every end. */
function attached() {
  const others = NAMES.map((_, nth) => ({ ...eventOf(nth), id: `event${nth}` }))
  const variables = { ...SETTINGS.variables, go: '0', a: '0', b: '0', c: '0', d: '0', e: '0' }
  const made = editing(launch({}), { ...SETTINGS, variables, others })
  for (const { id } of others) attachToEnds(made.draft, 'yes', planOf(made.project.nodes, made.project.nodes.get(id)))
  return made
}
const valueOfYes = (solution) => solution.payoff[1] + solution.onward[1]

test('five attached events give 243 ends, and a value is edited in all its places at once', () => {
  const { draft, solve, named } = attached()
  expect(solve().node.filter(({ type }) => type === 'end')).toHaveLength(244)
  expect(valueOfYes(solve())).toBeCloseTo(20 + bruteForce(), 10)
  setBranchValue(draft, named('D').children[2], 'd', '2')
  expect(valueOfYes(solve())).toBeCloseTo(20 + bruteForce(VALUES.with(3, VALUES[3].with(2, 2))), 10)
})

test('reuse gives the same with no project variable, and works a derived one out once for each set of inputs', () => {
  const chain = (nth) => ({
    ...eventOf(nth, (at) => (nth === 4 ? {} : at ? reuse(`n${nth + 1}`) : chain(nth + 1))),
    id: `n${nth}`,
  })
  const { solve, solver } = editing(chain(0), { ...SETTINGS, endPayoff: 'net + e' })
  expect(solve().onward[0]).toBeCloseTo(bruteForce(), 10)
  expect(solver().compiled.cells.named.filter(({ variable }) => variable?.name === 'net')).toHaveLength(81)
})

test('each value is one input to vary, and leaves the solver as it was', () => {
  const { draft, solver: make } = attached()
  const solver = make()
  const inputs = inputsOf(solver, draft.project.variables.values())
  expect(inputs.filter(({ kind }) => kind === 'value')).toHaveLength(16)
  expect(inputs.map(({ name }) => name)).not.toContain('net')
  const input = inputs.find(({ label }) => t(label) === 'c when “High”')
  runner(solver, [input])(1)
  expect(solver.valueOf(1)).toBeCloseTo(20 + bruteForce(VALUES.with(2, VALUES[2].with(2, 1))), 10)
  // The branches replace the project's value on every path below Yes.
  solver.run({ variables: new Map([['c', 99]]) })
  expect(solver.valueOf(1)).toBeCloseTo(20 + bruteForce(), 10)
})

test('the value of knowing each event', () => {
  const steps = perfectInformation(attached().solver())
  let step = steps.next()
  while (!step.done) step = steps.next()
  const expected = NAMES.map(
    (_, event) =>
      CHANCES.reduce((sum, p, known) => sum + p * Math.max(0, 20 + bruteForce(VALUES, [event, known])), 0) -
      Math.max(0, 20 + bruteForce()),
  )
  expect(Math.max(...expected)).toBeGreaterThan(1)
  expect(step.value.events.map(({ evpi }) => evpi)).toEqual(expected.map((each) => expect.closeTo(each, 9)))
})

test('a bad value is told once, with its branch', () => {
  const { draft, solve, named } = attached()
  setBranchValue(draft, named('E').children[0], 'e', '')
  expect(solve().problems.map(({ message }) => t(message))).toEqual([
    expect.stringMatching(/^Value of “e” on “Low” at “E”.*Enter a number/),
  ])
})

test('ends that read an unset variable make one error', () => {
  const root = decision('', setting({ x: '1' }, option('A')), option('B'), option('C'))
  expect(solved(root, { endPayoff: 'x' }).said).toEqual([expect.stringMatching(/“B”.*No branch on this path sets “x”/)])
})

test('renaming from a node or from the project reaches every branch and formula', () => {
  const { draft, solve, named, now } = attached()
  renameSetting(draft, named('E').id, 'e', 'extra')
  renameVariable(draft, 'a', 'area')
  expect(now().endPayoff).toBe('go * (net + extra)')
  expect(draft.project.variables.get('net').value).toBe('max(area * b - c * d, -40)')
  expect(valueOfYes(solve())).toBeCloseTo(20 + bruteForce(), 10)
  expect(() => renameSetting(draft, named('E').id, 'extra', 'b')).toThrow()
  expect(
    usesOf(attached().draft.project)
      .get('go')
      .map(({ path }) => path),
  ).toEqual([['endPayoff']])
})

test('a variable and a new state reach every place of an event', () => {
  const { draft, solve, named } = attached()
  function names() {
    const { branch, node, parent } = solve()
    return branch
      .filter((_, at) => node[parent[at]]?.name === 'B')
      .map(({ sets }) => sets.map(({ name }) => name).join())
  }
  startSetting(draft, named('B').id, 'z')
  addEverywhere(draft, named('B').id, { branch: 'New' })
  expect(names()).toEqual(Array(12).fill('b,z'))
  stopSetting(draft, named('B').id, 'z')
  expect(names()).toEqual(Array(12).fill('b'))
})

test('a pasted tree brings its payoff formula and what that reads', () => {
  const { draft: from, now } = attached()
  const { draft, solve } = editing({ ...decision('', option(''), option('')), id: 'root' })
  expect(pasteClip(draft, 'root', clipOf(from.project, now().root)).warnings).toEqual([])
  expect(valueOfYes(solve())).toBeCloseTo(20 + bruteForce(), 10)
})

test('removing a node keeps the values that the kept branch set', () => {
  const kept = { ...setting({ x: '5' }, option('A', '', decision('', option('B')))), id: 'kept' }
  const { draft, solve } = editing({ ...decision('', kept), id: 'root' }, { endPayoff: 'x', variables: { x: '0' } })
  removeNode(draft, 'root', 'kept')
  expect(solve().onward[0]).toBe(5)
})

test('an outline sets values, and versions tell a change of one', () => {
  const { draft, solve } = editing({ id: 'root' }, { endPayoff: 'x * y' })
  pasteOutline(draft, 'root', 'Up\t0.25\tx = 8\ty=2\nDown\t0.75\tx = 4\ty = 1')
  expect(solve().onward[0]).toBe(7)
  const earlier = { ...draft.project, nodes: new Map(draft.project.nodes) }
  setBranchValue(draft, solve().branch[1].id, 'x', '9')
  expect(changesSince(earlier, draft.project).map((each) => t(each))).toEqual([
    'Branch “Up”, values that it sets: x = 8; y = 2 → x = 9; y = 2',
  ])
})

test('the working at an end puts the formula after the last delay', () => {
  const root = decision('', { ...setting({ x: '121' }, option('A', -50)), delay: '2' })
  const { project, solve } = editing(root, { endPayoff: 'x', discountRate: '10%' })
  expect(workingAtEnd(solve(), 1, [], project.nodes)).toMatchObject({
    values: [{ name: 'x', value: 121 }],
    parts: [{ amount: expect.closeTo(-50, 10) }],
    formula: { value: 121, amount: expect.closeTo(100, 10) },
    total: expect.closeTo(50, 10),
  })
})

test('the report gives the formula, and each event’s values once', () => {
  const { draft, solve, now } = attached()
  const said = JSON.stringify(
    assumptions({ project: draft.project, tree: now(), solution: solve() }, { tree: now(), t, language: 'en' }),
  )
  expect(said).toContain('go * (net + e)')
  expect(said.match(/e = 20\b/g)).toHaveLength(1)
})
