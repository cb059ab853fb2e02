import { max, sum, tickStep } from 'd3-array'
import { ROUNDING_ERROR, TOLERANCE } from '../../../limits'
import type { Message, Name } from '../../../message'
import type { LinkedProject } from '../../../project/link'
import { randomSource } from '../../../random'
import { asPart, type Steps } from '../../../steps'
import type { Table } from '../../../table/model'
import { signOf } from '../../../tree/model'
import { mergedOutcomes, type Outcome } from '../../../tree/policy'
import { binned, rangeOf, statisticsOf, type Received } from '../../risk/profile'
import type { SimulationPlan } from '../../simulation/simulation'
import { variablesToDraw } from '../../simulation/subject'
import type { PortfolioMeasure, PortfolioResult } from '../result'
import { Crowd, MOST_FOLLOWED } from './crowd'
import { sharedEvents } from './events'
import { exactTotals } from './exact'
import { holdingsOf } from './holdings'
import { Inputs } from './inputs'
import { momentsOf, Paths, type Result } from './paths'
import { sampleTotals } from './sample'

const MOST_DRAWS = 20_000
const FEWEST_DRAWS = 2000
/** Between those, the draws are as many as visit this many nodes in all. */
const NODE_VISITS = 6_000_000
const MOST_BARS = 40
const OFF_CHART = 0.002
const MOST_NAMED = 5

type Figures = Received['figures']

/** What makes several projects move together. */
export interface Shared {
  kind: 'event' | 'input'
  /** Several for variables that are correlated. */
  names: Name[]
  /** The first few of `count`. */
  projects: Name[]
  count: number
  /** Of an event that the trees give different chances: how often they see it turn out differently. */
  discord: number
}

export interface TotalRisk extends Pick<PortfolioResult, 'style' | 'objective'> {
  areRows: boolean
  /** The portfolio's own total, which takes every input at its usual value. */
  usual: number
  figures: Figures
  /** Were nothing shared. Null where nothing is. */
  independent: Figures | null
  bars: Outcome[]
  /** 0 where each bar is one total. */
  binWidth: number
  /** `chance` is that of passing a cap, or of falling short of a floor. */
  limits: { measure: PortfolioMeasure & { limit: number }; figures: Figures; chance: number }[]
  anyLimit: number
  shared: Shared[]
  /** Events of one name that are not shared, since their states differ. */
  namesakes: Name[]
  /** Null where the figures are exact. `sampledRows` stood for the rest in how the inputs move them. */
  sampled: (SimulationPlan & { hasInputs: boolean; sampledRows: number }) | null
  warnings: Message[]
}

function receivedIn(results: readonly Result[], at: number, sign: number, mean?: number): Received {
  const size = max(results, ({ amounts }) => Math.abs(amounts[at])) ?? 0
  const profile = mergedOutcomes(results.map(({ p, amounts }) => ({ payoff: amounts[at], p, size })))
  return { profile, figures: statisticsOf(profile, sign, ROUNDING_ERROR * size, mean) }
}

function barsOf(profile: readonly Outcome[]): Pick<TotalRisk, 'bars' | 'binWidth'> {
  const [low, high] = rangeOf(profile, profile.length > MOST_BARS ? OFF_CHART : 0)
  const shown = profile.filter(({ payoff }) => payoff >= low && payoff <= high)
  const binWidth = shown.length > MOST_BARS ? tickStep(low, high, MOST_BARS) : 0
  return { binWidth, bars: binWidth ? binned(shown, binWidth) : shown }
}

