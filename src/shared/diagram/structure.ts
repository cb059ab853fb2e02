import type { Id } from '../id'
import { LIMITS } from '../limits'
import { message, Refusal, refuse, type Message } from '../message'
import type { Path } from '../tree/fields'
import type { Tree, Variable } from '../tree/model'
import { quoted } from '../tree/names'
import type { Problem } from '../tree/solution'
import { Setters } from './arrows'
import type { DiagramNode } from './model'

/** A branch's number for each node. One past the last means that the node did not occur. */
export type States = number[]
export const UNKNOWN = -1

/** The unknown nodes that an answer waits for. */
export type Waiting = number[]

export interface Line {
  /** Its place in the node's table; −1 for probabilities that stand on the branches. */
  row: number
  when: [node: number, state: number][]
  /** The nodes that set what its formulas read. */
  setters: number[]
}

/** A diagram whose faults leave it no tree. */
export class Unfinished extends Refusal {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message))
  }
}

export const nodeName = ({ name }: DiagramNode): string | Message => name.trim() || message('app.unnamed')

export function stateName({ branches }: DiagramNode, state: number): string | Message {
  if (state === branches.length) return message('influence.absent')
  return branches[state].name.trim() || message('tree.nthBranch', { nth: state + 1 })
}

/** A diagram by numbers: what depends on what, and the order in which things become known. Refuses a circle. */
export class Structure {
  readonly nodes: readonly DiagramNode[]
  readonly setters: Setters
  readonly lines: Line[][]
  readonly only: [node: number, states: number[]][][]
  /** What a node's branch, or whether it occurs, depends on. */
  readonly parents: number[][]
  /** Each node's place in an order that has parents first. */
  readonly rank: number[] = []
  /** The decisions, each after the state nodes that it is the first to see. */
  readonly sequence: number[] = []

  constructor(
    readonly tree: Tree,
    variables: readonly Variable[],
  ) {
    const nodes = (this.nodes = tree.diagram ?? [])
    if (nodes.length > LIMITS.depth) refuse('influence.tooManyShapes', { limit: LIMITS.depth })
    this.setters = new Setters(nodes, variables)
    const numbers = new Map(nodes.flatMap(({ id, type }, at) => (type === 'value' ? [] : [[id, at] as const])))
    const stateOf = (at: number, id: Id) => nodes[at].branches.findIndex((branch) => branch.id === id)
    const named = <T>(record: Record<Id, T>) =>
      Object.entries(record).flatMap(([id, value]) => (numbers.has(id) ? [[numbers.get(id)!, value] as const] : []))
    const behind = (texts: string[]) =>
      [...new Set(texts.flatMap((text) => this.setters.behind(text)))].sort((a, b) => a - b)

    this.only = nodes.map(({ only }) => named(only).map(([at, ids]) => [at, ids.map((id) => stateOf(at, id))]))
    this.lines = nodes.map(({ type, table, branches, from }) => {
      if (type === 'decision') return []
      if (type === 'chance' && table.length === 0)
        return [
          { row: -1, when: [], setters: behind(from?.case.map(({ value }) => value) ?? branches.map(({ p }) => p)) },
        ]
      return table
        .map(({ when, p, payoff, measures }, row): Line => ({
          row,
          when: named(when).map(([at, id]) => [at, stateOf(at, id)]),
          setters: behind(type === 'value' ? [payoff, ...measures.map(({ amount }) => amount)] : p),
        }))
        .filter(({ when }) => when.every(([, state]) => state >= 0))
    })
    let earlier: number[] = []
    this.parents = nodes.map(({ type, knows }, at) => {
      const seen = type === 'decision' ? [...earlier, ...knows.flatMap((id) => numbers.get(id) ?? [])] : []
      if (type === 'decision') earlier = [at]
      const read = this.lines[at].flatMap(({ when, setters }) => [...when.map(([node]) => node), ...setters])
      return [...new Set([...seen, ...this.only[at].map(([node]) => node), ...read])]
    })

    const problems = [...this.order(), ...this.checkNodes()]
    for (const [at, { type, knows }] of nodes.entries()) {
      if (type !== 'decision') continue
      const seen = knows.flatMap((id) => numbers.get(id) ?? []).filter((node) => !this.sequence.includes(node))
      this.sequence.push(...[...new Set(seen)].sort((a, b) => this.rank[a] - this.rank[b]))
      for (const [node] of this.only[at].filter(([each]) => !this.sequence.includes(each)))
        problems.push(this.problem(at, message('influence.unseen', { name: nodeName(nodes[node]) }), ['only']))
      this.sequence.push(at)
    }
    if (problems.length > 0) throw new Unfinished(problems)
  }

