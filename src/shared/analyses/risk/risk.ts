import { extent, tickStep } from 'd3-array'
import { message, Refusal, refuse, type Name } from '../../message'
import type { Steps } from '../../steps'
import { childrenOf } from '../../tree/expand'
import { signOf, type Tree } from '../../tree/model'
import { branchName } from '../../tree/names'
import { riskProfileOf, type Outcome } from '../../tree/policy'
import type { Solution } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import { averagedSolver } from '../simulation/averaged'
import type { Doubt, Simulation } from '../simulation/simulation'
import { sweepTolerance, type ToleranceSweep } from './attitude'
import { binned, curveOf, dominanceOf, rangeOf, roundingOf, statisticsOf, type Received } from './profile'

const MOST_LISTED = 50
const MOST_DRAWN = 6
const MOST_BARS = 40
/** The chance at either end of a drawn profile that the charts leave out, lest it squeeze all the rest. */
const OFF_CHART = 0.002

export interface AlternativeRisk extends ReturnType<typeof statisticsOf> {
  name: Name
  isBest: boolean
  /** Under the tree's rule: with a risk tolerance, the certainty equivalent. */
  value: number
  /** How much worse than its mean the value is. */
  premium: number
}

export interface Risk {
  tree: Tree
  /** Infinity for none. */
  tolerance: number
  /** Without a first decision, the one entry of `listed` is the whole tree. */
  hasChoice: boolean
  count: number
  /** Best first. */
  listed: AlternativeRisk[]
  /** The first few of `listed`. */
  drawn: { name: Name; isCertain: boolean; bars: Outcome[]; curve: Outcome[] }[]
  /** The totals that the charts cover. */
  extent: [number, number]
  /** Where inputs were drawn. `order` has each of `listed` by its number among the alternatives. */
  sampled?: { doubt: Doubt; order: number[]; usual: { name: Name; value: number; isBest: boolean } }
  /** The tree has uncertain inputs, but decides by a rule under which they cannot be drawn. */
  leavesOutInputs?: boolean
  /** 0 where each bar is one outcome. */
  binWidth: number
  /** Among those drawn, the strongest case against each. */
  dominance: { winner: Name; loser: Name; order: 'first' | 'second' }[]
  /** Only under the expected-value rule, and where totals differ. */
  attitude?: {
    spread: number
    planChanges: ToleranceSweep['planChanges']
    points: ToleranceSweep['points']
    ranges: { from: number; best: Name[] }[]
  }
}

/** From the lowest to the highest total on any path. */
function spreadOf({ upstream, childCount }: Solution): number {
  const [lowest = 0, highest = 0] = extent(upstream.filter((_, index) => childCount[index] === 0))
  return highest - lowest
}

/** Of an alternative, or of the whole tree. */
interface Standing {
  place: number
  value: number
  isBest: boolean
  received(): Received
}

function exactStandings(solution: Solution, places: number[]): Standing[] {
  const { tree, payoff, onward, pruned } = solution
  return places.map((place) => ({
    place,
    value: payoff[place] + onward[place],
    isBest: !pruned[place],
    received() {
      const profile = riskProfileOf(solution, place)
      if (profile.length === 0) refuse('risk.needsProbabilities')
      return { profile, figures: statisticsOf(profile, signOf(tree), roundingOf(payoff)) }
    },
  }))
}

const drawnStandings = ({ alternatives, best, received }: Simulation, places: number[], rounding: number): Standing[] =>
  alternatives.map(({ mean }, nth) => ({
    place: places[nth],
    value: mean,
    isBest: Math.abs(mean - alternatives[best].mean) <= rounding || nth === best,
    received: () => received[nth],
  }))

/** With a simulation of the tree, all of it is over the draws and the state nodes together. */
export function* analyseRisk(solver: Solver, simulation?: Simulation): Steps<Risk> {
  const solution = solver.solve()
  const { tree, payoff, onward, pruned, problems } = solution
  if (Number.isNaN(onward[0] + solution.riskTolerance)) throw new Refusal(problems.map((each) => each.message))
  const sign = signOf(tree)
  const rounding = roundingOf(payoff)
  const hasChoice = solution.node[0].type === 'decision'
  const nameOf = (place: number) => (hasChoice ? branchName(solution, place) : message('risk.wholeTree'))
  const inOrder = hasChoice ? childrenOf(solution, 0) : [0]
  const standings = (
    simulation ? drawnStandings(simulation, inOrder, rounding) : exactStandings(solution, inOrder)
  ).sort((a, b) => Number(b.isBest) - Number(a.isBest) || (a.isBest ? 0 : sign * (b.value - a.value)))
  const places = standings.map(({ place }) => place)

  const listed: AlternativeRisk[] = []
  const profiles: Outcome[][] = []
  for (const standing of standings.slice(0, MOST_LISTED)) {
    const { place, value, isBest } = standing
    const { profile, figures } = standing.received()
    const premium = profile.length > 1 ? Math.max(0, sign * (figures.mean - value)) : 0
    listed.push({ ...figures, name: nameOf(place), isBest, value, premium })
    if (profiles.length < MOST_DRAWN) profiles.push(profile)
    yield 0
  }

  const dominance: Risk['dominance'] = []
  for (const [nth, profile] of profiles.entries()) {
    const orders = profiles.map((rival) =>
      rival === profile ? undefined : dominanceOf(rival, profile, sign, rounding),
    )
    const order = orders.includes('first') ? 'first' : 'second'
    const winner = orders.indexOf(order)
    if (winner >= 0) dominance.push({ winner: listed[winner].name, loser: listed[nth].name, order })
    yield 0
  }

  const isCrowded = profiles.some(({ length }) => length > MOST_BARS)
  const extremes = profiles.flatMap((profile) => rangeOf(profile, simulation && isCrowded ? OFF_CHART : 0))
  const [low, high] = [Math.min(...extremes), Math.max(...extremes)]
  const isShown = ({ payoff: total }: Outcome) => total >= low && total <= high
  const binWidth = isCrowded && high > low ? tickStep(low, high, MOST_BARS) : 0
  const drawn = profiles.map((profile, nth) => ({
    name: listed[nth].name,
    isCertain: profile.length === 1,
    bars: binWidth ? binned(profile.filter(isShown), binWidth) : profile.filter(isShown),
    curve: curveOf(profile),
  }))

  const risk: Risk = {
    tree,
    tolerance: solution.riskTolerance,
    hasChoice,
    count: places.length,
    listed,
    drawn,
    extent: [low, high],
    binWidth,
    dominance,
  }
  if (simulation) {
    const isClose = (place: number) => simulation.close.includes(inOrder.indexOf(place))
    const { received: _received, ends: _ends, ...doubt } = simulation
    const usual = pruned[places[0]] ? solver.choice[0] : places[0]
    risk.sampled = {
      doubt,
      order: places.slice(0, MOST_LISTED).map((place) => inOrder.indexOf(place)),
      usual: {
        name: nameOf(usual),
        value: onward[0],
        isBest: isClose(usual) || standings.some(({ place, isBest }) => isBest && place === usual),
      },
    }
  }
  const spread = Math.max(spreadOf(solution), high - low)
  if (tree.rule !== 'expected' || spread <= rounding) return risk
  const swept = simulation ? averagedSolver(solver.compiled, simulation.ends) : solver
  const { points, ranges, planChanges } = yield* sweepTolerance(swept, places, places.slice(0, MOST_DRAWN), spread)
  const named = ranges.map(({ from, best }) => ({ from, best: best.slice(0, MOST_DRAWN).map(nameOf) }))
  return { ...risk, attitude: { spread, points, ranges: named, planChanges } }
}
