import { range } from 'd3-array'
import { formatMoney, formatPercent } from '../../format'
import { message, nameInWords, type Message } from '../../message'
import { solverFor } from '../../project/solve'
import { hasTiming } from '../../tree/cash-flows'
import { yearShown } from '../../tree/years'
import { chart, hint, notice, section, table, type Blocks, type Cell } from '../blocks'
import type { Point } from '../charts'
import { defineAnalysis, type Audience } from '../definition'
import { amountCell } from '../input-format'
import { analyseCash, type AlternativeCash } from './cash'

const MOST_DRAWN = 6
const MOST_YEARS_SHOWN = 60

const bestOf = (all: AlternativeCash[]) => all.find(({ isBest }) => isBest) ?? all[0]

const yearInWords = (year: number, { tree }: Audience): Message =>
  message(tree.startYear === null ? 'cash.nthYear' : 'cash.calendarYear', { year: String(yearShown(year, tree)) })

function answer(all: AlternativeCash[], audience: Audience): Message {
  const { name, payback, peakFunding } = bestOf(all)
  const subject = typeof name === 'string' ? message('tree.quoted', { name }) : name
  if (peakFunding === 0) return message('cash.needsNothing', { subject })
  const funding = formatMoney(peakFunding, audience.tree, audience.language)
  if (payback === 0) return message('cash.mayNeed', { subject, funding })
  if (payback === null) return message('cash.neverPaysBack', { subject, funding })
  return message('cash.paysBack', { subject, funding, year: yearInWords(payback, audience) })
}

function blocks(all: AlternativeCash[], audience: Audience): Blocks {
  const { tree, t, language } = audience
  const money = (value: number) => ({ value, shown: formatMoney(value, tree, language) })
  const amount = (value: number) => amountCell(value, tree)
  const nameOf = ({ name }: AlternativeCash) => nameInWords(name, t)
  const kept = new Set([...new Set([bestOf(all), ...all])].slice(0, MOST_DRAWN))
  const drawn = all.filter((each) => kept.has(each))
  const length = Math.max(...drawn.map(({ byYear }) => byYear.length))
  const years = range(Math.min(length, MOST_YEARS_SHOWN + 1))
  const points = (value: (year: number) => number) => years.map((year): Point => [yearShown(year, tree), value(year)])
  const totalIn = ({ cumulative }: AlternativeCash, year: number) => cumulative[Math.min(year, cumulative.length - 1)]
  const axes = { x: { label: t('money.year'), format: 'year' }, y: { money: tree } } as const

  const figures = table({
    title: t('cash.figures'),
    headers: [t('money.alternative'), t('cash.irr'), t('cash.payback'), t('cash.peakFunding'), t('cash.total')],
    rows: all.map((each): Cell[] => [
      nameOf(each),
      each.irr === null ? '–' : { value: each.irr, shown: formatPercent(each.irr) },
      each.payback === null
        ? t('cash.never')
        : each.payback === 0
          ? '–'
          : { value: yearShown(each.payback, tree), shown: t(yearInWords(each.payback, audience)) },
      money(each.peakFunding),
      money(totalIn(each, Infinity)),
    ]),
    marked: all.flatMap(({ isBest }, row) => (isBest ? row : [])),
  })
  const cumulative = chart({
    kind: 'lines',
    title: t('cash.cumulative'),
    ...axes,
    series: drawn.map((each) => ({ name: nameOf(each), points: points((year) => totalIn(each, year)), dotted: true })),
  })
  const yearly = drawn
    .filter(({ low, high }) => low.some(Boolean) || high.some(Boolean))
    .map((each) => {
      const title = t('cash.byYearOf', { name: nameOf(each) })
      const own = years.slice(0, each.byYear.length)
      const columns = own.map((year) => ({
        at: yearShown(year, tree),
        value: each.byYear[year],
        range: [each.low[year], each.high[year]] as const,
      }))
      const listing = table({
        title,
        headers: [t('money.year'), t('cash.expected'), t('cash.low'), t('cash.high'), t('cash.running')],
        rows: own.map((year) => [
          String(yearShown(year, tree)),
          ...[each.byYear, each.low, each.high, each.cumulative].map((values) => amount(values[year])),
        ]),
      })
      if (own.length === 1) return section(title, [listing])
      const bars = chart({ kind: 'columns', title, ...axes, columns, series: drawn.indexOf(each) })
      return section(title, [bars, listing], { hint: t('cash.byYearHint') })
    })
  return [
    figures,
    hint(t('cash.figuresHint')),
    tree.objective === 'min' && hint(t('cash.costsHint')),
    notice('info', [
      ...(drawn.length < all.length ? [t('cash.fewDrawn', { drawn: drawn.length, total: all.length })] : []),
      ...(years.length < length ? [t('cash.fewYears', { years: MOST_YEARS_SHOWN })] : []),
    ]),
    section(t('cash.cumulative'), [cumulative], { hint: t('cash.cumulativeHint') }),
    ...yearly,
  ]
}

export const cash = defineAnalysis({
  id: 'cash',
  title: 'cash.title',
  applies: ({ solution }) => hasTiming(solution) && !solution.probability.some(Number.isNaN),
  run: ({ project, tree }) => analyseCash(solverFor(project, tree)),
  answer,
  blocks,
  json: (all, { t }) => ({ alternatives: all.map((each) => ({ ...each, name: nameInWords(each.name, t) })) }),
})
