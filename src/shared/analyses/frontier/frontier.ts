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
  /** Another alternative is as good as one that it takes. */
  hasTies: boolean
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
  /** All places but the ends, children before parents. */
  private readonly forks: number[]

  constructor(
    readonly solver: Solver,
    private readonly measure: Measure,
  ) {
    this.sign = { value: signOf(solver.compiled.tree), measure: signOf(measure) }
    solver.run()
    this.price = this.sign.value * this.sign.measure * solver.branches.priceOf(measure.id)
    solver.run({ prices: new Map([[measure.id, 0]]) })
    this.payoff = solver.branches.payoff.with(0, solver.branches.endPayoff[0])
    this.gross = solver.branches.gross.slice()
    this.amount = amountsOf(solver, measure.id)
    const { kind } = solver.compiled
    this.forks = [...kind.keys()].filter((place) => kind[place] !== KIND.end).reverse()
  }

  /** Only the payoffs move with the price, so no formula is worked out again. */
  rollBackAt(price: number): Found {
    const { payoff, gross } = this.solver.branches
    const signed = this.sign.value * this.sign.measure * price
    for (let place = 1; place < payoff.length; place++) {
      payoff[place] = this.payoff[place] + signed * this.amount[place]
      gross[place] = this.gross[place] + Math.abs(signed * this.amount[place])
    }
    if (!Number.isFinite(this.solver.revise(this.forks, new Map()))) refuse('formula.tooLarge')
    return this.follow()
  }

  /** Of tied plans it takes the best on the measure, which is at a corner of the frontier. */
  breakTies(): Found {
    totalMeasures(this.solver, this.measure.id)
    return this.follow()
  }

  /** The plan of the last run, from the first alternative that is given. */
  follow(first = this.solver.choice[0]): Found {
    const { choice, pruned, branches, compiled } = this.solver
    const { firstChild, childCount } = compiled.shape
    const found: Found = { value: 0, measure: 0, size: { value: 0, measure: 0 }, first, later: [], hasTies: false }
    const [places, chances] = [[0], [1]]
    for (let nth = 0; nth < places.length; nth++) {
      const place = places[nth]
      const p = chances[nth]
      const end = firstChild[place] + childCount[place]
      found.value += p * this.payoff[place]
      found.measure += p * this.amount[place]
      found.size.value += p * this.gross[place]
      found.size.measure += p * Math.abs(this.amount[place])
      if (compiled.kind[place] === KIND.decision) {
        const taken = place === 0 ? first : choice[place]
        for (let child = firstChild[place]; child < end; child++) found.hasTies ||= child !== taken && !pruned[child]
        places.push(taken)
        chances.push(p)
        if (place > 0 && childCount[place] > 1) found.later.push(taken)
        continue
      }
      for (let child = firstChild[place]; child < end; child++) {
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
    this.rollBackAt(price)
    this.breakTies()
    const choices = this.solver.choice.slice()
    if (first) choices[0] = first
    return this.solver.solve({ choices, prices: new Map([[this.measure.id, 0]]) })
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
  /** Of the last run. */
  function cornerOf(plan: Found) {
    const found = plan.hasTies ? pricing.breakTies() : plan
    const isTied = (place: number) =>
      place === found.first ||
      (!solver.pruned[place] && (['value', 'measure'] as const).every(isLevel.bind(null, found, pricing.follow(place))))
    return { ...found, best: found.first ? childrenOf(solver.compiled.shape, 0).filter(isTied) : [] }
  }

  let last = cornerOf(pricing.rollBackAt(0))
  take({ ...last, price: null })
  const far = cornerOf(pricing.rollBackAt(OVERWHELMING))
  const waiting = [far]
  const whole = pricing.lead('measure', far, last)
  for (let next = waiting.at(-1); next; next = waiting.at(-1)) {
    const gain = pricing.lead('measure', next, last)
    // The far end was found with no regard to value, and gives way to any plan that matches its measure.
    if (gain <= 0) {
      waiting.pop()
      continue
    }
    const price = Math.max(0, pricing.lead('value', last, next) / gain)
    const found = pricing.rollBackAt(price)
    const edge = pricing.lead('value', found, last) + price * pricing.lead('measure', found, last)
    const isBetter = edge > ROUNDING_ERROR * (found.size.value + price * found.size.measure + last.size.value)
    if (isBetter && pricing.lead('measure', found, last) > 0) waiting.push(cornerOf(found))
    else {
      waiting.pop()
      // Which alternatives tie with the far end shows only at a price where value counts.
      const again = next === far ? cornerOf(found) : next
      last = pricing.lead('measure', again, next) === 0 ? again : next
      take({ ...last, price })
    }
    yield 1 - pricing.lead('measure', far, last) / whole
  }
}

/** Each first alternative, with its later decisions made best at a price. */
export function alternativesAt(pricing: Pricing, price: number): (Totals & { first: number })[] {
  pricing.rollBackAt(price)
  pricing.breakTies()
  return firstAlternatives(pricing.solver).map((place) => {
    const { value, measure, first } = pricing.follow(place)
    return { value, measure, first }
  })
}
