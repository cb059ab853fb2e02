import type { Value } from '../../../formula/syntax'
import type { Id } from '../../../id'
import type { Name } from '../../../message'
import { KIND } from '../../../tree/compile'
import { childrenOf } from '../../../tree/expand'
import type { Solver } from '../../../tree/solver'

/** A project with its alternative chosen. Rows share one solver. */
export interface Holding {
  name: Name
  solver: Solver
  /** Turns its tree's money into the portfolio's. */
  factor: number
  /** Its place among the first decision's alternatives. */
  chosen: number
  /** Solves it as the portfolio valued it, which leaves its later decisions in `solver.choice`. */
  solve(): void
  /** Readies the solver for this row, and gives the row's own variables. */
  enter?(this: void): ReadonlyMap<string, Value>
}

/** One way for things to turn out: the value, then each measure with a limit. */
export interface Result {
  p: number
  amounts: number[]
}

/** The ways that a project can end under its plan. The plan is fixed here, so no later decision sees a draw. */
export class Paths {
  readonly choice: Int32Array
  /** All that the plan can lead to, parents first. */
  readonly places = [0]
  readonly ends: number[] = []
  /** One for each of `ends`, as of the last `read`. */
  readonly results: Result[] = []
  private readonly parents = [-1]
  private readonly soFar: Result[]

  constructor(
    readonly holding: Holding,
    private readonly measures: readonly Id[],
  ) {
    const { shape, kind } = holding.solver.compiled
    holding.solve()
    this.choice = holding.solver.choice.slice()
    this.choice[0] = shape.firstChild[0] + holding.chosen
    this.soFar = []
    for (const [nth, place] of this.places.entries()) {
      this.soFar.push({ p: 1, amounts: Array<number>(measures.length + 1).fill(0) })
      if (kind[place] === KIND.end) {
        this.ends.push(place)
        this.results.push(this.soFar[nth])
      }
      const decides = kind[place] === KIND.decision
      for (const child of decides ? [this.choice[place]].filter(Boolean) : childrenOf(shape, place)) {
        this.places.push(child)
        this.parents.push(nth)
      }
    }
  }

  /** Takes in the solver's last update. False where that leaves any of it unknown. */
  read(): boolean {
    const { places, parents, soFar, measures } = this
    const { solver, factor } = this.holding
    const { measured, cells } = solver.compiled
    const { probability, upstream } = solver.branches
    let check = 0
    for (let nth = 1; nth < places.length; nth++) {
      const [place, own, above] = [places[nth], soFar[nth], soFar[parents[nth]]]
      own.p = above.p * probability[place]
      check += own.p + (own.amounts[0] = factor * upstream[place])
      if (measures.length === 0) continue
      for (let at = 1; at <= measures.length; at++) own.amounts[at] = above.amounts[at]
      for (const { measure, cell } of measured.get(place) ?? []) {
        const at = measures.indexOf(measure) + 1
        if (at > 0) check += own.amounts[at] += cells.values[cell]
      }
    }
    return Number.isFinite(check)
  }

  /** The cells that its chances and amounts are read from. */
  cells(): number[] {
    const { compiled } = this.holding.solver
    const { probabilityCell, payoffCell, endCell, timing, links, measured, prices, settingCells } = compiled
    const isTimed = this.places.some((place) => timing[place])
    const ofPlaces = this.places.flatMap((place) => [
      probabilityCell[place],
      payoffCell[place],
      endCell[place],
      ...(links.get(place)?.cells ?? []),
      ...(measured.get(place) ?? []).flatMap(({ measure, cell }) =>
        prices.has(measure) || this.measures.includes(measure) ? [cell, prices.get(measure)?.cell ?? cell] : [],
      ),
      ...(timing[place]?.cashflows ?? []).flatMap(({ amount, from, to, amounts }) => [amount, from, to, ...amounts]),
      timing[place]?.delay ?? payoffCell[place],
    ])
    return isTimed ? [...ofPlaces, settingCells.discountRate] : ofPlaces
  }
}

export function momentsOf(results: readonly Result[], at: number): { mean: number; variance: number } {
  let [mean, variance] = [0, 0]
  for (const { p, amounts } of results) mean += p * amounts[at]
  for (const { p, amounts } of results) variance += p * (amounts[at] - mean) ** 2
  return { mean, variance }
}

/** The one whose band holds `share`, where each band is as wide as its chance. */
export function bandOf(chances: readonly number[], share: number): number {
  let [last, below] = [0, 0]
  for (let nth = 0; nth < chances.length; nth++) {
    if (chances[nth] > 0 && share < (below += chances[(last = nth)])) break
  }
  return last
}

export function addTo(total: number[], amounts: readonly number[]): void {
  for (let at = 0; at < total.length; at++) total[at] += amounts[at]
}
