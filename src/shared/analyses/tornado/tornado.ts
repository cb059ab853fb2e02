import { TOLERANCE } from '../../limits'
import { asPart, type Steps } from '../../steps'
import type { Solver } from '../../tree/solver'
import type { Subject } from '../definition'
import type { Input } from '../inputs'
import { runner } from '../runner'
import { effectsOfEnds } from '../sensitivity/influence'
import { flipsFrom, probeOf, SCAN_STEPS, type Flip, type Point } from '../sensitivity/sweep'
import { todayOf, withInputs, type Today } from '../sensitivity/today'
import { scanPlan } from '../plan/changes'

/** The most visits to a node that each of the two passes may cost, so that a huge tree still gets an answer. */
const WORK = 3e7
const FEWEST_SCANNED = 8

type Reading = Pick<Point, 'at' | 'value'>

export interface Bar {
  /** With the range that was asked for. */
  input: Input
  /** The ends of the part of that range where the tree is valid. */
  low: Reading
  high: Reading
  /** The extremes, which may lie between the ends. */
  least: Reading
  most: Reading
  /** The tree is invalid somewhere between `low` and `high`. */
  gaps: boolean
  /** Anywhere in the plan, nearest first. */
  flips: (Flip & { value: number })[]
  /** Later decisions that change too, further out. */
  unlocated: number
}

export interface Tornado extends Today {
  /** Widest first. */
  bars: Bar[]
  /** Inputs that the size of the tree left no time to scan. */
  skipped: number
}

export const swingOf = ({ least, most }: Bar): number => most.value - least.value

export const withFirstFlips = (bar: Bar): Bar => ({ ...bar, flips: bar.flips.filter(({ later }) => !later) })

/** Bars start from today's value, so a range has to reach it. */
const reachingBase = (input: Input): Input => ({
  ...input,
  low: Math.min(input.low, input.base),
  high: Math.max(input.high, input.base),
})

function* barOf(solver: Solver, input: Input, work: number): Steps<Bar> {
  const run = runner(solver, [input])
  const probe = probeOf(solver, run)
  const { points, stretches, planChanges, unlocated } = yield* scanPlan(solver, run, input, { base: input.base, work })
  const valid = stretches.filter((stretch) => stretch.valid)
  const [from, to] = [valid[0]?.from ?? input.base, valid.at(-1)?.to ?? input.base]
  /** The solver lets a probability pass 1 by a hair, which is no end to report. */
  function endAt(at: number, asked: number): Point {
    const rounded = probe(at === asked ? at : Number(at.toFixed(8)))
    return Number.isNaN(rounded.value) ? probe(at) : rounded
  }
  const [low, high] = [endAt(from, input.low), endAt(to, input.high)]
  const flips = flipsFrom(input.base, stretches, planChanges).map((flip) => ({ ...flip, value: probe(flip.at).value }))
  const readings: Reading[] = [low, high, probe(input.base), ...flips, ...points]
  // Where a plateau holds the extreme, the end of the range stands for it.
  const extreme = (sign: number) =>
    readings.reduce((found, next) =>
      sign * (next.value - found.value) > TOLERANCE * Math.abs(found.value) ? next : found,
    )
  const gaps = stretches.some((stretch) => !stretch.valid && stretch.from > from && stretch.to < to)
  return { input, low, high, least: extreme(-1), most: extreme(1), gaps, flips, unlocated }
}

/** Puts first the inputs whose ends alone show another choice, then those that move the value most. */
function* mostTelling(solver: Solver, inputs: Input[]): Steps<Input[]> {
  const rated = yield* asPart(effectsOfEnds(solver, inputs), 0, Infinity)
  return rated.sort((a, b) => Number(b.flips) - Number(a.flips) || b.swing - a.swing).map(({ input }) => input)
}

/** Moves each input over its range with the others held still. */
export function* tornado(solver: Solver, all: readonly Input[]): Steps<Tornado> {
  const today = todayOf(solver)
  const inputs = all
    .filter(({ derived }) => !derived)
    .map(reachingBase)
    .filter(({ low, high }) => low < high)
  const runs = WORK / solver.compiled.shape.size
  const affordable = Math.max(FEWEST_SCANNED, Math.floor(runs / SCAN_STEPS))
  const scanned =
    inputs.length <= affordable
      ? inputs
      : (yield* mostTelling(solver, inputs.slice(0, Math.max(SCAN_STEPS / 10, runs)))).slice(0, affordable)
  const bars: Bar[] = []
  for (const input of scanned)
    bars.push(yield* asPart(barOf(solver, input, WORK / scanned.length), bars.length, scanned.length))
  return { ...today, bars: bars.sort((a, b) => swingOf(b) - swingOf(a)), skipped: inputs.length - scanned.length }
}

const known = new WeakMap<Subject['project'], WeakMap<Subject['tree'], Tornado>>()

/** Over all of a tree's inputs. Several sections of a report ask for it, and it is most of their work. */
export function* tornadoOf({ project, tree }: Pick<Subject, 'project' | 'tree'>): Steps<Tornado> {
  const byTree = known.get(project) ?? new WeakMap<Subject['tree'], Tornado>()
  known.set(project, byTree)
  if (!byTree.has(tree)) {
    const { solver, inputs } = withInputs({ project, tree })
    byTree.set(tree, yield* tornado(solver, inputs))
  }
  return byTree.get(tree)!
}

/** The bar whose plan changes soonest, as a share of its range, which for a plain probability is 0 to 1. */
export function closestCall(bars: readonly Bar[]): Bar | undefined {
  const distance = ({ input, flips }: Bar) =>
    Math.abs(flips[0].at - input.base) / (input.kind === 'probability' ? 1 : input.high - input.low)
  return bars
    .filter(({ flips }) => flips.length > 0)
    .sort((a, b) => distance(a) - distance(b))
    .at(0)
}
