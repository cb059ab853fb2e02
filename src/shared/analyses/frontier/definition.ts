import { range } from 'd3-array'
import { formatMoney, formatNumber } from '../../format'
import { nameInWords, refuse } from '../../message'
import { optionsOf, type Options } from '../../options'
import { solverFor } from '../../project/solve'
import type { Measure } from '../../tree/model'
import { headed } from '../../tree/variable-label'
import { chart, hint, notice, section, sentence, table, type Blocks, type Cell } from '../blocks'
import { defineAnalysis, type Audience, type Subject } from '../definition'
import { laterJson, namesInWords } from '../plan/plan'
import type { Totals } from './frontier'
import { otherTarget, picture, planTarget, planTitle, valueHeading } from './picture'
import { answer, focusOf, formatPrice, laterInWords, oneOf, todayInWords } from './sentences'
import { isUnknown, obstacleIn, tradeOffs, type TradeOffs, type TradePlan } from './trade-offs'

const MOST_LISTED = { paper: 20, window: 1000, terminal: Infinity }

/** The one that is chosen or, where none is or it has gone, the first that the tree has amounts of. */
export const measureIn = ({ project, solution }: Subject, { measure }: Options['frontier']): Measure | undefined =>
  project.measures.get(measure ?? '') ?? solution.measures.at(0)?.measure

function blocks(result: TradeOffs, audience: Audience): Blocks {
  const { plans, others, measure, today, price } = result
  const { tree, t, language, medium } = audience
  const totalHeadings = [valueHeading(audience), headed(measure.name, measure.unit)]
  // Neighbours on a long frontier differ only in their later digits.
  const digits = 3 + String(plans.length).length
  const totals = ({ value, measure: total }: Totals): Cell[] => [
    { value, shown: formatMoney(value, tree, language) },
    { value: total, shown: formatNumber(total, digits) },
  ]
  function later(plan: TradePlan): string {
    const choices = laterInWords(plan)
    if (choices.length === 0) return ''
    return plan.like === undefined
      ? t('frontier.then', { choices })
      : t('frontier.asBut', { number: String(plan.like + 1), choices })
  }
  const most = MOST_LISTED[medium]
  const from = Math.max(0, Math.min(focusOf(result) - most / 2, plans.length - most))
  const listed = range(from, Math.min(plans.length, from + most))
  const hasLater = plans.some((plan) => plan.later.length > 0)
  // A plan's number keeps to the line of its name.
  const link = (name: string, target: string): Cell => ({
    value: name,
    shown: medium === 'window' ? name.replace(/^(\d+\.) /, '$1\u00a0') : name,
    target,
  })

  const ofPlans = table({
    title: t('frontier.plans'),
    headers: [
      t('frontier.plan'),
      ...totalHeadings,
      t('frontier.winsFrom', { one: oneOf(measure) }),
      ...(hasLater ? [t('plan.later')] : []),
    ],
    rows: listed.map((nth): Cell[] => {
      const plan = plans[nth]
      return [
        link(planTitle(result, nth, audience), planTarget(result, nth)),
        ...totals(plan),
        plan.price === null ? '–' : { value: plan.price, shown: formatPrice(plan.price, audience) },
        ...(hasLater ? [later(plan)] : []),
      ]
    }),
    marked: today === undefined ? [] : [today - from],
  })
  const ofOthers = table({
    title: t('frontier.others'),
    headers: [t('money.alternative'), ...totalHeadings],
    rows: others
      .slice(0, most)
      .map((other) => [link(nameInWords(other.name, t), otherTarget(result, other.first)), ...totals(other)]),
  })
  const part = { from: String(from + 1), to: String(from + listed.length), total: plans.length }
  return [
    (plans.length > 1 || today === undefined) && sentence(t(todayInWords(result, audience))),
    plans.length + others.length > 1 && chart(picture(result, audience)),
    section(
      t('frontier.plans'),
      [
        notice('info', listed.length < plans.length ? [t('frontier.fewListed', part)] : []),
        ofPlans,
        price !== 0 && hint(t('frontier.priceLeftOut', { name: measure.name })),
      ],
      { hint: medium === 'window' ? t('frontier.click') : undefined },
    ),
    others.length > 0 &&
      section(
        t('frontier.others'),
        [ofOthers, others.length > most && hint(t('app.andMore', { count: others.length - most }))],
        {
          hint: t('frontier.othersHint'),
        },
      ),
  ]
}

export const frontier = defineAnalysis({
  id: 'frontier',
  title: 'frontier.title',
  applies: ({ solution }) =>
    solution.measures.length > 0 && !solution.measures.some(isUnknown) && !obstacleIn(solution),
  options: (tree) => optionsOf(tree, 'frontier'),
  run: (job) =>
    tradeOffs(solverFor(job.project, job.tree), measureIn(job, job.options) ?? refuse('frontier.noAmounts')),
  answer,
  blocks,
  inReport: { isKey: ({ plans }) => plans.length > 1 },
  json: ({ measure, plans, others, today }, { t }) => ({
    name: measure.name,
    plans: plans.map(({ best, value, measure: total, price, like, later }) => ({
      best: namesInWords(best, t),
      value,
      measure: total,
      price,
      like,
      later: later.map((choice) => laterJson(choice, t)),
    })),
    today: today ?? null,
    others: others.map(({ name, value, measure: total }) => ({ name: nameInWords(name, t), value, measure: total })),
  }),
})
