import { mean } from 'd3-array'
import { message, refuse, type Message } from '../../../message'
import type { Steps } from '../../../steps'
import type { Crowd } from './crowd'
import type { SharedEvent } from './events'
import type { Totals } from './exact'
import type { Inputs } from './inputs'
import { addTo, bandOf, momentsOf, Paths, type Result } from './paths'

const RUNS_PER_STEP = 2000

export interface Sample extends Totals {
  /** Of the value and of each measure. The state nodes add no error to these, since they are averaged in each draw. */
  means: number[]
  /** The values, had each project met other draws than the rest. */
  independent: Result[]
  warnings: Message[]
}

export interface Sampled {
  /** By their numbers among all the projects. */
  projects: ReadonlyMap<number, Paths>
  events: readonly SharedEvent[]
  inputs: Inputs
  crowd?: Crowd
  width: number
}

/** Monte Carlo: the inputs, then the shared events, then each project's own path. */
export function* sampleTotals(
  { projects, events, inputs, crowd, width }: Sampled,
  draws: number,
  random: () => number,
): Steps<Sample> {
  const nextDraw = inputs.source(random)
  const moved = [...projects].flatMap(([nth, paths]) => (inputs.moves(nth) ? paths : []))
  const witnesses = Map.groupBy(
    events.flatMap((event) => event.witnesses),
    ({ paths }) => paths,
  )
  const zeros = () => Array<number>(width).fill(0)
  const totals: number[][] = []
  const sums = zeros()
  const chancesOf = ({ results }: Paths) => results.map(({ p }) => p)
  const meansOf = ({ results }: Paths) => sums.map((_, at) => momentsOf(results, at).mean)
  const chances = new Map([...projects.values()].map((paths) => [paths, chancesOf(paths)]))
  const unmoved = zeros()
  for (const [nth, paths] of projects) if (!inputs.moves(nth)) addTo(unmoved, meansOf(paths))
  const discord = events.map(() => 0)
  /** By project, then by delegate, then for the crowd's own luck: its part of the value in each draw. */
  const parts: number[][] = []
  let cause: Message | undefined
  const stride = Math.ceil(RUNS_PER_STEP / (projects.size + (crowd?.delegates.length ?? 0) + 1))

  for (let done = 0; done < draws; done++) {
    if (done % stride === 0) yield done / draws
    const draw = nextDraw()
    const failed = moved.find((paths) => {
      const isValid = inputs.enter(paths, draw)
      for (const each of witnesses.get(paths) ?? []) each.read()
      return !isValid
    })
    const rest = failed ?? crowd?.in(draw)
    if (rest instanceof Paths) {
      cause ??= inputs.explain(rest, draw)
      continue
    }

    for (const paths of moved) {
      chances.set(paths, chancesOf(paths))
      addTo(sums, meansOf(paths))
    }
    const known = new Map<Paths, number[]>()
    for (const [nth, event] of events.entries()) {
      const share = random()
      const states = event.witnesses.map((each) => {
        const own = known.get(each.paths) ?? chances.get(each.paths) ?? []
        const ofStates = each.chancesOf(own)
        const state = bandOf(ofStates, share)
        known.set(each.paths, each.knowing(own, state, ofStates[state]))
        return state
      })
      if (states.some((state) => state !== states[0])) discord[nth]++
    }
    const total = zeros()
    let part = 0
    for (const [paths, own] of chances) {
      const { amounts } = paths.results[bandOf(known.get(paths) ?? own, random())]
      addTo(total, amounts)
      ;(parts[part++] ??= []).push(amounts[0])
    }
    if (rest && crowd) {
      addTo(total, rest.means)
      addTo(total, rest.luck)
      addTo(sums, rest.means)
      // Independent rows add their variances, and not their shifts.
      for (const [nth, shift] of rest.shifted.entries())
        (parts[part++] ??= []).push(Math.sqrt(crowd.delegates[nth].weight) * shift)
      ;(parts[part] ??= []).push(rest.luck[0])
    }
    totals.push(total)
  }

  const valid = totals.length
  if (cause && valid === 0) refuse('simulation.allInvalid', { cause })
  const means = sums.map((sum, at) => unmoved[at] + sum / valid)
  // Each part is turned round by an even number of draws of its own, which keeps it clear of any other's mirror.
  const turn = 2 * Math.max(1, Math.floor(valid / 2 / Math.max(1, parts.length)))
  const apart = totals.map((_, draw) => parts.reduce((sum, own, nth) => sum + own[(draw + nth * turn) % valid], 0))
  const offset = crowd ? means[0] - (mean(apart) ?? 0) : 0
  return {
    results: totals.map((amounts) => ({ p: 1 / valid, amounts })),
    independent: apart.map((value) => ({ p: 1 / valid, amounts: [value + offset] })),
    means,
    discord: discord.map((count) => count / valid),
    warnings: cause ? [message('totalRisk.someInvalid', { invalid: draws - valid, draws, cause })] : [],
  }
}
