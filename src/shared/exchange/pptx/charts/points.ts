import { extent, max, min } from 'd3-array'
import type { Guide, HistogramsChart, LinesChart, MapChart, Point } from '../../../analyses/charts'
import { around, COLOR, overlap, type Box, type Item, type Reader } from '../scene'
import { cut, widthOf } from '../text'
import {
  CHART_TEXT,
  framed,
  inset,
  legendName,
  LINE,
  paletteOf,
  placeIn,
  roomBeside,
  roomForLegend,
  roomUnder,
  scaleOf,
} from './frame'
import type { NativeLabel, NativeSeries } from './native'

type Titled<Chart> = Chart & { title: string }
type Side = 't' | 'b' | 'l' | 'r' | 'ctr'

const DASHED = { color: COLOR.muted, width: 1, dashed: true }
const MOST_IN_LEGEND = 8

/** One series of separate strokes. */
function strokes(name: string, lines: readonly (readonly Point[])[]): NativeSeries {
  const points = lines.flatMap((line, nth): readonly (Point | null)[] => (nth > 0 ? [null, ...line] : line))
  return { name, xs: points.map((point) => point && point[0]), values: points.map((point) => point && point[1]) }
}

/** Gives each label the first of its sides that is clear of those before it and inside `room`, or else none. */
function labeller(room: Box, place: (point: Point) => Point) {
  const taken: Box[] = []
  return (at: Point, whole: string | undefined, sides: readonly Side[], bold = false): NativeLabel | undefined => {
    if (!whole) return undefined
    const text = cut(whole, Math.max(200, room.w / 3), CHART_TEXT, 1, bold)
    const [[x, y], w] = [place(at), widthOf(text, CHART_TEXT, bold) + 4]
    for (const side of sides) {
      const [across, down] = { t: [0, -1], b: [0, 1], l: [-1, 0], r: [1, 0], ctr: [0, 0] }[side]
      const box = around([x + across * (w / 2 + 6), y + down * (LINE / 2 + 5)], w, LINE)
      const isInside =
        box.x >= room.x && box.x + w <= room.x + room.w && box.y >= room.y && box.y + LINE <= room.y + room.h
      if (!isInside || taken.some((other) => overlap(box, other))) continue
      taken.push(box)
      return { side, text, bold }
    }
    return undefined
  }
}
type Labeller = ReturnType<typeof labeller>

function upright(
  { at, label }: Guide,
  from: number,
  to: number,
  name: Labeller,
  sides: Side[],
  bold = false,
): NativeSeries {
  const ends: Point[] = [
    [at, from],
    [at, to],
  ]
  return { ...strokes(label ?? '', [ends]), line: DASHED, labels: [undefined, name(ends[1], label, sides, bold)] }
}

const bar = (x: number, from: number, to: number): Point[] => [
  [x, from],
  [x, to],
]