/** The risk of a portfolio's choice. `result` has all of its prospects, and `table` the rows of a portfolio of rows. */
export function* totalRisk(
  project: LinkedProject,
  result: PortfolioResult,
  table?: Table,
  { seed = 1, draws: asked }: Partial<SimulationPlan> = {},
): Steps<TotalRisk> {
  const { style, objective, value: usual } = result
  const limited = result.measures.flatMap(({ limit, id, name, unit, objective: aim }) =>
    limit === null ? [] : { id, name, unit, objective: aim, limit },
  )
  const width = limited.length + 1
  const { holdings, rows } = holdingsOf(project, result, table)
  const ids = limited.map(({ id }) => id)
  function pathsOf(nth: number): Paths {
    const paths = new Paths(holdings[nth], ids)
    paths.read()
    return paths
  }

  // Most rows are left alone, for a sure result. Those only shift the totals.
  const inputs = new Inputs(variablesToDraw(project), rows)
  const sure = Array<number>(width).fill(0)
  const open: number[] = []
  for (const nth of holdings.keys()) {
    const paths = pathsOf(nth)
    const isMoved = inputs.add(paths, nth)
    if (isMoved || paths.ends.length > 1) open.push(nth)
    else paths.results[0].amounts.forEach((amount, at) => (sure[at] += amount))
    if (!rows || nth % 200 === 0) yield nth / holdings.length / 4
  }
  const isCrowded = rows !== undefined && open.length > MOST_FOLLOWED
  const projects = new Map(isCrowded ? [] : open.map((nth) => [nth, pathsOf(nth)]))
  const { events, namesakes } = sharedEvents(rows ? [] : [...projects.values()])
  const sharedInputs = inputs.settle(events.map(({ name }) => name))
  for (const { witnesses } of events) for (const each of witnesses) each.read()

  const random = randomSource(seed)
  const crowd = isCrowded ? new Crowd(inputs, random, width) : undefined
  if (crowd) {
    yield* asPart(crowd.gather(open, pathsOf, asked ?? MOST_DRAWS), 1, 4)
    for (const nth of crowd.large) projects.set(nth, pathsOf(nth))
  }
  const followed = [...projects.values()]
  const visits = sum([...followed, ...(crowd?.delegates.map(({ paths }) => paths) ?? [])], ({ holding, places }) =>
    inputs.isEmpty ? places.length : holding.solver.compiled.shape.size + (rows ? 30 : 10),
  )
  const draws = asked ?? Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, 1000 * Math.floor(NODE_VISITS / visits / 1000)))

  const isShared = events.length + sharedInputs.length > 0
  const exact = inputs.isEmpty && !crowd ? exactTotals(followed, events, width) : undefined
  const exactApart = exact && isShared ? exactTotals(followed, [], 1) : exact
  const sample = exactApart
    ? undefined
    : yield* asPart(sampleTotals({ projects, events, inputs, crowd, width }, draws, random), 1, 2)
  const { results, discord } = exact ?? sample!
  const shifted = (all: readonly Result[]) =>
    all.map(({ p, amounts }) => ({ p, amounts: amounts.map((amount, at) => amount + sure[at]) }))
  const totals = shifted(results)
  const means = sure.map((amount, at) => amount + (exact || !sample ? momentsOf(results, at).mean : sample.means[at]))

  const sign = signOf(result)
  const { profile, figures } = receivedIn(totals, 0, sign, means[0])
  const misses = limited.map((measure, nth) => {
    const slack = TOLERANCE * Math.max(Math.abs(measure.limit), Math.abs(sure[nth + 1]), 1e-3)
    return ({ amounts }: Result) => signOf(measure) * (measure.limit - amounts[nth + 1]) > slack
  })
  const chanceOf = (holds: (each: Result) => boolean) =>
    Math.min(
      1,
      sum(totals.filter(holds), ({ p }) => p),
    )
  const among = (names: Name[], count = names.length) => ({ projects: names.slice(0, MOST_NAMED), count })
  return {
    style,
    objective,
    areRows: result.portfolio.rows !== null,
    usual,
    figures,
    independent: isShared
      ? receivedIn(shifted(exactApart?.results ?? sample!.independent), 0, sign, means[0]).figures
      : null,
    ...barsOf(profile),
    limits: limited.map((measure, nth) => ({
      measure,
      figures: receivedIn(totals, nth + 1, signOf(measure), means[nth + 1]).figures,
      chance: chanceOf(misses[nth]),
    })),
    anyLimit: chanceOf((each) => misses.some((miss) => miss(each))),
    shared: [
      ...events.map(({ name, witnesses }, nth): Shared => {
        const names = witnesses.map(({ paths }) => paths.holding.name)
        return { kind: 'event', names: [name], ...among(names), discord: discord[nth] }
      }),
      ...sharedInputs.map(({ names, projects: users }): Shared => {
        const named = users.slice(0, MOST_NAMED).map((nth) => holdings[nth].name)
        return { kind: 'input', names, ...among(named, users.length), discord: 0 }
      }),
    ],
    namesakes,
    sampled: exact
      ? null
      : { draws: results.length, seed, hasInputs: !inputs.isEmpty, sampledRows: crowd?.delegates.length ?? 0 },
    warnings: sample?.warnings ?? [],
  }
}
