import { likelihoodOf, type CategoricalFeature } from '@shared/bayes/kinds/categorical'
import { formatNumber, formatPercent } from '@shared/format'
import { useMemo } from 'react'
import { t } from '../app/language'
import { seriesColor } from '../ui/series'
import { Table, type Cell } from '../ui/Table'
import { useFirst } from './more'

interface Props {
  feature: CategoricalFeature
  classes: readonly string[]
  /** The classes to show. */
  labels: readonly number[]
}

const LEVELS = 10

export function CategoryTable({ feature, classes, labels }: Props) {
  const order = useMemo(() => {
    const width = feature.totals.length
    const rows = feature.levels.map((_, level) =>
      feature.counts.subarray(level * width, (level + 1) * width).reduce((sum, count) => sum + count, 0),
    )
    return [...rows.keys()].sort((a, b) => rows[b] - rows[a])
  }, [feature])
  const [levels, more] = useFirst(order, LEVELS)

  function cell(level: number, label: number): Cell {
    const value = likelihoodOf(feature, level, label)
    const rows = feature.counts[level * classes.length + label]
    const counted = t('classifier.countOf', { rows, total: feature.totals[label] })
    const shown = (
      <span className="likelihood" title={counted}>
        <span className="hint">{formatNumber(rows)}</span>
        <span>{formatPercent(value)}</span>
        <span className="track" aria-hidden>
          <span className="fill" style={{ width: `${value * 100}%`, background: seriesColor(label) }} />
        </span>
      </span>
    )
    return { value, shown }
  }

  return (
    <>
      <Table
        label={feature.name}
        headers={[t('classifier.value'), ...labels.map((label) => classes[label])]}
        rows={levels.map((level) => [feature.levels[level], ...labels.map((label) => cell(level, label))])}
      />
      {more}
    </>
  )
}
