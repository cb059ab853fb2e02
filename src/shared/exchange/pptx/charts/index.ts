import type { Axis, ChartData } from '../../../analyses/charts'
import { largest } from '../../../report/wording'
import type { Box, Item, Reader } from '../scene'
import { bars, columns, mostBars, tornado } from './bars'
import { histograms, lines, map, mostRows } from './points'

export interface Drawn {
  items: Item[]
  /** What the reader must be told of it, such as what is left out. */
  footnote?: string
  notes?: string[]
  /** What it had no room for, each for a slide of its own. */
  sequels?: ((box: Box) => Drawn)[]
}

export function hasMarks(chart: ChartData): boolean {
  if (chart.kind === 'lines') return chart.series.some(({ points }) => points.length > 0) || !!chart.marks?.length
  if (chart.kind === 'histograms') return chart.rows.some((row) => row.bars.length > 0)
  return ('bars' in chart ? chart.bars : 'columns' in chart ? chart.columns : chart.regions).length > 0
}

/** The least height at which it shows all that it has. */
export function heightNeeded(chart: ChartData): number {
  if (chart.kind === 'histograms') return Math.max(220, 50 + 72 * chart.rows.length)
  if (chart.kind === 'bars') return 124 + 22 * Math.max(2, chart.bars.length)
  return chart.kind === 'tornado' || chart.kind === 'map' ? Infinity : 240
}

const OF_MONEY = [
  ...(['expectedValue', 'expectedCost', 'certainValue', 'certainCost'] as const).map(
    (name) => `sensitivity.${name}` as const,
  ),
  ...(['maxTotal', 'minTotal', 'certain'] as const).map((name) => `risk.${name}` as const),
]

/** A slide is read alone, so an axis of a tree's values carries their currency and unit. */
function withMoney(chart: ChartData, { t, money }: Reader): ChartData {
  const priced = (axis: Axis) => (OF_MONEY.some((key) => t(key) === axis.label) ? { money, ...axis } : axis)
  return { ...chart, ...(chart.x && { x: priced(chart.x) }), ...('y' in chart && { y: priced(chart.y) }) }
}

export function chartIn(given: ChartData, box: Box, reader: Reader): Drawn {
  const { t } = reader
  const chart = withMoney(given, reader)
  const some = (shown: number, all: number) => (shown < all ? t('slides.someOf', { shown, all }) : '')
  switch (chart.kind) {
    case 'bars': {
      const sizes = chart.bars.map(({ value, from = 0 }) => Math.abs(value - from))
      const kept = largest(sizes, mostBars(box.h)).map((nth) => chart.bars[nth])
      return { items: bars({ ...chart, bars: kept }, box, reader), footnote: some(kept.length, sizes.length) }
    }
    case 'tornado': {
      // A narrow bar that changes the choice matters more than a wide one that does not.
      const weights = chart.bars.map(({ marks }, nth) => (nth < 4 ? 2 : Number(marks.length > 0)))
      const kept = largest(weights, mostBars(box.h - 40)).map((nth) => chart.bars[nth])
      const footnote = [
        t('slides.tornadoKey'),
        kept.some(({ marks }) => marks.length > 0) ? t('slides.diamondKey') : '',
        some(kept.length, chart.bars.length),
      ]
      const notes = kept.map(({ name, note }) => (note ? `${name}: ${note}` : name))
      return { items: tornado({ ...chart, bars: kept }, box, reader), footnote: footnote.join(' '), notes }
    }
    case 'histograms': {
      const rows = chart.rows.slice(0, mostRows(box.h))
      return { items: histograms({ ...chart, rows }, box, reader), footnote: some(rows.length, chart.rows.length) }
    }
    case 'lines':
      return { items: lines(chart, box, reader) }
    case 'columns':
      return { items: columns(chart, box, reader) }
    case 'map':
      return { items: map(chart, box, reader), footnote: chart.caption }
  }
}
