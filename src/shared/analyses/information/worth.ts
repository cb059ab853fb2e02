import type { Id } from '../../id'
import { message, type Message, type Name } from '../../message'
import { signOf } from '../../tree/model'
import { branchName } from '../../tree/names'
import type { Solution } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import type { LaterChoice } from '../plan/plan'
import { certainGain, LEAST_GAIN } from './gain'

export interface KnownState {
  name: Name
  p: number
  /** The tree's value for someone who knows that this state will come. */
  value: number
  /** The best alternatives at each decision in turn, as far as the first outcome that is still uncertain. */
  choices: Name[][]
  /** What it takes at the later decisions that knowing the event can change. */
  later: LaterChoice[]
  /** How many more of those there are. */
  more: number
}

interface Valued {
  evpi: number
  valueWith: number
  states: KnownState[]
  /** An independence that the tree suggests but does not show. */
  assumption?: Message
}

export type Worth = Valued | { evpi: null; reason: Message }

export type EventInformation = Worth & {
  name: Name
  /** Tells it from another event of the same name. */
  label: Name
  /** Its first state node. */
  node: Id
}

export function choicesOf(
  { compiled: { shape }, pruned, branches }: Solver,
  certain: (place: number) => number | undefined,
): Name[][] {
  const choices: Name[][] = []
  for (let place = 0; ;) {
    const known = certain(place)
    const open = known ? [known] : []
    const first = shape.firstChild[place]
    for (let child = first; !known && child < first + shape.childCount[place]; child++) {
      if (!pruned[child] && branches.probability[child] > 0) open.push(child)
    }
    const deciding = shape.node[place].type === 'decision'
    if (deciding) choices.push(open.map((child) => branchName(shape, child)))
    if (open.length === 0 || (!deciding && open.length > 1)) return choices
    place = open[0]
  }
}

/** What knowing is worth, from the tree's value under each state. */
export function valued(
  { tree, onward: [value], riskTolerance }: Solution,
  states: KnownState[],
  assumption?: Message,
): Worth {
  const sign = signOf(tree)
  const gains = states.map((state) => ({ p: state.p, gain: sign * (state.value - value) }))
  const gain = states.length > 0 ? certainGain(gains, riskTolerance) : 0
  if (!Number.isFinite(gain)) return { evpi: null, reason: message('formula.tooLarge') }
  const evpi = gain > LEAST_GAIN * states.reduce((sum, state) => sum + state.p * Math.abs(state.value), 0) ? gain : 0
  return { evpi, valueWith: value + sign * evpi, states, assumption }
}
