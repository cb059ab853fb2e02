import type { Id } from '../id'
import { LIMITS } from '../limits'
import { refuse } from '../message'
import type { Nodes, TreeNode } from './model'
import type { Shape } from './solution'

type Definition = TreeNode['variables'][number]

/** A local variable, with where it is written. */
export interface Local extends Definition {
  node: TreeNode
  /** On the node, or on the branch that leads to it. */
  field: 'variables' | 'sets'
  item: number
}

/** What a reuse stands for, with the size and depth of its expansion. A broken reuse stands for a reuse. */
interface Extent {
  target: TreeNode
  size: number
  depth: number
  /** A reuse's own variables, after those of its target that they do not replace. */
  locals: Local[]
}

function recordOf(nodes: Nodes, id: Id): TreeNode {
  return nodes.get(id) ?? refuse('tree.damaged')
}

export const ownLocals = (node: TreeNode, field: Local['field'] = 'variables'): Local[] =>
  node[field].map((variable, item) => ({ ...variable, node, field, item }))

/** Measures what reuses stand for without expanding them: each record is visited once, however often it is reused. */
export class Reuses {
  private readonly extents = new Map<TreeNode, Extent>()

  constructor(private readonly nodes: Nodes) {}

  /** The variables that a record brings into force. */
  localsOf(node: TreeNode): Local[] {
    return node.type === 'reuse' ? this.measure(node).locals : ownLocals(node)
  }

  /** False for a reuse whose target has gone. */
  hasTarget({ reuse }: TreeNode): boolean {
    return reuse !== null && this.nodes.has(reuse)
  }

  measure(start: TreeNode): Extent {
    const known = this.extents.get(start)
    if (known) return known
    const stack = [{ node: start, below: this.below(start), next: 0 }]
    const open = new Set([start])
    while (stack.length > 0) {
      const top = stack[stack.length - 1]
      const node = top.below.at(top.next++)
      if (!node) {
        this.extents.set(top.node, this.extentOf(top.node, top.below))
        open.delete(top.node)
        stack.pop()
      } else if (open.has(node)) {
        // A circle. It is cut at the last reuse taken.
        const cut = stack.findLastIndex((frame) => frame.node.type === 'reuse')
        if (cut < 0) refuse('tree.damaged')
        for (const frame of stack.splice(cut + 1)) open.delete(frame.node)
        stack[cut].below = []
      } else if (!this.extents.has(node)) {
        open.add(node)
        stack.push({ node, below: this.below(node), next: 0 })
      }
    }
    return this.measure(start)
  }

  private below(node: TreeNode): TreeNode[] {
    if (node.type !== 'reuse') return node.children.map((id) => recordOf(this.nodes, id))
    const target = this.nodes.get(node.reuse ?? '')
    return target ? [target] : []
  }

  private extentOf(node: TreeNode, below: TreeNode[]): Extent {
    const extents = below.map((each) => this.measure(each))
    const locals = ownLocals(node)
    if (node.type === 'reuse' && extents.length > 0) {
      const replaced = new Set(locals.map(({ name }) => name))
      return { ...extents[0], locals: [...extents[0].locals.filter(({ name }) => !replaced.has(name)), ...locals] }
    }
    const size = extents.reduce((total, extent) => total + extent.size, 1)
    const depth = extents.reduce((deepest, extent) => Math.max(deepest, extent.depth + 1), 0)
    return { target: node, size, depth, locals }
  }
}

/** Lays a tree out breadth first. A reuse that would pass a limit is refused before it is expanded. */
export function expand(nodes: Nodes, root: Id, reuses = new Reuses(nodes)): Shape {
  const branch = [recordOf(nodes, root)]
  const parent = [-1]
  /** By place, what stands at a reuse. */
  const targets = new Map<number, TreeNode>()
  // Filled only from the first reuse on, which most trees never reach.
  const borrowed: boolean[] = []
  let [promised, depth, levelEnd] = [0, 0, 1]

  for (let index = 0; index < branch.length; index++) {
    if (index === levelEnd) [depth, levelEnd] = [depth + 1, branch.length]
    const record = branch[index]
    const extent = record.type === 'reuse' ? reuses.measure(record) : undefined
    const isBorrowed = index < borrowed.length && borrowed[index]
    if (!isBorrowed) {
      promised += extent?.size ?? 1
      if (promised > LIMITS.nodes) refuse('tree.tooLarge', { limit: LIMITS.nodes })
      if (depth + (extent?.depth ?? 0) > LIMITS.depth) refuse('tree.tooDeep', { limit: LIMITS.depth })
    }
    if (extent) targets.set(index, extent.target)
    const { type, children } = extent?.target ?? record
    if (type === 'reuse') continue
    if (extent || isBorrowed) {
      while (borrowed.length < branch.length + children.length) borrowed.push(borrowed.length >= branch.length)
    }
    for (let nth = 0; nth < children.length; nth++) {
      branch.push(recordOf(nodes, children[nth]))
      parent.push(index)
    }
  }
  const node = targets.size > 0 ? branch.slice() : branch
  for (const [index, target] of targets) node[index] = target
  return shapeOf(branch, node, parent, borrowed)
}

/** The shape of a tree that cannot be expanded. */
export const rootOnly = (root: TreeNode): Shape => shapeOf([root], [root], [-1], [false])

export function shapeOf(branch: TreeNode[], node: TreeNode[], parent: number[], borrowed: boolean[]): Shape {
  const size = branch.length
  const firstChild = new Int32Array(size)
  const childCount = new Int32Array(size)
  for (let index = size - 1; index > 0; index--) {
    firstChild[parent[index]] = index
    childCount[parent[index]]++
  }
  let indices: Map<Id, number> | undefined
  let first: { id: Id; index: number } | undefined
  function indexOf(id: Id): number | undefined {
    // A keystroke asks only for the selected node, and one search costs far less than the map.
    first ??= { id, index: branch.findIndex((record, index) => record.id === id && !borrowed[index]) }
    if (id === first.id) return first.index < 0 ? undefined : first.index
    if (!indices) {
      indices = new Map()
      for (let index = 0; index < size; index++) if (!borrowed[index]) indices.set(branch[index].id, index)
    }
    return indices.get(id)
  }
  return { size, branch, node, parent: new Int32Array(parent), firstChild, childCount, indexOf }
}

export const childrenOf = ({ firstChild, childCount }: Shape, index: number): number[] =>
  Array.from({ length: childCount[index] }, (_, nth) => firstChild[index] + nth)

/** The places from just below the root down to `index`. */
export function pathTo({ parent }: Shape, index: number): number[] {
  const path: number[] = []
  for (let at = index; at > 0; at = parent[at]) path.push(at)
  return path.reverse()
}
