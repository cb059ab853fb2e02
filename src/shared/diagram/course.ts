import { LIMITS } from '../limits'
import { message, refuse } from '../message'
import { endTextsOf, formulasOf } from '../tree/fields'
import { nodeName, UNKNOWN, type Line, type States, type Structure, type Waiting } from './structure'

/** In place of a node's number: the tree's payoff formula. */
export const ENDING = -1

const MOST_NAMED = 5
/** Counting gives up after this many kinds of subtree, each of which has a node of its own. */
const MOST_KINDS = 50_000

const unknownAmong = (nodes: number[], states: States) =>
  nodes.some((node) => states[node] === UNKNOWN) ? nodes.filter((node) => states[node] === UNKNOWN) : true

/**
 * What comes next on a path: the decisions and what they see, and then only the state nodes that an amount still
 * waits for. Each amount is paid on the first branch at which it is known.
 */
export class Course {
  /** The nodes that have amounts, and `ENDING`. */
  readonly payers: number[]
  /** The nodes that may stand in the tree. */
  readonly shown: Set<number>
  /** By node and state, the nodes that set what the branch's amounts read. */
  private readonly setters: number[][][]
  private readonly endSetters: number[]

  constructor(
    private readonly structure: Structure,
    readonly sequence = structure.sequence,
  ) {
    const { nodes, setters, tree } = structure
    const amounts = nodes.map(({ branches }) =>
      branches.map((branch) =>
        formulasOf('branch', { ...branch, p: '', delay: '', sets: [] }).flatMap(({ text }) => text.trim() || []),
      ),
    )
    this.setters = amounts.map((all) => all.map((texts) => texts.flatMap((text) => setters.behind(text))))
    this.endSetters = endTextsOf(tree).flatMap((text) => setters.behind(text))
    const paying = [...nodes.keys()].filter((at) => nodes[at].type === 'value' || amounts[at].flat().length > 0)
    this.payers = [...paying, ...(endTextsOf(tree).some((text) => text.trim()) ? [ENDING] : [])]
    this.shown = new Set([
      ...sequence,
      ...this.endSetters,
      ...paying.flatMap((at) =>
        nodes[at].type === 'value' ? structure.parents[at] : [at, ...this.setters[at].flat()],
      ),
    ])
  }

  /** What a payer waits for. Otherwise a value's row, or null where it has none; true for other amounts; false for nothing to pay. */
  dueOf(payer: number, states: States): Waiting | Line | null | boolean {
    const { structure } = this
    if (payer === ENDING) return unknownAmong(this.endSetters, states)
    const occurs = structure.occurs(payer, states)
    if (occurs === false) return false
    if (structure.nodes[payer].type === 'value') return occurs === true ? structure.lineOf(payer, states) : occurs
    if (states[payer] === UNKNOWN) return [payer]
    return states[payer] < structure.absent(payer) && unknownAmong(this.setters[payer][states[payer]], states)
  }

  /** Undefined at an end. */
  next(states: States, unpaid: readonly number[]): number | undefined {
    for (const node of this.sequence) if (states[node] === UNKNOWN) return node
    const { rank } = this.structure
    let first: number | undefined
    for (const payer of unpaid) {
      const due = this.dueOf(payer, states)
      if (Array.isArray(due)) for (const node of due) if (first === undefined || rank[node] < rank[first]) first = node
    }
    return first
  }

  /** Refuses a tree past the limit without building it: subtrees that must have one shape are counted once. */
  checkSize(): void {
    const { structure } = this
    const { nodes, only, lines } = structure
    const ways = (at: number) => structure.absent(at) + Number(only[at].length > 0)
    const widestLast = [...this.shown].map(ways).sort((a, b) => a - b)
    if (widestLast.reduce((below, width) => 1 + width * below, 1) <= LIMITS.nodes) return

    const counts = new Map<string, number>()
    const met = new Set<number>()
    const count = (states: States, before: readonly number[]): number => {
      const unpaid = before.filter((payer) => Array.isArray(this.dueOf(payer, states)))
      const at = this.next(states, unpaid)
      if (at === undefined) return 1
      const values = unpaid.filter((payer) => nodes[payer]?.type === 'value')
      const open = [...[...this.shown].filter((node) => states[node] === UNKNOWN), ...values]
      const key = JSON.stringify([
        open.map((node) => [node, structure.occurs(node, states)]),
        values.map((node) =>
          lines[node].flatMap(({ when, row }) =>
            when.every(([of, is]) => [is, UNKNOWN].includes(states[of])) ? row : [],
          ),
        ),
        unpaid.map((payer) => this.dueOf(payer, states)),
      ])
      let size = counts.get(key)
      if (size !== undefined || counts.size > MOST_KINDS) return size ?? 1
      const occurs = structure.occurs(at, states)
      if (occurs) met.add(at)
      const below = (state: number) => count(states.with(at, state), unpaid)
      size = occurs === true ? 0 : below(structure.absent(at))
      if (occurs) for (const state of nodes[at].branches.keys()) size += below(state)
      counts.set(key, (size += Number(occurs !== false)))
      return size
    }
    const size = count(structure.nothingKnown(), this.payers)
    if (size <= LIMITS.nodes) return
    const widest = [...met].sort((a, b) => structure.absent(b) - structure.absent(a)).slice(0, MOST_NAMED)
    refuse(counts.size > MOST_KINDS ? 'influence.tooLargeAtLeast' : 'influence.tooLarge', {
      size,
      limit: LIMITS.nodes,
      names: widest.map((at) =>
        message('influence.withBranches', { name: nodeName(nodes[at]), size: structure.absent(at) }),
      ),
    })
  }
}
