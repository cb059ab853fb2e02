import type { Id } from '../../id'
import { ROUNDING_ERROR, TOLERANCE } from '../../limits'
import { refuse } from '../../message'
import type { Steps } from '../../steps'
import { KIND } from '../../tree/compile'
import { childrenOf } from '../../tree/expand'
import { amountsOf, totalMeasures } from '../../tree/measures'
import { signOf, type Measure } from '../../tree/model'
import type { Solution } from '../../tree/solution'
import { firstAlternatives, type Solver } from '../../tree/solver'

/** Beside this price no payoff counts, so a run finds a plan with the best measure. */
const OVERWHELMING = 1e100

/** A plan's expected totals. Its `value` leaves out the price of the measure. */
export interface Totals {
  value: number
  measure: number
}

interface Found extends Totals {
  /** The sizes of the amounts behind the totals, which their rounding errors are relative to. */
  size: Totals
  /** The place of its first alternative; 0 where the tree opens with a state node. */
  first: number
  /** The places of its choices at the later decisions that it reaches, nearest first. */
  later: number[]
}

export interface Corner extends Pick<Found, 'value' | 'measure' | 'first' | 'later'> {
  /** `first`, with the alternatives that tie with it on both totals. */
  best: number[]
  /** The value given up for each unit gained over the plan before. */
  price: number | null
}

/**
 * Solves a tree at different prices of one measure. A price here is what one unit of improvement is worth, so it is
 * positive whichever way the tree and the measure point.
 */
export class Pricing {
  /** Today's, from the tree. */
  readonly price: number
  private readonly payoff: Float64Array
  private readonly gross: Float64Array
  private readonly amount: Float64Array
  private readonly sign: Totals

  constructor(
    readonly solver: Solver,
    private readonly measure: Measure,
  ) {
    this.sign = { value: signOf(solver.compiled.tree), measure: signOf(measure) }
    solver.run()
    this.price = this.sign.value * this.sign.measure * solver.branches.priceOf(measure.id)
    solver.run({ prices: this.pricesAt(0) })
    this.payoff = solver.branches.payoff.with(0, solver.branches.endPayoff[0])
    this.gross = solver.branches.gross.slice()
    this.amount = amountsOf(solver, measure.id)
  }

  private pricesAt(price: number): Map<Id, number> {
    return new Map([[this.measure.id, this.sign.value * this.sign.measure * price]])
  }

  /** Of tied plans it takes the best on the measure, which is at a corner of the frontier. */
  solveAt(price: number): Found {
    if (!Number.isFinite(this.solver.run({ prices: this.pricesAt(price) }))) refuse('formula.tooLarge')
    totalMeasures(this.solver, this.measure.id)
    return this.follow()
  }

  /** The plan of the last run, from the first alternative that is given. */
  follow(first = this.solver.choice[0]): Found {
    const { choice, branches, compiled } = this.solver
    const { firstChild, childCount } = compiled.shape
    const found: Found = { value: 0, measure: 0, size: { value: 0, measure: 0 }, first, later: [] }
    const [places, chances] = [[0], [1]]
    for (let nth = 0; nth < places.length; nth++) {
      const [place, p] = [places[nth], chances[nth]]
      found.value += p * this.payoff[place]
      found.measure += p * this.amount[place]
      found.size.value += p * this.gross[place]
      found.size.measure += p * Math.abs(this.amount[place])
      if (compiled.kind[place] === KIND.decision) {
        places.push(place === 0 ? first : choice[place])
        chances.push(p)
        if (place > 0 && childCount[place] > 1) found.later.push(choice[place])
        continue
      }
      for (let child = firstChild[place]; child < firstChild[place] + childCount[place]; child++) {
        if (branches.probability[child] === 0) continue
        places.push(child)
        chances.push(p * branches.probability[child])
      }
    }
    return found
  }

  /** How much better `plan` is than `other` on one total; 0 where they differ only by rounding. */
  lead(total: keyof Totals, plan: Found, other: Found): number {
    const gap = this.sign[total] * (plan[total] - other[total])
    return Math.abs(gap) > ROUNDING_ERROR * Math.max(plan.size[total], other.size[total]) ? gap : 0
  }

  /** The tree solved under the plan that is best at a price, with values that leave that price out. */
  planAt(price: number, first?: number): Solution {
    this.solveAt(price)
    const choices = this.solver.choice.slice()
    if (first) choices[0] = first
    return this.solver.solve({ choices, prices: this.pricesAt(0) })
  }
}

/**
 * Hands `take` the plans that are best over some range of prices, from the best value to the best measure. Two
 * neighbours tie at one price: a plan that beats them there lies between them, and if none does, no plan does at any
 * price. So it takes about two runs for each plan. A plan on the line between two others is left out.
 */
export function* searchFrontier(pricing: Pricing, take: (corner: Corner) => void): Steps<void> {
  const { solver } = pricing
  const isLevel = (a: Found, b: Found, total: keyof Totals) =>
    Math.abs(a[total] - b[total]) <= TOLERANCE * Math.max(a.size[total], b.size[total])
  function solveAt(price: number) {
    const found = pricing.solveAt(price)
    const isTied = (place: number) =>
      place === found.first ||
      (!solver.pruned[place] && (['value', 'measure'] as const).every(isLevel.bind(null, found, pricing.follow(place))))
    return { ...found, best: found.first ? childrenOf(solver.compiled.shape, 0).filter(isTied) : [] }
  }

  let last = solveAt(0)
  take({ ...last, price: null })
  const waiting = [solveAt(OVERWHELMING)]
  const whole = pricing.lead('measure', waiting[0], last)
  for (let next = waiting.at(-1); next; next = waiting.at(-1)) {
    const gain = pricing.lead('measure', next, last)
    // The far end was found with no regard to value, and gives way to any plan that matches its measure.
    if (gain <= 0) {
      waiting.pop()
      continue
    }
    const price = Math.max(0, pricing.lead('value', last, next) / gain)
    const found = solveAt(price)
    const edge = pricing.lead('value', found, last) + price * pricing.lead('measure', found, last)
    const isBetter = edge > ROUNDING_ERROR * (found.size.value + price * found.size.measure + last.size.value)
    if (isBetter && pricing.lead('measure', found, last) > 0) waiting.push(found)
    else {
      waiting.pop()
      last = pricing.lead('measure', found, next) === 0 ? found : next
      take({ ...last, price })
    }
    yield 1 - pricing.lead('measure', waiting[0] ?? last, last) / whole
  }
}

/** Each first alternative, with its later decisions made best at a price. */
export function alternativesAt(pricing: Pricing, price: number): (Totals & { first: number })[] {
  pricing.solveAt(price)
  return firstAlternatives(pricing.solver).map((place) => {
    const { value, measure, first } = pricing.follow(place)
    return { value, measure, first }
  })
}
