import { refuse } from '@shared/message'
import type { CellEdit, TableEdit } from '@shared/table/edits'
import { APPENDED } from '@shared/table/shown'
import { planOf, withSteps, type PreparedDataset } from '@shared/table/steps/plan'
import { EVERY_ROW, queryAfter, type Query } from '@shared/table/view'
import { useState } from 'react'
import { useProject } from '../../../state/project'
import { attempt } from '../../../state/toasts'
import { changeRows } from './changes'
import { useLines } from './lines'
import { useWidths } from './widths'

/** A `line` is a place on the screen, under the sort and filters; a `key` is a place in the file. */
export interface Place {
  line: number
  column: number
}

const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1))

/** How a table of results, which cannot be edited, words a cell; undefined leaves it as written. */
type Wording = (text: string, column: number) => string | undefined

/** A dataset as the grid shows it: after its steps, which rows, in what order, and what is selected. */
export function useSheet(given: PreparedDataset, results?: Wording, firstQuery = EVERY_ROW) {
  const record = given.source?.record ?? given
  const dataset = useProject(({ datasets }) => withSteps(record, datasets))
  const { origins } = planOf(dataset)
  const [asked, setAsked] = useState({ query: firstQuery, columns: dataset.columns })
  const query =
    asked.columns === dataset.columns ? asked.query : queryAfter(asked.query, asked.columns, dataset.columns)
  if (asked.columns !== dataset.columns) setAsked({ query, columns: dataset.columns })
  const [selection, setSelection] = useState({ active: { line: 0, column: 0 }, corner: { line: 0, column: 0 } })
  const [unsaved, setUnsaved] = useState<readonly CellEdit[]>([])
  // Until a new row has come, the cursor that is meant for it stands in the last of the old ones.
  const [additions, setAdditions] = useState(0)
  const [awaited, setAwaited] = useState<number>()
  const widths = useWidths(dataset)
  const { isCurrent, touch, ...shown } = useLines(record, dataset, query)
  const { order, lines } = shown
  if (awaited !== undefined && additions === 0 && isCurrent) setAwaited(undefined)
  const isInAwaited = awaited !== undefined && selection.active.line === Infinity

  const inside = ({ line, column }: Place) => ({
    line: clamp(line, lines),
    column: clamp(column, dataset.columns.length),
  })
  const [active, corner] = [inside(selection.active), inside(selection.corner)]
  const keyAt = (line: number) => (line < lines ? (order?.[line] ?? line) : record.rows + line - lines)

  function ownKey(key: number): number {
    return key < APPENDED ? key : refuse('grid.appendedRow')
  }

  /** The cell of the file that a cell of the grid shows. It is refused where there is none. */
  function cellIn(key: number, column: number): Omit<CellEdit, 'text'> {
    const origin = origins[column]
    if (!('column' in origin)) refuse('grid.derivedCell', { name: dataset.columns[column].name })
    return { row: ownKey(key), column: origin.column }
  }
  const fileCell = ({ line, column }: Place) => cellIn(keyAt(line), column)

  function select(from: Place, to = from): void {
    const onward = (place: Place) => (isInAwaited && place.line >= active.line ? { ...place, line: Infinity } : place)
    setSelection({ active: onward(from), corner: onward(to) })
  }

  function change(edit: TableEdit): Promise<void> {
    if (order && 'cells' in edit) touch(new Set(edit.cells?.map(({ row }) => row)))
    if (!('addRows' in edit && edit.addRows)) return changeRows(record, edit)
    const { addRows } = edit
    setAwaited((last) => (last ?? record.rows - 1) + addRows)
    setAdditions((count) => count + 1)
    return changeRows(record, edit).finally(() => setAdditions((count) => count - 1))
  }

  return {
    ...shown,
    record,
    dataset,
    origins,
    results,
    widths,
    query,
    keyAt,
    keysAt: (from: number, to: number) => new Uint32Array(Math.max(0, to - from)).map((_, at) => keyAt(from + at)),
    ownKey,
    fileCell,
    /** Whether the cursor is meant for a row that has not come yet. */
    isInAwaited,
    /** The cell that typing goes to. */
    activeCell: () => (isInAwaited ? cellIn(awaited, active.column) : fileCell(active)),
    canType: isInAwaited || (!results && lines > 0 && (isCurrent || awaited !== undefined)),
    isDerived: (column: number) => !('column' in origins[column]),
    isEditable: !results && isCurrent && additions === 0,
    active,
    corner,
    /** `bottom` and `right` are just outside it. */
    range: {
      top: Math.min(active.line, corner.line),
      bottom: Math.min(Math.max(active.line, corner.line) + 1, lines),
      left: Math.min(active.column, corner.column),
      right: Math.max(active.column, corner.column) + 1,
    },
    /** Typed cells that are on their way to the file. */
    unsaved,
    select,
    ask(fields: Partial<Query>) {
      setAsked({ query: { ...query, ...fields }, columns: dataset.columns })
      const top = { line: 0, column: active.column }
      setSelection({ active: top, corner: top })
    },
    change,
    type(cell: CellEdit) {
      setUnsaved((cells) => [...cells, cell])
      const forget = () => setUnsaved((cells) => cells.filter((other) => other !== cell))
      attempt(() => change({ cells: [cell] }).finally(forget))
    },
  }
}

export type Sheet = ReturnType<typeof useSheet>
