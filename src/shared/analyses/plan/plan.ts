import { nameInWords, message, type Message, type Name } from '../../message'
import type { Translate } from '../../locales/translator'
import { onceEach } from '../../once-each'
import { KIND } from '../../tree/compile'
import { pathTo } from '../../tree/expand'
import { branchName, quoted } from '../../tree/names'
import type { Shape, Solution } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import type { Project } from '../../project/document'

/** The places of the best alternatives, tied ones included, at each later decision that the best plan reaches. */
export type Plan = readonly number[]

/** A decision after the first node, with something to choose between. */
export const isLaterDecision = ({ node, childCount }: Shape, place: number) =>
  place > 0 && node[place].type === 'decision' && childCount[place] > 1

export const laterDecisionsOf = (shape: Shape): number[] =>
  [...shape.node.keys()].filter((place) => isLaterDecision(shape, place))

interface Knowledge {
  /** The branch that a state node is known to take. */
  certain?: (place: number) => number | undefined
  /** The only places that are looked at. */
  within?: ReadonlySet<number>
}

/** As of the solver's last run, which must have given a value. */
export function planOf({ compiled, pruned, branches }: Solver, { certain, within }: Knowledge = {}): Plan {
  const { shape, kind, tree } = compiled
  const plan: number[] = []
  const reached = [0]
  for (const place of reached) {
    const deciding = kind[place] === KIND.decision
    const known = certain?.(place)
    const first = known ?? shape.firstChild[place]
    const count = known ? 1 : shape.childCount[place]
    for (let child = first; child < first + count; child++) {
      if (deciding ? pruned[child] : !known && branches.probability[child] === 0 && tree.rule === 'expected') continue
      if (deciding && place > 0 && count > 1) plan.push(child)
      if (kind[child] !== KIND.end && (within?.has(child) ?? true)) reached.push(child)
    }
  }
  return plan
}

export const sameChoice = (a: readonly number[], b: readonly number[]) =>
  a === b || (a.length === b.length && a.every((place, nth) => place === b[nth]))

/** Reads plans run after run. One that has not changed is the same array, so that many take little room. */
export function planReader(solver: Solver): () => Plan {
  let last: Plan = []
  if (laterDecisionsOf(solver.compiled.shape).length === 0) return () => last
  return () => {
    const plan = planOf(solver)
    return sameChoice(plan, last) ? last : (last = plan)
  }
}

/** By the decision's place. */
export const choicesIn = ({ parent }: Shape, plan: Plan) => Map.groupBy(plan, (place) => parent[place])

/**
 * The later decisions at which two of the plans, both reaching it, have no best alternative in common. They come in
 * the order in which the plans show it.
 */
export function contested(shape: Shape, plans: Iterable<Plan>): number[] {
  const seen = new Map<number, number[][]>()
  const found = new Set<number>()
  const takenAlone = new Set<number>()
  for (const plan of new Set(plans)) {
    for (let from = 0, to = 1; from < plan.length; from = to++) {
      const decision = shape.parent[plan[from]]
      while (to < plan.length && shape.parent[plan[to]] === decision) to++
      // Most of a plan repeats those before it.
      if (to - from === 1 && takenAlone.has(plan[from])) continue
      if (to - from === 1) takenAlone.add(plan[from])
      const best = plan.slice(from, to)
      const others = seen.get(decision) ?? []
      if (found.has(decision) || others.some((other) => sameChoice(other, best))) continue
      if (others.some((other) => !other.some((place) => best.includes(place)))) found.add(decision)
      seen.set(decision, [...others, best])
    }
  }
  return [...found]
}

const decisionsByName = onceEach(({ node }: Shape) =>
  Map.groupBy(
    [...node.keys()].filter((place) => node[place].type === 'decision'),
    (place) => node[place].name.trim(),
  ),
)

const labelsIn = onceEach<Shape, Map<number, Message>>(() => new Map())

/** A decision by its name, and by as many of the last branches before it as tell it from its namesakes. */
export function decisionLabel(shape: Shape, decision: number): Message {
  const known = labelsIn(shape)
  if (!known.has(decision)) known.set(decision, shortestLabel(shape, decision))
  return known.get(decision)!
}

function shortestLabel(shape: Shape, decision: number): Message {
  const { node, branch, parent } = shape
  const name = node[decision].name.trim()
  let rivals = (decisionsByName(shape).get(name) ?? []).filter((place) => place !== decision)
  const steps: Message[] = []
  for (let at = decision; at > 0 && (rivals.length > 0 || (!name && at === decision)); at = parent[at]) {
    steps.push(quoted(branchName(shape, at)))
    rivals = rivals.flatMap((place) => (place > 0 && branch[place].branch === branch[at].branch ? parent[place] : []))
  }
  if (steps.length === 0) return name ? quoted(name) : message('plan.firstDecision')
  const path = steps.reduce((after, before) => message('plan.path', { before, after }))
  return message(name ? 'plan.decisionAfter' : 'plan.unnamedAfter', { name, path })
}

/** What a plan takes at a later decision, told without its tree. */
export interface LaterChoice {
  label: Message
  /** The branches from the root to the decision. */
  path: Name[]
  best: Name[]
}

const namesOf = (shape: Shape, places: readonly number[]) => places.map((place) => branchName(shape, place))

export function laterChoice(shape: Shape, best: readonly number[]): LaterChoice {
  const decision = shape.parent[best[0]]
  return {
    label: decisionLabel(shape, decision),
    path: namesOf(shape, pathTo(shape, decision)),
    best: namesOf(shape, best),
  }
}

/** What `plan` takes at those of `decisions` that it reaches. */
export function choicesAt(shape: Shape, plan: Plan, decisions: readonly number[]): number[][] {
  const choices = choicesIn(shape, plan)
  return decisions.map((decision) => choices.get(decision)).filter((best) => !!best)
}

/** What `plan` takes wherever it parts from `usual`. */
export const departures = (shape: Shape, usual: Plan, plan: Plan): number[][] =>
  choicesAt(shape, plan, contested(shape, [usual, plan]))

export const namesInWords = (names: readonly Name[], t: Translate) => names.map((name) => nameInWords(name, t))

export const laterJson = ({ path, best }: LaterChoice, t: Translate) => ({
  path: namesInWords(path, t),
  best: namesInWords(best, t),
})

export const choiceNamed = ({ best }: Pick<LaterChoice, 'best'>): Message =>
  best.length > 1 ? message('twoWay.tieOf', { choices: best.map(quoted) }) : quoted(best[0])

/** “Launch” at “Gate 2”. */
export const choiceAt = (later: LaterChoice): Message =>
  message('plan.choiceAt', { choice: choiceNamed(later), decision: later.label })

export const andThen = (first: Message, second?: Message): Message =>
  second ? message('decision.both', { first, second }) : first

/** Whether to say unasked how near the plan is to changing: it has later decisions, or a choice and stated ranges. */
export function isWorthWatching({ variables }: Project, solution: Solution): boolean {
  if (Number.isNaN(solution.onward[0]) || solution.payoff.every((amount) => amount === 0)) return false
  if (solution.node.some((_, place) => isLaterDecision(solution, place))) return true
  const hasRanges = [...variables.values()].some(({ low, high, distribution }) => (low + high + distribution).trim())
  return hasRanges && solution.node[0].type === 'decision' && solution.childCount[0] > 1
}
