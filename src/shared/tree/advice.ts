import { message } from '../message'
import { onceEach } from '../once-each'
import { Problems } from './problems'
import type { Problem, Solution } from './solution'

/** What is allowed, but is more often a slip. */
function adviceOn(solution: Solution): Problem[] {
  const { tree, branch, parent, size } = solution
  const problems = new Problems(tree, solution)
  const siblings = new Set<string>()
  let timed = false
  for (let index = 1; index < size; index++) {
    if (parent[index] !== parent[index - 1]) siblings.clear()
    const name = branch[index].branch.trim()
    if (name && siblings.has(name)) problems.warning('branch', index, message('guidance.sameName'))
    siblings.add(name)
    const { cashflows, delay } = branch[index]
    timed ||= cashflows.length > 0 || (delay !== '' && !/^\s*0?\s*$/.test(delay))
  }
  if (timed && !tree.discountRate.trim()) problems.warning('discountRate', 0, message('guidance.noRate'))
  return problems.list
}

/** The solver's problems and the advice, errors first. */
export const problemsOf = onceEach((solution: Solution): Problem[] => {
  const withSeverity = (wanted: Problem['severity']) => solution.problems.filter(({ severity }) => severity === wanted)
  return [...withSeverity('error'), ...withSeverity('warning'), ...adviceOn(solution)]
})
