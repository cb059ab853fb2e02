import { normalise } from '../../formula/tokens'
import type { Id } from '../../id'
import { message, refuse, type Message } from '../../message'
import { eventNameOf, statesOf } from '../../tree/events'
import { newNode, type Nodes, type TreeNode } from '../../tree/model'
import type { Draft } from '../patch'
import { namesIn } from './clip'
import { addBranch, attach, bodyOf, branchOf, detachReuse, pathTo, removeBranch, subtreeOf } from './tree'

/** Puts a new node at the end of a node's branch. The node follows on the first of two blank branches. */
export function insertBefore(draft: Draft, id: Id, type: 'decision' | 'chance'): Id {
  const node = draft.get('nodes', id)
  const { parent } = node
  const inserted = draft.put('nodes', newNode({ ...branchOf(node), type, parent }))
  if (parent) {
    const children = draft.get('nodes', parent).children.map((child) => (child === id ? inserted : child))
    draft.update('nodes', parent, { children })
  }
  for (const tree of draft.project.trees.values()) {
    if (tree.root === id) draft.update('trees', tree.id, { root: inserted })
  }
  draft.update('nodes', id, branchOf(newNode()))
  attach(draft, id, inserted)
  addBranch(draft, inserted)
  return inserted
}

/** Puts what follows one of a node's branches in the node's place. Its branches go; says so if they held amounts. */
export function removeNode(draft: Draft, id: Id, kept: Id): Message[] {
  const node = draft.get('nodes', id)
  const branches = node.children.map((child) => draft.get('nodes', child))
  for (const other of node.children) if (other !== kept) removeBranch(draft, other)
  const next = draft.get('nodes', kept)
  // What follows may read the variables of the node that goes, and those that its branch set.
  const defined = [...node.variables, ...next.sets.filter(({ value }) => value.trim()), ...next.variables]
  const variables = [...new Map(defined.map((variable) => [normalise(variable.name), variable])).values()]
  if (isCompounded(defined)) refuse('structure.compounded')
  for (const { id: reuser, reuse } of draft.project.nodes.values()) {
    // A reuse must not come under variables that it did not have.
    if (reuse === kept && defined.length > next.variables.length) detachReuse(draft, reuser)
    else if (reuse === kept) draft.update('nodes', reuser, { reuse: id })
  }
  for (const child of next.children) draft.update('nodes', child, { parent: id })
  draft.update('nodes', id, { ...bodyOf(next), variables })
  draft.remove('nodes', kept)
  if (!node.parent && next.reuse) detachReuse(draft, id)
  const names = branches
    .filter(({ payoff, cashflows, delay, measures }) => payoff || delay || cashflows.length + measures.length > 0)
    .map(({ branch }) => branch)
  return names.length > 0 ? [message('structure.amountsWent', { names })] : []
}

/** Whether a name that is defined twice is also read among the definitions, so that one cannot stand for both. */
function isCompounded(defined: TreeNode['variables']): boolean {
  const read = new Set(defined.flatMap(({ value }) => namesIn(value)))
  return [...Map.groupBy(defined, ({ name }) => normalise(name))].some(
    ([name, all]) => all.length > 1 && read.has(name),
  )
}

/** The nodes whose values rest on this one, itself included. Reusing any of them here would make a circle. */
export function dependantsOf(nodes: Nodes, id: Id): Set<Id> {
  const reusers = Map.groupBy(nodes.values(), ({ reuse }) => reuse)
  const found = new Set([id])
  for (const next of found) {
    const parent = nodes.get(next)?.parent
    if (parent) found.add(parent)
    for (const reuser of reusers.get(next) ?? []) found.add(reuser.id)
  }
  return found
}

/** Makes an end, or a reuse, stand for another subtree. */
export function reuseAt(draft: Draft, id: Id, target: Id): void {
  const { nodes } = draft.project
  if ((nodes.get(target)?.type ?? 'end') === 'end') refuse('structure.nothingToReuse')
  if (dependantsOf(nodes, id).has(target)) refuse('structure.reuseCircle')
  draft.update('nodes', id, { type: 'reuse', reuse: target })
}

/** An event as it can be attached: its states, their probabilities and the values that they set, without payoffs. */
export type EventPlan = Pick<TreeNode, 'name' | 'event' | 'from' | 'cases' | 'variables'> & {
  states: Pick<TreeNode, 'branch' | 'p' | 'sets'>[]
}

export function planOf(nodes: Nodes, { name, event, from, cases, variables, children }: TreeNode): EventPlan {
  const states = children.flatMap((id) => nodes.get(id) ?? []).map(({ branch, p, sets }) => ({ branch, p, sets }))
  return { name, event, from, cases, variables, states }
}

export function newPlan(name: string): EventPlan {
  const blank = { branch: '', p: '', sets: [] }
  return { name, event: '', from: null, cases: null, variables: [], states: [blank, blank] }
}

/** One node for each named event of a tree, and one more for each other distribution or set of values that the event has. */
export function eventsUnder(nodes: Nodes, root: Id): TreeNode[] {
  const events = new Map<string, TreeNode>()
  for (const node of subtreeOf(nodes, root).filter(eventNameOf)) {
    const key = JSON.stringify([
      eventNameOf(node),
      statesOf(nodes, node).map(({ branch, p, sets }) => [branch, p, sets]),
    ])
    if (!events.has(key)) events.set(key, node)
  }
  return [...events.values()]
}

/** Turns each end below a node into the event. Skips reuses, and paths on which the event has already happened. */
export function attachToEnds(draft: Draft, id: Id, { states, ...body }: EventPlan) {
  const { nodes } = draft.project
  const name = body.event.trim() || body.name.trim()
  const happened = new Set<Id | null>()
  const attached: Id[] = []
  let skipped = 0
  for (const node of [...pathTo(nodes, id).slice(0, -1), ...subtreeOf(nodes, id)]) {
    if (eventNameOf(node) === name || happened.has(node.parent)) happened.add(node.id)
    if (node.children.length > 0) continue
    if (node.type === 'end' && !happened.has(node.id)) attached.push(node.id)
    else skipped++
  }
  for (const end of attached) {
    draft.update('nodes', end, { ...body, type: 'chance' })
    for (const state of states) addBranch(draft, end, state)
  }
  return { attached, skipped }
}
