import { TOLERANCE } from '../../limits'
import { message, refuse, Refusal, type Message, type Name } from '../../message'
import type { Steps } from '../../steps'
import type { Measure } from '../../tree/model'
import { branchName } from '../../tree/names'
import { quotedChoice } from '../../tree/recommendation'
import { messagesOf, type Solution } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import { choiceNamed, laterChoice, type LaterChoice } from '../plan/plan'
import { alternativesAt, Pricing, searchFrontier, type Totals } from './frontier'

/** Of the later choices that tell a plan apart, this many are named. */
const MOST_NAMED = 3

export interface TradePlan extends Totals {
  /** Its first alternative, and any that tie with it. */
  best: Name[]
  /** `best`, as a sentence names it. Absent where the tree opens with a state node. */
  named?: Message
  /** The value given up for each unit gained over the plan before. */
  price: number | null
  /** The last plan before it with the same first alternative. */
  like?: number
  /** Where it departs from `like`; with none, its choices that later plans depart from. */
  later: LaterChoice[]
  unnamed: number
  /** The place of the first choice in which it departs from `like`. */
  departure?: number
}

export interface TradeOffs {
  measure: Measure
  plans: TradePlan[]
  /** The first alternatives that no plan of the frontier takes, at today's price. */
  others: (Totals & { name: Name; first: number })[]
  /** What the tree makes one unit of improvement worth. */
  price: number
  /** The plan that is best at that price, unless it is negative. */
  today?: number
}

/** Why a tree's value is not its payoff plus a price times the measure, which the frontier rests on. */
export function obstacleIn({ tree, node, riskTolerance }: Solution): Message | undefined {
  if (!node.some(({ type }) => type === 'chance')) return undefined
  if (tree.rule !== 'expected') return message(`frontier.${tree.rule}`)
  return riskTolerance === Infinity ? undefined : message('frontier.riskTolerance')
}

export const isUnknown = ({ own }: Solution['measures'][number]): boolean => own.some(Number.isNaN)

export function* tradeOffs(solver: Solver, measure: Measure): Steps<TradeOffs> {
  const solution = solver.solve()
  const obstacle = obstacleIn(solution)
  if (obstacle) throw new Refusal([obstacle])
  if (solution.measures.some((values) => values.measure.id === measure.id && isUnknown(values)))
    refuse('frontier.faulty', { name: measure.name, problems: messagesOf(solution, 'error').slice(0, 1) })

  const { shape } = solver.compiled
  const pricing = new Pricing(solver, measure)
  const found: (Omit<TradePlan, 'later' | 'unnamed'> & { choices: number[] })[] = []
  /** By first alternative. Only its latest plan is kept whole, so that many plans take little room. */
  const latest = new Map<number, { nth: number; choices: Set<number> }>()
  const contested = new Set<number>()
  const taken = new Set<number>()
  yield* searchFrontier(pricing, ({ value, measure: total, price, best, first, later }) => {
    const like = latest.get(first)
    const choices = like ? later.filter((place) => !like.choices.has(place)) : later
    if (like) for (const place of choices) contested.add(shape.parent[place])
    for (const place of best) taken.add(place)
    latest.set(first, { nth: found.length, choices: new Set(later) })
    const names = best.map((place) => branchName(shape, place))
    const named = best.length > 1 ? choiceNamed({ best: names }) : first ? quotedChoice(solution, first) : undefined
    found.push({ value, measure: total, price, best: names, named, like: like?.nth, choices })
  })

  const plans: TradePlan[] = []
  for (const { choices, ...plan } of found) {
    const telling = choices.filter((place) => contested.has(shape.parent[place]))
    const later = telling.slice(0, MOST_NAMED).map((place) => laterChoice(shape, [place]))
    const departure = plan.like === undefined ? undefined : choices[0]
    plans.push({ ...plan, later, unnamed: telling.length - later.length, departure })
    yield 1
  }

  const { price } = pricing
  return {
    measure,
    price,
    today: price < 0 ? undefined : found.findLastIndex((plan) => (plan.price ?? 0) <= price * (1 + TOLERANCE)),
    plans,
    others: alternativesAt(pricing, price)
      .filter(({ first }) => !taken.has(first))
      .map((other) => ({ ...other, name: branchName(shape, other.first) })),
  }
}
