import { formatMoney, formatNumber, UNIT_POWERS } from '../../format'
import { TOLERANCE } from '../../limits'
import { message, type Message } from '../../message'
import type { Measure } from '../../tree/model'
import { withUnit } from '../../tree/variable-label'
import type { Audience } from '../definition'
import { choiceAt } from '../plan/plan'
import type { TradeOffs, TradePlan } from './trade-offs'

type Reader = Pick<Audience, 'tree' | 'language'>

/** Never rounded away by the tree's decimals, and in plain money where the tree's unit dwarfs it: $50, not $0.00005m. */
export function formatPrice(price: number, { tree, language }: Reader): string {
  const isSmall = Math.abs(price) < 0.1 && tree.currency !== ''
  const unit = isSmall ? 'one' : tree.unit
  return formatMoney(
    price * 10 ** (UNIT_POWERS[tree.unit] - UNIT_POWERS[unit]),
    { ...tree, unit, decimals: null },
    language,
  )
}

/** 20 t of co2; 20 jobs. */
export function amountOf({ name, unit }: Measure, value: number): Message {
  const amount = withUnit(formatNumber(value), unit)
  if (unit.trim().toLowerCase() === name.toLowerCase()) return message('frontier.bare', { amount })
  return message(unit.trim() ? 'frontier.amountOf' : 'frontier.countOf', { amount, name })
}

/** 1 t, or $1m. A unit that is a plural, such as years, or none, is just "each". */
export const oneOf = ({ name, unit }: Measure): Message =>
  /^$|[a-z]{3}s$/i.test(unit.trim())
    ? message('frontier.each')
    : message(/\p{Sc}/u.test(unit) ? 'frontier.oneMoney' : 'frontier.bare', { amount: withUnit('1', unit), name })

export function laterInWords({ later, unnamed }: TradePlan): Message[] {
  return [...later.map(choiceAt), ...(unnamed > 0 ? [message('frontier.more', { number: unnamed })] : [])]
}

/** By its first alternative, and by its number too where that does not tell it apart. */
function planNamed({ plans }: TradeOffs, nth: number): Message {
  const plan = plans[nth]
  const number = String(nth + 1)
  if (!plan.named) return message('frontier.nthPlan', { number })
  const isShared = plan.like !== undefined || plans.some(({ like }) => like === nth)
  return isShared ? message('frontier.choiceOfPlan', { choice: plan.named, number }) : plan.named
}

/** The step that leads to today's best plan, or else the first. */
export const focusOf = ({ plans, today = 0 }: TradeOffs): number => Math.min(plans.length - 1, Math.max(1, today))

/** A plan, as a step from the one before it. */
function subjectOf(result: TradeOffs, nth: number): Message {
  const plan = result.plans[nth]
  if (plan.like === nth - 1 && plan.later.length === 1) {
    const choice = choiceAt(plan.later[0])
    return plan.named
      ? message('frontier.choosingWith', { first: plan.named, choice })
      : message('frontier.choosing', { choice })
  }
  const named = planNamed(result, nth)
  return nth === 1 ? named : message('frontier.against', { rival: planNamed(result, nth - 1), plan: named })
}

export function answer(result: TradeOffs, reader: Reader): Message {
  const { plans, measure } = result
  const isCost = reader.tree.objective === 'min'
  if (plans.length === 1) {
    const key = plans[0].best.length === 0 ? 'noTradeOffAtAll' : isCost ? 'noTradeOffCost' : 'noTradeOff'
    return message(`frontier.${key}`, { plan: planNamed(result, 0), name: measure.name })
  }
  const nth = focusOf(result)
  const [before, plan] = plans.slice(nth - 1)
  return message(isCost ? 'frontier.costsMore' : 'frontier.givesUp', {
    plan: subjectOf(result, nth),
    loss: formatPrice(Math.abs(plan.value - before.value), reader),
    gain: message(`frontier.${measure.objective}`, {
      amount: amountOf(measure, Math.abs(plan.measure - before.measure)),
    }),
    one: oneOf(measure),
    price: formatPrice(plan.price ?? 0, reader),
  })
}

export function todayInWords(result: TradeOffs, reader: Reader): Message {
  const { measure, price, today, plans } = result
  const { name } = measure
  if (today === undefined) return message(`frontier.${measure.objective}Backwards`, { name })
  const plan = planNamed(result, today)
  if (price === 0) return message('frontier.unpriced', { name, plan })
  const worth = { one: oneOf(measure), price: formatPrice(price, reader), plan }
  if (price <= (plans[today].price ?? 0) * (1 + TOLERANCE))
    return message('frontier.todayTied', { ...worth, rival: planNamed(result, today - 1) })
  const next = plans.at(today + 1)
  return next
    ? message('frontier.todayUntil', { ...worth, until: formatPrice(next.price ?? 0, reader) })
    : message('frontier.today', worth)
}
