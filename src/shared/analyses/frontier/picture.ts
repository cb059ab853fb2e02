import { extent, range } from 'd3-array'
import { formatMoney } from '../../format'
import { nameInWords } from '../../message'
import { signOf } from '../../tree/model'
import { headed } from '../../tree/variable-label'
import type { ChartData, LinesChart, Point } from '../charts'
import type { Audience } from '../definition'
import { namesInWords } from '../plan/plan'
import type { Totals } from './frontier'
import { amountOf, formatPrice, oneOf } from './sentences'
import type { TradeOffs } from './trade-offs'

/** More would run into each other. The line still passes through every plan. */
const MOST_DOTS = 40

/** What a click on a plan hands to the window, which solves the tree again. */
export interface PlanTarget {
  price: number
  /** The place of a first alternative that is to be taken whatever the price. */
  first?: number
  /** Its number on the frontier. */
  number?: number
  /** The place to bring into sight. */
  departure?: number
}

const targetOf = (target: PlanTarget) => JSON.stringify(target)

/** A price well inside the range over which the plan is best. */
export function planTarget({ plans }: TradeOffs, nth: number): string {
  const from = plans[nth].price ?? 0
  const to = plans.at(nth + 1)?.price ?? 3 * from
  return targetOf({ price: (from + to) / 2, number: nth + 1, departure: plans[nth].departure })
}

export const otherTarget = ({ price }: TradeOffs, first: number): string => targetOf({ price, first })

export const planTitle = ({ plans }: TradeOffs, nth: number, { t }: Audience): string =>
  plans[nth].best.length === 0
    ? t('frontier.nthPlan', { number: String(nth + 1) })
    : `${nth + 1}. ${namesInWords(plans[nth].best, t).join(' / ')}`

export const valueHeading = ({ tree, t }: Audience): string =>
  t(tree.objective === 'max' ? 'frontier.value' : 'frontier.cost')

const pointOf = ({ measure, value }: Totals): Point => [measure, value]

/** Through today's best plan, the points that are as good at today's price. It keeps near what else is drawn. */
function todayLine({ plans, others, measure, price }: TradeOffs, today: number, { tree }: Audience): Point[] {
  const slope = -signOf(tree) * signOf(measure) * price
  const span = (total: keyof Totals) => {
    const [low = 0, high = 0] = extent([...plans, ...others], (plan) => plan[total])
    return high - low
  }
  const reach = Math.min(span('measure'), span('value') / price) / 5
  return [-reach, reach].map((step) => [plans[today].measure + step, plans[today].value + slope * step])
}

export function picture(result: TradeOffs, audience: Audience): ChartData {
  const { plans, others, measure, price, today } = result
  const { tree, t, language } = audience
  const isCost = tree.objective === 'min'
  const tip = (plan: string, totals: Totals) =>
    t('frontier.tip', {
      plan,
      value: formatMoney(totals.value, tree, language),
      amount: amountOf(measure, totals.measure),
    })
  const stride = Math.ceil(plans.length / MOST_DOTS)
  // Labels give way to those before them.
  const openings = range(plans.length).filter((nth) => plans[nth].like === undefined)
  const landmarks = new Set([today ?? 0, 0, plans.length - 1, ...openings.slice(0, MOST_DOTS)])
  const dotted = new Set([...landmarks, ...range(0, plans.length, stride)])
  const marks: LinesChart['marks'] = [
    ...[...dotted].map((nth) => {
      const title = planTitle(result, nth, audience)
      const isToday = nth === today && price > 0
      return {
        at: pointOf(plans[nth]),
        shape: isToday ? ('ring' as const) : ('dot' as const),
        series: 0,
        label: stride > 1 && !landmarks.has(nth) ? undefined : plans[nth].like === undefined ? title : String(nth + 1),
        // The line is steepest at its far end, and would cross a label on the usual side.
        below: isCost !== (nth > 0 && nth === plans.length - 1),
        tip: tip(title, plans[nth]),
        target: planTarget(result, nth),
      }
    }),
    ...others.slice(0, MOST_DOTS).map((other) => ({
      at: pointOf(other),
      shape: 'dot' as const,
      faded: true,
      label: nameInWords(other.name, t),
      below: !isCost,
      tip: tip(nameInWords(other.name, t), other),
      target: otherTarget(result, other.first),
    })),
  ]
  const todayName = t('frontier.todayLine', { one: oneOf(measure), price: formatPrice(price, audience) })
  return {
    kind: 'lines',
    title: t('frontier.chart', { value: valueHeading(audience), name: measure.name }),
    x: { label: t(`frontier.${measure.objective}Axis`, { name: headed(measure.name, measure.unit) }) },
    y: { label: valueHeading(audience), money: tree },
    roomy: true,
    series: [
      { name: t('frontier.line'), points: plans.map(pointOf) },
      ...(today !== undefined && price > 0 ? [{ name: todayName, points: todayLine(result, today, audience) }] : []),
    ],
    marks,
  }
}
