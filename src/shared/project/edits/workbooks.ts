import { mentionsIn } from '../../formula/tokens'
import { newId, type Id } from '../../id'
import { refuse } from '../../message'
import { newVariable, type Tree, type TreeNode, type Variable } from '../../tree/model'
import { nextPosition, unusedName } from '../document'
import type { Draft } from '../patch'
import { SIDES, type LinkedCell, type Side, type Workbook } from '../workbook-record'
import { DiagramDraft } from './diagram'
import { nameFrom, takenNames } from './new-variables'
import { insertBefore } from './structure'
import { addBranch, copyInto, isBlankEnd, removeBranch, subtreeOf } from './tree'
import { removeVariable } from './variables'

type Contents = Pick<Workbook, 'file' | 'base64'>

export function addWorkbook(draft: Draft, { file, base64 }: Contents): Id {
  const { workbooks } = draft.project
  const name = unusedName(workbooks, file.replace(/\.xls\w$/i, ''))
  const position = nextPosition(workbooks)
  return draft.put('workbooks', {
    id: newId(),
    name,
    position,
    file,
    base64,
    readAt: Date.now(),
    inputs: [],
    outputs: [],
  })
}

/** Its variables go with it. `removeVariable` unlinks one cell. */
export function removeWorkbook(draft: Draft, id: Id): void {
  const { inputs, outputs } = draft.get('workbooks', id)
  for (const { variable } of [...inputs, ...outputs])
    if (draft.project.variables.has(variable)) removeVariable(draft, variable)
  draft.remove('workbooks', id)
}

/** Takes a newer copy. `moved` gives, by variable, the cells that now have another address or label. */
export function replaceWorkbook(
  draft: Draft,
  id: Id,
  { file, base64 }: Contents,
  moved: ReadonlyMap<Id, Omit<LinkedCell, 'variable'>> = new Map(),
): void {
  const before = draft.get('workbooks', id)
  const [inputs, outputs] = SIDES.map((side) => before[side].map((each) => ({ ...each, ...moved.get(each.variable) })))
  draft.update('workbooks', id, { file, base64, readAt: Date.now(), inputs, outputs })
}

/** Gives the variable that stands for a cell. A new one is named after `name` or the label, and has the cell's value. */
export function linkCell(
  draft: Draft,
  id: Id,
  side: Side,
  {
    cell,
    label,
    name,
    ...fields
  }: Omit<LinkedCell, 'variable'> & Partial<Pick<Variable, 'name' | 'unit' | 'low' | 'high'>>,
): Id {
  const linked = draft.get('workbooks', id)[side]
  const known = linked.find((each) => each.cell === cell)
  if (known) return known.variable
  const own = nameFrom(name || label || cell, takenNames(draft.project))
  const position = nextPosition(draft.project.variables)
  const variable = draft.put(
    'variables',
    newVariable({ ...fields, name: own, label: label === own ? '' : label, position }),
  )
  draft.update('workbooks', id, { [side]: [...linked, { variable, cell, label }] })
  return variable
}

/** Whether a tree's payoff formula, or one of a diagram's values, reads an output. */
export const isValuedBy = ({ endPayoff, diagram = [] }: Tree, { name }: Variable): boolean =>
  [endPayoff, ...diagram.flatMap(({ table }) => table.map(({ payoff }) => payoff))].some((formula) =>
    mentionsIn(formula).some(({ text }) => text === name),
  )

/** Makes an output the payoff of every end, in place of any that was. A formula that already reads it stays. */
function valueEndsBy(draft: Draft, tree: Id, output: Id): void {
  const variable = draft.get('variables', output)
  if (isValuedBy(draft.get('trees', tree), variable)) return
  draft.update('trees', tree, { endPayoff: variable.name })
}

export interface InputNode {
  type: 'decision' | 'chance'
  /** The input's variable. */
  input: Id
  /** `value` is a formula, so text is in quotes. */
  branches: readonly { name: string; value: string; p?: string }[]
  /** The variable that is to be the payoff of every end. */
  output?: Id
  /** A decision is made before any state is known, unless it waits for them all. */
  waits?: boolean
}

function shapeForInput(draft: Draft, tree: Id, { type, input, branches, waits }: InputNode): Id {
  const { name, label } = draft.get('variables', input)
  const diagram = new DiagramDraft(draft, tree)
  const before = diagram.shapes
  if (before.some((shape) => shape.branches.some(({ sets }) => sets.some((each) => each.name === name))))
    refuse('bookLink.alreadySet', { name: label || name })
  const id = diagram.add(
    type,
    label || name,
    branches.map(({ name: branch, value, p = '' }) => ({
      name: branch,
      p: type === 'chance' ? p : '',
      sets: [{ name, value, note: '' }],
    })),
  )
  if (type === 'chance') return id
  if (waits) diagram.update(id, { knows: before.filter((shape) => shape.type === 'chance').map((shape) => shape.id) })
  // After a decision that has seen a state, it would remember that state.
  const informed = before.findIndex(({ knows }) => knows.length > 0)
  if (!waits && informed >= 0) draft.update('trees', tree, { diagram: before.toSpliced(informed, 0, diagram.get(id)) })
  return id
}

/** Puts a node that sets an input on each path that does not set it yet. */
function nodesForInput(draft: Draft, tree: Id, { type, input, branches, waits }: InputNode): Id[] {
  const { name, label } = draft.get('variables', input)
  const root = draft.get('nodes', draft.get('trees', tree).root)
  if (root.children.every((child) => isBlankEnd(draft.get('nodes', child)))) {
    for (const child of root.children) removeBranch(draft, child)
    draft.update('nodes', root.id, { type: 'end' })
  }

  const sets = (node: TreeNode) => node.sets.some((each) => each.name === name)
  const goesEarly = type === 'decision' && !waits
  const places: Id[] = []
  const queue = [root.id]
  for (const id of queue) {
    const node = draft.get('nodes', id)
    if (sets(node)) continue
    const isHere = node.children.length === 0 || (goesEarly && node.type === 'chance')
    if (isHere && !subtreeOf(draft.project.nodes, id).some(sets)) places.push(id)
    else queue.push(...node.children)
  }
  if (places.length === 0) refuse('bookLink.alreadySet', { name: label || name })

  const [first, ...others] = branches.map(({ name: branch, value, p = '' }) => ({
    branch,
    p: type === 'chance' ? p : '',
    sets: [{ name, value, note: '' }],
  }))
  return places.map((place) => {
    const following = subtreeOf(draft.project.nodes, place)
    const id = insertBefore(draft, place, type)
    removeBranch(draft, draft.get('nodes', id).children[1])
    draft.update('nodes', id, { name: label || name })
    draft.update('nodes', place, first)
    for (const fields of others) copyInto(draft, addBranch(draft, id, fields), following)
    return id
  })
}

/** Gives the new nodes of a tree, or the new shape of a diagram. */
export function branchOnInput(draft: Draft, tree: Id, node: InputNode): Id[] {
  const added = draft.get('trees', tree).diagram ? [shapeForInput(draft, tree, node)] : nodesForInput(draft, tree, node)
  if (node.output) valueEndsBy(draft, tree, node.output)
  return added
}
