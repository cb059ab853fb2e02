import { greatest, sum } from 'd3-array'
import { chart, hint, list, section, sentence, table, type Cell, type TableData } from '../../analyses/blocks'
import { amountCell } from '../../analyses/input-format'
import { bestMissed } from '../../analyses/portfolio/funded'
import type { Alternative, Forced, PortfolioResult, Switch } from '../../analyses/portfolio/result'
import {
  forcingSentence,
  leftOutSentence,
  measureText,
  portfolioAnswer,
  projectHeading,
  measureHeading,
  worthHeading,
} from '../../analyses/portfolio/sentences'
import { formatAmount, formatMoney, formatPercent, moneyUnit } from '../../format'
import type { Language, Translate } from '../../locales/translator'
import { nameInWords, type Message } from '../../message'
import { signOf } from '../../tree/model'
import { headed } from '../../tree/variable-label'
import type { Content } from '../report'
import { leftOut, notices } from '../wording'

export interface Reader {
  t: Translate
  language: Language
}

type Chosen = PortfolioResult['prospects'][number]
type Figures = Pick<Alternative, 'value' | 'amounts'>

const MOST_LEFT_OUT = 12

const takenBy = ({ alternatives, chosen }: Chosen) => alternatives[chosen]

/** The headings of `figureCells`, which carry the units. */
export function figureHeaders({ objective, measures, style }: PortfolioResult, { t, language }: Reader): string[] {
  const value = t(worthHeading(objective))
  const money = moneyUnit(style, language)
  return [headed(value, money), ...measures.map(measureHeading)]
}

export const figureCells = ({ value, amounts }: Figures, { style }: PortfolioResult): Cell[] => [
  amountCell(value, style),
  ...amounts.map((amount) => amountCell(amount, { ...style, decimals: null })),
]

/** The `most` that are funded, best first, then one line for any others, so that the last line is their sum. */
function choiceTable(result: PortfolioResult, reader: Reader, most: number): TableData {
  const { t } = reader
  const { prospects, measures } = result
  const funded = prospects
    .filter((each) => takenBy(each).funded)
    .sort((a, b) => signOf(result) * (takenBy(b).value - takenBy(a).value))
  const line = (name: string, choice: string, figures: Figures) => [name, choice, ...figureCells(figures, result)]
  function together(name: string, some: Chosen[]): Cell[][] {
    const value = sum(some, (each) => takenBy(each).value)
    const amounts = measures.map((_, nth) => sum(some, (each) => takenBy(each).amounts[nth]))
    return [value, ...amounts].some(Boolean) ? [line(name, '', { value, amounts })] : []
  }
  const rows = [
    ...funded
      .slice(0, most)
      .map((each) => line(nameInWords(each.name, t), nameInWords(takenBy(each).name, t), takenBy(each))),
    ...together(t('portfolioReport.others', { number: funded.length - most }), funded.slice(most)),
    ...together(
      t('portfolioReport.unfunded'),
      prospects.filter((each) => !takenBy(each).funded),
    ),
    line(t('portfolio.total'), '', { value: result.value, amounts: measures.map(({ total }) => total) }),
  ]
  const headers = [t(projectHeading(result)), t('portfolio.chosen'), ...figureHeaders(result, reader)]
  return { title: t('portfolioView.choice'), headers, rows, marked: [rows.length - 1] }
}

export function whatToFund(result: PortfolioResult, reader: Reader, most: number): Content {
  const { t, language } = reader
  const { portfolio, warnings, proved } = result
  return {
    answer: t(portfolioAnswer(result, language)),
    blocks: [
      notices('warning', warnings, t),
      table(choiceTable(result, reader, most)),
      portfolio.note.trim() !== '' && section(t('report.background'), [sentence(portfolio.note)]),
      section(t('report.basis'), [
        list([
          t(portfolio.rows ? 'portfolioReport.eachRow' : 'portfolioReport.eachTree'),
          t('portfolioReport.expected'),
          t(proved ? 'portfolioReport.proved' : 'portfolioReport.unproved'),
        ]),
      ]),
    ],
  }
}

