import type { Translate } from '../../locales/translator'
import { asPart, type Steps } from '../../steps'
import type { Solver } from '../../tree/solver'
import { changesIn, probeOf, scan, type Range } from '../sensitivity/sweep'
import { contested, laterChoice, namesInWords, planReader, sameChoice } from './plan'
import type { LaterChoice, Plan } from './plan'

/** About how many runs it takes to locate the changes of one decision. */
const RUNS_EACH = 100
const FEWEST_LOCATED = 3

/** Where a later decision changes, with the best plan reaching it on both sides. */
export interface PlanChange {
  /** The last value with the choice `below`, and the first with `above`. They differ across whole steps or a gap. */
  until: number
  at: number
  below: LaterChoice
  above: LaterChoice
}

interface Effort {
  /** The decisions that change nearest to it are located first. */
  base?: number
  /** The most visits to a node that locating may cost. */
  work?: number
  /** The values to look at first, in place of the usual even steps. */
  grid?: number[]
}

/** A `scan` of the first choice, with the changes in the rest of the plan. `unlocated` decisions change too. */
export function* scanPlan(solver: Solver, run: (at: number) => number, range: Range, effort: Effort = {}) {
  const { shape } = solver.compiled
  const { base = range.low, work = Infinity, grid } = effort
  const readPlan = planReader(solver)
  const plans = new Map<number, Plan>()
  function recorded(at: number): number {
    const value = run(at)
    plans.set(at, Number.isFinite(value) ? readPlan() : [])
    return value
  }

  /** Only the steps in which its choice was seen to differ are searched. */
  function* changesAt(decision: number): Steps<PlanChange[]> {
    const isItsOwn = (place: number) => shape.parent[place] === decision
    const choices = new Map([...new Set(plans.values())].map((plan) => [plan, plan.filter(isItsOwn)]))
    const seen = [...plans].sort(([a], [b]) => a - b).map(([at, plan]) => ({ at, best: choices.get(plan) ?? [] }))
    const edges = seen.filter(({ best }, nth) =>
      [seen[nth - 1], seen[nth + 1]].some((beside) => !beside || !sameChoice(beside.best, best)),
    )
    const probe = probeOf(solver, recorded, decision)
    function ifReached(at: number) {
      const point = probe(at)
      const isReached = point.best.some((place) => plans.get(at)?.includes(place))
      return isReached ? point : { ...point, best: [], leaders: [] }
    }
    const steps = edges.map(({ at }) => at)
    return changesIn((yield* scan(ifReached, range, steps)).stretches)
      .filter(({ below, above }) => below.best.length > 0 && above.best.length > 0)
      .map(({ below, above }) => ({
        until: below.to,
        at: above.from,
        below: laterChoice(shape, below.best),
        above: laterChoice(shape, above.best),
      }))
  }

  const first = yield* asPart(scan(probeOf(solver, recorded), range, grid), 0, 2)
  const most = Math.max(FEWEST_LOCATED, work / shape.size / RUNS_EACH)
  const located = new Set<number>()
  const planChanges: PlanChange[] = []
  function waiting(): number[] {
    const outward = [...plans].sort(([a], [b]) => Math.abs(a - base) - Math.abs(b - base)).map(([, plan]) => plan)
    return contested(shape, outward).filter((decision) => !located.has(decision))
  }
  // Locating one change may bring to light another within the same step.
  let left = waiting()
  for (; left.length > 0 && located.size + 1 <= most; left = waiting()) {
    for (const decision of left.slice(0, most - located.size)) {
      located.add(decision)
      planChanges.push(...(yield* asPart(changesAt(decision), 1, 2)))
    }
  }
  return { ...first, planChanges: planChanges.sort((a, b) => a.at - b.at), unlocated: left.length }
}

export const planChangeJson = ({ at, below, above }: PlanChange, t: Translate) => ({
  at,
  path: namesInWords(above.path, t),
  below: namesInWords(below.best, t),
  above: namesInWords(above.best, t),
})
