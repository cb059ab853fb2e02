import type { CellEdit, TableEdit } from '@shared/table/edits'
import type { Dataset } from '@shared/table/model'
import { EVERY_ROW, narrows, type Query } from '@shared/table/view'
import { useState } from 'react'
import { useLanguage } from '../../../state/language'
import { attempt } from '../../../state/toasts'
import { useJob, worker } from '../../../state/jobs'
import { changeRows, numberingOf } from './changes'
import { useWidths } from './widths'

/** A `line` is a place on the screen, under the sort and filters; a `row` is a place in the data. */
export interface Place {
  line: number
  column: number
}

const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1))

/** How a table of results, which cannot be edited, words a cell; undefined leaves it as written. */
type Wording = (text: string, column: number) => string | undefined

/** A dataset as the grid shows it: which rows, in what order, and what is selected. */
export function useSheet(dataset: Dataset, results?: Wording) {
  const language = useLanguage()
  const [query, setQuery] = useState(EVERY_ROW)
  const [selection, setSelection] = useState({ active: { line: 0, column: 0 }, corner: { line: 0, column: 0 } })
  const [unsaved, setUnsaved] = useState<readonly CellEdit[]>([])
  const widths = useWidths(dataset.id, dataset.columns)

  // As in Excel, editing a cell does not move its row until the user sorts or filters again.
  const numbering = numberingOf(dataset)
  const isQueried = narrows(query) || query.sort !== null
  const job = useJob(
    async (report) => ({
      dataset,
      rows: isQueried ? await worker.queryRows(dataset, query, language, report) : undefined,
    }),
    [query, numbering, dataset.rows, dataset.columns],
  )
  const answer = isQueried ? job.value : undefined
  const order = answer?.rows
  const lines = order?.length ?? dataset.rows
  const inside = ({ line, column }: Place) => ({
    line: clamp(line, lines),
    column: clamp(column, dataset.columns.length),
  })
  const [active, corner] = [inside(selection.active), inside(selection.corner)]
  const rowAt = (line: number) => order?.[line] ?? line

  return {
    dataset,
    results,
    widths,
    query,
    job,
    order,
    lines,
    rowAt,
    rowsAt: (from: number, to: number) => new Uint32Array(Math.max(0, to - from)).map((_, at) => rowAt(from + at)),
    /** False while the lines still stand for rows that have since been renumbered or removed. */
    isEditable:
      !results && (!answer || (numberingOf(answer.dataset) === numbering && answer.dataset.rows <= dataset.rows)),
    isEditedSinceQuery: !job.pending && answer !== undefined && answer.dataset.chunks !== dataset.chunks,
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
    select: (from: Place, to = from) => setSelection({ active: from, corner: to }),
    ask(fields: Partial<Query>) {
      setQuery({ ...query, ...fields })
      const top = { line: 0, column: active.column }
      setSelection({ active: top, corner: top })
    },
    change: (change: TableEdit) => changeRows(dataset, change),
    type(cell: CellEdit) {
      setUnsaved((cells) => [...cells, cell])
      const forget = () => setUnsaved((cells) => cells.filter((other) => other !== cell))
      attempt(() => changeRows(dataset, { cells: [cell] }).finally(forget))
    },
  }
}

export type Sheet = ReturnType<typeof useSheet>
