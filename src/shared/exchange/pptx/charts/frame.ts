import { extent, max, range, sum, tickStep } from 'd3-array'
import type { Axis, Point } from '../../../analyses/charts'
import { formatMoney, formatNumber, moneyUnit } from '../../../format'
import { seriesColor, type Box, type Item, type Reader } from '../scene'
import { cut, plain, widthOf } from '../text'
import type { NativeAxis, NativeChart } from './native'

export const CHART_TEXT = 12
export const LINE = 15

const literal = (text: string) => (text ? `"${text.replaceAll('"', '')}"` : '')
const digits = (decimals: number) => `#,##0${decimals > 0 ? `.${'0'.repeat(decimals)}` : ''}`
const signed = (code: string, plus = '') => `${plus}${code};"−"${code};${code}`

/** The number format under which `value` reads as `shown`, where there is one. */
export function formatShowing(value: number, shown: string): string | undefined {
  const [, sign, before, figure, percent, after] = /^([−+]?)([^\d−]*)([\d,]+\.?\d*)(%?)(\D*)$/.exec(shown) ?? []
  if (!figure || (sign === '−') !== value < 0) return undefined
  const decimals = figure.split('.')[1]?.length ?? 0
  if (Math.abs(value * (percent ? 100 : 1)).toFixed(decimals) !== figure.replaceAll(',', '')) return undefined
  return signed(literal(before) + digits(decimals) + percent + literal(after), sign === '+' ? '"+"' : '')
}

export interface Scale extends NativeAxis {
  /** Of its widest tick. */
  tickWidth: number
}

/** A quarter, a fifth, a third or a sixth of a span: whichever has the fewest figures. */
function tidiestStep(span: number): number {
  const figures = (step: number) => Number(step.toPrecision(10)).toExponential().indexOf('e')
  return [4, 5, 3, 6].map((count) => span / count).reduce((best, step) => (figures(step) < figures(best) ? step : best))
}

/** Round ticks, as many as `length` has room for. An `exact` axis ends where its domain does. */
export function scaleOf(
  axis: Axis,
  values: readonly number[],
  length: number,
  reader: Reader,
  { exact = false, upright = false } = {},
): Scale {
  const known = values.filter((value) => Number.isFinite(value) && (!axis.log || value > 0))
  const [least = Number(!!axis.log), most = 1] = axis.domain ?? extent(known)
  const isPercent = axis.format === 'percent' || axis.format === 'signedPercent'
  const one = axis.money ? formatMoney(1, { ...axis.money, decimals: 0 }, reader.language) : '1'
  // Where 1 reads as 100万, no format can write the ticks, and the title says what they stand for.
  const [isWritten, before = '', after = ''] = /^(\D*)1(\D*)$/.exec(one) ?? []
  const title = [axis.label, !isWritten && axis.money && `(${moneyUnit(axis.money, reader.language)})`]
    .filter(Boolean)
    .join(' ')
  const slack = most - least > 1e-9 * Math.abs(most) ? 0 : Math.abs(most) / 10 || 1
  const widest = max([least, most], (end) => widthOf(before + formatNumber(end, 3) + after, CHART_TEXT)) ?? 0
  const isWhole = axis.format === 'whole' || axis.format === 'year'
  const [low, high] = [least - slack, most + slack]
  const steps = range(upright ? 5 : 7, 0, -1).map((count) => Math.max(Number(isWhole), tickStep(low, high, count)))
  const endsBy = (each: number) => [Math.floor(low / each + 1e-9), Math.ceil(high / each - 1e-9)]
  const fits = (each: number) => (endsBy(each)[1] - endsBy(each)[0]) * (upright ? 24 : widest + 20) <= length
  let step = steps.find(fits) ?? steps.at(-1)!
  let [min, top] = endsBy(step).map((ticks) => Number((ticks * step).toPrecision(14)))
  // Ticks count from the axis's start, and years need not start at a round one.
  if (axis.format === 'year' && !slack) [min, top] = [Math.floor(least), Math.ceil(most)]
  if (exact && !slack) [min, top, step] = [least, most, tidiestStep(most - least)]
  if (axis.log) [min, top] = [10 ** Math.floor(Math.log10(least)), 10 ** Math.ceil(Math.log10(most) + 1e-9)]

  const [unit, start] = [axis.log ? min : step, min].map((each) => each * (isPercent ? 100 : 1))
  const finest = Math.max(0, 2 - Math.floor(Math.log10(unit)))
  const isRound = (places: number) =>
    [unit, start].every((it) => Math.abs(Number(it.toFixed(places)) - it) < unit / 500)
  const decimals = Math.min(12, [...Array(finest).keys()].find(isRound) ?? finest)
  const code = literal(before) + digits(decimals) + (isPercent ? '%' : '') + literal(after)
  const isCrowded = axis.log && Math.log10(top / min) * widthOf(before + formatNumber(top) + after, CHART_TEXT) > length
  const longest = `−${before}${formatNumber(Math.round(Math.max(-min, top) * (isPercent ? 100 : 1)))}${after}`
  return {
    min,
    max: top,
    step,
    log: axis.log,
    format: isCrowded
      ? '0E+0'
      : axis.format === 'year'
        ? '0'
        : signed(code, axis.format === 'signedPercent' ? '"+"' : ''),
    title: cut(title, length, CHART_TEXT),
    tickWidth: widthOf(longest + '0'.repeat(decimals + Number(decimals > 0)) + (isPercent ? '%' : ''), CHART_TEXT),
  }
}

