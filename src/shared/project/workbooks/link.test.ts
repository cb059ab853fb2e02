import { expect, test, vi } from 'vitest'
import { inputsOf } from '../../analyses/inputs'
import { tornadoOf } from '../../analyses/tornado/tornado'
import { exportModel, importModel } from '../../exchange/json/model'
import { translator } from '../../locales/translator'
import { refuse } from '../../message'
import { assumptions } from '../../report/tree/assumptions'
import { finish } from '../../steps'
import { recommendation } from '../../tree/recommendation'
import { isPresentValueAt, readBook } from '../../workbook'
import { xlsx } from '../../workbook/books.fixtures'
import { renameVariable } from '../edits/variables'
import { branchOnInput } from '../edits/workbooks'
import { Draft } from '../patch'
import { solverFor, solveTree } from '../solve'
import { LinkedCellValue, namesPresentValue } from './cells'
import { loadWorkbookEngine, withWorkbooks } from './link'
import { packed, unpacked } from './transport'

await loadWorkbookEngine()
const t = translator('en')

// worth = price × units ÷ 2, and units = 100 − price unless it is set.
const BOOK = xlsx({ S: { A1: 'Price', B1: 10, B2: '=100-B1', B3: '=NPV(1,B1*B2)', B4: '=1/(B1-20)' } })
const read = async (text) =>
  (
    await importModel(
      text,
      () => refuse('exchange.notModel'),
      () => Promise.resolve(BOOK),
    )
  ).project

function model(branches, settings = {}) {
  const w = { file: 'a/b.xlsx', inputs: { price: 'S!B1', units: 'S!B2' }, outputs: { worth: 'S!B3', odd: 'S!B4' } }
  const tree = { name: 'T', payoff: 'worth', root: { type: 'decision', branches }, ...settings }
  return read(JSON.stringify({ branchwise: 1, workbooks: { w }, trees: [tree] }))
}
const treeOf = (project) => [...project.trees.values()][0]
const solve = (project) => solveTree(withWorkbooks(project), treeOf(project).id)
const ends = (project) => [...solve(project).endPayoff].slice(1)
const idOf = (project, name) => [...project.variables.values()].find((each) => each.name === name).id
const PATHS = [{ name: 'A' }, { name: 'B', variables: { price: 30 } }, { name: 'C', variables: { units: 4 } }]

test('a result follows the inputs on each path, and a formula cell gives way only where it is set', async () => {
  const project = await model(PATHS)
  expect(ends(project)).toEqual([450, 1050, 20])
  expect(ends(await read(exportModel({ project, chunks: new Map() })))).toEqual([450, 1050, 20])
  const linked = withWorkbooks(project)
  const varied = inputsOf(solverFor(linked, treeOf(project)), linked.variables.values())
  expect(varied.find(({ kind, name }) => kind === 'variable' && name === 'price')?.base).toBe(10)
})

test('renaming an input renames the values that branches set, and nothing is worked out again', async () => {
  const draft = new Draft(await model(PATHS))
  solve(draft.project)
  const workOut = vi.spyOn(LinkedCellValue.prototype, 'workOut')
  renameVariable(draft, idOf(draft.project, 'price'), 'fee')
  expect(ends(draft.project)).toEqual([450, 1050, 20])
  expect(workOut).not.toHaveBeenCalled()
})

test('an Excel error names its cell and the inputs behind it', async () => {
  const { problems } = solve(await model([{ name: 'A', payoff: 'odd', variables: { price: 20 } }]))
  expect(t(problems[0].message)).toContain('S!B4 gives #DIV/0! where S!B1 = 20')
})

const discounting = async (branch) => solve(await model([{ name: 'A', ...branch }], { discountRate: 0.1, payoff: '' }))
const causes = ({ problems }) => problems.map(({ severity, cause }) => `${severity} ${cause?.key}`)

test.each([
  { amount: 'worth', from: 2 },
  { amount: 'worth / 2', from: 0, to: 1 },
  { amounts: [-5, 'worth'], from: 0 },
])('an NPV is not discounted again as the cash flow %j', async (flow) => {
  const solution = await discounting({ cashflows: [flow] })
  expect(causes(solution)).toEqual(['error bookLink.discountedTwice'])
  expect(solution.onward[0]).toBeNaN()
})

test('an NPV counts in full in year 0, and for less only after a delay', async () => {
  const now = await discounting({ cashflows: [{ amounts: ['worth', 11], from: 0 }] })
  expect([now.onward[0], causes(now)]).toEqual([expect.closeTo(460, 9), []])
  const later = await discounting({ delay: 1, node: { type: 'decision', branches: [{ name: 'B', payoff: 'worth' }] } })
  expect([later.onward[0], causes(later)]).toEqual([expect.closeTo(450 / 1.1, 9), ['warning bookLink.delayed']])
})