export function lines(chart: Titled<LinesChart>, box: Box, reader: Reader): Item[] {
  const { title, x, y, series, histogram, guides = [], marks = [] } = chart
  const names = series.map(({ name }) => legendName(name, box))
  const colorOf = paletteOf(series, reader)
  const legend = series.length > 1 ? names.slice(0, MOST_IN_LEGEND) : []
  const bins = (histogram?.heights ?? []).map((heights) =>
    heights.map((height, nth): Point => [histogram!.from + (nth + 0.5) * histogram!.width, height]),
  )
  const points = [...series.flatMap((each) => each.points), ...marks.map(({ at }) => at), ...bins.flat()]
  const headroom = guides.some(({ label }) => label) || marks.some(({ label }) => label) ? LINE + 8 : 8
  const [top, under] = [roomForLegend(legend, box), roomUnder(x)]
  const heights = [...points.map((point) => point[1]), ...(histogram ? [0] : [])]
  const values = { ...scaleOf(y, heights, box.h - top - under, reader, { upright: true }), grid: true }
  const reach = [...points.map((point) => point[0]), ...guides.map(({ at }) => at)]
  // A mark at the start of the axis would have no room for its label.
  const [first = 0, last = 0] = x.domain ?? extent(reach)
  const domain = chart.roomy ? ([first - (last - first) / 20, last] as const) : x.domain
  const across = scaleOf({ ...x, domain }, reach, box.w - roomBeside(values) - 30, reader)
  const plot = inset(box, top + headroom, chart.roomy ? 70 : across.tickWidth / 2 + 8, under, roomBeside(values))
  const name = labeller(
    inset({ ...plot, w: box.x + box.w - plot.x }, -headroom, 0, -LINE / 2, 0),
    placeIn(plot, across, values),
  )

  const stepped = (line: readonly Point[]) =>
    line.flatMap((point, nth): Point[] => (chart.stepped && nth > 0 ? [[point[0], line[nth - 1][1]], point] : [point]))
  const binWidth = ((histogram?.width ?? 0) * plot.w) / (across.max - across.min)
  const all: NativeSeries[] = [
    ...series.map(({ points: line, dotted }, nth) => ({
      ...strokes(names[nth], [stepped(line)]),
      line: { color: colorOf(nth), width: 2.25, dashed: nth >= 6 },
      fill: { color: colorOf(nth) },
      marker: dotted || line.length === 1 ? { symbol: 'circle' as const, size: 6 } : undefined,
      inLegend: nth < legend.length,
    })),
    ...bins.map((tops, nth) => ({
      ...strokes(
        names[nth] ?? title,
        tops.map(([at, height]) => bar(at, 0, height)),
      ),
      line: { color: colorOf(nth), opacity: 0.2, width: Math.max(0.5, binWidth - 1) },
    })),
    ...(chart.diagonal ? [{ name: 'y = x', xs: [0, 1], values: [0, 1], line: DASHED }] : []),
    ...guides.map((guide) => upright(guide, values.min, values.max, name, ['t', 'r', 'l'])),
  ]
  const labels = marks.map(({ at, label, below }) =>
    name(at, label, below ? ['b', 't', 'r', 'l'] : ['t', 'b', 'r', 'l']),
  )
  const alike = Map.groupBy(marks.keys(), (nth) => [marks[nth].shape, marks[nth].series, marks[nth].faded].join())
  for (const members of alike.values()) {
    const { shape, series: nth, faded } = marks[members[0]]
    all.push({
      ...strokes(reader.t('slides.marks'), [members.map((each) => marks[each].at)]),
      fill: { color: faded ? COLOR.line : nth === undefined ? COLOR.text : colorOf(nth) },
      marker: {
        symbol: shape === 'diamond' ? 'diamond' : 'circle',
        size: { dot: 7, diamond: 10, ring: 13 }[shape],
        hollow: shape === 'ring',
      },
      labels: members.map((each) => labels[each]),
    })
  }
  return [framed(box, { kind: 'scatter', title, plot, across, values, series: all })]
}

/** How many distributions a chart of this height can label. */
export const mostRows = (height: number): number => Math.max(1, Math.floor((height - 50) / 72))

/** A bar is a thick upright stroke, since a column chart cannot put outcomes at their own place on an axis. */
export function histograms({ title, x, rows }: Titled<HistogramsChart>, box: Box, reader: Reader): Item[] {
  const reach = rows.flatMap(({ bars, guides = [] }) => [
    ...bars.flatMap(({ from, to }) => [from, to]),
    ...guides.map(({ at }) => at),
  ])
  const names = rows.length > 1 ? rows.flatMap(({ name }) => (name ? legendName(name, box) : [])) : []
  const across = { ...scaleOf(x, reach, box.w - 80, reader), grid: true }
  const plot = inset(box, roomForLegend(names, box), across.tickWidth / 2 + 16, roomUnder(x), across.tickWidth / 2 + 16)
  const values = { min: 0, max: rows.length, step: 1, format: '0', hidden: true, grid: true }
  const name = labeller({ ...plot, x: box.x, w: box.w }, placeIn(plot, across, values))
  /** A line of text, as a share of a row. */
  const text = ((LINE + 5) * rows.length) / plot.h

  const drawn = rows.map(({ bars, guides = [], band, series }, nth) => {
    const floor = rows.length - 1 - nth
    // A band's ends are named a line below the guides, and the bars stay under both.
    const linesAbove = Number(bars.some(({ label }) => label)) + (band ? 2 : Number(guides.length > 0))
    const tallest = Math.max(0.2, 1 - text * (0.2 + linesAbove))
    const tops = bars.map(({ from, to, height }): Point => [(from + to) / 2, floor + height * tallest])
    const width = ((min(bars, ({ from, to }) => to - from) ?? 0) * plot.w) / (across.max - across.min)
    const marks = [
      ...guides.map((guide) => upright(guide, floor, floor + 1 - text * 1.2, name, ['t'], true)),
      ...(band ? [band.from, band.to] : []).map((end, side) => ({
        ...upright(end, floor, floor + 1 - text * 1.7, name, side ? ['r', 't', 'l'] : ['l', 't', 'r']),
        line: { color: COLOR.line, width: 1 },
      })),
    ]
    const own: NativeSeries = {
      ...strokes(
        names[nth] ?? title,
        tops.map(([at, top]) => bar(at, floor, top)),
      ),
      line: { color: paletteOf(rows, reader)(nth, series), width: Math.max(1.5, Math.min(40, width - 1)) },
    }
    const figures = {
      ...strokes(reader.t('slides.marks'), [tops]),
      labels: bars.map(({ label }, at) => name(tops[at], label, ['t'])),
    }
    // A legend's key is as thick as its series, so a thin one stands in for the bars.
    const key = {
      name: own.name,
      xs: [across.min, across.min],
      values: [floor, floor],
      line: { ...own.line!, width: 6 },
      inLegend: true,
    }
    return { key, rest: [own, ...(figures.labels.some(Boolean) ? [figures] : []), ...marks] }
  })
  const series = [...(names.length > 0 ? drawn.map(({ key }) => key) : []), ...drawn.flatMap(({ rest }) => rest)]
  return [framed(box, { kind: 'scatter', title, plot, across, values, series })]
}

