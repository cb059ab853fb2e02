import { useMemo, useState } from 'react'
import { useJob, worker } from '../../../state/jobs'
import { numberingOf } from './changes'
import type { Sheet } from './sheet'

const BLOCK_LINES = 32
const BLOCK_COLUMNS = 8

/** Fetches the cells in view, with a margin. A cell is undefined until it has come. */
export function useCells(sheet: Sheet, view: Record<'top' | 'bottom' | 'left' | 'right', number>) {
  const { dataset, origins, order, lines, unsaved } = sheet
  // Cells that were fetched before a column was dropped or added would stand under the wrong heading.
  const layout = useMemo(() => JSON.stringify(origins), [origins])
  const top = Math.max(0, Math.floor(view.top / BLOCK_LINES) - 1) * BLOCK_LINES
  const bottom = Math.min(lines, (Math.ceil(view.bottom / BLOCK_LINES) + 1) * BLOCK_LINES)
  const left = Math.max(0, Math.floor(view.left / BLOCK_COLUMNS) - 1) * BLOCK_COLUMNS
  const right = (Math.ceil(view.right / BLOCK_COLUMNS) + 1) * BLOCK_COLUMNS
  const { value, pending, reasons } = useJob(async () => {
    const keys = sheet.keysAt(top, bottom)
    const rows = await worker.readRows(dataset, keys, left, right)
    return {
      left,
      layout,
      chunks: dataset.chunks,
      numbering: numberingOf(dataset),
      byKey: new Map(rows.map((row, at) => [keys[at], row])),
    }
  }, [dataset.chunks, dataset.columns, order, top, bottom, left, right])

  // What was typed stays in sight until the fetched cells have caught up with it.
  const [typed, setTyped] = useState(unsaved)
  const fresh = unsaved.filter((cell) => !typed.includes(cell))
  if (fresh.length > 0) setTyped([...typed, ...fresh])
  else if (typed.length > 0 && unsaved.length === 0 && !pending && value?.chunks === dataset.chunks) setTyped([])

  function textAt(line: number, column: number): string | undefined {
    if (value?.numbering !== numberingOf(dataset) || value.layout !== layout) return undefined
    const [key, origin] = [sheet.keyAt(line), origins[column]]
    const edit =
      'column' in origin ? typed.findLast((cell) => cell.row === key && cell.column === origin.column) : undefined
    return edit?.text ?? value.byKey.get(key)?.cells[column - value.left]
  }

  /** Its place in the prepared table, or -1 where the steps leave it out. */
  const rowAt = (line: number) => (dataset.source ? value?.byKey.get(sheet.keyAt(line))?.row : sheet.keyAt(line))
  return { textAt, rowAt, reasons }
}
