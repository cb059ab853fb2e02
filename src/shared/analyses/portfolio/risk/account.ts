import { greatest } from 'd3-array'
import { formatAmount, formatMoney, formatPercent } from '../../../format'
import { TOLERANCE } from '../../../limits'
import type { Language, Translate } from '../../../locales/translator'
import { message, nameInWords, type Message } from '../../../message'
import { quoted } from '../../../tree/names'
import { chart, hint, list, notice, present, section, sentence, table, type Block } from '../../blocks'
import type { ChartData } from '../../charts'
import { outcomesJson } from '../../risk/profile'
import { measureText, several } from '../sentences'
import type { Shared, TotalRisk } from './risk'

const MOST_SHARED = 20

/** A sample is no ground for decimals, nor for saying that something cannot happen. */
function chanceText(chance: number, { sampled }: TotalRisk): string {
  if (!sampled) return formatPercent(chance)
  return chance === 0 ? formatPercent(Number.MIN_VALUE) : formatPercent(chance, chance < 0.1 ? 1 : 0)
}

const isCertain = ({ worst, best }: TotalRisk['figures']) => worst === best

/** A sampled amount keeps no digits below a hundredth of the spread. The mean that is the portfolio's total keeps all. */
function shownAs(value: number, { sampled, figures, usual }: TotalRisk): number {
  if (!sampled || !(figures.deviation > 0)) return value
  if (Math.abs(value - usual) <= TOLERANCE * figures.deviation) return usual
  const step = 10 ** Math.floor(Math.log10(figures.deviation / 100))
  return Math.round(value / step) * step
}

const moneyOf = (value: number, risk: TotalRisk, language: Language) =>
  formatMoney(shownAs(value, risk), risk.style, language)

function valueAnswer(risk: TotalRisk, language: Language): Message {
  const { figures, objective, sampled } = risk
  const [low, , high] = figures.percentiles.map((each) => moneyOf(each, risk, language))
  if (isCertain(figures)) return message('totalRisk.certain', { value: low })
  if (objective === 'min') return message('totalRisk.cost', { low, high })
  if (figures.setback === 0 && !sampled) return message('totalRisk.noLoss', { low, high })
  return message('totalRisk.mayLose', { low, high, chance: chanceText(figures.setback, risk) })
}

/** The range of the total, the chance of a loss, and the limit that is most at risk. */
export function totalRiskAnswer(risk: TotalRisk, language: Language): Message {
  const answer = valueAnswer(risk, language)
  const tightest = greatest(risk.limits, ({ chance }) => chance)
  if (!tightest?.chance) return answer
  const { name, objective } = tightest.measure
  return message(`totalRisk.with-${objective}`, { answer, name, chance: chanceText(tightest.chance, risk) })
}

function profileChart(risk: TotalRisk, t: Translate, language: Language): ChartData {
  const { bars, binWidth, figures, style, objective } = risk
  const [first, last] = [bars[0].payoff, bars[bars.length - 1].payoff]
  const padding = Math.max(binWidth, (last - first || Math.abs(last) || 1) / 20)
  const half = binWidth ? binWidth * 0.46 : padding / 7
  const tallest = Math.max(...bars.map(({ p }) => p))
  const [low, , high] = figures.percentiles
  const edge = (at: number, name: string) => ({ at, label: `${name} ${moneyOf(at, risk, language)}` })
  return {
    kind: 'histograms',
    title: t('risk.profile'),
    x: { domain: [first - padding, last + padding], label: t(`risk.${objective}Total`), money: style },
    rows: [
      {
        bars: bars.map(({ payoff, p }) => ({
          from: payoff - half,
          to: payoff + half,
          height: p / tallest,
          tip: `${formatAmount(payoff, style)}: ${formatPercent(p)}`,
        })),
        guides: [edge(figures.mean, t('risk.mean'))],
        band: low < high ? { from: edge(low, 'P10'), to: edge(high, 'P90') } : undefined,
      },
    ],
  }
}

function figuresTable(risk: TotalRisk, t: Translate, language: Language): Block {
  const { figures, independent, objective } = risk
  const names = [t(`risk.${objective}Setback`), t('risk.mean'), t('risk.deviation'), 'P10', 'P50', 'P90']
  const columns = [figures, ...(independent ? [independent] : [])].map(({ setback, mean, deviation, percentiles }) => [
    { value: setback, shown: chanceText(setback, risk) },
    ...[mean, deviation, ...percentiles].map((value) => ({ value, shown: moneyOf(value, risk, language) })),
  ])
  const title = t('risk.figures')
  return table({
    title,
    headers: [title, t('totalRisk.total'), ...(independent ? [t('totalRisk.ifIndependent')] : [])],
    rows: names.map((name, nth) => [name, ...columns.map((column) => column[nth])]),
  })
}

