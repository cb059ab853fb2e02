import { range, sort, sum, tickStep } from 'd3-array'
import { formatPercent } from '../../format'
import type { Language } from '../../locales/translator'
import { message, type Message } from '../../message'
import type { Steps } from '../../steps'
import type { Tree } from '../../tree/model'
import { branchName } from '../../tree/names'
import { firstAlternatives, type Solver } from '../../tree/solver'
import type { Input } from '../inputs'
import { runner } from '../runner'
import { valueRange } from '../value-range'
import { byInfluence, rankable } from '../sensitivity/influence'
import { childrenOf } from '../../tree/expand'
import {
  andThen,
  choiceAt,
  choiceNamed,
  choicesAt,
  choicesIn,
  contested,
  laterChoice,
  planReader,
  type LaterChoice,
  type Plan,
} from '../plan/plan'

/** Points along a side. Each is 1 more than a multiple of 8, so that a table can show 9 evenly spaced ones. */
const SIDES = [81, 41, 17]
const MOST_WORK = 2e7
/** Each later decision that is mapped can double the regions. */
const MOST_MAPPED = 3
const NO_FIRST_CHOICE = '-'
export const IMPOSSIBLE = -1

/** Where some alternatives are best, with what differs `later` from today's plan, or, in a tree with no first choice, where the value lies in a band. */
export type Region = { share: number } & (
  { best: (string | Message)[]; later: LaterChoice[] } | { from: number; to: number }
)

export interface TwoWayMap {
  x: Input
  y: Input
  xs: number[]
  ys: number[]
  /** Largest first. */
  regions: Region[]
  /** For each point, row by row from the lowest `y`: its region, or `IMPOSSIBLE`. */
  region: Int32Array
  value: Float64Array
  /** How far the value is from another region's. It falls to 0 at a border, which places borders between points. */
  lead: Float64Array
  /** The best alternatives as the tree stands. None where there is no first choice. */
  present: (string | Message)[]
  /** The change at a later decision that is nearest to today's values. */
  nearest?: LaterChoice
  /** How many later decisions change without dividing the regions. */
  unmapped: number
}

const sideOf = ({ low, high, whole }: Input, side: number) =>
  range(side)
    .map((step) => low + ((high - low) * step) / (side - 1))
    .map((value) => (whole ? Math.round(value) : value))

/** The two inputs that matter most, or none where fewer than two can vary. */
export function* defaultPair(solver: Solver, inputs: readonly Input[]): Steps<Input[]> {
  const ranged = inputs.filter(({ low, high }) => low < high)
  const [first, ...rest] = yield* byInfluence(solver, rankable(solver, ranged))
  if (rest.length === 0) return []
  // Two probabilities of one event leave much of the map impossible.
  const { parent } = solver.compiled.shape
  const eventOf = ({ kind, places, rows }: Input) => (kind === 'probability' ? (rows?.[0] ?? parent[places[0]]) : NaN)
  return [first, rest.find((other) => eventOf(other) !== eventOf(first)) ?? rest[0]]
}

/** A tie along a border is no region. Its points join a neighbour whose best alternatives are among the tied. */
function withoutThinTies(keys: readonly string[], side: number): string[] {
  const wide = new Set(
    keys.filter((key, at) => (at + 1) % side > 0 && [1, side, side + 1].every((step) => keys[at + step] === key)),
  )
  return keys.map((key, at) => {
    if (wide.has(key)) return key
    const tied = new Set(key.split(' '))
    const neighbours = [-1, 1, -side, side].map((step) => keys[at + step])
    return neighbours.find((other) => wide.has(other) && other.split(' ').every((place) => tied.has(place))) ?? key
  })
}

