import { formatNumber, type MoneyStyle } from '../format'
import { sizedAmount } from '../formula/amount'
import { message } from '../message'
import type { Variable } from './model'
import { Problems, type Subject } from './problems'
import type { Problem, Solution } from './solution'

export const UNIT_SIZES: Record<MoneyStyle['unit'], number> = {
  one: 1,
  thousand: 1e3,
  tenThousand: 1e4,
  million: 1e6,
  hundredMillion: 1e8,
}

/** A tree's unit is only a label, so 300万 in a tree of 万 is read as 3,000,000万. */
export function doubledUnits(solution: Solution, variables: Iterable<Variable>): Problem[] {
  const { tree, branch, size } = solution
  if (tree.unit === 'one') return []
  const problems = new Problems(tree, solution)
  const values = new Map([...variables].map(({ name, value }) => [name, value]))
  for (const record of branch) for (const { name } of record.variables) values.delete(name)

  function check(field: string, subject: Subject, index: number): void {
    // A variable that is the whole field is an amount of money. Inside a formula it may be a quantity.
    const text = values.get(field.replace(/^[\s=+-]+/, '').trimEnd()) ?? field
    const amount = sizedAmount(text)
    if (!amount) return
    const unit = message(`guidance.${tree.unit}`)
    problems.warning(subject, index, message('guidance.unitTwice', { text, unit, amount: formatNumber(amount) }))
  }

  check(tree.riskTolerance, 'riskTolerance', 0)
  for (let index = 1; index < size; index++) {
    check(branch[index].payoff, 'payoff', index)
    for (const { amount } of branch[index].cashflows) check(amount, 'cashflows', index)
  }
  return problems.list
}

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
    timed ||= branch[index].cashflows.length > 0 || !/^\s*0?\s*$/.test(branch[index].delay)
  }
  if (timed && !tree.discountRate.trim()) problems.warning('discountRate', 0, message('guidance.noRate'))
  return problems.list
}

const listed = new WeakMap<Solution, Problem[]>()

/** The solver's problems and the advice, errors first. */
export function problemsOf(solution: Solution): Problem[] {
  const known = listed.get(solution)
  if (known) return known
  const withSeverity = (wanted: Problem['severity']) => solution.problems.filter(({ severity }) => severity === wanted)
  const all = [...withSeverity('error'), ...withSeverity('warning'), ...adviceOn(solution)]
  listed.set(solution, all)
  return all
}
