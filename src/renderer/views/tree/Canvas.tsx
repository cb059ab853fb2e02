import type { Solution } from '@shared/tree/solution'
import { useLayoutEffect, useMemo, useState, type MouseEvent } from 'react'
import type { Id } from '@shared/id'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { openMenu } from '../../ui/CommandMenu'
import { useSize } from '../../ui/size'
import { follow, LEGIBLE, reveal, useCamera, useFitted, useSurface } from './camera'
import { TREE_MENU, TREE_VIEW_MENU } from './commands'
import { useDrag } from './drag'
import { Drawing } from './Drawing'
import { extendTo, labelsOf, nodeOf, select, toggle, useEditor } from '../../state/editor'
import { Handles } from './Handles'
import { LabelEditor } from './LabelEditor'
import { layOut, nodesWithin, type PlacedNode } from './layout'
import { Minimap } from './Minimap'
import { READABLE } from './overview'
import { isLong } from './rows'
import { OverviewDrawing } from './OverviewDrawing'
import type { Revealed } from './node-face'
import './canvas.css'

function pointedAt({ target }: MouseEvent) {
  const marked = (name: string) =>
    target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null
  const node = nodeOf(marked('node'))
  return {
    isOnMore: Boolean(marked('more')),
    node,
    id: node?.id ?? null,
    label: node && labelsOf(node).find((label) => label === marked('label')),
  }
}

/** A screen reader follows the selected node, so it is drawn even when out of sight. The result is in reading order. */
function withPathTo(selected: PlacedNode | undefined, placedNodes: readonly PlacedNode[]): readonly PlacedNode[] {
  if (!selected || placedNodes.includes(selected)) return placedNodes
  const all = new Set(placedNodes)
  for (let placed: PlacedNode | null = selected; placed; placed = placed.parent) all.add(placed)
  return [...all].toSorted((a, b) => a.order - b.order)
}

interface Props {
  solution: Solution
  /** Either of these makes the drawing read-only, as a diagram's tree always is. */
  policyOnly?: boolean
  revealed?: Revealed
}

export function Canvas({ solution, policyOnly = false, revealed }: Props) {
  const readOnly = policyOnly || revealed !== undefined || solution.tree.diagram !== undefined
  const surface = useSurface()
  const { width, height } = useSize(surface)
  const camera = useCamera()
  const isFitted = useFitted()
  const { selected, several, editing, onward } = useEditor()
  const isTyped = Boolean(editing)
  const layout = useMemo(() => layOut(solution, policyOnly, isTyped), [solution, policyOnly, isTyped])
  const { drag, start } = useDrag(layout)
  const [hovered, setHovered] = useState<Id | null>(null)
  const handled = layout.byId.get(hovered ?? selected ?? '')
  const placed = layout.byId.get(selected ?? '')

  const isLongTree = isLong(layout.columns.length - 1)
  const { left, top, right, bottom } = layout.bounds
  const column = placed && layout.columns[placed.depth]
  const [from, to, row] = [column?.fork, column?.x, placed?.y]
  useLayoutEffect(() => {
    follow({ left, top, right, bottom }, isLongTree)
    if (from !== undefined && to !== undefined && row !== undefined) reveal(from, to + 100, row, isTyped)
  }, [left, top, right, bottom, width, height, from, to, row, isTyped, isLongTree])

  const isAfar = camera.k < (isFitted && isLongTree ? READABLE : LEGIBLE)
  const inSight = () => nodesWithin(layout, camera.invertY(0) - 40, camera.invertY(height) + 40)
  return (
    <div className="canvas">
      <div
        ref={surface}
        className="surface"
        tabIndex={0}
        data-keys={readOnly ? 'readOnlyTree' : 'tree'}
        role="tree"
        aria-multiselectable={!readOnly}
        aria-label={solution.tree.name || t('editor.treeTab')}
        aria-activedescendant={placed && `node-${placed.id}`}
        aria-describedby="tree-keys"
        onClick={(event) => {
          const { node, id, label, isOnMore } = pointedAt(event)
          if (isOnMore && node?.folded) edit((draft) => draft.update('nodes', node.id, { folded: false }))
          if (id && !readOnly && event.shiftKey) extendTo(id)
          else if (id && !readOnly && (event.ctrlKey || event.metaKey)) toggle(id)
          else select(id, readOnly ? null : label)
        }}
        onDoubleClick={(event) =>
          isAfar && pointedAt(event).id && from !== undefined && reveal(from, (to ?? from) + 100, row ?? 0, true)
        }
        onPointerDown={(event) => readOnly || isAfar || start(event, layout.byId.get(pointedAt(event).id ?? ''))}
        onPointerOver={(event) => setHovered(pointedAt(event).id)}
        onPointerLeave={() => setHovered(null)}
        onContextMenu={(event) => {
          const { id } = pointedAt(event)
          // The keyboard's menu key points at nothing, and means the selection.
          if (event.button === 2 && !several.includes(id ?? '')) select(id)
          openMenu(useEditor.getState().selected && !readOnly ? TREE_MENU : TREE_VIEW_MENU, event)
        }}
      >
        <svg role="none">
          {isAfar ? (
            <OverviewDrawing
              {...{ solution, layout, camera, width, height, onward, revealed }}
              selected={placed}
              several={several}
            />
          ) : (
            <g transform={camera.toString()}>
              <Drawing
                solution={solution}
                layout={layout}
                placedNodes={withPathTo(placed, inSight())}
                onward={onward}
                selected={selected}
                several={several}
                revealed={revealed}
              />
              {handled && !readOnly && !editing && !drag && (
                <Handles
                  placed={handled}
                  column={layout.columns[handled.depth]}
                  node={solution.branch[handled.index]}
                />
              )}
              {drag && (
                <g className="drag">
                  <path d={drag.line} strokeDasharray="4 4" />
                  <path d={drag.mark} strokeWidth={3} />
                </g>
              )}
            </g>
          )}
        </svg>
      </div>
      <p id="tree-keys" className="hint tree-keys" hidden={readOnly}>
        {readOnly || t(selected ? 'accessibility.nodeKeys' : 'accessibility.treeKeys')}
      </p>
      <Minimap layout={layout} width={width} height={height} />
      {placed && editing && !readOnly && (
        <LabelEditor
          key={`${placed.id} ${editing}`}
          solution={solution}
          layout={layout}
          placed={placed}
          label={editing}
        />
      )}
    </div>
  )
}