export function* twoWayMap(solver: Solver, x: Input, y: Input): Steps<TwoWayMap> {
  const { shape } = solver.compiled
  const side = SIDES.find((points) => points ** 2 * shape.size <= MOST_WORK) ?? Math.min(...SIDES)
  const [xs, ys] = [sideOf(x, side), sideOf(y, side)]
  const places = firstAlternatives(solver)
  const hasChoice = places.length > 1
  const bestNow = () => (hasChoice ? places.filter((place) => !solver.pruned[place]) : [])
  const run = runner(solver, [x, y])
  solver.run()
  const readPlan = planReader(solver)
  const usual = readPlan()
  const plans: Plan[] = []
  const present = bestNow().map((place) => branchName(shape, place))

  const value = new Float64Array(side * side)
  const lead = new Float64Array(side * side)
  let keys: string[] = []
  for (let at = 0; at < value.length; at++) {
    value[at] = run(xs[at % side], ys[Math.floor(at / side)])
    keys.push(Number.isFinite(value[at]) ? bestNow().join(' ') : '')
    const gap = (place: number) => (solver.pruned[place] ? Math.abs(value[at] - solver.valueOf(place)) : Infinity)
    lead[at] = places.reduce((least, place) => Math.min(least, gap(place)), Infinity)
    plans.push(Number.isFinite(value[at]) ? readPlan() : [])
    if (at % side === 0) yield at / value.length
  }

  const away = (at: number) =>
    Math.hypot((xs[at % side] - x.base) / (x.high - x.low), (ys[Math.floor(at / side)] - y.base) / (y.high - y.low))
  const outward = [usual, ...sort(plans.keys(), away).map((at) => plans[at])]
  const changing = contested(shape, outward)
  const mapped = changing.slice(0, MOST_MAPPED)
  // What a decision takes nearest to today's values goes without saying.
  const taken = new Map([...new Set(outward)].map((plan) => [plan, choicesAt(shape, plan, mapped)]))
  const ordinary = mapped.flatMap(
    (decision) => [...taken.values()].flat().find(([place]) => shape.parent[place] === decision) ?? [],
  )
  const laterIn = (plan: Plan) =>
    taken.get(plan)?.filter((best) => !best.some((place) => ordinary.includes(place))) ?? []
  const nearest = [...taken.keys()].flatMap(laterIn).at(0)
  for (let at = 0; mapped.length > 0 && at < value.length; at++) {
    if (!Number.isFinite(value[at])) continue
    keys[at] = [keys[at] || NO_FIRST_CHOICE, ...laterIn(plans[at]).flat()].join(' ')
    run(xs[at % side], ys[Math.floor(at / side)])
    for (const [best] of taken.get(plans[at]) ?? []) {
      for (const rival of childrenOf(shape, shape.parent[best]))
        if (rival !== best) lead[at] = Math.min(lead[at], Math.abs(solver.valueOf(best) - solver.valueOf(rival)))
    }
    if (at % side === 0) yield 1
  }
  const isByChoice = hasChoice || mapped.length > 0

  const valid = value.filter(Number.isFinite)
  const [low, high] = [Math.min(...valid), Math.max(...valid)]
  const band = high - low > 1e-9 * Math.abs(high) ? tickStep(low, high, 4) : 0
  if (isByChoice) {
    const thinned = withoutThinTies(keys, side)
    for (const [at, key] of thinned.entries()) if (key !== keys[at]) lead[at] = 0
    keys = thinned
  } else {
    keys = Array.from(value, (amount, at) => {
      if (!Number.isFinite(amount)) return ''
      const nth = band && Math.min(Math.floor(amount / band), Math.ceil(high / band) - 1)
      lead[at] = Math.min(amount - nth * band, (nth + 1) * band - amount)
      return String(nth)
    })
  }

  const groups = [...Map.groupBy(keys.filter(Boolean), (key) => key)].toSorted(([, a], [, b]) => b.length - a.length)
  const regions = groups.map(([key, { length }]): Region => {
    const share = length / valid.length
    if (isByChoice) {
      const chosen = key
        .split(' ')
        .filter((place) => place !== NO_FIRST_CHOICE)
        .map(Number)
      const choices = choicesIn(shape, chosen)
      const later = [...choices].flatMap(([decision, best]) => (decision > 0 ? laterChoice(shape, best) : []))
      return { share, best: (choices.get(0) ?? []).map((place) => branchName(shape, place)), later }
    }
    return band ? { share, from: Number(key) * band, to: (Number(key) + 1) * band } : { share, from: low, to: high }
  })
  const indexOf = new Map(groups.map(([key], index) => [key, index]))
  const region = Int32Array.from(keys, (key) => indexOf.get(key) ?? IMPOSSIBLE)
  return {
    x,
    y,
    xs,
    ys,
    regions,
    region,
    value,
    lead,
    present,
    nearest: nearest && laterChoice(shape, nearest),
    unmapped: changing.length - mapped.length,
  }
}

export const twoWayAnswer = (map: TwoWayMap, tree: Tree, language: Language): Message =>
  andThen(
    firstChoiceAnswer(map, tree, language),
    map.nearest && message('plan.onMap', { choice: choiceAt(map.nearest) }),
  )

function firstChoiceAnswer({ regions: parts, value, present }: TwoWayMap, tree: Tree, language: Language): Message {
  const regions = [...Map.groupBy(parts, (part) => ('best' in part ? JSON.stringify(part.best) : part)).values()]
    .map((alike) => ({ ...alike[0], share: sum(alike, ({ share }) => share) }))
    .sort((a, b) => b.share - a.share)
  if (regions.length === 0) return message('twoWay.allImpossible')
  const [first, second] = regions.flatMap((region) =>
    'best' in region && region.best.length > 0
      ? message('twoWay.regionShare', { choice: choiceNamed(region), share: formatPercent(region.share, 0) })
      : [],
  )
  if (!('best' in regions[0]) || !first)
    return message('twoWay.noChoice', { range: valueRange(value.filter(Number.isFinite), tree, language) })
  const now = choiceNamed({ best: present })
  if (regions.length === 1) return message('twoWay.one', { choice: choiceNamed(regions[0]) })
  return message(regions.length > 2 ? 'twoWay.many' : 'twoWay.two', { now, first, second })
}
