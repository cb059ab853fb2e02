import { translator } from '../locales/translator'
import { emptyProject } from '../project/document'
import { solveTree } from '../project/solve'
import { newNode, newTree, newVariable, type Amounts, type Measure, type Tree, type TreeNode } from './model'

/** A node with the branch that leads to it, nested as it is drawn. */
export type Sketch = Partial<TreeNode> & { below?: Sketch[] }

export const decision = (name: string, ...below: Sketch[]): Sketch => ({ type: 'decision', name, below })
export const chance = (name: string, ...below: Sketch[]): Sketch => ({ type: 'chance', name, below })
export const reuse = (id: string): Sketch => ({ type: 'reuse', reuse: id })
export const option = (branch: string, payoff: string | number = '', node: Sketch = {}): Sketch => ({
  ...node,
  branch,
  payoff: String(payoff),
})
export const state = (branch: string, p: string | number, payoff: string | number = '', node: Sketch = {}): Sketch => ({
  ...option(branch, payoff, node),
  p: String(p),
})
export const locally = (values: Record<string, string>, node: Sketch): Sketch => ({
  ...node,
  variables: Object.entries(values).map(([name, value]) => ({ name, value, note: '' })),
})

export const setting = (values: Record<string, string>, branch: Sketch): Sketch => ({
  ...branch,
  sets: locally(values, {}).variables,
})

/** A measure's id is its name. */
export const amounts = (byMeasure: Record<string, string | number>): Amounts =>
  Object.entries(byMeasure).map(([measure, amount]) => ({ measure, amount: String(amount) }))

export const counting = (byMeasure: Record<string, string | number>, branch: Sketch): Sketch => ({
  ...branch,
  measures: amounts(byMeasure),
})

export type Settings = Partial<Tree> & {
  variables?: Record<string, string>
  measures?: Record<string, Partial<Measure>>
  others?: Sketch[]
}

export function projectOf(root: Sketch, { variables = {}, measures = {}, others = [], ...settings }: Settings = {}) {
  const queue = [root, ...others].map(({ below = [], ...fields }) => ({ below, record: newNode(fields) }))
  for (const { below, record: parent } of queue) {
    for (const { below: next = [], ...fields } of below) {
      const record = newNode({ ...fields, parent: parent.id })
      parent.children.push(record.id)
      queue.push({ below: next, record })
    }
  }
  const tree = newTree({ ...settings, root: queue[0].record.id })
  const project = {
    ...emptyProject(),
    trees: new Map([[tree.id, tree]]),
    nodes: new Map(queue.map(({ record }) => [record.id, record])),
    measures: new Map(
      Object.entries(measures).map(([name, fields], position): [string, Measure] => [
        name,
        { id: name, name, position, objective: 'min', unit: '', note: '', ...fields },
      ]),
    ),
    variables: new Map(
      Object.entries(variables).map(([name, value]) => [name, newVariable({ id: name, name, value })]),
    ),
  }
  return { project, tree }
}

const t = translator('en')

export function solved(root: Sketch, settings?: Settings) {
  const { project, tree } = projectOf(root, settings)
  const solution = solveTree(project, tree.id)
  const at = (name: string) => solution.branch.findIndex(({ branch }) => branch === name)
  return {
    ...solution,
    at,
    value: solution.onward[0],
    total: (name: string) => solution.upstream[at(name)] + solution.onward[at(name)],
    said: solution.problems.map(({ message }) => t(message)),
  }
}

/** Build big, build small, or build small and review after three years: 340, 230 and 359.5. */
export const PLANT = decision(
  'Plant',
  option('Big', -300, chance('Sales', state('Good', 0.7, 1000), state('Poor', 0.3, -200))),
  option('Small', -140, chance('Sales', state('Good', 0.7, 400), state('Poor', 0.3, 300))),
  option(
    'Staged',
    -140,
    chance(
      'Sales',
      state('Good', 0.7, 120, decision('Expand?', option('Expand', '-200 + 95 * 7'), option('Stay', '40 * 7'))),
      state('Poor', '#', 300),
    ),
  ),
)
