import { formatNumber } from '@shared/format'
import { APPENDED } from '@shared/table/shown'
import { narrows, stateReader } from '@shared/table/view'
import { TriangleAlert } from 'lucide-react'
import { useId, useRef, type CSSProperties, type MouseEvent, type RefObject } from 'react'
import { t } from '../../../state/language'
import { CommandButton, openMenu } from '../../../ui/CommandMenu'
import { Notice } from '../../../ui/Notice'
import { useCells } from './cells'
import { columnCommands, keepShownRows } from './column-commands'
import { ColumnHeader } from './ColumnHeader'
import { commandsFor } from './commands'
import { Cursor } from './Cursor'
import type { Place, Sheet } from './sheet'
import { shortened } from './shortened'
import { SIZES, useViewport } from './viewport'

const span = (from: number, to: number) => Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at)

const SIZE_PROPERTIES: CSSProperties = Object.fromEntries(
  Object.entries(SIZES).map(([name, size]) => [`--sheet-${name}`, `${size}px`]),
)

export function Grid({ sheet, cursor }: { sheet: Sheet; cursor: RefObject<HTMLTextAreaElement | null> }) {
  const { dataset, lines, active, range } = sheet
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const isDragging = useRef(false)
  const view = useViewport(scroller, sheet)
  const { textAt, rowAt, reasons } = useCells(sheet, view)
  const columns = span(view.left, view.right).map((column) => ({
    column,
    stateOf: stateReader(dataset.columns[column]),
  }))
  const widthOf = sheet.widths.of
  const skipped = { marginRight: view.edges[view.left] }
  const isActiveInView = active.line >= view.top && active.line < view.bottom
  const isSelected = ({ line, column }: Place) =>
    line >= range.top && line < range.bottom && column >= range.left && column < range.right

  function pick(event: MouseEvent, from: Place, to = from) {
    if (event.button !== 0 && isSelected(from)) return
    sheet.select(event.shiftKey ? { ...active, column: from === to ? active.column : from.column } : from, to)
  }

  /** A press keeps the focus in the grid, but first lets a cell that is being typed in commit. */
  function holdFocus(event: MouseEvent) {
    isDragging.current = event.button === 0 && !cursor.current?.matches(':hover[data-typing]')
    if (event.target === cursor.current) return
    event.preventDefault()
    cursor.current?.blur()
    cursor.current?.focus({ preventScroll: true })
  }

  function showMenu(event: MouseEvent) {
    const { cut, copy, paste, clear, addRow, deleteRows } = commandsFor(sheet)
    openMenu(
      sheet.results
        ? [[copy]]
        : [[cut, copy, paste, clear], [addRow, deleteRows], Object.values(columnCommands(sheet, active.column))],
      event,
    )
  }

  function worded(text: string, column: number): string {
    const isWorkedOut = sheet.isDerived(column) && dataset.columns[column].kind === 'number'
    return sheet.results?.(text, column) ?? (isWorkedOut ? shortened(text) : text)
  }

  function numberOf(line: number): string {
    const row = rowAt(line)
    return row === undefined ? '' : row < 0 ? t('grid.leftOut') : formatNumber(row + 1)
  }

  const drawLine = (line: number) => (
    <div key={line} role="row" aria-rowindex={line + 2} data-left-out={rowAt(line) === -1 || undefined}>
      <div
        role="rowheader"
        aria-colindex={1}
        style={skipped}
        title={rowAt(line) === -1 ? t('grid.leftOutWhy') : undefined}
        onMouseDown={(event) => pick(event, { line, column: Infinity }, { line, column: 0 })}
      >
        {numberOf(line)}
      </div>
      {columns.map(({ column, stateOf }) => {
        const text = textAt(line, column)
        const state = text ? stateOf(text) : undefined
        const isActive = line === active.line && column === active.column
        return (
          <div
            key={column}
            id={`${id}-${line}-${column}`}
            role="gridcell"
            aria-colindex={column + 2}
            aria-selected={isSelected({ line, column })}
            aria-readonly={sheet.isDerived(column) || sheet.keyAt(line) >= APPENDED || undefined}
            aria-invalid={state === 'stray' || undefined}
            style={{ width: widthOf(column) }}
            data-active={isActive || undefined}
            data-kind={dataset.columns[column].kind}
            data-state={state}
            title={state === 'stray' || state === 'missing' ? t(`grid.${state}Cell`, { text: text ?? '' }) : text}
            onMouseDown={(event) => pick(event, { line, column })}
            onMouseEnter={({ buttons }) =>
              buttons === 1 && isDragging.current && sheet.select(active, { line, column })
            }
            onDoubleClick={() => cursor.current?.dispatchEvent(new Event('dblclick', { bubbles: true }))}
          >
            {state === 'stray' && <TriangleAlert />}
            {text && worded(text, column)}
          </div>
        )
      })}
    </div>
  )

  return (
    <>
      <Notice tone="error" messages={reasons} />
      <div ref={scroller} className="sheet" style={SIZE_PROPERTIES} onScroll={view.onScroll}>
        <div style={view.extent}>
          <div
            className="sheet-pane"
            style={{ height: view.height }}
            onMouseDown={holdFocus}
            onMouseUp={() => (isDragging.current = false)}
            onContextMenu={showMenu}
          >
            <div
              id={id}
              role="grid"
              aria-label={dataset.name}
              aria-rowcount={lines + 1}
              aria-colcount={dataset.columns.length + 1}
              aria-multiselectable
              aria-readonly={sheet.results && true}
            >
              <div role="row" aria-rowindex={1} className="sheet-head">
                <div role="columnheader" aria-colindex={1} style={skipped}>
                  {t('data.row')}
                </div>
                {columns.map(({ column }) => (
                  <ColumnHeader key={column} sheet={sheet} column={column} />
                ))}
              </div>
              {span(view.top, view.bottom).map(drawLine)}
            </div>
            <Cursor
              ref={cursor}
              sheet={sheet}
              text={sheet.isInAwaited ? '' : textAt(active.line, active.column)}
              row={numberOf(active.line)}
              page={view.page}
              reveal={view.reveal}
              aria-controls={id}
              aria-activedescendant={
                isActiveInView && active.column >= view.left && active.column < view.right
                  ? `${id}-${active.line}-${active.column}`
                  : undefined
              }
              style={{
                top: SIZES.header + (isActiveInView ? active.line - view.top : -1) * SIZES.line,
                left: SIZES.gutter + view.edges[active.column],
                width: widthOf(active.column),
              }}
            />
          </div>
        </div>
      </div>
      {!sheet.results && narrows(sheet.query) && (
        <div className="sheet-keep row">
          <span className="hint">{t('grid.keepShownHint')}</span>
          <CommandButton variant="plain" command={keepShownRows(sheet)} />
        </div>
      )}
    </>
  )
}
