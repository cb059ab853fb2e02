import { normalise } from '../../formula/tokens'
import { newId, type Id } from '../../id'
import { FORMULA_FIELDS, mapFields, type FieldOf } from '../../tree/fields'
import { newNode, newTree, type Nodes, type TreeNode } from '../../tree/model'
import { namesSetBy } from '../../tree/path-values'
import { nextPosition, unusedName } from '../document'
import type { Draft } from '../patch'
import { forgetInPortfolios } from './portfolios'
import { forgetReport } from './reports'

/** A node and all below it, parents first. Reuses are not followed. */
export function subtreeOf(nodes: Nodes, id: Id): TreeNode[] {
  const found: TreeNode[] = []
  const ids = [id]
  for (const next of ids) {
    const node = nodes.get(next)
    if (!node) continue
    found.push(node)
    for (const child of node.children) ids.push(child)
  }
  return found
}

/** All that a node's value rests on: its subtree, then the subtrees that it reuses. */
export function reachOf(nodes: Nodes, id: Id): TreeNode[] {
  const ids = new Set([id])
  for (const next of ids) {
    const node = nodes.get(next)
    for (const below of node?.reuse ? [node.reuse] : (node?.children ?? [])) ids.add(below)
  }
  return [...ids].flatMap((each) => nodes.get(each) ?? [])
}

/** From the root down to the node itself. */
export function pathTo(nodes: Nodes, id: Id): TreeNode[] {
  const path: TreeNode[] = []
  for (let node = nodes.get(id); node; node = nodes.get(node.parent ?? '')) path.push(node)
  return path.reverse()
}

export function attach(draft: Draft, id: Id, parent: Id, index = Infinity): void {
  draft.update('nodes', id, { parent })
  draft.update('nodes', parent, {
    children: draft.get('nodes', parent).children.toSpliced(index, 0, id),
    folded: false,
  })
}

function detach(draft: Draft, id: Id): void {
  const { parent } = draft.get('nodes', id)
  if (!parent) return
  draft.update('nodes', parent, { children: draft.get('nodes', parent).children.filter((child) => child !== id) })
}

/** A branch's values, with those of `blanks` that it lacks. */
export const withBlanks = (sets: TreeNode['sets'], blanks: TreeNode['sets']): TreeNode['sets'] => [
  ...sets,
  ...blanks.filter(({ name }) => !sets.some((own) => normalise(own.name) === normalise(name))),
]

export function addBranch(draft: Draft, parent: Id, fields: Partial<TreeNode> = {}, index?: number): Id {
  const { children } = draft.get('nodes', parent)
  // The outer branches speak for all, since asking each would make a long paste quadratic.
  const blanks = namesSetBy(draft.project.nodes, { children: [...children.slice(0, 1), ...children.slice(-1)] }).map(
    (name) => ({
      name,
      value: '',
      note: '',
    }),
  )
  const id = draft.put('nodes', newNode({ ...fields, sets: withBlanks(fields.sets ?? [], blanks) }))
  attach(draft, id, parent, index)
  return id
}

/** A decision between two blank alternatives. */
export function addTree(draft: Draft, name: string): Id {
  const { trees } = draft.project
  const root = draft.put('nodes', newNode())
  setType(draft, root, 'decision')
  return draft.put('trees', newTree({ root, name: unusedName(trees, name), position: nextPosition(trees) }))
}

/** The fields that belong to a node rather than to the branch that leads to it. */
export function bodyOf({ type, name, note, event, reuse, variables, from, cases, folded, children }: TreeNode) {
  return { type, name, note, event, reuse, variables, from, cases, folded, children }
}

/** The fields that belong to the branch that leads to a node. */
export function branchOf(node: TreeNode) {
  const formulas = mapFields(FORMULA_FIELDS.branch, (_, key) => Reflect.get(node, key) as unknown)
  return { branch: node.branch, branchNote: node.branchNote, ...(formulas as Pick<TreeNode, FieldOf<'branch'>>) }
}

export const isBlankEnd = (node: TreeNode): boolean =>
  node.type === 'end' &&
  !node.note &&
  Object.values(branchOf({ ...node, sets: node.sets.filter(({ value, note }) => value || note) })).every(
    (field) => field.length === 0,
  )

