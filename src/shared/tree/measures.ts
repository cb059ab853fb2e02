import type { Id } from '../id'
import { ROUNDING_ERROR, TOLERANCE } from '../limits'
import { KIND, type Measured } from './compile'
import { signOf, type Measure } from './model'
import type { Solution } from './solution'
import type { Solver } from './solver'

/** One measure at each place of a tree. NaN stands wherever a problem leaves it unknown. */
export interface MeasureValues {
  measure: Measure
  /** The payoff that one unit adds; 0 without a price. */
  price: number
  /** On the branch that leads here, with what the tree adds at an end. */
  own: Float64Array
  /** The part of `own` that the tree adds at an end. */
  atEnd: Float64Array
  /** From the root down to and including this branch. */
  upstream: Float64Array
  /** The expected total from this node onward, under one plan. */
  onward: Float64Array
}

/** The expected total of the paths through a place: the tree's at 0, and an alternative's at its own place. */
export const measureTotal = ({ upstream, onward }: MeasureValues, index = 0): number => upstream[index] + onward[index]

/** A place's present value without its priced measures: that of its branch's own money, and of the tree's payoff formula. */
export function moneyAt({ payoff, endPayoff, measures }: Solution, index: number): { branch: number; end: number } {
  function without(total: number, amountOf: (values: MeasureValues) => number): number {
    const worths = measures.flatMap((each) =>
      each.price === 0 || amountOf(each) === 0 ? [] : each.price * amountOf(each),
    )
    const left = worths.reduce((rest, worth) => rest - worth, total)
    const size = worths.reduce((largest, worth) => Math.max(largest, Math.abs(worth)), Math.abs(endPayoff[index]))
    // What rounding leaves of them is not money.
    return Math.abs(left) <= ROUNDING_ERROR * size ? 0 : left
  }
  // A tree that is only an end has no branch.
  const ofEnd = ({ own, atEnd }: MeasureValues) => (index === 0 ? own[0] : atEnd[index])
  return {
    branch: without(payoff[index] - endPayoff[index], (each) => each.own[index] - ofEnd(each)),
    end: without(endPayoff[index], ofEnd),
  }
}

/** Each place's own amount of a measure, as of the last run. */
export function amountsOf({ compiled, branches }: Solver, measure: Id, field?: Measured['field']): Float64Array {
  const own = new Float64Array(compiled.shape.size)
  for (const [place, amounts] of compiled.measured)
    for (const each of amounts)
      if (each.measure === measure && (!field || each.field === field)) own[place] += branches.amountOf(each)
  return own
}

/**
 * The measures that the tree has amounts of, in the project's order, totalled under the plan of the last run. A run with
 * `choices` fixes that plan, and one with `prices` finds it at other prices. Of tied alternatives it takes the best on
 * `first`, then on the others in turn, and leaves that in `solver.choice`. Without probabilities, a rule's totals
 * follow the state that its value rests on.
 */
export function totalMeasures(solver: Solver, first?: Id): MeasureValues[] {
  const { measures, shape, kind, tree } = solver.compiled
  if (measures.length === 0) return []
  const { probability } = solver.branches
  const all = measures.map((measure): MeasureValues => {
    const own = amountsOf(solver, measure.id)
    const upstream = own.slice()
    for (let index = 1; index < shape.size; index++) upstream[index] += upstream[shape.parent[index]]
    return {
      measure,
      price: solver.branches.priceOf(measure.id),
      own,
      atEnd: amountsOf(solver, measure.id, 'endMeasures'),
      upstream,
      onward: new Float64Array(shape.size),
    }
  })
  const ranked = all.toSorted((a, b) => Number(b.measure.id === first) - Number(a.measure.id === first))

  /** Positive where `place` is better on the measures than `other`. */
  function lead(place: number, other: number): number {
    for (const { measure, own, onward } of ranked) {
      const [a, b] = [own[place] + onward[place], own[other] + onward[other]]
      if (Math.abs(a - b) > TOLERANCE * Math.max(Math.abs(a), Math.abs(b))) return signOf(measure) * (a - b)
    }
    return 0
  }

  for (let index = shape.size - 1; index >= 0; index--) {
    if (kind[index] === KIND.end) continue
    const start = shape.firstChild[index]
    const end = start + shape.childCount[index]
    if (kind[index] === KIND.chance && tree.rule === 'expected' && end > start) {
      for (const { own, onward } of all)
        for (let child = start; child < end; child++) onward[index] += probability[child] * (own[child] + onward[child])
      continue
    }
    const decides = kind[index] === KIND.decision
    const direction = decides || tree.rule === 'optimistic' ? 1 : -1
    let taken = 0
    for (let child = start; child < end; child++) {
      const isOpen = decides
        ? solver.choice[index] > 0 && !solver.pruned[child]
        : solver.valueOf(child) === solver.onward[index]
      if (isOpen && (!taken || direction * lead(child, taken) > 0)) taken = child
    }
    if (decides) solver.choice[index] = taken
    for (const { own, onward } of all) onward[index] = taken ? own[taken] + onward[taken] : NaN
  }
  return all
}