test('a present value is known through the cells that add it up, and not by the letters PV', () => {
  const formulas = [
    '=B1',
    '=B2/(1+B2)^2-1',
    '=ROUND(SUM(B1:B2)-5,0)/1000',
    '=B1/B1',
    '=B1*B2',
    '=IF(B1>0,1,0)',
    '=PV_size+1',
  ]
  const cells = Object.fromEntries(formulas.map((formula, row) => [`A${row + 1}`, formula]))
  const book = readBook(xlsx({ S: { ...cells, B1: '=NPV(1,B2)', B2: 4 } }, { names: { PV_size: 'S!$B$2' } }))
  const found = formulas.filter((_, row) => isPresentValueAt(book, { sheet: 0, row, column: 0 }))
  expect(found).toEqual(formulas.slice(0, 3))
  expect(['PV output', 'PV of sales', 'Project_NPV', 'Enterprise Value'].map(namesPresentValue)).toEqual([
    false,
    true,
    true,
    true,
  ])
})

test('a decision on an input is made before the states are known', async () => {
  const draft = new Draft(await model([{}, {}]))
  const add = (type, name, values) =>
    branchOnInput(draft, treeOf(draft.project).id, {
      type,
      input: idOf(draft.project, name),
      branches: values.map((value) => ({ name: value, value, p: '0.5' })),
    })
  add('chance', 'price', ['-10', '30'])
  add('decision', 'units', ['0', '2'])
  // Knowing the price first would give 15.
  expect(solve(draft.project).onward[0]).toBe(10)
})

test('the report names the workbook and its cells', async () => {
  const project = withWorkbooks(await model(PATHS))
  const blocks = assumptions(
    { project, tree: treeOf(project), solution: solve(project) },
    { tree: treeOf(project), t, language: 'en' },
  )
  expect(JSON.stringify(blocks)).toContain('Worked out by S!B3 in b.xlsx.')
})

test('another thread is sent the bytes once', async () => {
  const project = withWorkbooks(await model(PATHS))
  const [sent, received] = [new Map(), new Map()]
  const [first, second] = [0, 1].map(() => structuredClone(packed(project, sent)))
  expect([...second.workbooks.values()][0].base64).toBe('')
  unpacked(first, received)
  expect(ends(unpacked(second, received))).toEqual([450, 1050, 20])
})

test('a cell of a workbook on disk takes the label beside it', async () => {
  expect([...(await model(PATHS)).workbooks.values()][0].inputs[0].label).toBe('Price')
})

/** Units of 10 or 20 are chosen, and the price is then 8, 10 or 16: 11 on average. */
async function branched() {
  const draft = new Draft(await model([{ name: '' }]))
  const add = (type, name, values, chances = []) =>
    branchOnInput(draft, treeOf(draft.project).id, {
      type,
      input: idOf(draft.project, name),
      branches: values.map((value, nth) => ({ name: value, value, p: chances[nth] })),
    })
  for (const name of ['units', 'price']) draft.update('variables', idOf(draft.project, name), { label: '' })
  add('decision', 'units', ['10', '20'])
  add('chance', 'price', ['8', '10', '16'], ['25%', '50%', '25%'])
  return draft
}

test('an input that has become a state node has one bar, and one that is chosen has none', async () => {
  const project = withWorkbooks((await branched()).project)
  const { bars } = finish(tornadoOf({ project, tree: treeOf(project) }))
  const values = bars.filter(({ input }) => input.kind === 'value')
  expect(values.map(({ input }) => [t(input.label), input.low, input.base, input.high])).toEqual([
    ['price (all states in proportion)', 8, 10, 12],
  ])
  expect(values[0].low.value).toBeCloseTo((0.8 * 11 * 20) / 2)
  expect(values[0].high.value).toBeCloseTo((1.2 * 11 * 20) / 2)
})

test('a choice that is a bare figure names its decision', async () => {
  expect(t(recommendation(solve((await branched()).project), 'en'))).toContain('Choose “units: 20”')
})

test('an estimate that branches overrule is said to go unused', async () => {
  const draft = await branched()
  expect(solve(draft.project).problems).toEqual([])
  draft.update('variables', idOf(draft.project, 'price'), { distribution: 'estimate(8, 10, 13)' })
  expect(solve(draft.project).problems.map(({ message }) => message.key)).toEqual(['estimate.undrawn'])
})