/** Puts a copy of a subtree (parents first) in place of an end or a reuse, which keeps its own branch. */
export function copyInto(draft: Draft, id: Id, [top, ...below]: readonly TreeNode[]): void {
  const copies = new Map<Id | null, Id>([[top.id, id], ...below.map((node) => [node.id, newId()] as const)])
  const renamed = (node: TreeNode) => ({
    children: node.children.flatMap((child) => copies.get(child) ?? []),
    reuse: copies.get(node.reuse) ?? node.reuse,
  })
  draft.update('nodes', id, { ...bodyOf(top), ...renamed(top) })
  for (const node of below) {
    draft.put('nodes', {
      ...node,
      ...renamed(node),
      id: copies.get(node.id) ?? node.id,
      parent: copies.get(node.parent) ?? id,
    })
  }
}

/** Turns a live reuse into a copy of its own, with the same values. */
export function detachReuse(draft: Draft, id: Id, source = draft.project.nodes): void {
  const { reuse, variables, note } = draft.get('nodes', id)
  const subtree = subtreeOf(source, reuse ?? '')
  if (subtree.length === 0) return
  copyInto(draft, id, subtree)
  const kept = subtree[0].variables.filter(({ name }) => !variables.some((own) => own.name === name))
  draft.update('nodes', id, { variables: [...kept, ...variables], note: note || subtree[0].note })
}

/** Gives each reuse of the nodes that are about to go a copy of its own, so that no other branch changes in value. */
function releaseReuses(draft: Draft, going: readonly TreeNode[]): void {
  const ids = new Set<Id | null>(going.map(({ id }) => id))
  const dependants = () => [...draft.project.nodes.values()].filter(({ id, reuse }) => ids.has(reuse) && !ids.has(id))
  // A copy may itself hold reuses of what is going. Only a circle of them outlasts one round per reuse.
  for (let rounds = going.filter(({ reuse }) => reuse).length; rounds >= 0; rounds--) {
    const waiting = dependants()
    if (waiting.length === 0) return
    for (const { id } of waiting) detachReuse(draft, id)
  }
  for (const { id } of dependants()) draft.update('nodes', id, { reuse: null })
}

/** Leaves an end where the node was. */
export function clearNode(draft: Draft, id: Id): void {
  const subtree = subtreeOf(draft.project.nodes, id)
  releaseReuses(draft, subtree)
  for (const node of subtree.slice(1)) draft.remove('nodes', node.id)
  draft.update('nodes', id, { ...bodyOf(newNode()), note: subtree[0].note })
}

/** An end that becomes a node gets two blank branches; a node that becomes an end loses all below it. */
export function setType(draft: Draft, id: Id, type: 'decision' | 'chance' | 'end'): void {
  if (type === 'end') return clearNode(draft, id)
  if (draft.get('nodes', id).type === 'reuse') detachReuse(draft, id)
  const node = draft.get('nodes', id)
  draft.update('nodes', id, { type, reuse: null, from: type === 'chance' ? node.from : null })
  if (node.children.length > 0) return
  addBranch(draft, id)
  addBranch(draft, id)
}

/** Removes a branch and all below it. A node that loses its last branch becomes an end, unless it is the root. */
export function removeBranch(draft: Draft, id: Id): void {
  const { parent } = draft.get('nodes', id)
  clearNode(draft, id)
  detach(draft, id)
  draft.remove('nodes', id)
  if (parent) endIfBare(draft, parent)
}

function endIfBare(draft: Draft, id: Id): void {
  const { children, parent } = draft.get('nodes', id)
  if (children.length === 0 && parent) clearNode(draft, id)
}

export function removeTree(draft: Draft, id: Id): void {
  removeBranch(draft, draft.get('trees', id).root)
  draft.remove('trees', id)
  forgetInPortfolios(draft, id)
  forgetReport(draft, id)
}

export const canMove = (nodes: Nodes, id: Id, parent: Id): boolean =>
  ['decision', 'chance'].includes(nodes.get(parent)?.type ?? '') &&
  pathTo(nodes, parent).every((node) => node.id !== id)

/** `index` counts the new parent's branches without the one that moves. */
export function moveBranch(draft: Draft, id: Id, parent: Id, index: number): void {
  const former = draft.get('nodes', id).parent
  if (!former || !canMove(draft.project.nodes, id, parent)) return
  detach(draft, id)
  attach(draft, id, parent, index)
  endIfBare(draft, former)
}

/** Folds the nodes at one depth, the root's being 0, and unfolds all the others. */
export function foldAtDepth(draft: Draft, root: Id, depth: number): void {
  const depths = new Map<Id | null, number>()
  for (const { id, parent, children } of subtreeOf(draft.project.nodes, root)) {
    depths.set(id, (depths.get(parent) ?? -1) + 1)
    draft.update('nodes', id, { folded: depths.get(id) === depth && children.length > 0 })
  }
}