/** The room that an axis takes beside the plot, and under it. */
export const roomBeside = ({ tickWidth, title }: Scale): number => tickWidth + 14 + (title ? LINE + 12 : 0)
export const roomUnder = ({ label, money }: Axis): number => LINE + 14 + (label || money ? LINE + 12 : 0)

/** An alternative keeps its colour from slide to slide, and the best has the accent. */
export function paletteOf(series: readonly { name?: string }[], { alternatives = [] }: Reader) {
  const places = series.map(({ name = '' }) => alternatives.indexOf(plain(name)))
  const areAlternatives = places.every((place) => place >= 0 && place < 6)
  return (nth: number, own = nth): string => seriesColor(areAlternatives ? places[nth] : own)
}

export const legendName = (name: string, box: Box): string => cut(name, 0.45 * box.w - 50, CHART_TEXT)

/** A legend's entries are all as wide as the widest, unless they share one line. */
export function roomForLegend(names: readonly string[], { w }: Box): number {
  const widths = names.map((name) => widthOf(name, CHART_TEXT) + 48)
  const lines = sum(widths) < 0.9 * w ? 1 : Math.ceil(names.length / Math.max(1, Math.floor((0.9 * w) / max(widths)!)))
  return names.length > 0 ? lines * (LINE + 4) + 14 : 0
}

export const inset = (box: Box, top: number, right: number, bottom: number, left: number): Box => ({
  x: box.x + left,
  y: box.y + top,
  w: box.w - left - right,
  h: box.h - top - bottom,
})

export const shareAlong = ({ min, max: top, log }: NativeAxis, value: number): number =>
  log ? Math.log(value / min) / Math.log(top / min) : (value - min) / (top - min)

/** Where a point falls on the slide. */
export const placeIn =
  (plot: Box, across: NativeAxis, up: NativeAxis) =>
  ([x, y]: Point): Point => [plot.x + plot.w * shareAlong(across, x), plot.y + plot.h * (1 - shareAlong(up, y))]

/** `chart.plot` is given as a box on the slide. */
export function framed(box: Box, chart: NativeChart): Item {
  const { x, y, w, h } = chart.plot
  const plot = { x: (x - box.x) / box.w, y: (y - box.y) / box.h, w: w / box.w, h: h / box.h }
  return {
    kind: 'chart',
    box,
    chart: { ...chart, plot, series: chart.series.filter(({ values }) => values.length > 0) },
  }
}
