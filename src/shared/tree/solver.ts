import { TOLERANCE } from '../limits'
import { message } from '../message'
import { Branches, type Overrides } from './branches'
import { certaintyEquivalent } from './certainty'
import { KIND, type CompiledTree } from './compile'
import { aboutPair, branchedPairs, type Pair } from './correlations'
import { childrenOf } from './expand'
import { totalMeasures } from './measures'
import { signOf } from './model'
import { Problems } from './problems'
import { warnOfSlips } from './slips'
import type { Solution } from './solution'

const AS_WRITTEN: Overrides = {}

/** Rolls a compiled tree back, as often as wanted. Every run writes into the same arrays. */
export class Solver {
  readonly onward: Float64Array
  readonly pruned: Uint8Array
  /** For each decision, the place of the first of its best alternatives, until `totalMeasures` breaks ties; 0 where unknown. */
  readonly choice: Int32Array
  /** The size of the payoffs behind each onward value, which ties are relative to. */
  private readonly scale: Float64Array
  /** Room for the values of a state node's branches, signed so that more is better. */
  private readonly outcome: Float64Array
  private readonly sign: number
  /** By place, the state nodes whose probabilities a correlation contradicts. */
  private readonly contradicted: [number, Pair][]

  constructor(
    readonly compiled: CompiledTree,
    readonly branches = new Branches(compiled),
  ) {
    const { size } = compiled.shape
    this.onward = new Float64Array(size)
    this.pruned = new Uint8Array(size)
    this.choice = new Int32Array(size)
    this.scale = new Float64Array(size)
    this.outcome = new Float64Array(size)
    this.sign = signOf(compiled.tree)
    this.contradicted = compiled.tree.rule === 'expected' ? [...branchedPairs(compiled.shape, compiled.variables)] : []
  }

  /** The tree's value, or NaN. It allocates nothing and explains nothing, for analyses that run it many times. */
  run(overrides = AS_WRITTEN): number {
    this.branches.update(overrides)
    return this.rollBack(overrides.choices)
  }

  /** A run with its problems and its best policy, in arrays of its own that later runs leave alone. */
  solve(overrides = AS_WRITTEN): Solution {
    return this.solution(overrides, (array) => array.slice() as typeof array)
  }

  /** The same in the solver's own arrays, which spares copying them. It must not be run again. */
  solveOnce(): Solution {
    return this.solution(AS_WRITTEN, (array) => array)
  }

  private solution(
    overrides: Overrides,
    kept: <T extends Float64Array | Int32Array | Uint8Array>(array: T) => T,
  ): Solution {
    const { tree, shape } = this.compiled
    const { branches } = this
    const problems = new Problems(tree, shape, this.compiled.variables, this.compiled.measures)
    branches.update(overrides, problems)
    this.rollBack(overrides.choices)
    for (const [pair, [[place]]] of Map.groupBy(this.contradicted, (each) => each[1]))
      problems.error('node', place, aboutPair('bothBranched', pair))
    const overflow = Math.max(this.onward.lastIndexOf(Infinity), this.onward.lastIndexOf(-Infinity))
    if (overflow >= 0) problems.error('node', overflow, message('formula.tooLarge'))
    warnOfSlips(this.compiled, problems)
    const { mixture } = this.compiled.money
    if (mixture) problems.warning('node', 0, mixture)
    const measures = totalMeasures(this)
    return {
      ...shape,
      ...this.followPolicy(),
      tree,
      measures,
      problems: this.compiled.origin?.problems(problems.list) ?? problems.list,
      probability: kept(branches.probability),
      payoff: kept(branches.payoff),
      statedPayoff: kept(branches.statedPayoff),
      startYear: kept(branches.startYear),
      endPayoff: kept(branches.endPayoff),
      upstream: kept(branches.upstream),
      onward: overflow < 0 ? kept(this.onward) : this.onward.map((value) => (Number.isFinite(value) ? value : NaN)),
      pruned: kept(this.pruned),
      choice: kept(this.choice),
      riskTolerance: branches.riskTolerance,
      discountRate: branches.discountRate,
    }
  }

  /** The value of the branch that leads to a place, with all that follows it, as of the last run. */
  valueOf(index: number): number {
    return this.branches.payoff[index] + this.onward[index]
  }

  /** The size of the payoffs behind `valueOf`, which its rounding error is relative to. */
  scaleOf(index: number): number {
    return this.branches.gross[index] + this.scale[index]
  }

