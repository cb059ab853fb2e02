import { normalise } from '../formula/tokens'
import { pathTo } from './expand'
import { FormulaScope } from './formula-scope'
import { moneyAt } from './measures'
import type { Nodes, TreeNode, Variable } from './model'
import type { Solution } from './solution'

/** The variables that a node sets: those that any of its branches gives a value, or leaves blank. */
export function namesSetBy(nodes: Nodes, { children }: Pick<TreeNode, 'children'>): string[] {
  const names = new Set<string>()
  for (const id of children) for (const { name } of nodes.get(id)?.sets ?? []) names.add(normalise(name))
  return [...names]
}

/** The values that the branches on the way to an end have set, and the parts that its total is the sum of. */
export function workingAtEnd(solution: Solution, index: number, variables: Iterable<Variable>, nodes: Nodes) {
  const { branch, tree } = solution
  const path = pathTo(solution, index)
  const scope = new FormulaScope(
    variables,
    nodes,
    [0, ...path].map((place) => branch[place]),
  )
  const lastSet = new Map(
    path.flatMap((place) => branch[place].sets.map(({ name, value }) => [normalise(name), { place, text: value }])),
  )
  return {
    /** Each with the place of the last branch that set it. */
    values: [...lastSet].map(([name, set]) => ({ name, ...set, value: scope.evaluate(name) })),
    /** The present value of each branch that has amounts of its own. */
    parts: path
      .filter((place) => branch[place].payoff.trim() || branch[place].cashflows.length > 0)
      .map((place) => ({ place, amount: moneyAt(solution, place).branch }))
      .filter(({ amount }) => amount !== 0),
    /** The tree's payoff formula as it comes out here, and its present value. */
    formula: tree.endPayoff.trim()
      ? { text: tree.endPayoff, value: scope.evaluateMoney(tree.endPayoff, tree), amount: moneyAt(solution, index).end }
      : undefined,
    /** Each priced measure's total on the way, and what that adds. */
    priced: solution.measures
      .filter(({ price, upstream }) => price !== 0 && upstream[index] !== 0)
      .map(({ measure, price, upstream }) => ({
        measure,
        price,
        total: upstream[index],
        amount: price * upstream[index],
      })),
    total: solution.upstream[index] + solution.onward[index],
  }
}
