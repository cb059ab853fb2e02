import { pointer, scaleLinear } from 'd3'
import { memo, useMemo, type PointerEvent } from 'react'
import { centreOn, MINIMAP, needsMinimap, useCamera } from './camera'
import { nodesWithin, type Layout } from './layout'

const { width: WIDTH, height: HEIGHT } = MINIMAP

/** The whole tree, squeezed to fit, with the part in view. */
export const Minimap = memo(function Minimap({
  layout,
  width,
  height,
}: {
  layout: Layout
  width: number
  height: number
}) {
  const camera = useCamera()
  const { left, top, right, bottom } = layout.bounds
  const across = scaleLinear([left, right], [4, WIDTH - 4])
  const down = scaleLinear([top, bottom], [4, HEIGHT - 4])

  // One unit a level, so that the outline outlasts edits that only widen a column.
  const { placedNodes } = layout
  const outline = useMemo(() => {
    const finest = (placedNodes[0].bottom - placedNodes[0].top) / HEIGHT
    const lines = nodesWithin({ placedNodes }, -Infinity, Infinity, finest).map(({ parent, depth, y }) =>
      parent ? `M${depth - 1},${parent.y}L${depth},${y}` : '',
    )
    return lines.join('')
  }, [placedNodes])

  if (!needsMinimap(layout.bounds, camera.k, width, height)) return null

  function point(event: PointerEvent<SVGSVGElement>) {
    if (event.buttons !== 1) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const [x, y] = pointer(event.nativeEvent, event.currentTarget)
    centreOn(across.clamp(true).invert(x), down.clamp(true).invert(y))
  }

  const [x, y] = [across(camera.invertX(0)), down(camera.invertY(0))]
  const [first, last] = [layout.columns[0].x, layout.columns[layout.columns.length - 1].x].map(across)
  const level = (last - first) / Math.max(1, layout.columns.length - 1)
  return (
    <svg
      className="minimap"
      data-testid="minimap"
      aria-hidden
      width={WIDTH}
      height={HEIGHT}
      onPointerDown={point}
      onPointerMove={point}
    >
      <path d={outline} transform={`translate(${first},${down(0)}) scale(${level},${(HEIGHT - 8) / (bottom - top)})`} />
      <rect
        x={x}
        y={y}
        width={Math.max(3, across(camera.invertX(width)) - x)}
        height={Math.max(3, down(camera.invertY(height)) - y)}
      />
    </svg>
  )
})
