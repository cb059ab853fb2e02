import { max, ticks } from 'd3-array'
import type { Id } from '../../id'
import { signOf } from '../../tree/model'
import { Posed } from './conditions'
import { bestFor, choiceUnder, switchesBetween, worthOf, type Choice } from './portfolio'
import type { Curve, Slate } from './result'
import { extremes, isProved, roundingIn, totalOf } from './search/knapsack'
import type { Optimiser } from './search/program'
import { QUICK, thorough } from './search/search'

/** Every step is sought only among this many alternatives beyond one for each project, and only up to this many steps. */
const MOST_FOR_STEPS = 30
const MOST_STEPS = 80
const SAMPLES = 16
/** On a sampled curve, a little more is this share of the limit. */
const A_LITTLE = 0.05
/** Steps that are closer than this share of the largest amount count as one. */
const HAIR = 1e-6

type Point = Choice & { cap: number }

/** Value against the limit on one of the slate's measures. Null for any other measure. */
export async function curveOf(slate: Slate, measureId: Id, optimiser: Optimiser): Promise<Curve | null> {
  const nth = slate.measures.findIndex(({ id }) => id === measureId)
  if (nth < 0) return null
  const measure = slate.measures[nth]
  const posed = new Posed(slate)
  const conditions = posed.conditions([...slate.portfolio.rules, ...slate.portfolio.forced])
  const { use, cap: limit } = posed.limits[nth]
  const under = (cap: number) => posed.knapsack(conditions, posed.limits.with(nth, { use, cap }))
  const isSmall = posed.value.length - slate.prospects.length <= MOST_FOR_STEPS
  async function pointAt(cap: number): Promise<Point | undefined> {
    const knapsack = under(cap)
    const { chosen, ...worth } = await bestFor(posed, knapsack, optimiser, isSmall ? thorough(knapsack) : QUICK)
    return chosen && { chosen, ...worth, cap }
  }
  const tightened = (point: Point): Point => ({ ...point, cap: totalOf(use, point.chosen) })
  const isBetter = (point: Choice, than: Choice) => point.value > than.value + roundingIn(posed.value, than.chosen)

  const today: Point = { ...(await choiceUnder(posed, conditions, optimiser)), cap: limit }
  const top = tightened((limit < Infinity && (await pointAt(Infinity))) || today)
  const least = totalOf(use, extremes(under(limit), use, -1))

  /** Downwards from the top, each just under what the one before it uses. */
  async function everyStep(): Promise<Point[] | undefined> {
    const hair = HAIR * (max(use, Math.abs) || 1)
    const points = [top]
    for (let next; points.length <= MOST_STEPS; points.unshift(tightened(next))) {
      await optimiser.pause(points.length / MOST_STEPS)
      next = await pointAt(points[0].cap - hair)
      if (!next) return points
    }
    return undefined
  }
  async function samples(): Promise<Point[]> {
    const little = Number((limit + A_LITTLE * (Math.abs(limit) || top.cap - least)).toPrecision(12))
    const caps = [...new Set([least, ...ticks(least, top.cap, SAMPLES), little])]
    const points = [top]
    for (const [done, cap] of caps.filter((each) => each < top.cap && each !== limit).entries()) {
      await optimiser.pause(done / caps.length)
      points.push(...[(await pointAt(cap)) ?? []].flat())
    }
    return points
  }

  const all = isSmall ? await everyStep() : undefined
  const sampled = !all?.every(isProved)
  const points: Point[] = []
  // Today's choice stands for any that ties with it, so that the curve and the answer agree.
  const own = all || limit >= top.cap ? tightened(today) : today
  for (const point of [own, ...(all ?? (await samples()))].sort((a, b) => a.cap - b.cap)) {
    if (points.length === 0 || isBetter(point, points[points.length - 1])) points.push(point)
  }
  const next = points.find((point) => point.cap > limit && isBetter(point, today))
  return {
    measure,
    sampled,
    steps: points.map((point, at) => ({
      limit: -signOf(measure) * point.cap + 0,
      ...worthOf(posed, point),
      ...switchesBetween(posed, at > 0 ? points[at - 1].chosen : point.chosen, point.chosen),
    })),
    more: next
      ? {
          extra: Math.max(0, tightened(next).cap - limit) || next.cap - limit,
          gain: next.value - today.value,
          ...switchesBetween(posed, today.chosen, next.chosen),
        }
      : null,
  }
}
