import { LIMITS } from '../limits'
import { refuse } from '../message'
import { nodeName, UNKNOWN, type States, type Structure } from './structure'

/** Probabilities are handled through this, so that they may be numbers or the cells that will hold them. */
export interface Arithmetic {
  readonly one: number
  /** A state node's probabilities where its parents are as in `states`; undefined where it does not occur. */
  row(node: number, states: States): readonly number[] | undefined
  /** a × b + c × d + … */
  dot(pairs: number[]): number
  sum(terms: number[]): number
  /** part / whole, or 1 / `among` where the whole is 0. */
  share(part: number, whole: number, among: number): number
}

/** The joint distribution of some hidden nodes, given all that is known. */
interface Factor {
  nodes: number[]
  rows: { states: number[]; weight: number }[]
}

/** Independent factors over the hidden nodes that have been `entered` and still matter. */
export interface Belief {
  factors: readonly Factor[]
  entered: readonly number[]
}

export const NO_BELIEF: Belief = { factors: [], entered: [] }

// These run for every place of the tree, where a spread and `toSpliced` take several times as long.
function plus<T>(items: readonly T[], last: T): T[] {
  const all = Array<T>(items.length + 1)
  for (let nth = 0; nth < items.length; nth++) all[nth] = items[nth]
  all[items.length] = last
  return all
}

const without = (items: readonly number[], place: number) => items.filter((_, nth) => nth !== place)

export interface Outcome {
  state: number
  p: number
  /** By Bayes' rule. Worked out only if asked for. */
  after: () => Belief
}

/**
 * Follows a path forwards. A hidden node enters the belief when something that depends on it is seen, and is summed
 * out as soon as nothing more depends on it.
 */
export class Beliefs {
  /** The nodes that have entered a belief on some path. */
  readonly revised = new Set<number>()
  private readonly children: number[][]

  /** `kept` has the nodes that may be asked about. */
  constructor(
    private readonly structure: Structure,
    private readonly arithmetic: Arithmetic,
    private readonly kept: ReadonlySet<number>,
  ) {
    this.children = structure.nodes.map(() => [])
    for (const node of structure.ancestry(kept))
      for (const parent of structure.parents[node]) this.children[parent].push(node)
  }

  /** Whether a node's own row gives its probabilities here, with nothing to revise. */
  isDirect(node: number, states: States, { entered }: Belief): boolean {
    return !entered.includes(node) && this.structure.parents[node].every((parent) => states[parent] !== UNKNOWN)
  }

  outcomes(node: number, states: States, before: Belief): Outcome[] {
    const { arithmetic, structure } = this
    const same = () => before
    const never = [{ state: structure.absent(node), p: arithmetic.one, after: same }]
    if (this.isDirect(node, states, before))
      return arithmetic.row(node, states)?.map((p, state) => ({ state, p, after: same })) ?? never
    if (structure.occurs(node, states) === false && !before.entered.includes(node)) return never

    const { factors, entered } = this.enter(node, states, before)
    const factor = factors.find(({ nodes }) => nodes.includes(node))!
    const column = factor.nodes.indexOf(node)
    const others = factors.filter((each) => each !== factor)
    const byState: (Factor['rows'] | undefined)[] = []
    for (const row of factor.rows) (byState[row.states[column]] ??= []).push(row)
    const revised = (rows: Factor['rows'], p: number): Factor => ({
      nodes: without(factor.nodes, column),
      rows: rows.map((row) => ({
        states: without(row.states, column),
        weight: arithmetic.share(row.weight, p, rows.length),
      })),
    })
    const outcomes: Outcome[] = []
    for (let state = 0; state < byState.length; state++) {
      const rows = byState[state]
      if (!rows) continue
      const p = arithmetic.sum(rows.map(({ weight }) => weight))
      const after = () => ({ entered, factors: factor.nodes.length > 1 ? plus(others, revised(rows, p)) : others })
      outcomes.push({ state, p, after })
    }
    return outcomes
  }

  private enter(node: number, states: States, before: Belief): Belief {
    if (states[node] !== UNKNOWN || before.entered.includes(node)) return before
    const { arithmetic, structure } = this
    const parents = structure.parents[node]
    const belief = parents.reduce((so, parent) => this.enter(parent, states, so), before)
    const entered = plus(belief.entered, node)
    this.revised.add(node)
    const touched = belief.factors.filter(({ nodes }) => nodes.some((each) => parents.includes(each)))
    if (touched.reduce((size, { rows }) => size * rows.length, structure.absent(node)) > LIMITS.nodes) {
      const names = touched.flatMap(({ nodes }) => nodes.map((each) => nodeName(structure.nodes[each])))
      refuse('influence.tooEntangled', { name: nodeName(structure.nodes[node]), names, limit: LIMITS.nodes })
    }
    const joint = touched.reduce((a, b) => this.product(a, b), {
      nodes: [],
      rows: [{ states: [], weight: arithmetic.one }],
    })
    const matters = (each: number) =>
      this.kept.has(each) || this.children[each].some((child) => states[child] === UNKNOWN && !entered.includes(child))
    const kept = joint.nodes.filter(matters)

    // By the states of the nodes that are kept, and then by the node's own.
    const sums = new Map<number, { states: number[]; pairs: number[][] }>()
    const ways = structure.absent(node) + 1
    const supposed = states.slice()
    for (const row of joint.rows) {
      for (let column = 0; column < row.states.length; column++) supposed[joint.nodes[column]] = row.states[column]
      let key = 0
      for (const each of kept) key = key * (structure.absent(each) + 1) + supposed[each]
      let sum = sums.get(key)
      if (!sum) sums.set(key, (sum = { states: kept.map((each) => supposed[each]), pairs: Array<number[]>(ways) }))
      const chances = arithmetic.row(node, supposed)
      const first = chances ? 0 : structure.absent(node)
      for (let nth = 0; nth < (chances?.length ?? 1); nth++) {
        const p = chances ? chances[nth] : arithmetic.one
        if (sum.pairs[first + nth]) sum.pairs[first + nth].push(row.weight, p)
        else sum.pairs[first + nth] = [row.weight, p]
      }
    }
    const rows: Factor['rows'] = []
    for (const sum of sums.values())
      sum.pairs.forEach((pairs, state) => rows.push({ states: plus(sum.states, state), weight: arithmetic.dot(pairs) }))
    const untouched = belief.factors.filter((each) => !touched.includes(each))
    return { entered, factors: plus(untouched, { nodes: plus(kept, node), rows }) }
  }

  private product(a: Factor, b: Factor): Factor {
    if (a.nodes.length === 0) return b
    return {
      nodes: [...a.nodes, ...b.nodes],
      rows: a.rows.flatMap((left) =>
        b.rows.map((right) => ({
          states: [...left.states, ...right.states],
          weight: this.arithmetic.dot([left.weight, right.weight]),
        })),
      ),
    }
  }
}
