import { formatNumber } from '@shared/format'
import { rangeEnd, type Filter } from '@shared/table/filter'
import type { Summary } from '@shared/table/summary'
import { t } from '../../../state/language'
import { Checkbox, Segmented, Select } from '../../../ui/choices'
import { Field } from '../../../ui/Field'
import { Section } from '../../../ui/View'
import type { Sheet } from './sheet'

/** Sorts and filters by the selected column. */
export function ColumnFilter({ sheet, summary }: { sheet: Sheet; summary: Summary | undefined }) {
  const { query, dataset } = sheet
  const { column } = sheet.active
  const { kind } = dataset.columns[column]
  const filter = query.filters.get(column)
  const sort = query.sort?.column === column ? query.sort : undefined
  const range = filter?.type === 'range' ? filter : { type: 'range' as const, from: '', to: '' }
  const chosen = filter?.type === 'values' ? filter.values : []
  const states = ['all', 'filled', 'missing', ...(kind === 'number' ? ['stray' as const] : [])] as const
  const { top = [], distinct = 0 } = summary?.values ?? {}

  function setFilter(next: Filter | undefined) {
    const filters = new Map(query.filters)
    if (next) filters.set(column, next)
    else filters.delete(column)
    sheet.ask({ filters })
  }

  function choose(value: string, isChosen: boolean) {
    const values = isChosen ? [...chosen, value] : chosen.filter((other) => other !== value)
    setFilter(values.length > 0 ? { type: 'values', values } : undefined)
  }

  const isDate = kind === 'date'
  const endField = (end: 'from' | 'to') => (
    <Field
      label={t(isDate ? `grid.${end}Date` : `grid.${end}`)}
      error={
        range[end].trim() && !rangeEnd(dataset.columns[column], end, range[end])
          ? t(isDate ? 'grid.notDate' : 'grid.notNumber')
          : undefined
      }
    >
      <input
        className="input"
        placeholder={isDate ? t('grid.datePattern') : undefined}
        value={range[end]}
        onChange={({ target }) => {
          const next = { ...range, [end]: target.value }
          setFilter(next.from || next.to ? next : undefined)
        }}
      />
    </Field>
  )

  return (
    <Section title={t('grid.sortAndFilter')}>
      <Segmented
        label={t('grid.sort')}
        value={sort ? (sort.descending ? 'descending' : 'ascending') : 'unsorted'}
        options={(['unsorted', 'ascending', 'descending'] as const).map((value) => ({
          value,
          label: t(`grid.${value}`),
        }))}
        onChange={(way) =>
          sheet.ask({ sort: way === 'unsorted' ? null : { column, descending: way === 'descending' } })
        }
      />
      <Select
        aria-label={t('grid.show')}
        value={filter?.type === 'range' || filter?.type === 'values' ? 'filled' : (filter?.type ?? 'all')}
        options={states.map((value) => ({ value, label: t(`grid.${value}Rows`) }))}
        onChange={(type) => setFilter(type === 'all' ? undefined : { type })}
      />
      {kind === 'number' || isDate ? (
        <div className="pair">
          {endField('from')}
          {endField('to')}
        </div>
      ) : (
        <div className="sheet-values">
          {top.map(({ value, count }) => (
            <div key={value} className="sheet-pair">
              <Checkbox label={value} checked={chosen.includes(value)} onChange={(on) => choose(value, on)} />
              <span className="hint">{formatNumber(count)}</span>
            </div>
          ))}
        </div>
      )}
      {distinct > top.length && <p className="hint">{t('grid.commonest', { count: top.length })}</p>}
    </Section>
  )
}
