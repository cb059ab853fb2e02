import { ROUNDING_ERROR } from '../limits'
import { childrenOf, pathTo } from './expand'
import type { Solution } from './solution'

/** The best alternatives of a decision, in order. None at any other node, or where a problem hides them. */
export function bestAt(solution: Solution, index: number): number[] {
  if (solution.node[index].type !== 'decision' || Number.isNaN(solution.onward[index])) return []
  return childrenOf(solution, index).filter((child) => !solution.pruned[child])
}

/** A decision that the best policy can reach. All three are places; `path` leads from the root to `index`. */
export interface PolicyStep {
  index: number
  path: number[]
  choose: number[]
}

/** Root first, depth first. */
export function policyOf(solution: Solution): PolicyStep[] {
  const { firstChild, childCount, optimal } = solution
  const steps: PolicyStep[] = []
  const stack = [0]
  for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
    const choose = bestAt(solution, index)
    if (choose.length > 0) steps.push({ index, path: pathTo(solution, index), choose })
    for (let child = firstChild[index] + childCount[index] - 1; child >= firstChild[index]; child--) {
      if (optimal[child]) stack.push(child)
    }
  }
  return steps
}

export interface Outcome {
  payoff: number
  p: number
}

/**
 * The chance of each path total from `start` on, under the one plan that `choice` gives. Lowest
 * first, with equal totals merged. Empty where a problem hides any of it.
 */
export function riskProfileOf(solution: Solution, start = 0): Outcome[] {
  const { node, probability, payoff, upstream, onward } = solution
  if (Number.isNaN(upstream[start] + onward[start])) return []
  const ends: (Outcome & { size: number })[] = []
  const stack = [{ index: start, p: 1, size: Math.abs(upstream[start]) }]
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { index, p, size } = top
    if (Number.isNaN(p)) return []
    if (node[index].type === 'end') ends.push({ payoff: upstream[index] + onward[index], p, size })
    const next = node[index].type === 'decision' ? [solution.choice[index]] : childrenOf(solution, index)
    for (const child of next) {
      if (probability[child] === 0) continue
      stack.push({ index: child, p: p * probability[child], size: size + Math.abs(payoff[child]) })
    }
  }
  return mergedOutcomes(ends)
}

/** Lowest first. Totals are equal if they differ only by the rounding of amounts of their `size`. */
export function mergedOutcomes(ends: (Outcome & { size: number })[]): Outcome[] {
  const merged: typeof ends = []
  for (const end of ends.sort((a, b) => a.payoff - b.payoff)) {
    const last = merged.at(-1)
    if (last && end.payoff - last.payoff <= ROUNDING_ERROR * Math.max(end.size, last.size)) last.p += end.p
    else merged.push(end)
  }
  return merged.map((end) => ({ payoff: end.payoff, p: end.p }))
}
