import { message, refuse } from '@shared/message'
import { EVERY_ROW } from '@shared/table/view'
import { ClipboardPaste, Copy, Eraser, FoldHorizontal, Plus, Scissors, Trash2, UnfoldHorizontal } from 'lucide-react'
import Papa from 'papaparse'
import type { Command } from '../../../state/command'
import { notify } from '../../../state/toasts'
import { worker } from '../../../state/jobs'
import { afterChanges } from './changes'
import { GRID_KEYS } from './keys'
import type { Sheet } from './sheet'

const MOST_CELLS = 1_000_000
const WIDTH_STEP = 24

function checkSize(height: number, width: number): void {
  if (height * width > MOST_CELLS) refuse('grid.tooManyCells', { limit: MOST_CELLS })
}

/** What can be done with the selection. */
export function commandsFor(sheet: Sheet) {
  const { dataset, lines, isQueried, isEditable } = sheet
  const { top, bottom, left, right } = sheet.range
  const hasCells = () => isEditable && lines > 0

  async function write(height: number, width: number, textAt: (line: number, column: number) => string | undefined) {
    checkSize(height, width)
    const addRows = Math.max(0, top + height - lines)
    if (left + width > dataset.columns.length) {
      refuse('grid.pasteTooWide', { width, room: dataset.columns.length - left, column: dataset.columns[left].name })
    }
    if (addRows > 0 && isQueried) refuse('grid.pasteTooLong')
    const cells = Array.from({ length: height * width }, (_, at) => {
      const [line, column] = [Math.floor(at / width), at % width]
      const text = textAt(line, column)
      return text === undefined ? [] : { ...sheet.fileCell({ line: top + line, column: left + column }), text }
    }).flat()
    sheet.select({ line: top, column: left }, { line: top + height - 1, column: left + width - 1 })
    await sheet.change({ addRows, cells })
  }

  /** Derived columns in the selection are passed over, unless it has no other. */
  function fill(text: string) {
    const hasOwn = sheet.origins.slice(left, right).some((origin) => 'column' in origin)
    const textAt = (_line: number, column: number) => (hasOwn && sheet.isDerived(left + column) ? undefined : text)
    return write(Math.max(1, bottom - top), right - left, textAt)
  }

  async function copy() {
    checkSize(bottom - top, right - left)
    const rows = await worker.readRows(await afterChanges(dataset), sheet.keysAt(top, bottom), left, right)
    const cells = rows.map((row) => row.cells)
    // A spreadsheet would run a cell that starts like a formula. A signed amount is not one.
    const escapeFormulae = /^(?:[=@\t\r]|[-+](?![\d\s.,%\p{Sc}]*(?:e[-+]?\d+|[km万亿元])?$))/iu
    await navigator.clipboard.writeText(`${Papa.unparse(cells, { delimiter: '\t', escapeFormulae })}\r\n`)
  }

  async function paste() {
    const text = (await navigator.clipboard.readText()).replace(/\r\n?/g, '\n')
    if (text === '') return
    const { data, errors } = Papa.parse<string[]>(text.replace(/\n$/, ''), { delimiter: '\t', newline: '\n' })
    if (errors.length > 0) refuse('grid.pasteQuote', { line: (errors[0].row ?? 0) + 1 })
    const width = data.reduce((widest, cells) => Math.max(widest, cells.length), 1)
    const textAt = (line: number, column: number) => (data.at(line)?.[column] ?? '').replace(/^'(?=[-+=@])/, '')
    await (data.length <= 1 && width === 1 ? fill(textAt(0, 0)) : write(data.length, width, textAt))
  }

  async function addRow() {
    if (isQueried) sheet.ask(EVERY_ROW)
    // Selected first, so that the cursor is in the new row from the moment it shows.
    sheet.select({ line: Infinity, column: 0 })
    await sheet.change({ addRows: 1 })
  }

  async function deleteRows() {
    const keys = sheet.keysAt(top, bottom).map(sheet.ownKey)
    sheet.select({ line: top, column: left })
    await sheet.change({ deleteRows: keys })
    notify('info', [message('grid.deleted', { count: bottom - top })])
  }

  const resize = (by: number) => sheet.widths.set(sheet.active.column, sheet.widths.of(sheet.active.column) + by)
  const clear = () => fill('')
  const cut = () => copy().then(clear)
  return {
    cut: { id: 'cutCells', ...GRID_KEYS.cut, icon: Scissors, enabled: hasCells, run: cut },
    copy: {
      id: 'copyCells',
      ...GRID_KEYS.copy,
      icon: Copy,
      enabled: () => (sheet.results ? lines > 0 : hasCells()),
      run: copy,
    },
    paste: { id: 'pasteCells', ...GRID_KEYS.paste, icon: ClipboardPaste, enabled: () => isEditable, run: paste },
    clear: { id: 'clearCells', ...GRID_KEYS.clear, icon: Eraser, enabled: hasCells, run: clear },
    addRow: { id: 'addRow', ...GRID_KEYS.addRow, icon: Plus, enabled: () => !sheet.results, run: addRow },
    deleteRows: { id: 'deleteRows', ...GRID_KEYS.deleteRows, icon: Trash2, enabled: hasCells, run: deleteRows },
    widen: { id: 'widenColumn', ...GRID_KEYS.widen, icon: UnfoldHorizontal, run: () => resize(WIDTH_STEP) },
    narrow: { id: 'narrowColumn', ...GRID_KEYS.narrow, icon: FoldHorizontal, run: () => resize(-WIDTH_STEP) },
  } satisfies Record<string, Command>
}
