import { compileFormula, evaluateFormula } from '../formula/compile'
import { readDistribution, writeDistribution } from '../formula/distributions/text'
import { normalise } from '../formula/tokens'
import { message, type Message } from '../message'
import { isGlobal } from './cells'
import type { CompiledTree } from './compile'
import type { Nodes, Tree, TreeNode, Variable } from './model'
import type { Problem } from './solution'
import { labelOf } from './variable-label'

const PERCENTILE = /^[\s=]*percentile\s*\(\s*([^\s,]+)\s*,([^()]+)\)\s*$/i

/** The share, where a variable is set to one of its own percentiles. Otherwise NaN. */
export function ownShareIn({ name, value }: { name: string; value: string }): number {
  const [, of, text = ''] = PERCENTILE.exec(normalise(value)) ?? []
  const share = of === normalise(name) && evaluateFormula(text)
  return typeof share === 'number' ? share : NaN
}

export const isFigure = (text: string): boolean => text.trim() !== '' && compileFormula(text).names.length === 0

function figureIn(text = ''): number | undefined {
  const value = isFigure(text) && evaluateFormula(text)
  return typeof value === 'number' ? value : undefined
}

function answersIn({ distribution }: Variable): string[] {
  const read = distribution.trim() ? readDistribution(distribution) : undefined
  return read && 'texts' in read && read.family === 'estimate' ? read.texts : []
}

/** The change that gives a variable another value. A plain P50 follows a plain value. */
export function withValue(variable: Variable, value: string): Partial<Variable> {
  const answers = answersIn(variable)
  if (figureIn(answers[1]) === undefined || figureIn(value) === undefined) return { value }
  return { value, distribution: writeDistribution('estimate', answers.with(1, value.replace(/^\s*[=＝]/, ''))) }
}

const isBandOf = (names: ReadonlySet<string>) => (local: TreeNode['sets'][number]) =>
  names.has(local.name) && !Number.isNaN(ownShareIn(local))

/** As `withoutBands`, for a diagram's branches. */
export function diagramWithoutBands(tree: Tree, names?: ReadonlySet<string>): Tree {
  if (!names) return tree
  const isBand = isBandOf(names)
  const diagram = tree.diagram?.map((node) => ({
    ...node,
    branches: node.branches.map((branch) => ({ ...branch, sets: branch.sets.filter((local) => !isBand(local)) })),
  }))
  return { ...tree, diagram }
}

/** The nodes, with no branch setting one of `names` to its own percentiles: a variable that is given is known. */
export function withoutBands(nodes: Nodes, names: ReadonlySet<string>): Nodes {
  const isBand = isBandOf(names)
  const banded = [...nodes.values()].filter(({ sets, variables }) => sets.some(isBand) || variables.some(isBand))
  if (banded.length === 0) return nodes
  const changed = new Map(nodes)
  const kept = (locals: TreeNode['sets']) => locals.filter((local) => !isBand(local))
  for (const node of banded) changed.set(node.id, { ...node, sets: kept(node.sets), variables: kept(node.variables) })
  return changed
}

/** Says which of the `given` variables the tree reads only as its own branches and nodes set them. */
export function overruled({ cells, variables }: CompiledTree, given: ReadonlySet<string>): Message[] {
  const read = new Set([...cells.globals].map(({ name }) => name))
  const set = new Set(cells.named.map(({ variable }) => variable && !isGlobal(variable) && variable.name))
  return variables
    .filter(({ name }) => given.has(name) && set.has(name) && !read.has(name))
    .map((variable) => message('estimate.overruled', { name: labelOf(variable) }))
}

/** The variables whose estimates go unused, since branches set them to figures of their own wherever they are read. */
export function undrawn({ cells, variables }: CompiledTree, given?: ReadonlySet<string>): Problem[] {
  const read = new Set([...cells.globals].map(({ name }) => name))
  const unread = variables.filter(
    ({ name, distribution }) => distribution.trim() && !read.has(name) && !given?.has(name),
  )
  return unread.flatMap((variable): Problem[] => {
    const set = cells.named.flatMap(({ variable: local }) => (local?.name === variable.name ? local : []))
    if (set.length === 0 || set.some((local) => !Number.isNaN(ownShareIn(local)))) return []
    const why = message('estimate.undrawn', { name: labelOf(variable) })
    return [{ severity: 'warning', message: why, place: { variable: variable.id } }]
  })
}

/** The variables that the tree reads at one value, while the draws centre on another. */
export function offCentre({ cells }: CompiledTree, given?: ReadonlySet<string>): Problem[] {
  return [...cells.globals].flatMap((variable): Problem[] => {
    const p50 = answersIn(variable).at(1)
    const middle = figureIn(p50)
    if (p50 === undefined || middle === undefined || given?.has(variable.name)) return []
    const taken = cells.named.find((each) => each.variable === variable)
    const value = taken ? cells.values[taken.cell] : NaN
    if (!(Math.abs(value - middle) > 1e-9 * Math.abs(middle))) return []
    const why = message('estimate.offCentre', { name: labelOf(variable), value: String(+value.toPrecision(10)), p50 })
    return [{ severity: 'warning', message: why, place: { variable: variable.id } }]
  })
}
