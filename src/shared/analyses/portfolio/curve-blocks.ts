import { formatMoney, formatNumber } from '../../format'
import type { Language, Translate } from '../../locales/translator'
import { nameInWords, type Name } from '../../message'
import { signOf } from '../../tree/model'
import { chart, hint, present, table, type Block } from '../blocks'
import type { Point } from '../charts'
import type { Curve, CurveStep, Slate, Switch } from './result'
import { entering, measureHeading, measureText, worthHeading } from './sentences'

const MOST_NAMED = 4
/** The line runs on past the last step by this share of its width. */
const RUN_ON = 0.05

type Terms = Pick<Slate, 'style' | 'objective'>

/** The place of the step that today's limit allows. */
export const currentStep = ({ steps, measure }: Curve): number =>
  steps.findLastIndex(
    ({ limit }) => measure.limit === null || signOf(measure) * (limit - measure.limit) >= -1e-12 * Math.abs(limit),
  )

/** Value against one limit, and what enters and leaves at each step. A step's `target` is its place. */
export function curveBlocks(curve: Curve, { style, objective }: Terms, t: Translate, language: Language): Block[] {
  const { measure, steps, sampled } = curve
  const now = currentStep(curve)
  const money = (amount: number) => formatMoney(amount, style, language)
  const valueName = t(worthHeading(objective))
  const limitName = t(`portfolioView.limit-${measure.objective}`, { name: measureHeading(measure) })
  const names = (switches: Switch[], number: number, nameOf: (each: Switch) => Name) =>
    number > MOST_NAMED
      ? { value: number, shown: formatNumber(number) }
      : switches.map((each) => nameInWords(nameOf(each), t)).join('\n')
  const changes = ({ enters, leaves, counts }: CurveStep) =>
    [names(enters, counts.enters, entering), names(leaves, counts.leaves, ({ name }) => name)].map((cell) =>
      typeof cell === 'string' ? { value: cell, shown: cell } : { ...cell, value: cell.shown },
    )

  const points = steps.map(({ limit, value }): Point => [limit, value])
  const [first, last] = [steps[0], steps[steps.length - 1]]
  const loosest = (measure.objective === 'min' ? Math.max : Math.min)(last.limit, measure.limit ?? last.limit)
  const gap = formatMoney(Math.max(...steps.map((step) => step.gap)), { ...style, decimals: null }, language)
  const title = t('portfolioView.curve', { name: measure.name })
  return present([
    steps.length > 1 &&
      chart({
        kind: 'lines',
        title,
        x: { label: limitName },
        y: { money: style },
        stepped: !sampled,
        series: [{ name: valueName, points: [...points, [loosest + RUN_ON * (loosest - first.limit), last.value]] }],
        guides:
          measure.limit === null
            ? []
            : [
                {
                  at: measure.limit,
                  label: t('portfolioView.today', {
                    limit: measureText(measure.limit, measure),
                    value: money(steps[Math.max(0, now)].value),
                  }),
                },
              ],
        marks: steps.map(({ limit, value }, nth) => ({
          at: points[nth],
          shape: nth === now ? 'ring' : 'dot',
          series: 0,
          weight: nth === now ? undefined : 0.06,
          tip: t('portfolioView.step', { limit: measureText(limit, measure), value: money(value) }),
          target: String(nth),
        })),
      }),
    sampled && hint(t('portfolio.sampled')),
    steps.some(({ proved }) => !proved) && hint(t('portfolioView.gap', { gap })),
    table({
      title: t('portfolioView.steps'),
      headers: [limitName, valueName, t('portfolioView.gain'), t('portfolioView.enters'), t('portfolioView.leaves')],
      rows: steps.map((step, nth) => {
        const gain = Math.abs(step.value - steps[Math.max(0, nth - 1)].value)
        return [
          { value: step.limit, shown: formatNumber(step.limit, 6), target: String(nth) },
          { value: step.value, shown: money(step.value) },
          nth > 0 ? { value: gain, shown: `+${money(gain)}` } : '',
          ...changes(step),
        ]
      }),
      marked: [now],
    }),
  ])
}
