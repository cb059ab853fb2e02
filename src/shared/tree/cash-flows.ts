import { sum } from 'd3-array'
import { annuity } from '../formula/functions'
import { TOLERANCE } from '../limits'
import type { Flow } from './branches'
import { BLANK, KIND } from './compile'
import { childrenOf, pathTo } from './expand'
import type { Shape } from './solution'
import type { Solver } from './solver'

// Each function here reads a solver as of its last run.

const MOST_YEARS_LISTED = 40

/** All that is paid or received on the branch to a place, and at its end. Priced measures count in year 0. */
export function flowsOf({ compiled, branches }: Solver, index: number): Flow[] {
  const once = (cell: number, place: number): Flow[] => {
    const year = branches.startYear[place]
    return cell === BLANK ? [] : [{ amount: compiled.cells.values[cell], from: year, to: year }]
  }
  return [
    ...once(compiled.payoffCell[index], compiled.shape.parent[index]),
    ...(compiled.timing[index]?.cashflows ?? []).flatMap((_, item) => branches.flowsOf(index, item)),
    ...once(compiled.endCell[index], index),
    ...(compiled.measured.get(index) ?? []).map((each) => ({ amount: branches.worthOf(each), from: 0, to: 0 })),
  ].filter(({ amount }) => amount !== 0)
}

export const presentValue = ({ amount, from, to }: Flow, rate: number): number =>
  amount * (1 + annuity(rate, to - from)) * (1 + rate) ** -from

/** Whether any branch has a cash flow or a delay. */
export const hasTiming = ({ branch }: Shape): boolean =>
  branch.some(({ parent, cashflows, delay }) => parent && (cashflows.length > 0 || delay))

/**
 * The net amounts from the root down to a place, with their present values: a row for each year or, where that would
 * be too many, for each run of equal years. Empty where a problem hides any of them.
 */
export function pathCashFlows(solver: Solver, index: number): (Flow & { present: number })[] {
  const { upstream, discountRate: rate } = solver.branches
  const flows = pathTo(solver.compiled.shape, index).flatMap((place) => flowsOf(solver, place))
  if (Number.isNaN(upstream[index] + rate) || !flows.every(({ to }) => Number.isSafeInteger(to))) return []
  const edges = [...new Set(flows.flatMap(({ from, to }) => [from, to + 1]))].sort((a, b) => a - b)
  const runs = edges.slice(0, -1).flatMap((from, nth) => {
    const running = flows.filter((flow) => flow.from <= from && from <= flow.to)
    const amount = sum(running, (flow) => flow.amount)
    return running.length > 0 ? [{ amount, from, to: edges[nth + 1] - 1 }] : []
  })
  const yearsOf = ({ amount, from, to }: Flow) =>
    Array.from({ length: to - from + 1 }, (_, nth) => ({ amount, from: from + nth, to: from + nth }))
  const years = sum(runs, ({ from, to }) => to - from + 1)
  return (years > MOST_YEARS_LISTED ? runs : runs.flatMap(yearsOf)).map((row) => ({
    ...row,
    present: presentValue(row, rate),
  }))
}

interface Life {
  /** The alternative's place. */
  index: number
  /** Years from now to the last amount, over the paths that its value rests on. */
  shortest: number
  longest: number
  /** NaN for an alternative that is over in year 0. */
  annual: number
}

/** The branches that a node's value rests on, each with its weight. */
function followed(solver: Solver, index: number): [number, number][] {
  const { kind, shape, tree } = solver.compiled
  const children = childrenOf(shape, index)
  if (kind[index] === KIND.decision) return [[solver.choice[index], 1]]
  if (tree.rule !== 'expected') {
    return [[children.find((child) => solver.valueOf(child) === solver.onward[index]) ?? children[0], 1]]
  }
  const { probability } = solver.branches
  return children.filter((child) => probability[child] > 0).map((child) => [child, probability[child]])
}

function lifeOf(solver: Solver, index: number): Life & { factor: number } {
  let [shortest, longest, factor, lasting] = [Infinity, 0, 0, 0]
  const stack = [{ place: index, chance: 1, years: 0 }]
  for (let top = stack.pop(); top; top = stack.pop()) {
    const years = flowsOf(solver, top.place).reduce((last, { to }) => Math.max(last, to), top.years)
    if (solver.compiled.kind[top.place] === KIND.end) {
      shortest = Math.min(shortest, years)
      longest = Math.max(longest, years)
      factor += top.chance * annuity(solver.branches.discountRate, years)
      if (years > 0) lasting += top.chance
    } else {
      for (const [place, share] of followed(solver, top.place)) stack.push({ place, chance: top.chance * share, years })
    }
  }
  const annual = factor > 0 ? solver.valueOf(index) / factor : NaN
  // UnequalLives are compared over the paths that have one: walking away after a survey is not a shorter project.
  return { index, shortest, longest, factor: factor / lasting, annual }
}

/**
 * The root's alternatives with their equivalent annual values, if their lives differ; otherwise none.
 *
 * Annual value = NPV / E[annuity(rate, life)]. Paid each year for as long as the path taken lasts, it has the same
 * expected present value. It is also what renewing the alternative for ever earns a year: V = NPV + E[(1 + r)^−life] V.
 */
export function unequalLives(solver: Solver): Life[] {
  const { kind, shape } = solver.compiled
  if (kind[0] !== KIND.decision || !Number.isFinite(solver.onward[0] + solver.branches.discountRate)) return []
  const lives = childrenOf(shape, 0).map((index) => lifeOf(solver, index))
  const [first, ...others] = lives.filter(({ longest }) => longest > 0)
  const differs = ({ longest, factor }: typeof first) =>
    longest !== first.longest || Math.abs(factor - first.factor) > TOLERANCE * factor
  return others.some(differs) ? lives : []
}
