import { formatNumber } from '@shared/format'
import { t } from '../app/language'
import type { Excerpt } from '../worker/data'
import './data.css'

export const sizeInWords = (rows: number, columns: number): string =>
  t('data.size', { rows: t('data.rows', { count: rows }), columns: t('data.columns', { count: columns }) })

/** Cells as they were written, under each column's name and kind. */
export function Rows({ label, excerpt: { firstRow, columns, cells } }: { label: string; excerpt: Excerpt }) {
  const classes = columns.map(({ kind }) => (kind === 'number' ? 'numeric' : undefined))
  return (
    <div className="data-rows" tabIndex={0} role="group" aria-label={label}>
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            <th scope="col" className="numeric">
              {t('data.row')}
            </th>
            {columns.map(({ name, kind }, column) => (
              <th key={column} scope="col" className={classes[column]}>
                <strong className="ellipsis" title={name}>
                  {name}
                </strong>
                {t(`data.${kind}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((texts, row) => (
            <tr key={row}>
              <th scope="row" className="numeric hint">
                {formatNumber(firstRow + row + 1)}
              </th>
              {texts.map((text, column) => (
                <td key={column} className={classes[column]} title={text.length > 20 ? text : undefined}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