function limitsSection(risk: TotalRisk, t: Translate): Block {
  const { limits, anyLimit } = risk
  const title = t('totalRisk.limits')
  if (limits.every(({ figures }) => isCertain(figures))) return section(title, [sentence(t('totalRisk.limitsSure'))])
  const rows = limits.map(({ measure, figures, chance }) => [
    measure.name,
    {
      value: measure.limit,
      shown: `${measure.objective === 'min' ? '≤' : '≥'} ${measureText(measure.limit, measure)}`,
    },
    ...[figures.mean, figures.percentiles[0], figures.percentiles[2]].map((value) => ({
      value,
      shown: measureText(value, measure, 4),
    })),
    { value: chance, shown: isCertain(figures) ? formatPercent(chance) : chanceText(chance, risk) },
  ])
  const headers = [t('portfolio.measure'), t('portfolio.limit'), t('risk.mean'), 'P10', 'P90', t('totalRisk.missed')]
  return section(
    title,
    [
      table({ title, headers, rows }),
      limits.length > 1 && sentence(t('totalRisk.anyLimit', { chance: chanceText(anyLimit, risk) })),
    ],
    { hint: t('totalRisk.limitsHint') },
  )
}

const sharedSentence = ({ kind, names, projects, count }: Shared, areRows: boolean): Message =>
  message(`totalRisk.${names.length > 1 ? 'correlated' : kind}`, {
    names: names.map((name) => (typeof name === 'string' ? quoted(name) : name)),
    projects: count > projects.length ? several(count, areRows) : projects.map(quoted),
  })

/** What the reader must know of before trusting the figures. */
export const riskWarnings = ({ warnings, shared, namesakes }: TotalRisk): Message[] => [
  ...warnings,
  ...shared.flatMap(({ names, discord }) =>
    discord > 0 ? message('totalRisk.discord', { name: names[0], chance: formatPercent(discord, 0) }) : [],
  ),
  ...namesakes.map((name) => message('totalRisk.namesake', { name })),
]

function basis(risk: TotalRisk, t: Translate, language: Language): string {
  const { sampled, usual, figures } = risk
  if (!sampled) return t('totalRisk.exact')
  const [value, mean] = [usual, figures.mean].map((each) => moneyOf(each, risk, language))
  const sentences = [
    message('totalRisk.sampled', { draws: sampled.draws, seed: String(sampled.seed) }),
    ...(sampled.sampledRows > 0 ? [message('totalRisk.sampledRows', { number: sampled.sampledRows })] : []),
    ...(value === mean ? [] : [message('totalRisk.usual', { value, mean })]),
  ]
  return sentences.map((each) => t(each)).join(language === 'en' ? ' ' : '')
}

/** What follows the answer, but for `riskWarnings`. */
export function totalRiskBlocks(risk: TotalRisk, t: Translate, language: Language): Block[] {
  const { figures, independent, shared, limits } = risk
  const hasSpread = !isCertain(figures)
  const money = (value: number) => moneyOf(value, risk, language)
  return present([
    hasSpread && chart(profileChart(risk, t, language)),
    hasSpread && figuresTable(risk, t, language),
    hasSpread && hint(basis(risk, t, language)),
    limits.length > 0 && limitsSection(risk, t),
    hasSpread &&
      section(t('totalRisk.shared'), [
        list(shared.slice(0, MOST_SHARED).map((each) => t(sharedSentence(each, risk.areRows)))),
        shared.length > MOST_SHARED && hint(t('app.andMore', { count: shared.length - MOST_SHARED })),
        sentence(
          independent
            ? t('totalRisk.spreads', { apart: money(independent.deviation), together: money(figures.deviation) })
            : t('totalRisk.nothingShared'),
        ),
      ]),
  ])
}

/** For the window and the report. */
export const totalRiskAccount = (risk: TotalRisk, t: Translate, language: Language) => ({
  answer: t(totalRiskAnswer(risk, language)),
  blocks: present([
    notice(
      'warning',
      riskWarnings(risk).map((each) => t(each)),
    ),
    ...totalRiskBlocks(risk, t, language),
  ]),
})

export function totalRiskJson(risk: TotalRisk, t: Translate) {
  const { figures, independent, limits, anyLimit, shared, sampled } = risk
  const spread = (each: TotalRisk['figures']) => ({
    mean: each.mean,
    deviation: each.deviation,
    ...outcomesJson(each, risk),
  })
  return {
    ...spread(figures),
    draws: sampled?.draws ?? 0,
    limits: new Map(
      limits.map(({ measure, chance, figures: { mean, percentiles } }) => [
        measure.name,
        { chanceOfMissing: chance, mean, p10: percentiles[0], p50: percentiles[1], p90: percentiles[2] },
      ]),
    ),
    chanceOfMissingAny: anyLimit,
    shared: shared.map(({ kind, names, count }) => ({
      kind,
      names: names.map((name) => nameInWords(name, t)),
      projects: count,
    })),
    ifIndependent: independent && spread(independent),
  }
}
