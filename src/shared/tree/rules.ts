import { formatMoney } from '../format'
import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import { allOf, quotedBranch, stateIs } from './names'
import { bestAt, policyOf } from './policy'
import { measureOf } from './recommendation'
import type { Solution } from './solution'

const MOST_NAMED = 6

/** The names of some branches, in quotes. A long list ends with a count of the rest. */
export function quotedNames(solution: Solution, places: number[]): Message[] {
  const named = places.length > MOST_NAMED ? places.slice(0, MOST_NAMED - 1) : places
  const names = named.map((place) => quotedBranch(solution, place))
  return named === places ? names : [...names, message('guidance.others', { number: places.length - named.length })]
}

/** Such as "an expected value of 340". With `onward`, payoffs upstream of the place are left out. */
export function worthAt(solution: Solution, index: number, language: Language, onward = false): Message {
  const value = solution.onward[index] + (onward ? 0 : solution.upstream[index])
  return message(`tree.${measureOf(solution)}`, { value: formatMoney(value, solution.tree, language) })
}

const SHORTEST_RUN = 3

/** A run of events with the same state, such as three trials passed, is said once. */
function merged(conditions: readonly Message[]): Message[] {
  const stateOf = ({ key, params }: Message) => key === 'tree.eventIs' && JSON.stringify(params?.state)
  const runs: Message[][] = []
  for (const condition of conditions) {
    const last = runs.at(-1)
    if (last && stateOf(condition) && stateOf(condition) === stateOf(last[0])) last.push(condition)
    else runs.push([condition])
  }
  return runs.flatMap((run) => {
    const events = run.flatMap(({ params }) => (typeof params?.event === 'string' ? params.event : []))
    return run.length < SHORTEST_RUN ? run : message('tree.eventsAre', { ...run[0].params, events })
  })
}

/**
 * The best policy as if-then sentences: one for each decision that it can reach, root first, up to `limit` of the
 * `total`. An earlier choice is among the conditions only where it was a tie. Empty while the tree is unsolved.
 */
export function rulesOf(solution: Solution, language: Language, limit = Infinity) {
  const { node, parent } = solution
  const steps = Number.isNaN(solution.onward[0]) ? [] : policyOf(solution)

  function conditionAt(place: number): Message[] {
    if (node[parent[place]].type !== 'decision') return [stateIs(solution, place)]
    const isTie = bestAt(solution, parent[place]).length > 1
    return isTie ? [message('guidance.chose', { state: quotedBranch(solution, place) })] : []
  }

  const rules = steps.slice(0, limit).map(({ index, path, choose }) => {
    const conditions = merged(path.flatMap(conditionAt))
    const choices = quotedNames(solution, choose)
    const action = message(choose.length > 1 ? 'guidance.chooseAny' : 'guidance.choose', { choices })
    const opening = conditions.length > 0 ? 'ruleIf' : index === 0 ? 'ruleFirst' : 'ruleNext'
    const worth = worthAt(solution, index, language)
    return { index, sentence: message(`guidance.${opening}`, { conditions: allOf(conditions), action, worth }) }
  })
  return { rules, total: steps.length }
}
