import { formatAmount, formatNumber } from '../format'
import { childrenOf, pathTo } from './expand'
import type { Solution } from './solution'

const MOST_TERMS = 12

/** The terms of a sum or list, with the middle of a very long one left out. */
function written(places: number[], term: (place: number, nth: number) => string): string[] {
  if (places.length <= MOST_TERMS) return places.map(term)
  return [...places.slice(0, MOST_TERMS - 2).map(term), '…', term(places[places.length - 1], places.length - 1)]
}

const bracketed = (text: string): string => (text.startsWith('−') ? `(${text})` : text)

/**
 * The sum behind a place's value, as a textbook prints it: 0.7 × 700 + 0.3 × (−500) = 340. With `onward`, payoffs
 * upstream of the place are left out. Null where the value is unknown or there is nothing to work out.
 */
export function workingOf(solution: Solution, index: number, onward: boolean): string | null {
  const { tree, payoff, probability, riskTolerance } = solution
  const base = onward ? 0 : solution.upstream[index]
  const value = base + solution.onward[index]
  if (Number.isNaN(value)) return null
  const amount = (of: number) => formatAmount(of, tree)
  const equation = (left: string) => `${left} = ${amount(value)}`

  const { type } = solution.node[index]
  if (type === 'end') {
    const paying = onward ? [] : pathTo(solution, index).filter((place) => payoff[place] !== 0)
    if (paying.length < 2) return null
    const terms = written(paying, (place, nth) => (nth ? bracketed(amount(payoff[place])) : amount(payoff[place])))
    return equation(terms.join(' + '))
  }

  const children = childrenOf(solution, index)
  const valueOf = (child: number) => base + payoff[child] + solution.onward[child]
  const gains = tree.objective === 'max'
  if (type === 'decision' || tree.rule !== 'expected') {
    const takesBest = type === 'decision' || tree.rule === 'optimistic'
    const terms = written(children, (child) => amount(valueOf(child)))
    return equation(`${takesBest === gains ? 'max' : 'min'}(${terms.join(', ')})`)
  }

  const weighted = (outcome: (child: number) => string) =>
    written(children, (child) => `${formatNumber(probability[child])} × ${outcome(child)}`).join(' + ')
  if (riskTolerance === Infinity) return equation(weighted((child) => bracketed(amount(valueOf(child)))))
  const sign = gains ? -1 : 1
  const utilities = weighted((child) => `exp(${amount(sign * valueOf(child))} / ${amount(riskTolerance)})`)
  return equation(`${amount(sign * riskTolerance)} × ln(${utilities})`)
}
