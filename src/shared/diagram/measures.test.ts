import { expect, test } from 'vitest'
import { inputsOf } from '../analyses/inputs'
import { runner } from '../analyses/runner'
import { exportModel, importModel } from '../exchange/json/model'
import { translator } from '../locales/translator'
import { copyAsTree } from '../project/edits/diagram-copy'
import { Draft } from '../project/patch'
import { solverFor, solveTree } from '../project/solve'
import { measureTotal } from '../tree/measures'
import { bruteForce, fork, randomDiagram } from './diagram.fixtures'

async function open(tree, variables = {}) {
  const model = { branchwise: 1, variables, measures: { co2: { objective: 'min' } }, trees: [tree] }
  const read = (text) => importModel(text, () => expect.unreachable())
  const { project } = await read(exportModel(await read(JSON.stringify(model))))
  const [record] = project.trees.values()
  return { project, tree: record, solution: solveTree(project, record.id) }
}

const measured = ({ payoff, ...rest }) => (payoff === undefined ? rest : { ...rest, measures: { co2: payoff } })

test('with every payoff made a measure at a price of 1, a diagram and its copy keep their value', async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const sketch = randomDiagram(seed)
    const diagram = sketch.map((node) => ({
      ...node,
      branches: node.branches?.map(measured),
      table: node.table?.map(measured),
    }))
    const variables = Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [`x${at}`, 0]))
    const { project, tree, solution } = await open({ diagram, prices: { co2: 1 }, measures: { co2: 2 } }, variables)
    const draft = new Draft(project)
    const copy = copyAsTree(draft, project, tree.id, 'Copy')
    for (const { onward, measures } of [solution, solveTree(draft.project, copy)]) {
      const expected = expect.closeTo(bruteForce(sketch).value + 2, 8)
      expect([onward[0], measureTotal(measures[0])], `seed ${seed}`).toEqual([expected, expected])
    }
  }
})

const burning = (co2) => [
  fork('decision', 'Fuel', [{ name: 'Coal', payoff: 100, measures: { co2 } }]),
  fork('chance', 'Wind', [
    { name: 'Calm', p: 0.25, variables: { load: 8 } },
    { name: 'Brisk', p: '#', variables: { load: 4 } },
  ]),
]

test('an amount waits for the state that it reads, on a branch or at the ends', async () => {
  const { solution } = await open({ diagram: burning('10 * load'), measures: { co2: 'load' } })
  expect([solution.onward[0], measureTotal(solution.measures[0])]).toEqual([100, 55])
})

test('amounts can be varied, and a fault is told where it was typed', async () => {
  const { project, tree } = await open({ diagram: burning(30), prices: { co2: -2 } })
  const solver = solverFor(project, tree)
  expect(
    runner(
      solver,
      inputsOf(solver, []).filter(({ kind }) => kind === 'amount'),
    )(10),
  ).toBe(80)
  const { problems } = (await open({ diagram: burning('oops'), measures: { co2: '1 +' }, prices: { co2: '(' } }))
    .solution
  expect(problems.map(({ place }) => place.path ?? place.field)).toEqual([
    ['branches', 0, 'measures', 0, 'amount'],
    'endMeasures',
    'prices',
  ])
  expect(translator('en')(problems[0].message)).toMatch(/co2.*Coal.*oops/)
})
