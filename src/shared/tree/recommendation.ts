import { formatAmount, formatHeadline } from '../format'
import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import { childrenOf } from './expand'
import { allOf, branchName, quoted, quotedBranch, stateIs } from './names'
import { bestAt } from './policy'
import { messagesOf, type Solution } from './solution'
import { isWaiting } from './supplied'

const MOST_TIES_NAMED = 4
const MOST_STEPS = 3
/** Over all the steps. Choices further off would bury today's, and are in the best policy. */
const MOST_STATES_NAMED = 4
const MOST_STATES_A_STEP = 2

/** What a tree's values are, which depends on its rule, its objective and its attitude to risk. */
export function measureOf({ tree, riskTolerance }: Solution) {
  const basis = riskTolerance === Infinity ? tree.rule : 'certain'
  return `${basis}${tree.objective === 'max' ? 'Value' : 'Cost'}` as const
}

const BARE_FIGURE = /^[-−+]?\d[\d,.]*\s?[%％]?$/

/** A choice names its decision where it is a bare figure, or where a diagram's decisions share it, as Yes and No. */
export function quotedChoice(solution: Solution, index: number): Message {
  const decision = solution.node[solution.parent[index]].name.trim()
  const name = solution.branch[index].branch.trim()
  const alike = solution.tree.diagram?.filter(
    ({ type, branches }) => type === 'decision' && branches.some((each) => each.name.trim() === name),
  )
  return decision && (BARE_FIGURE.test(name) || (alike && alike.length > 1))
    ? quoted(message('shapes.cell', { column: decision, row: branchName(solution, index) }))
    : quotedBranch(solution, index)
}

/** Whether two places hold the same decision, as far as names tell, with the same best choice. */
function isSameChoice(solution: Solution, one: number, other: number): boolean {
  const [first, second] = [one, other].map((index) => solution.branch[bestAt(solution, index)[0]].branch.trim())
  return first !== '' && first === second && solution.node[one].name.trim() === solution.node[other].name.trim()
}

/** The real choices that come next after `start`, and the one alternative, if any, that is chosen come what may. */
function nextDecisions(solution: Solution, start: number) {
  const { node, childCount, optimal } = solution
  const found: number[] = []
  const queue = [start]
  let mayEnd = false
  for (const index of queue) {
    mayEnd ||= childCount[index] === 0
    if (node[index].type === 'decision' && childCount[index] > 1) found.push(index)
    else for (const child of childrenOf(solution, index)) if (optimal[child]) queue.push(child)
  }
  const isSame = !mayEnd && found.length > 1 && found.every((index) => isSameChoice(solution, index, found[0]))
  return { found, anyway: isSame ? quotedChoice(solution, bestAt(solution, found[0])[0]) : undefined }
}

/** The likeliest of the choices that follow today's, each with the states that lead to it. */
function nextSteps(solution: Solution): Message[] {
  const { node, branch, parent, reach } = solution
  const best = bestAt(solution, 0)
  if (best.length > 1) return []
  const start = best.at(0) ?? 0
  const { found, anyway } = nextDecisions(solution, start)
  if (anyway) return start > 0 ? [message('tree.stepAnyway', { choice: anyway })] : []
  // States of one event that lead to the same choice share a step.
  const keyOf = (index: number) =>
    index !== start && node[parent[index]].type === 'chance'
      ? JSON.stringify([parent[index], node[index].name, branch[bestAt(solution, index)[0]].branch.trim() || index])
      : index
  const likeliest = found.toSorted((a, b) => reach[b] - reach[a]).slice(0, MOST_STATES_NAMED)
  const groups = [
    ...Map.groupBy(
      found.filter((index) => likeliest.includes(index)),
      keyOf,
    ).values(),
  ]
  let [named, told] = [0, 0]
  const steps = groups.slice(0, MOST_STEPS).flatMap(([index, ...alike]) => {
    const events: number[] = []
    for (let at = index; at !== start; at = parent[at]) if (node[parent[at]].type === 'chance') events.push(at)
    named += events.length
    if (named > MOST_STATES_NAMED || events.length > MOST_STATES_A_STEP) return []
    told += 1 + alike.length
    const choice = quotedChoice(solution, bestAt(solution, index)[0])
    const states = events.reverse().map((at) => stateIs(solution, at, at === index ? alike : []))
    return states.length > 0
      ? message('tree.stepIf', { choice, states: allOf(states) })
      : message('tree.stepNext', { choice })
  })
  return told > 0 && told < found.length ? [...steps, message('tree.moreSteps')] : steps
}

/** What stands in for the recommendation while there is none. */
function whyNone(solution: Solution): Message | undefined {
  if (Number.isNaN(solution.onward[0])) {
    const learning = solution.problems.find(({ cause }) => isWaiting(cause))
    return learning?.cause ?? message('tree.unsolved', { count: messagesOf(solution, 'error').length })
  }
  const isBlank =
    solution.measures.every(({ price }) => price === 0) &&
    !solution.tree.endPayoff &&
    solution.branch.every((record) => record.payoff === '' && record.cashflows.length === 0)
  return isBlank ? message('tree.blank') : undefined
}

/** The first of the problems that the headline only counts, if it does. */
export const firstObstacle = (solution: Solution): Message[] =>
  whyNone(solution)?.key === 'tree.unsolved' ? messagesOf(solution, 'error').slice(0, 1) : []

/** By how much the first choice beats the next best. */
export function leadOf(solution: Solution, language: Language): Message | undefined {
  const { tree, payoff, onward, pruned } = solution
  const losers = childrenOf(solution, 0).filter((child) => pruned[child])
  if (losers.length === 0 || whyNone(solution)) return undefined
  const gap = (child: number) => Math.abs(onward[0] - payoff[child] - onward[child])
  const runnerUp = losers.reduce((closest, child) => (gap(child) < gap(closest) ? child : closest))
  const rival = quotedChoice(solution, runnerUp)
  // A lead that rounds to nothing must not read as "0 ahead".
  if (formatAmount(gap(runnerUp), tree) === formatAmount(0, tree)) return message('tree.barelyAhead', { rival })
  const margin = formatHeadline(gap(runnerUp), tree, language)
  return message(tree.objective === 'max' ? 'tree.ahead' : 'tree.cheaper', { rival, margin })
}

/** What is listed under the recommendation where room is short: its lead, and the next steps of the plan. */
export function pointsOf(solution: Solution, language: Language): Message[] {
  if (whyNone(solution)) return []
  const lead = leadOf(solution, language)
  return [...(lead ? [lead] : []), ...nextSteps(solution)]
}

/** The answer in one short sentence: what to choose now, and what it is worth. */
export function recommendation(solution: Solution, language: Language): Message {
  const none = whyNone(solution)
  if (none) return none
  const worth = message(`tree.${measureOf(solution)}`, {
    value: formatHeadline(solution.onward[0], solution.tree, language),
  })
  const best = bestAt(solution, 0)
  if (best.length === 0) {
    const { found, anyway } = nextDecisions(solution, 0)
    if (anyway) return message('tree.chooseAnyway', { choice: anyway, worth })
    return message(found.length > 0 ? 'tree.waitAndSee' : 'tree.noChoice', { worth })
  }
  if (best.length > MOST_TIES_NAMED) return message('tree.manyTied', { number: best.length, worth })
  const choices = best.map((child) => quotedChoice(solution, child))
  if (best.length > 1) return message('tree.tied', { choices, worth })
  return message(solution.childCount[0] > 1 ? 'tree.choose' : 'tree.onlyChoice', { choice: choices[0], worth })
}