  problem(at: number, why: Message, path?: Path, where = this.at(at)): Problem {
    return {
      severity: 'error',
      place: { tree: this.tree.id, shape: this.nodes[at].id, ...(path && { path }) },
      cause: why,
      message: message('tree.problem', { where, why }),
    }
  }

  /** A node's name, with what a row of it holds of. */
  describe(at: number, when: Line['when'] = []): Message {
    const node = quoted(nodeName(this.nodes[at]))
    return when.length === 0 ? node : message('influence.given', { node, when: this.combination(when) })
  }

  at(at: number, when?: Line['when']): Message {
    return message('tree.atNode', { node: this.describe(at, when) })
  }

  combination(when: Line['when']): Message[] {
    return when.map(([at, state]) =>
      state === this.absent(at)
        ? message('influence.didNotOccur', { node: nodeName(this.nodes[at]) })
        : message('influence.is', { node: nodeName(this.nodes[at]), state: stateName(this.nodes[at], state) }),
    )
  }

  absent(at: number): number {
    return this.nodes[at].branches.length
  }

  nothingKnown(): States {
    return this.nodes.map(() => UNKNOWN)
  }

  occurs(at: number, states: States): boolean | Waiting {
    let waiting: Waiting | undefined
    for (const [node, allowed] of this.only[at]) {
      if (states[node] === UNKNOWN) (waiting ??= []).push(node)
      else if (!allowed.includes(states[node])) return false
    }
    return waiting ?? true
  }

  /** The row that applies, once all that it reads is known; null where there is none. */
  lineOf(at: number, states: States): Line | null | Waiting {
    const waiting: Waiting = []
    for (const line of this.lines[at]) {
      if (line.when.some(([node, state]) => states[node] !== state && states[node] !== UNKNOWN)) continue
      const before = waiting.length
      for (const [node] of line.when) if (states[node] === UNKNOWN) waiting.push(node)
      const holds = waiting.length === before
      for (const node of line.setters) if (states[node] === UNKNOWN) waiting.push(node)
      if (holds) return waiting.length > 0 ? waiting : line
    }
    return waiting.length > 0 ? waiting : null
  }

  /** Some nodes, and all that they depend on. */
  ancestry(nodes: Iterable<number>): Set<number> {
    const found = new Set(nodes)
    // A set's loop also visits what is added on the way.
    for (const node of found) for (const parent of this.parents[node]) found.add(parent)
    return found
  }

  private order(): Problem[] {
    const problems = new Map<number, Problem>()
    const path: number[] = []
    let next = 0
    const visit = (at: number): void => {
      if (this.rank[at] !== undefined) return
      if (path.includes(at)) {
        const circle = path.slice(path.indexOf(at)).reverse()
        const names = circle.map((node) => quoted(nodeName(this.nodes[node])))
        const inOrder = circle.filter((node) => this.nodes[node].type === 'decision').length > 1
        const key = circle.length === 1 ? 'ownCircle' : inOrder ? 'circleInTime' : 'circle'
        for (const node of circle) problems.set(node, this.problem(node, message(`influence.${key}`, { names })))
        return
      }
      path.push(at)
      this.parents[at].forEach(visit)
      path.pop()
      this.rank[at] = next++
    }
    for (const at of this.nodes.keys()) visit(at)
    return [...problems.values()]
  }

  private checkNodes(): Problem[] {
    const empty = this.nodes.flatMap(({ type, branches }, at) =>
      type !== 'value' && branches.length === 0 ? this.problem(at, message('influence.noBranches')) : [],
    )
    const setTwice = [...this.setters.byName].flatMap(([name, [first, ...others]]) =>
      others.map((at) => this.problem(at, message('influence.setTwice', { name, other: nodeName(this.nodes[first]) }))),
    )
    return [...empty, ...setTwice]
  }
}
