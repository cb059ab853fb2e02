import { dot, line, link, ruleX, text, type Markish } from '@observablehq/plot'
import type { LinesChart } from '@shared/analyses/charts'
import { extent } from 'd3-array'
import { Chart } from '../Chart'
import { seriesColor, seriesDash } from '../series'
import { barsOf } from './histogram-bars'
import { keptApart, opening } from './marks'
import { scaleOf, type ChartProps } from './parts'

type Mark = NonNullable<LinesChart['marks']>[number]

/** The least distance between the lines' names, as a share of the chart's height. */
const NAME_GAP = 0.09

const radius = ({ weight }: Mark) => (weight === undefined ? 4 : 1.5 + 5.5 * Math.sqrt(weight))

function endNames({ series, x }: LinesChart): Markish {
  const drawn = series.map(({ points }) => points.filter(([, y]) => Number.isFinite(y)))
  const [low = 0, high = 0] = extent(drawn.flat(), ([, y]) => y)
  const [left = 0, right = 0] = x.domain ?? extent(drawn.flat(), ([at]) => at)
  const ends = drawn
    .flatMap((points, nth) => points.slice(-1).map(([at, y]) => ({ at, y, nth, name: series[nth].name, level: y })))
    .toSorted((a, b) => a.y - b.y)
  // Names are pushed up off each other, and then back under the top.
  const gap = (high - low) * NAME_GAP
  for (const [nth, end] of ends.entries()) {
    const lifted = Math.max(end.level, nth > 0 ? ends[nth - 1].level + gap : low)
    end.level = Math.min(lifted, high - (ends.length - 1 - nth) * gap)
  }
  const edge = right + (right - left) * 0.03
  return [
    link(ends, { x1: 'at', y1: 'y', x2: edge, y2: 'level', stroke: 'var(--border-strong)', strokeWidth: 1 }),
    text(ends, {
      x: edge,
      y: 'level',
      text: 'name',
      fill: ({ nth }: { nth: number }) => seriesColor(nth),
      textAnchor: 'start',
      dx: 5,
      lineWidth: 19,
      textOverflow: 'ellipsis-middle',
      title: 'name',
    }),
  ]
}

export function Lines({ chart, onOpen }: ChartProps<'lines'>) {
  const { title, x, y, series, histogram, stepped, namesAtEnds, roomy, diagonal, guides = [], marks = [] } = chart
  const place = { x: ({ at }: Mark) => at[0], y: ({ at }: Mark) => at[1] }
  const fill = ({ series: nth, faded }: Mark) =>
    nth !== undefined ? seriesColor(nth) : faded ? 'var(--muted)' : 'var(--text)'
  const shaped = (shape: Mark['shape']) => marks.filter((mark) => mark.shape === shape)
  const buttons = onOpen ? marks.filter(({ target }) => target !== undefined) : []
  return (
    <Chart
      label={title}
      interactive={buttons.length > 0}
      legend={namesAtEnds ? undefined : series.map(({ name }) => name)}
      options={{
        height: namesAtEnds ? 420 : roomy ? 340 : 290,
        marginLeft: 72,
        marginRight: namesAtEnds ? 250 : 24,
        marginTop: 36,
        marginBottom: 42,
        x: { ...scaleOf(x), labelAnchor: 'center', inset: roomy ? 24 : 0 },
        y: {
          ...scaleOf(y),
          grid: true,
          nice: !y.domain && !roomy,
          insetTop: y.domain ? 0 : 12,
          ...(roomy && { insetTop: 24, insetBottom: 28 }),
        },
        marks: [
          histogram && barsOf(histogram, [...series.keys()]),
          line(diagonal ? [0, 1] : [], { x: Number, y: Number, stroke: 'var(--muted)', strokeDasharray: '2 4' }),
          ruleX(guides, { x: 'at', stroke: 'var(--line)' }),
          text(guides, { x: 'at', text: 'label', frameAnchor: 'top', dy: -13 }),
          series.map(({ points, dotted }, nth) =>
            line(points, {
              curve: stepped ? 'step-after' : 'linear',
              stroke: seriesColor(nth),
              strokeDasharray: seriesDash(nth),
              strokeWidth: 2,
              marker: dotted ? 'dot' : undefined,
            }),
          ),
          namesAtEnds ? endNames(chart) : null,
          dot([...shaped('dot'), ...shaped('ring')], {
            ...place,
            r: { value: radius, scale: null },
            fill,
            fillOpacity: { value: ({ faded }: Mark) => (faded ? 0.5 : 1), scale: null },
            title: 'tip',
          }),
          dot(shaped('ring'), { ...place, r: 8, stroke: 'var(--text)' }),
          dot(shaped('diamond'), { ...place, symbol: 'diamond2', r: 5, fill, stroke: 'var(--canvas)' }),
          text(marks, {
            ...place,
            text: 'label',
            fontWeight: 600,
            fill: ({ faded }: Mark) => (faded ? 'var(--muted)' : 'var(--text)'),
            stroke: 'var(--canvas)',
            render: keptApart(marks),
          }),
          dot(buttons, {
            ...place,
            r: 11,
            fill: 'transparent',
            title: 'tip',
            ariaLabel: 'tip',
            render: opening((nth) => onOpen?.(buttons[nth].target ?? '')),
          }),
        ],
      }}
    />
  )
}
