import { useRef, type MouseEvent } from 'react'
import { t } from '../../../state/language'
import type { Sheet } from './sheet'

/** The padding and border around a cell's text, and the sort button beside a heading's. */
const ROOM = { cell: 20, heading: 46 }

function textWidth(element: Element): number {
  const range = document.createRange()
  range.selectNodeContents(element.lastChild ?? element)
  return range.getBoundingClientRect().width
}

/** The right edge of a column's heading. */
export function ResizeHandle({ sheet, column }: { sheet: Sheet; column: number }) {
  const start = useRef({ x: 0, width: 0 })
  const widthAt = (x: number) => start.current.width + x - start.current.x

  function fit({ currentTarget }: MouseEvent) {
    const cells = currentTarget
      .closest('[role=grid]')
      ?.querySelectorAll(`[role=gridcell][aria-colindex="${column + 2}"]`)
    const name = currentTarget.parentElement?.querySelector('strong')
    const widths = [...(cells ?? [])].map((cell) => textWidth(cell) + ROOM.cell)
    sheet.widths.set(column, Math.max(name ? textWidth(name) + ROOM.heading : 0, ...widths))
  }

  return (
    <span
      className="sheet-resize"
      aria-hidden
      title={t('grid.resize')}
      onPointerDown={({ currentTarget, pointerId, clientX }) => {
        start.current = { x: clientX, width: sheet.widths.of(column) }
        currentTarget.setPointerCapture(pointerId)
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && sheet.widths.drag(column, widthAt(clientX))
      }
      onLostPointerCapture={() =>
        sheet.widths.of(column) !== start.current.width && sheet.widths.set(column, sheet.widths.of(column))
      }
      // Resizing leaves the selection and the focus where they are.
      onMouseDown={(event) => {
        event.preventDefault()
        event.stopPropagation()
      }}
      onDoubleClick={fit}
    />
  )
}
