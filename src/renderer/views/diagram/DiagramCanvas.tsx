import type { Id } from '@shared/id'
import type { DiagramResults } from '@shared/project/diagram'
import type { Solution } from '@shared/tree/solution'
import { Workflow } from 'lucide-react'
import { useLayoutEffect, useState, type KeyboardEvent, type PointerEvent } from 'react'
import { focusDrawing, select, useEditor } from '../../state/editor'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { attempt } from '../../state/toasts'
import { CommandButton, openMenu } from '../../ui/CommandMenu'
import { EditInput } from '../../ui/EditInput'
import { useSize } from '../../ui/size'
import { Empty } from '../../ui/View'
import { follow, reveal, useCamera, useSurface } from '../tree/camera'
import { DIAGRAM_MENU, diagramCommands } from './commands'
import { ArrowDrawing, DiagramDrawing } from './DiagramDrawing'
import { diagramIn, editDiagram, focusTable } from './edit'
import { edgeOf, neighbourOf, type Box, type Point } from '@shared/diagram/layout'
import { pictureOf } from './picture'

const STEPS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
const NUDGE = 16

/** A shape dropped on another gives an arrow, and dropped elsewhere moves. From its port, it never moves. */
interface Drag {
  from: Box
  isArrow: boolean
  start: Point
  /** Where the pointer is, once it has left the start. */
  at?: Point
  over?: Box
}

const movedTo = ({ from, start, at = start }: Drag): Point => ({
  x: Math.round(from.x + at.x - start.x),
  y: Math.round(from.y + at.y - start.y),
})

const closest = (target: EventTarget, selector: string) => (target instanceof Element ? target.closest(selector) : null)
const shapeAt = (target: EventTarget): Id | null => closest(target, '[data-node]')?.getAttribute('data-node') ?? null

export function DiagramCanvas({ solution, results }: { solution: Solution; results: DiagramResults }) {
  const { tree } = solution
  const { diagram = [] } = tree
  const { variables } = useLinkedProject()
  const surface = useSurface()
  const { width, height } = useSize(surface)
  const camera = useCamera()
  const { selected, editing } = useEditor()
  const [drag, setDrag] = useState<Drag>()
  const atRest = pictureOf(solution, variables.values(), results)
  const isMoving = drag?.at && !drag.isArrow && !drag.over
  const moved =
    isMoving && diagram.map((each) => (each.id === drag.from.id ? { ...each, position: movedTo(drag) } : each))
  const picture = moved
    ? pictureOf({ ...solution, tree: { ...tree, diagram: moved } }, variables.values(), results)
    : atRest
  const shape = diagram.find(({ id }) => id === selected)
  const box = atRest.boxes.get(selected ?? '')

  const { left, top, right, bottom } = atRest.bounds
  const { x, y, width: across = 0 } = box ?? {}
  useLayoutEffect(() => {
    follow({ left, top, right, bottom }, false)
    if (x !== undefined && y !== undefined) reveal(x - across / 2, x + across / 2, y, editing !== null)
  }, [left, top, right, bottom, width, height, x, y, across, editing])

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const frame = currentTarget.getBoundingClientRect()
    return { x: camera.invertX(clientX - frame.left), y: camera.invertY(clientY - frame.top) }
  }

  function press(event: PointerEvent): void {
    const from = atRest.boxes.get(shapeAt(event.target) ?? '')
    if (event.button === 0 && from && from.id !== tree.id)
      setDrag({ from, isArrow: closest(event.target, '[data-port]') !== null, start: pointOf(event) })
  }

  function pull(event: PointerEvent): void {
    if (!drag) return
    if (event.buttons === 0) return setDrag(undefined)
    const at = pointOf(event)
    if (!drag.at && Math.hypot(at.x - drag.start.x, at.y - drag.start.y) * camera.k < 4) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const isUnder = (each: Box) => Math.abs(at.x - each.x) < each.width / 2 && Math.abs(at.y - each.y) < each.height / 2
    const others = [...atRest.boxes.values()].filter(({ id }) => id !== drag.from.id && id !== tree.id)
    setDrag({ ...drag, at, over: others.find(isUnder) })
  }

  function drop(): void {
    setDrag(undefined)
    if (!drag?.at) return
    const { from, over, isArrow } = drag
    if (over) attempt(() => editDiagram((draft) => draft.connect(from.id, over.id)))
    else if (!isArrow) editDiagram((draft) => draft.update(from.id, { position: movedTo(drag) }))
    select((over ?? from).id)
  }

  function steer(event: KeyboardEvent): void {
    if (event.key === 'Escape') return drag ? setDrag(undefined) : select(null)
    const step = STEPS[event.key]
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (!box) return select(diagram.at(0)?.id ?? null)
    if (!event.shiftKey) return select((neighbourOf(atRest, box, step) ?? box).id)
    const position = { x: box.x + step.x * NUDGE, y: box.y + step.y * NUDGE }
    editDiagram((draft) => draft.update(box.id, { position }), `move ${box.id}`)
  }

  const tip = drag?.over ? edgeOf(drag.over, drag.from) : drag?.isArrow && drag.at
  return (
    <div className="canvas diagram-canvas">
      <div
        ref={surface}
        className="surface"
        tabIndex={0}
        data-keys="diagram"
        role={diagram.length > 0 ? 'listbox' : 'group'}
        aria-label={tree.name || t('shapes.diagram')}
        aria-activedescendant={box && `shape-${box.id}`}
        aria-describedby="diagram-keys"
        // The click that ends a drag is aimed at the surface itself. A shape may move off under a second click.
        onClick={({ target, currentTarget, detail }) =>
          target !== currentTarget && detail < 2 && select(shapeAt(target))
        }
        onDoubleClick={() => select(selected, 'name')}
        onPointerDown={press}
        onPointerMove={pull}
        onPointerUp={drop}
        onPointerCancel={() => setDrag(undefined)}
        onKeyDown={steer}
        onContextMenu={(event) => {
          if (event.button === 2) select(shapeAt(event.target))
          openMenu(DIAGRAM_MENU, event)
        }}
      >
        <svg role="none">
          <g transform={camera.toString()}>
            <DiagramDrawing picture={picture} selected={drag?.over?.id ?? selected} />
            {drag && tip && (
              <g className="diagram-drawing drawn">
                <ArrowDrawing points={[edgeOf(drag.from, tip), tip]} isKnown={drag.over?.type === 'decision'} />
              </g>
            )}
          </g>
        </svg>
      </div>
      <p id="diagram-keys" className="hint tree-keys" hidden={diagram.length === 0 || shape !== undefined}>
        {t('shapes.keys')}
      </p>
      {diagram.length === 0 && (
        <Empty icon={Workflow} title={t('shapes.blank')} text={t('shapes.blankHint')}>
          <CommandButton command={diagramCommands.decision} variant="primary" />
        </Empty>
      )}
      {shape && box && editing && (
        <div className="label-editor" style={{ left: camera.applyX(box.x), top: camera.applyY(box.y) }}>
          <EditInput
            key={shape.id}
            aria-label={t('app.nameField')}
            autoFocus
            value={shape.name}
            onEdit={(draft, name) => diagramIn(draft).update(shape.id, { name })}
            onFocus={({ target }) => target.select()}
            onBlur={() => useEditor.getState().selected === shape.id && select(shape.id)}
            onKeyDown={(event) => {
              if (event.nativeEvent.isComposing || !['Enter', 'Escape', 'Tab'].includes(event.key)) return
              event.preventDefault()
              if (event.key === 'Tab') focusTable()
              else focusDrawing()
            }}
          />
        </div>
      )}
    </div>
  )
}
