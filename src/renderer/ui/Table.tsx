import { formatNumber } from '@shared/format'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '../state/language'
import { IconButton } from './Button'
import { openMenu } from './CommandMenu'
import { Sentence } from './Sentence'
import { tableCommands } from './table-export'

/** A number keeps its full precision beside the way it is shown, so that a copy of the table loses nothing. */
export type Cell = string | number | { value: string | number; shown: ReactNode }

interface Props {
  label: string
  headers: readonly string[]
  /** The first cell of a row names it. */
  rows: readonly (readonly Cell[])[]
  marked?: (row: number) => boolean
  /** Many rows that are the view's main content: each keeps to one line, and they take the window's height. */
  listing?: boolean
}

const valueOf = (cell: Cell) => (typeof cell === 'object' ? cell.value : cell)
const isNumeric = (cell: Cell) => typeof valueOf(cell) === 'number'
function shownOf(cell: Cell) {
  const shown = typeof cell === 'object' ? cell.shown : typeof cell === 'number' ? formatNumber(cell) : cell
  return typeof shown === 'string' ? <Sentence text={shown} /> : shown
}

/** A small table of results. */
export function Table({ label, headers, rows, marked, listing }: Props) {
  const classes = headers.map((_, column) => (rows.some((row) => isNumeric(row[column])) ? 'numeric' : undefined))
  const commands = () =>
    tableCommands(
      label,
      headers,
      rows.map((row) => row.map(valueOf)),
    )
  return (
    <div className="exportable">
      <div className={listing ? 'table-frame listing' : 'table-frame'} tabIndex={0} role="group" aria-label={label}>
        <table className="table" aria-label={label}>
          <thead>
            <tr>
              {headers.map((header, column) => (
                <th key={column} scope="col" className={classes[column]}>
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells], row) => (
              <tr key={row} className={marked?.(row) ? 'marked' : undefined}>
                <th scope="row" className={classes[0]}>
                  {shownOf(name)}
                </th>
                {cells.map((cell, column) => (
                  <td key={column} className={classes[column + 1]}>
                    {shownOf(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <IconButton icon={Download} label={t('report.tableActions')} onClick={(event) => openMenu([commands()], event)} />
    </div>
  )
}
