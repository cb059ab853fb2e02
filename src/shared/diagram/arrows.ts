import { compileFormula } from '../formula/compile'
import { normalise } from '../formula/tokens'
import type { Id } from '../id'
import { endTextsOf, formulasOf } from '../tree/fields'
import type { Tree, Variable } from '../tree/model'
import { PLAIN_NUMBER } from '../tree/scopes'
import { suppliedFormula } from '../tree/supplied'
import type { DiagramNode } from './model'

export interface Arrow {
  from: Id
  /** A node, or the tree itself for its payoff formula. */
  to: Id
  /** What makes it. Of several causes, the first in this order is given. */
  kind: 'knows' | 'table' | 'only' | 'formula'
}

/** Finds the nodes whose branches set what a formula reads, directly or through other variables. */
export class Setters {
  /** By name, the nodes that set it, by their place in the diagram. */
  readonly byName = new Map<string, Set<number>>()
  private readonly reads = new Map<string, string[]>()
  private readonly found = new Map<string, number[]>()

  constructor(nodes: readonly DiagramNode[], variables: Iterable<Variable>) {
    const namesIn = (formula = compileFormula('')) =>
      formula.names.flatMap(({ name, isSpread }) => (isSpread ? [] : name))
    const add = (name: string, names: string[]) => this.reads.set(name, [...(this.reads.get(name) ?? []), ...names])
    for (const [at, { branches }] of nodes.entries()) {
      for (const { name: written, value } of branches.flatMap(({ sets }) => sets)) {
        const name = normalise(written)
        this.byName.set(name, (this.byName.get(name) ?? new Set<number>()).add(at))
        add(name, namesIn(compileFormula(value)))
      }
    }
    if (this.byName.size === 0) return
    for (const variable of variables) {
      const name = normalise(variable.name)
      const [setter] = this.byName.get(name) ?? []
      const { only, branches } = nodes[setter] ?? { only: {}, branches: [] }
      const isReplaced =
        branches.length > 0 &&
        Object.keys(only).length === 0 &&
        !this.reads.get(name)?.includes(name) &&
        branches.every(({ sets }) => sets.some((each) => normalise(each.name) === name))
      if (!isReplaced) add(name, namesIn(suppliedFormula(variable) ?? compileFormula(variable.value)))
    }
  }

  /** In the order of the diagram. */
  behind(text: string): number[] {
    if (this.byName.size === 0 || !text || PLAIN_NUMBER.test(text)) return []
    let found = this.found.get(text)
    if (!found) {
      const names = new Set(compileFormula(text).names.flatMap(({ name, isSpread }) => (isSpread ? [] : name)))
      // A set's loop also visits what is added on the way.
      for (const name of names) for (const read of this.reads.get(name) ?? []) names.add(read)
      found = [...new Set([...names].flatMap((name) => [...(this.byName.get(name) ?? [])]))].sort((a, b) => a - b)
      this.found.set(text, found)
    }
    return found
  }
}

/** Each arrow once. That decisions remember one another is not drawn. */
export function arrowsOf(tree: Tree, variables: Iterable<Variable>): Arrow[] {
  const { id, diagram = [] } = tree
  const setters = new Setters(diagram, variables)
  const ids = new Set(diagram.map((node) => node.id))
  const arrows = new Map<string, Arrow>()
  function add(sources: Id[], to: Id, kind: Arrow['kind']): void {
    for (const from of sources) {
      if (ids.has(from) && from !== to && !arrows.has(`${from} ${to}`)) arrows.set(`${from} ${to}`, { from, to, kind })
    }
  }
  const read = (texts: string[]) => texts.flatMap((text) => setters.behind(text)).map((at) => diagram[at].id)
  for (const node of diagram) {
    if (node.type === 'decision') add(node.knows, node.id, 'knows')
    add(
      node.table.flatMap(({ when }) => Object.keys(when)),
      node.id,
      'table',
    )
    add(Object.keys(node.only), node.id, 'only')
    const formulas = formulasOf('diagram', { diagram: [node] }).map(({ text }) => text)
    add(read([...formulas, ...(node.from?.case.map(({ value }) => value) ?? [])]), node.id, 'formula')
  }
  add(read(endTextsOf(tree)), id, 'formula')
  return [...arrows.values()]
}
