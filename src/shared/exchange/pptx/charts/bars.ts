import { extent, max } from 'd3-array'
import type { Axis, BarsChart, ColumnsChart, TornadoChart } from '../../../analyses/charts'
import { withFiguresWhole } from '../../../format'
import { around, COLOR, seriesColor, type Box, type Item, type Reader } from '../scene'
import { cut, label, widthOf } from '../text'
import {
  CHART_TEXT,
  formatShowing,
  framed,
  inset,
  LINE,
  paletteOf,
  roomBeside,
  roomForLegend,
  roomUnder,
  scaleOf,
  shareAlong,
} from './frame'
import type { NativeSeries } from './native'

type Titled<Chart> = Chart & { title: string }

const ROW = { least: 22, most: 76 }
const widest = (texts: readonly string[]) => max(texts, (text) => widthOf(text, CHART_TEXT)) ?? 0

/** How many bars a chart of this height can name. */
export const mostBars = (height: number): number => Math.max(2, Math.floor((height - 100) / ROW.least))

/** Rows with their names on the left, and room for `labels` beyond the bars' ends. */
function rowsIn(
  whole: Box,
  top: number,
  names: string[],
  axis: Axis,
  reach: { values: number[]; labels: string[]; base: number },
  reader: Reader,
) {
  const under = roomUnder(axis)
  const box = { ...whole, h: Math.min(whole.h, top + under + names.length * ROW.most) }
  // LibreOffice wraps none of the names if it would have to break a word of one.
  const canWrap = widest(names.flatMap((name) => name.match(/[!-~]+/g) ?? [])) < box.w * 0.3
  const lines = canWrap && (box.h - top - under) / names.length >= 2 * LINE + 2 ? 2 : 1
  const room = Math.min(widest(names) + 1, box.w * (lines > 1 ? 0.3 : 0.4))
  const { tickWidth } = scaleOf(axis, reach.values, box.w, reader)
  const plot = inset(box, top, tickWidth / 2 + 16, under, room + 22)
  const [least = 0, most = 0] = extent([reach.base, ...reach.values].filter(Number.isFinite))
  const sides = [least < reach.base, most > reach.base].map(Number)
  const share = Math.min(0.3, (widest(reach.labels) + 10) / plot.w)
  const margin = ((most - least) * share) / (1 - share * (sides[0] + sides[1]))
  const isShare = axis.format === 'percent' && most <= 1 && least >= 0 && most + margin > 1
  const domain = [least - margin * sides[0], most + margin * sides[1] || Number(least === 0)] as const
  const values = { ...scaleOf({ ...axis, domain }, [], plot.w, reader), grid: true }
  // No tick reads over 100%, though a label may stand there.
  if (isShare) Object.assign(values, { max: Math.min(1.24, Math.max(1, domain[1])), step: 0.25 })
  return {
    box,
    plot,
    values,
    margin,
    categories: names.map((name) => cut(withFiguresWhole(name), room, CHART_TEXT, lines)),
  }
}

export function bars({ title, x, bars: all }: Titled<BarsChart>, whole: Box, reader: Reader): Item[] {
  const hasWhiskers = all.some(({ interval }) => interval)
  const names = all.map(({ name, group, shown }) =>
    [group && `${group} · `, name, hasWhiskers && ` (${shown})`].filter(Boolean).join(''),
  )
  const reach = all.flatMap(({ value, from = 0, interval = [] }) => [from, value, ...interval])
  const labels = hasWhiskers ? [] : all.map(({ shown }) => shown)
  const { box, margin, ...frame } = rowsIn(whole, 4, names, x ?? {}, { values: reach, labels, base: 0 }, reader)
  if (!x) Object.assign(frame.values, { hidden: true, grid: false })
  const fills = all.map(({ series, faded }, nth) => ({
    color: series === undefined ? COLOR.accent : paletteOf(all, reader)(nth, series),
    opacity: faded ? 0.35 : undefined,
  }))
  const drawn = (values: number[]): NativeSeries => ({ name: x?.label ?? title, values, fill: fills[0], fills })

  if (all.every(({ from }) => !from)) {
    const series: NativeSeries = {
      ...drawn(all.map(({ value }) => value)),
      labels: labels.map((text, nth) => ({ side: 'outEnd', text, format: formatShowing(all[nth].value, text) })),
      whiskers: hasWhiskers
        ? {
            name: reader.t('slides.range'),
            less: all.map(({ value, interval }) => value - (interval?.[0] ?? value)),
            more: all.map(({ value, interval }) => (interval?.[1] ?? value) - value),
          }
        : undefined,
    }
    return [framed(box, { kind: 'bar', title, ...frame, series: [series] })]
  }
  // A waterfall's step stands on an unseen bar, has a part on each side of zero, and ends in an unseen bar with its label.
  const spans = all.map(({ from = 0, value }) => [Math.min(from, value), Math.max(from, value)])
  const series: NativeSeries[] = [
    { name: reader.t('slides.start'), values: spans.map(([low, high]) => Math.max(0, low) + Math.min(0, high)) },
    drawn(spans.map(([low, high]) => Math.max(0, high) - Math.max(0, low))),
    drawn(spans.map(([low, high]) => Math.min(0, low) - Math.min(0, high))),
    {
      name: reader.t('slides.labelRoom'),
      values: spans.map(([low, high]) => (high > 0 || low === 0 ? margin : -margin)),
      labels: labels.map((text) => ({ side: 'inBase', text })),
    },
  ]
  return [framed(box, { kind: 'bar', title, ...frame, stacked: true, series })]
}