export function limitsUsed({ measures }: PortfolioResult, { t }: Reader): Content {
  const limited = measures.flatMap(({ limit, left, ...measure }) =>
    limit === null || left === null ? [] : { ...measure, limit, left },
  )
  const tightest = greatest(limited, ({ left, limit }) => -left / (Math.abs(limit) || 1))
  if (!tightest) return { answer: t('portfolioView.noLimits'), blocks: [] }
  const cell = (value: number, measure: typeof tightest) => ({ value, shown: measureText(value, measure) })
  const title = t('portfolioView.limits')
  const shares = limited.filter(({ limit, total, objective }) => objective === 'min' && limit > 0 && total >= 0)
  const nameOf = ({ name, objective }: typeof tightest) => t(`portfolioView.limit-${objective}`, { name })
  return {
    answer: t(`portfolioReport.${tightest.left === 0 ? 'spent' : 'tightest'}-${tightest.objective}`, {
      name: tightest.name,
      left: measureText(tightest.left, tightest),
      limit: measureText(tightest.limit, tightest),
    }),
    blocks: [
      shares.length > 1 &&
        chart({
          kind: 'bars',
          title: t('portfolioReport.shareOfLimit'),
          x: { format: 'percent', label: t('portfolioReport.shareOfLimit') },
          bars: shares.map((each) => ({
            name: each.name,
            value: each.total / each.limit,
            shown: formatPercent(each.total / each.limit, 0),
          })),
        }),
      table({
        title,
        headers: (['measure', 'limit', 'total', 'left'] as const).map((key) => t(`portfolio.${key}`)),
        rows: limited.map((each) => [nameOf(each), ...[each.limit, each.total, each.left].map((it) => cell(it, each))]),
      }),
    ],
  }
}

/** The projects that are not funded, each with its best way of being funded, the most valuable first. */
export function passedOver(result: PortfolioResult): { listed: (Switch & { gain: number })[]; count: number } {
  const all = result.prospects.flatMap((each) => {
    const [from, sign] = [takenBy(each), signOf(result)]
    const to = bestMissed(each, result)
    return to ? { key: each.key, name: each.name, from, to, gain: sign * (to.value - from.value) } : []
  })
  return { listed: all.sort((a, b) => b.gain - a.gain).slice(0, MOST_LEFT_OUT), count: all.length }
}

/** `costs` has, by project, what forcing it in would cost, or null where that cannot be done. */
export function whatIsLeftOut(
  result: PortfolioResult,
  costs: ReadonlyMap<string, Forced | null>,
  reader: Reader,
): Content {
  const { t, language } = reader
  const { listed, count } = passedOver(result)
  function costCell(forced?: Forced | null): Cell {
    if (!forced) return t('portfolioReport.impossible')
    const amount = formatMoney(forced.cost, result.style, language)
    return { value: forced.cost, shown: forced.proved ? amount : t('portfolio.about', { amount }) }
  }
  const hasCosts = costs.size > 0
  const rows = listed.map(({ key, name, to }) => [
    nameInWords(name, t),
    nameInWords(to.name, t),
    ...figureCells(to, result),
    ...(hasCosts ? [costCell(costs.get(key))] : []),
  ])
  const headers = [t(projectHeading(result)), t('money.alternative'), ...figureHeaders(result, reader)]
  if (hasCosts) headers.push(t('portfolioReport.costIn'))
  return {
    answer: t(leftOutSentence(result, language) ?? 'portfolioReport.nothingLeftOut'),
    isKey: result.leftOut !== null,
    blocks: [
      rows.length > 0 && table({ title: t('portfolioView.notFunded'), headers, rows }),
      leftOut(count - rows.length, t),
      hasCosts && hint(t('portfolioReport.costInHint')),
    ],
  }
}

export function whatIsForced(result: PortfolioResult, words: readonly Message[], { t, language }: Reader): Content {
  const { forcing, style } = result
  if (!forcing) return { answer: t('portfolio.forcingFree'), blocks: [] }
  const rows = [...forcing.enters, ...forcing.leaves].map(({ name, from, to }) => [
    nameInWords(name, t),
    nameInWords(from.name, t),
    nameInWords(to.name, t),
    {
      value: to.value - from.value,
      shown: (to.value > from.value ? '+' : '') + formatAmount(to.value - from.value, style),
    },
  ])
  const headers = [
    t(projectHeading(result)),
    ...(['free', 'forced', 'change'] as const).map((key) => t(`portfolioReport.${key}`)),
  ]
  return {
    answer: t(forcingSentence(forcing, result, language)),
    isKey: true,
    blocks: [
      list(words.map((each) => t(each))),
      rows.length > 0 && table({ title: t('portfolioReport.forcedTitle'), headers, rows }),
      leftOut(forcing.counts.enters + forcing.counts.leaves - rows.length, t),
    ],
  }
}
