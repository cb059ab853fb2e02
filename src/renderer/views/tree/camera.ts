import { select, zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3'
import { useLayoutEffect, useRef } from 'react'
import { create } from 'zustand'
import type { Layout } from './layout'

const MARGIN = 28
const SCALES: [number, number] = [0.02, 3]
/** Below this scale a tree is drawn as an overview. A long tree may open as one; any other opens on its root. */
export const LEGIBLE = 0.6

export const MINIMAP = { width: 132, height: 96 }

/** The minimap appears only while much of the tree is out of sight. */
export const needsMinimap = (
  { left, top, right, bottom }: Layout['bounds'],
  k: number,
  width: number,
  height: number,
) => (right - left) * k >= width * 1.25 || (bottom - top) * k >= height * 1.25

export const useCamera = create<ZoomTransform>(() => zoomIdentity)

/** From a fit until the user zooms or types, which says that the whole matters more than the details. */
export const useFitted = create(() => false)

let surface: HTMLElement | null = null
let bounds: Layout['bounds'] = { left: 0, top: 0, right: 1, bottom: 1 }
/** Until the user pans or zooms, the view keeps the growing tree in sight. */
let follows = true
/** The least scale that it does so at. */
let leastScale = LEGIBLE
let isOpening = false

const behaviour = zoom<HTMLElement, unknown>()
  .scaleExtent(SCALES)
  .clickDistance(4)
  // The wheel alone scrolls, as in any document; a pinch arrives as the wheel with Ctrl. Dragging a node moves it.
  // On a Mac, a click with Control is a right click.
  .filter((event: MouseEvent) =>
    event.type === 'wheel' ? event.ctrlKey || event.metaKey : event.button !== 2 && !event.ctrlKey && !isOnNode(event),
  )
  .wheelDelta(({ deltaY }: WheelEvent) => -Math.sign(deltaY) * Math.min(0.25, Math.abs(deltaY) * 0.02))
  .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
    if (sourceEvent) follows = false
    if (sourceEvent && transform.k !== useCamera.getState().k) useFitted.setState(false)
    useCamera.setState(transform, true)
  })

const isOnNode = ({ target, button }: MouseEvent) =>
  button === 0 && target instanceof Element && target.closest('[data-node]') !== null

function moveTo(x: number, y: number, k: number): void {
  if (surface) behaviour.transform(select(surface), zoomIdentity.translate(x, y).scale(k))
}

export function panBy(dx: number, dy: number): void {
  const { x, y, k } = useCamera.getState()
  moveTo(x + dx, y + dy, k)
}

export function centreOn(x: number, y: number): void {
  follows = false
  if (surface) behaviour.translateTo(select(surface), x, y)
}

function scroll(event: WheelEvent): void {
  if (event.ctrlKey || event.metaKey) return
  follows = false
  const sideways = event.shiftKey && event.deltaX === 0
  panBy(-(sideways ? event.deltaY : event.deltaX), sideways ? 0 : -event.deltaY)
}

/** The element that the camera looks through. It takes the focus when it appears. */
export function useSurface() {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!ref.current) return
    // A tab that was reached with the arrow keys keeps the focus, so that they go on working.
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) ref.current.focus()
    return attachCamera(ref.current)
  }, [])
  return ref
}

function attachCamera(element: HTMLElement): () => void {
  surface = element
  isOpening = true
  follows = true
  leastScale = LEGIBLE
  useFitted.setState(false)
  select(element).call(behaviour).on('dblclick.zoom', null).on('wheel.scroll', scroll, { passive: true })
  useCamera.setState(zoomTransform(element), true)
  return () => {
    select(element).on('.zoom .scroll', null)
    surface = null
  }
}

const fittingScale = ({ clientWidth, clientHeight }: HTMLElement) =>
  Math.min(
    (clientWidth - 2 * MARGIN) / (bounds.right - bounds.left),
    (clientHeight - 2 * MARGIN) / (bounds.bottom - bounds.top),
  )

function frame(least: number): void {
  if (!surface) return
  const height = surface.clientHeight
  const fitting = fittingScale(surface)
  // A tree that is nowhere near fitting gains nothing from being small.
  const k = least === LEGIBLE && fitting < LEGIBLE / 2 ? 0.9 : Math.max(least, Math.min(1.15, fitting))
  const middle = k * (bounds.bottom - bounds.top) <= height ? (bounds.top + bounds.bottom) / 2 : 0
  moveTo(MARGIN - k * bounds.left, height / 2 - k * middle, k)
}

export function follow(drawn: Layout['bounds'], isLong: boolean): void {
  bounds = drawn
  const fitting = surface && isOpening && isLong ? fittingScale(surface) : 1
  isOpening = false
  if (fitting < LEGIBLE && fitting >= LEGIBLE / 4) fitToWindow()
  else if (follows) frame(leastScale)
}

export function fitToWindow(): void {
  frame(SCALES[0])
  useFitted.setState(true)
  follows = true
  leastScale = useCamera.getState().k < LEGIBLE ? SCALES[0] : LEGIBLE
}

export function zoomBy(factor: number): void {
  useFitted.setState(false)
  follows = false
  if (surface) behaviour.scaleBy(select(surface), factor)
}

/** Pans as little as brings a stretch of one row into sight, zooming in first if it `isTyped` in or could not be made out. */
export function reveal(left: number, right: number, row: number, isTyped: boolean): void {
  if (!surface) return
  if (isTyped) useFitted.setState(false)
  const { k } = useCamera.getState()
  if (k < (isTyped ? LEGIBLE : LEGIBLE / 4)) zoomBy(1 / k)
  const camera = useCamera.getState()
  const shift = (from: number, to: number, size: number) => Math.max(MARGIN - from, Math.min(0, size - MARGIN - to))
  const y = camera.applyY(row)
  const { clientWidth: width, clientHeight: height } = surface
  const across = shift(camera.applyX(left), camera.applyX(right), width)
  const mayBeCovered =
    needsMinimap(bounds, camera.k, width, height) && camera.applyX(right) + across > width - MARGIN - MINIMAP.width
  panBy(across, shift(y - 30, y + 30, mayBeCovered ? height - MINIMAP.height : height))
}