export function tornado({ title, x, base, bars: all }: Titled<TornadoChart>, whole: Box, reader: Reader): Item[] {
  const { t } = reader
  const ends = all.flatMap((bar) => bar.ends)
  const legend = [t('slides.inputHigh'), t('slides.inputLow')]
  const { box, plot, values, categories } = rowsIn(
    whole,
    roomForLegend(legend, whole) + LINE,
    all.map(({ name }) => name),
    x,
    { values: ends.map(({ value }) => value), labels: ends.map((end) => end.label), base: base.at },
    reader,
  )
  // A diamond may stand at the tip of a bar.
  const clear = (text: string, row: number) => (all[row].marks.length > 0 ? `\u00a0${text}\u00a0` : text)
  const series = legend.map((name, nth): NativeSeries => {
    const own = all.map((bar) => bar.ends.find((end) => end.series === nth))
    // Where both ends lie on one side, only the outer has room for its label.
    const isOuter = (value: number, row: number) =>
      value !== base.at &&
      all[row].ends.every((other) => {
        const ratio = (other.value - base.at) / (value - base.at)
        return ratio < 1 || (ratio === 1 && other.series <= nth)
      })
    return {
      name,
      values: own.map((end) => end?.value ?? null),
      fill: { color: seriesColor(nth) },
      labels: own.map((end, row) =>
        end && isOuter(end.value, row) ? { side: 'outEnd', text: clear(end.label, row) } : undefined,
      ),
      inLegend: true,
    }
  })
  const across = (value: number) => plot.x + plot.w * shareAlong(values, value)
  const diamonds = all.flatMap(({ marks }, row) =>
    marks.map((value): Item => ({
      kind: 'shape',
      outline: 'diamond',
      box: around([across(value), plot.y + (plot.h * (row + 0.5)) / all.length], 10),
      fill: COLOR.text,
      stroke: { color: COLOR.paper, width: 0.75 },
    })),
  )
  return [
    framed(box, { kind: 'bar', title, plot, values, categories, base: base.at, series }),
    ...label(across(base.at), plot.y - LINE - 1, { text: base.label, size: CHART_TEXT, bold: true }, 'center'),
    ...diamonds,
  ]
}

export function columns({ title, x, y, series, columns: all }: Titled<ColumnsChart>, box: Box, reader: Reader): Item[] {
  const under = roomUnder(x)
  const reach = [0, ...all.flatMap(({ value, range }) => [value, ...range])]
  const values = { ...scaleOf(y, reach, box.h - under, reader, { upright: true }), grid: true }
  const hasRange = all.some(({ range }) => range[0] !== range[1])
  const own: NativeSeries = {
    name: y.label ?? title,
    values: all.map(({ value }) => value),
    fill: { color: seriesColor(series) },
    whiskers: hasRange
      ? {
          name: reader.t('slides.range'),
          less: all.map(({ value, range }) => value - range[0]),
          more: all.map(({ value, range }) => range[1] - value),
        }
      : undefined,
  }
  const [plot, categories] = [inset(box, 10, 10, under, roomBeside(values)), all.map(({ at }) => String(at))]
  return [framed(box, { kind: 'col', title, plot, values, categories, categoryTitle: x.label, series: [own] })]
}
