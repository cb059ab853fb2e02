import type { Solution } from '@shared/tree/solution'
import { useLayoutEffect, useMemo, useRef, type MouseEvent } from 'react'
import { t } from '../app/language'
import { openMenu } from '../ui/CommandMenu'
import { useSize } from '../ui/size'
import { attachCamera, follow, reveal, useCamera } from './camera'
import { TREE_MENU, TREE_VIEW_MENU } from './commands'
import { Drawing } from './Drawing'
import { labelsOf, nodeOf, select, useEditor } from './editor'
import { LabelEditor } from './LabelEditor'
import { layOut, spotsWithin } from './layout'
import './canvas.css'

/** Below this scale no label can be read, so only lines are drawn. */
const OUTLINE_SCALE = 0.3

function pointedAt({ target }: MouseEvent) {
  const marked = (name: string) =>
    target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null
  const node = nodeOf(marked('node'))
  return { id: node?.id ?? null, label: node && labelsOf(node).find((label) => label === marked('label')) }
}

export function Canvas({ solution }: { solution: Solution }) {
  const surface = useRef<HTMLDivElement>(null)
  const { width, height } = useSize(surface)
  const camera = useCamera()
  const { selected, editing, onward } = useEditor()
  const layout = useMemo(() => layOut(solution), [solution])
  const spot = layout.byId.get(selected ?? '')

  useLayoutEffect(() => {
    if (!surface.current) return
    // A tab that was reached with the arrow keys keeps the focus, so that they go on working.
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) surface.current.focus()
    return attachCamera(surface.current)
  }, [])

  const { left, top, right, bottom } = layout.bounds
  const column = spot && layout.columns[spot.depth]
  const [from, to, row] = [column?.fork, column?.x, spot?.y]
  useLayoutEffect(() => {
    follow({ left, top, right, bottom })
    if (from !== undefined && to !== undefined && row !== undefined) reveal(from, to + 100, row)
  }, [left, top, right, bottom, width, height, from, to, row])

  const outline = camera.k < OUTLINE_SCALE
  const spots = spotsWithin(layout, camera.invertY(0) - 40, camera.invertY(height) + 40, outline ? 2 / camera.k : 0)
  return (
    <div className="canvas">
      <div
        ref={surface}
        className="surface"
        tabIndex={0}
        data-keys="tree"
        role="tree"
        aria-label={solution.tree.name || t('editor.treeTab')}
        aria-activedescendant={spot && spots.includes(spot) && !outline ? `node-${spot.id}` : undefined}
        onClick={(event) => {
          const { id, label } = pointedAt(event)
          select(id, label)
        }}
        onContextMenu={(event) => {
          const { id } = pointedAt(event)
          // The keyboard's menu key points at nothing, and means the selection.
          if (event.button === 2) select(id)
          openMenu(useEditor.getState().selected ? TREE_MENU : TREE_VIEW_MENU, event)
        }}
      >
        <svg role="none">
          <g transform={camera.toString()}>
            <Drawing
              solution={solution}
              layout={layout}
              spots={spots}
              onward={onward}
              outline={outline}
              selected={selected}
            />
          </g>
        </svg>
      </div>
      {spot && editing && (
        <LabelEditor key={`${spot.id} ${editing}`} solution={solution} layout={layout} spot={spot} label={editing} />
      )}
    </div>
  )
}
