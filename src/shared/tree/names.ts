import { message, type Message } from '../message'
import type { Shape } from './solution'

/** A branch's name, or "branch 2" where it has none. */
export function branchName({ branch, parent, firstChild }: Shape, index: number): string | Message {
  return branch[index].branch.trim() || message('tree.nthBranch', { nth: index - firstChild[parent[index]] + 1 })
}

export const quoted = (name: string | Message): Message => message('tree.quoted', { name })

export const quotedBranch = (shape: Shape, index: number): Message => quoted(branchName(shape, index))

/** That the state which leads to a place has come about, with its event's name where it has one. */
export function stateIs(shape: Shape, index: number): Message {
  const [event, state] = [shape.node[shape.parent[index]].name.trim(), quotedBranch(shape, index)]
  return event ? message('tree.eventIs', { event, state }) : message('tree.stateIs', { state })
}

/** A node as a message refers to it: by its name, and by its branch, since the same event often recurs. */
export function describeNode(shape: Shape, index: number): Message {
  const name = shape.node[index].name.trim()
  if (index === 0) return name ? quoted(name) : message('tree.firstNode')
  const branch = branchName(shape, index)
  return name ? message('tree.nodeAfter', { name, branch }) : message('tree.unnamedNodeAfter', { branch })
}

export const describeBranch = (shape: Shape, index: number): Message =>
  message('tree.branchOf', { branch: branchName(shape, index), node: describeNode(shape, shape.parent[index]) })
