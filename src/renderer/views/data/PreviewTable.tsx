import type { Column } from '@shared/table/model'
import { COLUMN_KINDS } from '@shared/table/schema'
import { foldText } from '@shared/table/text'
import { useState } from 'react'
import { t } from '../../state/language'
import { Button } from '../../ui/Button'
import { Select } from '../../ui/choices'
import { Notice } from '../../ui/Notice'
import { SearchInput } from '../../ui/SearchInput'

const MOST_COLUMNS = 60
const SEARCH_FROM = 12
const MOST_SUGGESTIONS = 3

interface Props {
  rows: number
  columns: Column[]
  samples: string[][]
  /** The names of columns that may be better as categories. */
  codes: string[]
  onKind: (name: string, kind: Column['kind']) => void
}

const isLeftOut = ({ kind }: Column) => kind === 'identifier' || kind === 'date'

/** The first cells as they were written, under each column's name and a choice of its kind. */
export function PreviewTable({ rows, columns, samples, codes, onKind }: Props) {
  const [search, setSearch] = useState('')
  const [most, setMost] = useState(MOST_COLUMNS)
  const canSearch = columns.length > SEARCH_FROM
  const wanted = canSearch ? foldText(search) : ''
  const found = columns
    .map((column, index) => ({ ...column, cells: samples[index] }))
    .filter(({ name }) => foldText(name).includes(wanted))
  const shown = found.slice(0, most)
  const kinds = COLUMN_KINDS.map((value) => ({ value, label: t(`data.${value}`) }))
  const classOf = (column: Column) =>
    isLeftOut(column) ? 'left-out' : column.kind === 'number' ? 'numeric' : undefined

  return (
    <>
      <div className="row">
        <strong className="grow">
          {t('data.size', {
            rows: t('data.rows', { count: rows }),
            columns: t('data.columns', { count: columns.length }),
          })}
        </strong>
        {found.length > most && (
          <Button variant="quiet" onClick={() => setMost(most + MOST_COLUMNS)}>
            {t('data.moreColumns', { shown: most, total: found.length })}
          </Button>
        )}
        {canSearch && (
          <SearchInput className="column-search" label={t('data.findColumn')} value={search} onChange={setSearch} />
        )}
      </div>
      <div className="preview-table" tabIndex={0} role="group" aria-label={t('data.firstRows')}>
        {shown.length === 0 && <p className="hint">{t('data.noSuchColumn')}</p>}
        <table className="table">
          <thead>
            <tr>
              {shown.map((column) => (
                <th key={column.name} scope="col" className={classOf(column)}>
                  <strong className="ellipsis" title={column.name}>
                    {column.name}
                  </strong>
                  <Select
                    aria-label={t('classifier.kindOf', { name: column.name })}
                    value={column.kind}
                    options={kinds}
                    onChange={(kind) => onKind(column.name, kind)}
                  />
                  {isLeftOut(column) && <p className="hint">{t('data.leftOut')}</p>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown[0]?.cells.map((_, row) => (
              <tr key={row}>
                {shown.map((column) => (
                  <td key={column.name} className={classOf(column)} title={column.cells[row]}>
                    {column.cells[row]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {codes.length > 0 && (
        <Notice tone="info">
          {codes.slice(0, MOST_SUGGESTIONS).map((name) => (
            <div key={name} className="row">
              <span className="grow">{t('data.likeCodes', { name })}</span>
              <Button onClick={() => onKind(name, 'category')}>{t('data.makeCategory')}</Button>
            </div>
          ))}
          {codes.length > MOST_SUGGESTIONS && (
            <p className="hint">{t('app.andMore', { count: codes.length - MOST_SUGGESTIONS })}</p>
          )}
        </Notice>
      )}
    </>
  )
}
