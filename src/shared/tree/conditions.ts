import { message, type Message } from '../message'
import type { Amounts } from './model'
import { describeBranch } from './names'
import type { Place, Solution } from './solution'

export interface Condition {
  title: Message
  /** Undefined where the condition is met. */
  lack?: { message: Message; place: Place }
}

/** The five conditions for deciding with a tree, in the order that they are taught. */
export function conditionsOf(solution: Solution): Condition[] {
  const { tree, size, node, branch, parent, childCount, probability, upstream } = solution
  const forks = new Set<string>()
  const paid = new Uint8Array(size)
  const isPriced = (amounts: Amounts) =>
    amounts.some(({ measure }) => tree.prices.some((each) => each.measure === measure))
  paid[0] = tree.endPayoff.trim() || isPriced(tree.endMeasures) ? 1 : 0
  const unpaid: number[] = []
  const unknown: number[] = []
  let hasStates = false
  for (let index = 0; index < size; index++) {
    if (childCount[index] > 1) forks.add(node[index].type)
    if (index === 0) continue
    const { payoff, cashflows, measures } = branch[index]
    paid[index] = paid[parent[index]] || payoff.trim() || cashflows.length > 0 || isPriced(measures) ? 1 : 0
    if (childCount[index] === 0 && (!paid[index] || Number.isNaN(upstream[index] + solution.endPayoff[index])))
      unpaid.push(index)
    hasStates ||= node[parent[index]].type === 'chance'
    if (Number.isNaN(probability[index])) unknown.push(index)
  }

  const unless = (met: boolean, key: 'lackAlternatives' | 'lackStates' | 'lackYet') =>
    met ? undefined : { message: message(`guidance.${key}`), place: { node: tree.root } }
  const among = (places: number[], key: 'lackPayoffs' | 'lackProbabilities', field: 'payoff' | 'p') =>
    places.length === 0
      ? undefined
      : {
          message: message(`guidance.${key}`, { count: places.length, branch: describeBranch(solution, places[0]) }),
          place: { node: branch[places[0]].id, field },
        }
  return [
    { title: message(tree.objective === 'max' ? 'guidance.hasMax' : 'guidance.hasMin') },
    { title: message('guidance.hasAlternatives'), lack: unless(forks.has('decision'), 'lackAlternatives') },
    { title: message('guidance.hasStates'), lack: unless(forks.has('chance'), 'lackStates') },
    {
      title: message('guidance.hasPayoffs'),
      lack: among(unpaid, 'lackPayoffs', 'payoff') ?? unless(size > 1, 'lackYet'),
    },
    {
      title: message('guidance.hasProbabilities'),
      lack: among(unknown, 'lackProbabilities', 'p') ?? unless(hasStates, 'lackYet'),
    },
  ]
}
