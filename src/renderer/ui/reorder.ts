import { useState, type DragEvent } from 'react'

/** Gives the props that let the item at a place in a list be dragged, and others be dropped on it. */
export function useReorder(move: (from: number, to: number) => void) {
  const [drag, setDrag] = useState<{ from: number; to: number }>()
  return (at: number) => ({
    draggable: true,
    'data-drop': drag?.to === at && drag.from !== at ? (drag.from < at ? 'below' : 'above') : undefined,
    onDragStart: () => setDrag({ from: at, to: at }),
    onDragOver(event: DragEvent) {
      if (!drag) return
      event.preventDefault()
      if (drag.to !== at) setDrag({ ...drag, to: at })
    },
    onDrop: () => drag && drag.from !== at && move(drag.from, at),
    onDragEnd: () => setDrag(undefined),
  })
}
