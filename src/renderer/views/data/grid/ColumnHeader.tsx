import { formatNumber, formatPercent } from '@shared/format'
import type { Dataset } from '@shared/table/model'
import type { Summary } from '@shared/table/summary'
import { ArrowDown, ArrowUp, ChevronsUpDown, Ellipsis, ListFilter, SquareFunction } from 'lucide-react'
import type { MouseEvent } from 'react'
import { t } from '../../../state/language'
import { IconButton } from '../../../ui/Button'
import { openMenu } from '../../../ui/CommandMenu'
import { useJob, worker } from '../../../state/jobs'
import { columnCommands } from './column-commands'
import { ResizeHandle } from './ResizeHandle'
import type { Sheet } from './sheet'

let running: Promise<unknown> = Promise.resolve()

/** One at a time, so that cells are fetched in between, and a column that has scrolled past is skipped. */
export function useSummary(dataset: Dataset, column: number): Summary | undefined {
  const { name } = dataset.columns[column]
  const { value } = useJob(
    (report) => {
      const summary = running.then(async () =>
        (await report(0)) ? { name, summary: await worker.summariseColumn(dataset, column) } : undefined,
      )
      running = summary.catch(() => {})
      return summary
    },
    [dataset.chunks, dataset.columns, column],
  )
  // A step may have put another column in this place.
  return value?.name === name ? value.summary : undefined
}

function Shape({
  summary: { numbers, dates, ends, values, filled },
  isIdentifier,
  worded,
}: {
  summary: Summary
  isIdentifier: boolean
  worded: (value: number) => string
}) {
  const bins = (numbers ?? dates)?.bins
  if (bins) {
    const tallest = Math.max(...bins)
    const [lowest, highest] = ends ?? (numbers ? [numbers.min, numbers.max].map(worded) : [])
    return (
      <>
        <div className="sheet-bins">
          {bins.map((count, bin) => (
            <span key={bin} style={{ height: count && `max(1px, ${(100 * count) / tallest}%)` }} />
          ))}
        </div>
        <div className="sheet-pair">
          <span className="ellipsis">{lowest}</span>
          <span>{highest}</span>
        </div>
      </>
    )
  }
  if (isIdentifier && values)
    return t(values.distinct === filled ? 'grid.allDiffer' : 'grid.differing', { number: values.distinct })
  return values?.top.slice(0, 2).map(({ value, count }) => (
    <div key={value} className="sheet-pair sheet-share" style={{ backgroundSize: `${(100 * count) / filled}%` }}>
      <span className="ellipsis">{value}</span>
      <span>{formatPercent(count / filled, 0)}</span>
    </div>
  ))
}

export function ColumnHeader({ sheet, column }: { sheet: Sheet; column: number }) {
  const { dataset, query } = sheet
  const { name, kind } = dataset.columns[column]
  const summary = useSummary(dataset, column)
  const sort = query.sort?.column === column ? query.sort : undefined
  const worded = (value: number) => sheet.results?.(String(value), column) ?? formatNumber(value)
  const gaps = [
    summary?.missing && !sheet.results ? t('grid.missingCount', { count: summary.missing }) : '',
    summary?.strays ? t('grid.strayCount', { count: summary.strays }) : '',
  ].filter(Boolean)

  function showMenu(event: MouseEvent) {
    event.stopPropagation()
    if (sheet.results) return
    const { editStep, add, group, lookUp, drop } = columnCommands(sheet, column)
    openMenu([[editStep], [add, group, lookUp], [drop]], event)
  }

  return (
    <div
      role="columnheader"
      aria-colindex={column + 2}
      aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
      style={{ width: sheet.widths.of(column) }}
      onContextMenu={showMenu}
      data-current={sheet.active.column === column || undefined}
      onMouseDown={() => sheet.select({ line: sheet.active.line, column })}
    >
      <div className="sheet-pair">
        {sheet.isDerived(column) && <SquareFunction role="img" aria-label={t('grid.derived')} />}
        <strong className="ellipsis grow" title={name}>
          {name}
        </strong>
        {query.filters.has(column) && <ListFilter role="img" aria-label={t('grid.filtered')} />}
        <IconButton
          icon={sort ? (sort.descending ? ArrowDown : ArrowUp) : ChevronsUpDown}
          label={t('grid.sortBy', { name })}
          tabIndex={-1}
          onClick={() => sheet.ask({ sort: sort?.descending ? null : { column, descending: sort !== undefined } })}
        />
      </div>
      <div className="sheet-shape">
        {summary && (
          <Shape
            summary={sheet.results && summary.numbers ? { ...summary, ends: undefined } : summary}
            isIdentifier={kind === 'identifier'}
            worded={worded}
          />
        )}
      </div>
      <div className="sheet-pair sheet-foot">
        <span className={gaps.length > 0 ? 'ellipsis sheet-gaps' : 'ellipsis'} title={gaps.join(' · ')}>
          {gaps.join(' · ') || t(`data.${kind}`)}
        </span>
        {!sheet.results && (
          <IconButton icon={Ellipsis} label={t('grid.columnMenu', { name })} tabIndex={-1} onClick={showMenu} />
        )}
      </div>
      <ResizeHandle sheet={sheet} column={column} />
    </div>
  )
}
