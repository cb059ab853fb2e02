import { formatAmount, formatPercent } from '../../format'
import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import type { Outcome } from '../../tree/policy'
import type { ChartData, Point } from '../charts'
import type { Risk } from './risk'

/** The share of the axis that a bar's label needs. */
const LABEL_ROOM = 0.07
const NAME_ROOM = 0.2

/** Shared by the bars and the curves, so that they line up. */
function totalsAxis({ extent: [low, high], binWidth, tree }: Risk, t: Translate) {
  const padding = Math.max(binWidth, (high - low || Math.abs(high) || 1) / 20)
  return { domain: [low - padding, high + padding], label: t(`risk.${tree.objective}Total`), money: tree } as const
}

/** No bar within `room` is taller, so that labels never collide. */
const standsOut = (bars: readonly Outcome[], nth: number, room: number) =>
  bars.every(
    ({ payoff, p }, at) =>
      Math.abs(payoff - bars[nth].payoff) > room || p < bars[nth].p || (p === bars[nth].p && at >= nth),
  )

/** A row for each alternative that is in doubt. A certain one is only a line across them. */
export function profileChart(risk: Risk, t: Translate): ChartData {
  const { drawn, binWidth, tree } = risk
  const x = totalsAxis(risk, t)
  const span = x.domain[1] - x.domain[0]
  const half = binWidth ? binWidth * 0.46 : span / 160
  const tallest = drawn.map((each) => (each.isCertain ? 0 : Math.max(...each.bars.map(({ p }) => p))))
  const sure = drawn
    .filter(({ isCertain }) => isCertain)
    .map(({ name, curve }) => ({ at: curve[0].payoff, label: nameInWords(name, t) }))
  const guides = sure.map(({ at, label }, nth) =>
    sure.slice(0, nth).some((other) => Math.abs(other.at - at) < span * NAME_ROOM) ? { at } : { at, label },
  )
  const first = drawn.findIndex(({ isCertain }) => !isCertain)
  const rows = drawn.map(({ name, bars }, row) => ({
    name: nameInWords(name, t),
    series: row,
    guides: row === first ? guides : guides.map(({ at }) => ({ at })),
    bars: bars.map(({ payoff, p }, nth) => ({
      from: payoff - half,
      to: payoff + half,
      // On one scale, one tall bar would flatten the many low bars of a binned profile.
      height: p / (binWidth ? tallest[row] : Math.max(...tallest)),
      label: standsOut(bars, nth, span * LABEL_ROOM) ? formatPercent(p) : undefined,
      tip: `${formatAmount(payoff, tree)}: ${formatPercent(p)}`,
    })),
  }))
  return { kind: 'histograms', title: t('risk.profile'), x, rows: rows.filter((_, row) => !drawn[row].isCertain) }
}

export function cumulativeChart(risk: Risk, t: Translate): ChartData {
  const x = totalsAxis(risk, t)
  const [left, right] = x.domain
  function pointsOf(curve: readonly Outcome[]): Point[] {
    const edge = (at: number): Point => [at, curve.findLast(({ payoff }) => payoff <= at)?.p ?? 0]
    const inside = curve.filter(({ payoff }) => payoff > left && payoff < right)
    return [edge(left), ...inside.map(({ payoff, p }): Point => [payoff, p]), edge(right)]
  }
  return {
    kind: 'lines',
    title: t('risk.cumulative'),
    stepped: true,
    x,
    y: { domain: [0, 1], format: 'percent', label: t('risk.orLess') },
    series: risk.drawn.map(({ name, curve }) => ({
      name: nameInWords(name, t),
      points: pointsOf(curve),
    })),
  }
}

export function toleranceChart(
  { tree, drawn, listed, tolerance }: Risk,
  { spread, points, ranges }: NonNullable<Risk['attitude']>,
  t: Translate,
): ChartData {
  const changes = ranges.slice(0, -1).map(({ from }) => from)
  const isSwept = tolerance <= points[0].tolerance && tolerance >= points[points.length - 1].tolerance
  const notable = [spread / 10, spread * 5, ...changes, ...(isSwept ? [tolerance] : [])]
  const [low, high] = [Math.min(...notable) / 2, Math.max(...notable) * 2]
  const shown = points.filter((point) => point.tolerance >= low && point.tolerance <= high)
  return {
    kind: 'lines',
    title: t('risk.cautionChart'),
    x: { log: true, label: t('tree.riskTolerance'), money: tree },
    y: { label: t('risk.certain'), money: tree },
    series: drawn.map(({ name }, nth) => ({
      name: nameInWords(name, t),
      points: shown.map((point) => [point.tolerance, point.values[nth]]),
    })),
    guides: changes.map((at) => ({ at })),
    marks: isSwept ? drawn.map((_, series) => ({ at: [tolerance, listed[series].value], shape: 'dot', series })) : [],
  }
}
