import { message, type Message } from '../message'
import type { Shape } from './solution'

/** A branch's name, or "branch 2" where it has none. */
export function branchName({ branch, parent, firstChild }: Shape, index: number): string | Message {
  return branch[index].branch.trim() || message('tree.nthBranch', { nth: index - firstChild[parent[index]] + 1 })
}

/** A node as a message refers to it: by its name, and by its branch, since the same event often recurs. */
export function describeNode(shape: Shape, index: number): Message {
  const name = shape.node[index].name.trim()
  if (index === 0) return name ? message('tree.quoted', { name }) : message('tree.firstNode')
  const branch = branchName(shape, index)
  return name ? message('tree.nodeAfter', { name, branch }) : message('tree.unnamedNodeAfter', { branch })
}

export const describeBranch = (shape: Shape, index: number): Message =>
  message('tree.branchOf', { branch: branchName(shape, index), node: describeNode(shape, shape.parent[index]) })