  /**
   * Amends the last run at `places` alone, which must list children before parents, and all that is above a changed
   * probability. Where `certain` gives a state node a branch, that branch is sure to be taken.
   */
  revise(
    places: readonly number[],
    probabilities: ReadonlyMap<number, number>,
    certain?: (place: number) => number | undefined,
  ): number {
    for (const [place, p] of probabilities) this.branches.probability[place] = p
    for (const place of places) {
      const branch = certain?.(place)
      if (branch) this.adopt(place, branch)
      else this.settle(place, 0)
    }
    return this.onward[0]
  }

  private rollBack(choices?: Int32Array): number {
    const { kind, shape } = this.compiled
    for (const [place] of this.contradicted) this.branches.probability[shape.firstChild[place]] = NaN
    // A tree that is only an end has no branch to carry its payoff.
    this.onward[0] = this.branches.endPayoff[0]
    for (let index = shape.size - 1; index >= 0; index--) {
      if (kind[index] !== KIND.end) this.settle(index, choices?.[index] ?? 0)
    }
    return this.onward[0]
  }

  private settle(index: number, fixed: number): void {
    const { kind, shape, tree } = this.compiled
    const first = shape.firstChild[index]
    const end = first + shape.childCount[index]
    if (first === end) this.onward[index] = NaN
    else if (kind[index] === KIND.decision) this.decide(index, first, end, fixed)
    else if (tree.rule === 'expected') this.average(index, first, end)
    else this.adopt(index, this.extreme(first, end, tree.rule === 'optimistic' ? this.sign : -this.sign))
  }

  /** The place with the highest `direction` × value, or 0 if any is unknown. */
  private extreme(first: number, end: number, direction: number): number {
    let found = first
    let highest = -Infinity
    for (let child = first; child < end; child++) {
      const value = direction * this.valueOf(child)
      if (Number.isNaN(value)) return 0
      if (value <= highest) continue
      found = child
      highest = value
    }
    return found
  }

  private adopt(index: number, child: number): void {
    this.onward[index] = child ? this.valueOf(child) : NaN
    this.scale[index] = this.scaleOf(child)
  }

  private decide(index: number, first: number, end: number, fixed: number): void {
    const best = fixed || this.extreme(first, end, this.sign)
    this.adopt(index, best)
    const { pruned } = this
    const value = this.onward[index]
    const scale = this.scale[index]
    let choice = 0
    for (let child = end - 1; child >= first; child--) {
      const gap = Math.abs(value - this.valueOf(child))
      const worse = fixed ? child !== fixed : gap > TOLERANCE * scale && gap > TOLERANCE * this.scaleOf(child)
      pruned[child] = worse ? 1 : 0
      if (!worse) choice = child
    }
    this.choice[index] = best && choice
  }

  private average(index: number, first: number, end: number): void {
    const { probability, riskTolerance } = this.branches
    let mean = 0
    let scale = 0
    for (let child = first; child < end; child++) {
      mean += probability[child] * this.valueOf(child)
      scale += probability[child] * this.scaleOf(child)
    }
    const value = riskTolerance === Infinity || Number.isNaN(mean) ? mean : this.certainValue(first, end)
    this.onward[index] = value
    this.scale[index] = Math.max(scale, Math.abs(value))
  }

  /** Exponential utility lets payoffs upstream be added afterwards, so this holds for the path totals too. */
  private certainValue(first: number, end: number): number {
    const { probability, riskTolerance } = this.branches
    for (let child = first; child < end; child++) this.outcome[child] = this.sign * this.valueOf(child)
    return this.sign * certaintyEquivalent(probability, this.outcome, riskTolerance, first, end)
  }

  private followPolicy(): Pick<Solution, 'optimal' | 'reach'> {
    const { kind, shape, tree } = this.compiled
    const { probability } = this.branches
    const optimal = new Uint8Array(shape.size)
    const reach = new Float64Array(shape.size)
    optimal[0] = reach[0] = 1
    for (let index = 1; index < shape.size; index++) {
      const parent = shape.parent[index]
      // Most of a large tree lies off the plan.
      if (!optimal[parent] && reach[parent] === 0) continue
      const choice = this.choice[parent]
      const decided = kind[parent] === KIND.decision
      const share = !decided ? probability[index] : choice ? Number(index === choice) : NaN
      const open = decided ? choice > 0 && !this.pruned[index] : share !== 0 || tree.rule !== 'expected'
      optimal[index] = open ? optimal[parent] : 0
      reach[index] = share === 0 || reach[parent] === 0 ? 0 : share * reach[parent]
    }
    return { optimal, reach }
  }
}

export const firstAlternatives = ({ compiled: { shape } }: Solver): number[] =>
  shape.node[0].type === 'decision' ? childrenOf(shape, 0) : []
