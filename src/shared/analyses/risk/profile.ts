import { sum } from 'd3-array'
import { ROUNDING_ERROR } from '../../limits'
import type { Tree } from '../../tree/model'
import type { Outcome } from '../../tree/policy'

// Every profile here has its lowest outcome first. `sign` is 1 where more is better, and −1 for costs.

export const PERCENTILES = [0.1, 0.5, 0.9] as const

/** Chances that differ by less than this differ only by rounding. */
const SAME_CHANCE = 1e-12
const CURVE_STEP = 0.001
const TAIL = 0.1

/** The totals that an alternative may end in. */
export interface Received {
  profile: Outcome[]
  figures: ReturnType<typeof statisticsOf>
}

/** Totals of these payoffs that differ by no more than this count as equal. */
export const roundingOf = (payoffs: Float64Array): number =>
  ROUNDING_ERROR * payoffs.reduce((largest, amount) => Math.max(largest, Math.abs(amount)), 0)

/** The mean of the first tenth. An outcome that straddles its edge counts in part. */
function tailMean(worstFirst: readonly Outcome[]): number {
  const worst = worstFirst[0].payoff
  let [left, excess] = [TAIL, 0]
  for (const { payoff, p } of worstFirst) {
    if (left <= SAME_CHANCE) break
    excess += Math.min(p, left) * (payoff - worst)
    left -= p
  }
  return worst + excess / TAIL
}

/** The chance of each total or less. */
function cumulativeOf(profile: readonly Outcome[]): Outcome[] {
  let soFar = 0
  return profile.map(({ payoff, p }) => ({ payoff, p: (soFar += p) }))
}

/** Amounts within `rounding` of each other count as equal. */
export function statisticsOf(
  profile: readonly Outcome[],
  sign: number,
  rounding: number,
  mean = sum(profile, ({ payoff, p }) => p * payoff),
) {
  const [lowest, highest] = [profile[0].payoff, profile[profile.length - 1].payoff]
  const cumulative = cumulativeOf(profile)
  const variance = sum(profile, ({ payoff, p }) => p * (payoff - mean) ** 2)
  const isSetback = ({ payoff }: Outcome) => (sign > 0 ? payoff < -rounding : payoff > mean + rounding)
  return {
    mean,
    deviation: lowest === highest ? 0 : Math.sqrt(variance),
    worst: sign > 0 ? lowest : highest,
    best: sign > 0 ? highest : lowest,
    /** The chance of a loss or, for costs, of paying more than the expected cost. */
    setback: lowest === highest && sign < 0 ? 0 : sum(profile.filter(isSetback), ({ p }) => p),
    percentiles: PERCENTILES.map((share) => cumulative.find(({ p }) => p >= share - SAME_CHANCE)?.payoff ?? highest),
    worstTenth: tailMean(sign > 0 ? profile : profile.toReversed()),
  }
}

/** A cost is no loss, so a tree of costs has the chance of passing the mean in its place. */
export const outcomesJson = (
  { percentiles: [p10, p50, p90], setback, worstTenth }: Received['figures'],
  { objective }: Pick<Tree, 'objective'>,
) => ({
  p10,
  p50,
  p90,
  ...(objective === 'max' ? { chanceOfLoss: setback } : { chanceOfLoss: null, chanceAboveMean: setback }),
  worstTenth,
})

/** The cumulative curve, without the steps that are too small to see. */
export function curveOf(profile: readonly Outcome[]): Outcome[] {
  let drawn = -1
  return cumulativeOf(profile).filter(({ p }, nth) => {
    if (p - drawn < CURVE_STEP && nth < profile.length - 1) return false
    drawn = p
    return true
  })
}

/** The totals between which all of a profile lies, but for `share` at either end. */
export function rangeOf(profile: readonly Outcome[], share: number): number[] {
  return [profile, profile.toReversed()].map((outcomes) => {
    let soFar = 0
    return (outcomes.find(({ p }) => (soFar += p) >= share) ?? outcomes[0]).payoff
  })
}

/** Outcomes gathered into ranges of one width, each standing at the middle of its range. */
export function binned(profile: readonly Outcome[], width: number): Outcome[] {
  const bins = new Map<number, number>()
  for (const { payoff, p } of profile) {
    const bin = Math.floor(payoff / width)
    bins.set(bin, (bins.get(bin) ?? 0) + p)
  }
  return [...bins].map(([bin, p]) => ({ payoff: (bin + 0.5) * width, p }))
}

/**
 * How `a` stochastically dominates `b`, if it does. First order: its cumulative curve is nowhere above b's.
 * Second order: the area under it, up to any total, is never the larger. Equal profiles dominate in neither way.
 */
export function dominanceOf(a: readonly Outcome[], b: readonly Outcome[], sign: number, rounding: number) {
  const worstOf = (profile: readonly Outcome[]) => sign * profile[sign > 0 ? 0 : profile.length - 1].payoff
  // However remote, a worse worst case rules out both orders.
  if (worstOf(a) < worstOf(b) - rounding) return undefined
  const steps = [
    ...a.map(({ payoff, p }) => ({ at: sign * payoff, rise: -p })),
    ...b.map(({ payoff, p }) => ({ at: sign * payoff, rise: p })),
  ].toSorted((one, other) => one.at - other.at)
  let [lead, area, isEverAhead, isEverBehind] = [0, 0, false, false]
  for (let nth = 0; nth < steps.length - 1; nth++) {
    lead += steps[nth].rise
    const width = steps[nth + 1].at - steps[nth].at
    if (width <= rounding) continue
    area += lead * width
    if (area < -rounding) return undefined
    isEverAhead ||= lead > SAME_CHANCE
    isEverBehind ||= lead < -SAME_CHANCE
  }
  if (!isEverAhead) return undefined
  return isEverBehind ? 'second' : 'first'
}
