import { dot, rect, ruleX, text, type PlotOptions } from '@observablehq/plot'
import type { TornadoChart } from '@shared/analyses/charts'
import { t } from '../../state/language'
import { Chart } from '../Chart'
import { seriesColor } from '../series'
import { opening } from './marks'
import { scaleOf, type ChartProps } from './parts'

const ROW_HEIGHT = 40
const WIDEST_LABEL = 310
/** The labels' font size, which is about the width of a Chinese character or of two Latin ones. */
const EM = 12
/** Room on either side of the bars for the input's values. */
const END_WIDTH = 64

const emsOf = (label: string) => (label.length + (label.match(/[\u2e80-\uffff]/g)?.length ?? 0)) / 2

function picture({ chart: { x, base, bars }, onOpen }: ChartProps<'tornado'>): PlotOptions {
  const rows = [...bars.keys()]
  const halves = bars.flatMap(({ ends }, row) => ends.map((end) => ({ ...end, row })))
  const endLabels = (side: number) =>
    text(
      halves.filter(({ value }) => side * (value - base.at) > 0),
      { x: 'value', y: 'row', text: 'label', textAnchor: side < 0 ? 'end' : 'start', dx: side * 9 },
    )
  const names = bars.map(({ name }) => name)
  const notes = bars.map(({ note }) => (note ? `◆ ${note}` : ''))
  const width = Math.min(WIDEST_LABEL, EM * (2 + Math.max(0, ...[...names, ...notes].map(emsOf))))
  const labels = { frameAnchor: 'left', dx: -width, lineWidth: width / EM, textOverflow: 'ellipsis' } as const
  return {
    height: bars.length * ROW_HEIGHT + 66,
    marginLeft: width,
    marginTop: 24,
    marginBottom: 42,
    x: {
      ...scaleOf(x),
      labelAnchor: 'center',
      inset: END_WIDTH,
      grid: true,
      ticks: width > WIDEST_LABEL * 0.7 ? 3 : 5,
    },
    y: { axis: null, type: 'linear', domain: [bars.length - 0.5, -0.5] },
    marks: [
      rect(halves, {
        x1: () => base.at,
        x2: 'value',
        y1: ({ row }) => row - 0.27,
        y2: ({ row }) => row + 0.27,
        fill: ({ series }) => seriesColor(series),
      }),
      ruleX([base.at]),
      text([base], { x: 'at', text: 'label', frameAnchor: 'top', dy: -16 }),
      endLabels(-1),
      endLabels(1),
      text(names, { ...labels, y: rows.map((row) => (notes[row] ? row - 7 / ROW_HEIGHT : row)) }),
      text(notes, { ...labels, y: rows, dy: 8, fill: 'var(--muted)' }),
      dot(
        bars.flatMap(({ marks }, row) => marks.map((value) => ({ value, row }))),
        { x: 'value', y: 'row', symbol: 'diamond2', r: 5, fill: 'var(--text)', stroke: 'var(--canvas)' },
      ),
      rect(bars, {
        y1: rows.map((row) => row - 0.5),
        y2: rows.map((row) => row + 0.5),
        insetLeft: -width,
        fill: 'transparent',
        title: 'name',
        ariaLabel: 'name',
        render: opening(onOpen && ((nth) => onOpen(bars[nth].target))),
      }),
    ],
  }
}

function Key({ bars }: Pick<TornadoChart, 'bars'>) {
  const drawn = new Set(bars.flatMap(({ ends }) => ends.map(({ series }) => series)))
  const sign = (name: string, path: string, fill: string) => (
    <span key={name} className="row">
      <svg width="12" height="12" aria-hidden>
        <path d={path} fill={fill} />
      </svg>
      {name}
    </span>
  )
  return (
    <figcaption className="legend">
      {(['slides.inputHigh', 'slides.inputLow'] as const).map(
        (name, series) => drawn.has(series) && sign(t(name), 'M0,1h12v10h-12z', seriesColor(series)),
      )}
      {bars.some(({ marks }) => marks.length > 0) &&
        sign(t('reportSetUp.choiceChanges'), 'M6,0l6,6l-6,6l-6,-6z', 'var(--text)')}
    </figcaption>
  )
}

export const Tornado = (props: ChartProps<'tornado'>) => (
  <Chart label={props.chart.title} options={picture(props)} interactive={Boolean(props.onOpen)}>
    <Key bars={props.chart.bars} />
  </Chart>
)
