import { likelihoodOf, type LevelTable } from '@shared/bayes/kinds/levels'
import { formatNumber, formatPercent } from '@shared/format'
import { LEVELS_SHOWN, levelsHint, orderOf } from '@shared/report/classifier/features'
import { useMemo } from 'react'
import { t } from '../../state/language'
import { seriesColor } from '../../ui/series'
import { Table, type Cell } from '../../ui/Table'
import { Section } from '../../ui/View'
import { useFirst } from '../../ui/show-more'
import type { PictureProps } from './picture'

export function CategoryTable({ feature, classes, labels }: PictureProps<LevelTable>) {
  const { counted } = feature
  const order = useMemo(() => orderOf(feature), [feature])
  const [levels, more] = useFirst(order, LEVELS_SHOWN)

  function cell(level: number, label: number): Cell {
    const value = likelihoodOf(feature, level, label)
    const rows = counted?.counts[level * classes.length + label] ?? 0
    const shown = (
      <span className="likelihood" title={counted && t('classifier.countOf', { rows, total: counted.totals[label] })}>
        <span className="hint">{counted && formatNumber(rows)}</span>
        <span>{formatPercent(value)}</span>
        <span className="track" aria-hidden>
          <span className="fill" style={{ width: `${value * 100}%`, background: seriesColor(label) }} />
        </span>
      </span>
    )
    return { value, shown }
  }

  return (
    <Section title={feature.name} hint={levelsHint(feature, t)}>
      <Table
        label={feature.name}
        headers={[t('classifier.value'), ...labels.map((label) => classes[label])]}
        rows={levels.map((level) => [feature.levels[level], ...labels.map((label) => cell(level, label))])}
      />
      {more}
    </Section>
  )
}
