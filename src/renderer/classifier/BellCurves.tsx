import { areaY, dot, line, ruleX, ruleY, text, type PlotOptions } from '@observablehq/plot'
import { densityOf, type Bell, type GaussianFeature } from '@shared/bayes/kinds/gaussian'
import { formatNumber } from '@shared/format'
import { readNumber } from '@shared/table/number'
import { range } from 'd3'
import { useMemo } from 'react'
import { t } from '../app/language'
import { Chart } from '../ui/Chart'
import { seriesColor, seriesDash } from '../ui/series'
import { Table, type Cell } from '../ui/Table'
import { Section } from '../ui/View'
import { answerTo } from './edits'
import type { PictureProps } from './picture'

/** How far each curve is drawn, in standard deviations. */
const REACH = 3.5
const STEPS = range(-REACH, REACH + 0.01, 0.1)

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 })
const tickOf = (x: number) => (Math.abs(x) >= 1e4 && Math.abs(x) < 1e15 ? compact.format(x) : formatNumber(x, 6))

function picture(bells: readonly Bell[], labels: readonly number[], value: number): PlotOptions {
  // Each curve has its own points, so that a narrow one is as smooth as a wide one.
  const curves = labels.flatMap((label) => {
    const bell = bells[label]
    const points = STEPS.map((z) => bell.mean + z * bell.sd).map((x) => [x, densityOf(bell, x)])
    const colour = seriesColor(label)
    return [
      areaY(points, { x: '0', y: '1', fill: colour, fillOpacity: 0.1 }),
      line(points, { stroke: colour, strokeWidth: 2, strokeDasharray: seriesDash(label) }),
    ]
  })
  const inSight = labels.some((label) => Math.abs(value - bells[label].mean) < 3 * REACH * bells[label].sd)
  const ofCase = [
    ruleX([value], { stroke: 'var(--muted)' }),
    text([value], { x: (x) => x, text: () => t('classifier.thisCase'), frameAnchor: 'top', dy: -14 }),
    ...labels.map((label) => dot([[value, densityOf(bells[label], value)]], { fill: seriesColor(label), r: 3.5 })),
  ]
  return {
    height: 150,
    marginTop: 18,
    marginBottom: 22,
    marginLeft: 12,
    marginRight: 12,
    x: { label: null, ticks: 5, tickFormat: tickOf, tickSize: 3 },
    y: { axis: null },
    marks: [ruleY([0], { stroke: 'var(--border-strong)' }), ...curves, ...(inSight ? ofCase : [])],
  }
}

export function BellCurves({ feature: { name, bells }, classifier, classes, labels }: PictureProps<GaussianFeature>) {
  const value = readNumber(answerTo(classifier.case, name))
  const options = useMemo(() => picture(bells, labels, value), [bells, labels, value])
  const keyed = (label: number): Cell => ({
    value: classes[label],
    shown: (
      <span className="row">
        <svg width="22" height="8" className="swatch" aria-hidden>
          <path d="M0 4H22" stroke={seriesColor(label)} strokeWidth="2.5" strokeDasharray={seriesDash(label)} />
        </svg>
        {classes[label]}
      </span>
    ),
  })
  return (
    <Section title={name} hint={t('classifier.bellsHint')}>
      <Chart label={t('classifier.bellsOf', { feature: name })} options={options} />
      <Table
        label={name}
        headers={[t('classifier.class'), t('classifier.rows'), t('classifier.mean'), t('classifier.sd')]}
        rows={labels.map((label) => [keyed(label), bells[label].count || '–', bells[label].mean, bells[label].sd])}
      />
    </Section>
  )
}
