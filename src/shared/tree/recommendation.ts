import { formatAmount, formatMoney } from '../format'
import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import { childrenOf } from './expand'
import { branchName, quoted, quotedBranch, stateIs } from './names'
import { bestAt } from './policy'
import { messagesOf, type Solution } from './solution'
import { isWaiting } from './supplied'

const MOST_TIES_NAMED = 4
const MOST_STATES_NAMED = 3

/** What a tree's values are, which depends on its rule, its objective and its attitude to risk. */
export function measureOf({ tree, riskTolerance }: Solution) {
  const basis = riskTolerance === Infinity ? tree.rule : 'certain'
  return `${basis}${tree.objective === 'max' ? 'Value' : 'Cost'}` as const
}

/** A diagram's decisions often have the same alternatives, such as Yes and No, so each choice names its decision. */
export function quotedChoice(solution: Solution, index: number): Message {
  const decision = solution.node[solution.parent[index]].name.trim()
  const name = solution.branch[index].branch.trim()
  const alike = solution.tree.diagram?.filter(
    ({ type, branches }) => type === 'decision' && branches.some((each) => each.name.trim() === name),
  )
  return decision && alike && alike.length > 1
    ? quoted(message('shapes.cell', { column: decision, row: branchName(solution, index) }))
    : quotedBranch(solution, index)
}

/** Whether two places hold the same decision, as far as names tell, with the same best choice. */
function isSameChoice(solution: Solution, one: number, other: number): boolean {
  const [first, second] = [one, other].map((index) => solution.branch[bestAt(solution, index)[0]].branch.trim())
  return first !== '' && first === second && solution.node[one].name.trim() === solution.node[other].name.trim()
}

/** The two likeliest of the real choices that come next after `start`, each with the states that lead to it. */
function laterDecisions(solution: Solution, start: number): Message | undefined {
  const { node, parent, childCount, optimal, reach } = solution
  const found: number[] = []
  const queue = [start]
  let mayEnd = false
  for (const index of queue) {
    mayEnd ||= childCount[index] === 0
    if (node[index].type === 'decision' && childCount[index] > 1) found.push(index)
    else for (const child of childrenOf(solution, index)) if (optimal[child]) queue.push(child)
  }
  if (!mayEnd && found.length > 1 && found.every((index) => isSameChoice(solution, index, found[0])))
    return message('tree.choiceAnyway', { choice: quotedChoice(solution, bestAt(solution, found[0])[0]) })
  const likeliest = found.toSorted((a, b) => reach[b] - reach[a]).slice(0, 2)
  const ways = likeliest.map((index) => {
    const states: Message[] = []
    for (let at = index; at !== start; at = parent[at]) {
      if (node[parent[at]].type === 'chance') states.unshift(stateIs(solution, at))
    }
    return { choice: quotedChoice(solution, bestAt(solution, index)[0]), states }
  })
  // Choices that far off would bury today's, and are in the best policy.
  const named = ways.map(({ states }) => states.length)
  const isFar = start > 0 ? Math.max(...named) > MOST_STATES_NAMED : named[0] + (named[1] ?? 0) > MOST_STATES_NAMED + 1
  if (isFar) return start > 0 ? undefined : message('tree.byPolicy')
  const steps = ways.map(({ choice, states }) =>
    states.length > 0 ? message('tree.choiceIf', { choice, states }) : message('tree.choiceNext', { choice }),
  )
  if (steps.length < 2) return steps.at(0)
  const later = message('tree.twoChoices', { first: steps[0], second: steps[1] })
  return found.length > 2 ? message('tree.andSoOn', { later }) : later
}

/** The answer in one sentence: what to choose, what to do later, what it is worth, and by how much it wins. */
export function recommendation(solution: Solution, language: Language): Message {
  const { tree, payoff, onward, pruned } = solution
  if (Number.isNaN(onward[0])) {
    const learning = solution.problems.find(({ cause }) => isWaiting(cause))
    if (learning?.cause) return learning.cause
    return message('tree.unsolved', { count: messagesOf(solution, 'error').length })
  }
  const isBlank =
    solution.measures.every(({ price }) => price === 0) &&
    !solution.tree.endPayoff &&
    solution.branch.every((record) => record.payoff === '' && record.cashflows.length === 0)
  if (isBlank) return message('tree.blank')
  const money = (amount: number) => formatMoney(amount, tree, language)
  const worth = message(`tree.${measureOf(solution)}`, { value: money(onward[0]) })
  const best = bestAt(solution, 0)

  if (best.length === 0) {
    const later = laterDecisions(solution, 0)
    return later ? message('tree.waitAndSee', { later, worth }) : message('tree.noChoice', { worth })
  }

  const gap = (child: number) => Math.abs(onward[0] - payoff[child] - onward[child])
  const losers = childrenOf(solution, 0).filter((child) => pruned[child])
  let result = worth
  if (losers.length > 0) {
    const runnerUp = losers.reduce((closest, child) => (gap(child) < gap(closest) ? child : closest))
    const rival = quotedChoice(solution, runnerUp)
    // A lead that rounds to nothing must not read as "0 ahead".
    result =
      formatAmount(gap(runnerUp), tree) === formatAmount(0, tree)
        ? message('tree.barelyAhead', { worth, rival })
        : message(tree.objective === 'max' ? 'tree.ahead' : 'tree.cheaper', {
            worth,
            rival,
            margin: money(gap(runnerUp)),
          })
  }

  if (best.length > MOST_TIES_NAMED) return message('tree.manyTied', { number: best.length, result })
  if (best.length > 1)
    return message('tree.tied', { choices: best.map((child) => quotedChoice(solution, child)), result })
  const choice = quotedChoice(solution, best[0])
  const later = laterDecisions(solution, best[0])
  const plan = later ? message('tree.choiceThen', { choice, later }) : choice
  return message(losers.length > 0 ? 'tree.choose' : 'tree.onlyChoice', { plan, result })
}
