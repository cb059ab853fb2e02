import { barX, dot, line, ruleY, text, type PlotOptions } from '@observablehq/plot'
import type { CalibrationBin, Roc } from '@shared/evaluation/curves'
import type { LearningPoint } from '@shared/evaluation/learning-curve'
import { formatNumber, formatPercent } from '@shared/format'
import { t } from '../../app/language'
import { seriesColor, seriesDash } from '../../ui/series'

const percent = (share: number) => formatPercent(share)
const stroke = (series: number) => ({
  stroke: seriesColor(series),
  strokeWidth: 2,
  strokeDasharray: seriesDash(series),
})
const MARGINS = { marginLeft: 44, marginRight: 20, marginTop: 26, marginBottom: 38 }
const shareAxis = (label: string) => ({ label, domain: [0, 1], ticks: 5, tickFormat: percent, grid: true })

export interface Score {
  name: string
  accuracy: number
  /** The baseline has none. */
  interval?: [number, number]
}

export function accuracyBars(scores: readonly Score[]): PlotOptions {
  const tested = scores.filter(({ interval }) => interval)
  return {
    height: 26 + 30 * scores.length,
    marginLeft: 150,
    marginRight: 56,
    marginTop: 0,
    marginBottom: 24,
    x: { ...shareAxis(''), label: null },
    y: { label: null, domain: scores.map(({ name }) => name), tickSize: 0, padding: 0.35 },
    marks: [
      barX(scores, {
        x: 'accuracy',
        y: 'name',
        rx: 3,
        fill: ({ interval }: Score, index) => (interval ? seriesColor(index) : 'var(--border-strong)'),
      }),
      ruleY(tested, {
        y: 'name',
        x1: ({ interval }: Score) => interval?.[0],
        x2: ({ interval }: Score) => interval?.[1],
        stroke: 'var(--text)',
        strokeWidth: 1.5,
        marker: 'tick',
      }),
      text(scores, {
        x: ({ interval, accuracy }: Score) => interval?.[1] ?? accuracy,
        y: 'name',
        text: ({ accuracy }: Score) => percent(accuracy),
        textAnchor: 'start',
        dx: 8,
        fontWeight: 600,
      }),
    ],
  }
}

const diagonal = () =>
  line([0, 1], { x: (end) => end, y: (end) => end, stroke: 'var(--muted)', strokeDasharray: '2 4', strokeWidth: 1 })

export const rocPicture = (curves: readonly Roc[]): PlotOptions => ({
  height: 250,
  ...MARGINS,
  x: shareAxis(t('accuracy.falseAlarms')),
  y: shareAxis(t('accuracy.found')),
  marks: [diagonal(), ...curves.map(({ points }, series) => line(points, stroke(series)))],
})

export const calibrationPicture = (curves: readonly CalibrationBin[][]): PlotOptions => ({
  height: 250,
  ...MARGINS,
  x: shareAxis(t('accuracy.stated')),
  y: shareAxis(t('accuracy.observed')),
  r: { range: [1.5, 7] },
  marks: [
    diagonal(),
    ...curves.flatMap((bins, series) => [
      line(bins, { x: 'stated', y: 'observed', ...stroke(series) }),
      dot(bins, {
        x: 'stated',
        y: 'observed',
        r: 'cases',
        fill: seriesColor(series),
        title: ({ cases, stated, observed }: CalibrationBin) =>
          t('accuracy.bin', { cases, stated: percent(stated), observed: percent(observed) }),
      }),
    ]),
  ],
})

export const learningPicture = (points: readonly LearningPoint[], baseline: number): PlotOptions => ({
  height: 200,
  ...MARGINS,
  x: {
    label: t('accuracy.rowsLearned'),
    zero: true,
    ticks: 5,
    tickFormat: (rows: number) => (Number.isInteger(rows) ? formatNumber(rows) : ''),
  },
  y: { ...shareAxis(t('accuracy.tab')), domain: undefined, nice: true },
  marks: [
    ruleY([baseline], stroke(1)),
    line(points, { x: 'rows', y: 'accuracy', ...stroke(0) }),
    dot(points, { x: 'rows', y: 'accuracy', fill: seriesColor(0) }),
  ],
})