/** No chart of PowerPoint's can fill a region, so the tints are shapes behind a chart of the borders. */
export function map({ title, x, y, regions, contours, marks }: Titled<MapChart>, box: Box, reader: Reader): Item[] {
  const names = regions.map(({ name }) => legendName(name, box))
  const legend = names.slice(0, MOST_IN_LEGEND)
  const [top, under] = [roomForLegend(legend, box) + 6, roomUnder(x)]
  const values = scaleOf(y, [], box.h - top - under, reader, { exact: true })
  const across = scaleOf(x, [], box.w - roomBeside(values) - 30, reader, { exact: true })
  const plot = inset(box, top, across.tickWidth / 2 + 8, under, roomBeside(values))
  const place = placeIn(plot, across, values)
  const name = labeller(plot, place)
  const within = (line: readonly Point[]) =>
    line.map(([a, b]): Point => [max([across.min, min([across.max, a])!])!, max([values.min, min([values.max, b])!])!])
  const colors = regions.map(({ series }, nth) =>
    series === undefined ? COLOR.line : paletteOf(regions, reader)(nth, series),
  )
  const worded = (text: string, at: Point, sides: Side[], bold = false): NativeSeries => ({
    ...strokes(text, [[at]]),
    labels: [name(at, text, sides, bold)],
  })
  const series: NativeSeries[] = [
    ...regions.map(({ polygons }, row) => ({
      ...strokes(names[row], polygons.flat().map(within)),
      line: { color: colors[row], width: 1.5 },
      inLegend: row < legend.length,
    })),
    ...marks.map(({ at, label }) => ({
      ...worded(label, at, ['t', 'b', 'r', 'l']),
      fill: { color: COLOR.text },
      marker: { symbol: 'circle' as const, size: 9 },
    })),
    ...regions.flatMap((region) =>
      region.nameAt ? worded(region.name, region.nameAt, ['ctr', 'b', 't', 'r', 'l'], true) : [],
    ),
    ...contours.flatMap(({ label, labelAt, lines: own }) => [
      { ...strokes(label, own.map(within)), line: { ...DASHED, color: COLOR.line } },
      worded(label, labelAt, ['ctr', 'r', 'l']),
    ]),
  ]
  const tint = (polygons: MapChart['regions'][number]['polygons'], color: string, opacity: number): Item => ({
    kind: 'path',
    rings: polygons.flat().map((ring) => within(ring).map(place)),
    fill: { color, opacity },
  })
  const tints = [
    ...regions.map(({ polygons }, row) => tint(polygons, colors[row], 0.2)),
    ...contours.map(({ above }) => tint(above, COLOR.text, 0.025)),
  ]
  return [...tints, framed(box, { kind: 'scatter', title, plot, across, values, series })]
}
