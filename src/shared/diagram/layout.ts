import { graphlib, layout } from '@dagrejs/dagre'
import type { Arrow } from './arrows'
import type { DiagramNode } from './model'
import type { Id } from '../id'

export interface Point {
  x: number
  y: number
}

export interface Box extends Point, Pick<DiagramNode, 'id' | 'type'> {
  width: number
  height: number
}

export interface DiagramLayout {
  boxes: Map<Id, Box>
  arrows: (Arrow & { points: Point[] })[]
  bounds: { left: number; top: number; right: number; bottom: number }
}

const GAP = 26
/** How much wider than its text each outline must be, and its height. */
const OUTLINES = { decision: [1, 46], chance: [1.2, 54], value: [1.45, 64] }

export type Sized = Pick<DiagramNode, 'id' | 'type' | 'position'> & { textWidth: number }

/** Where the line from a shape's middle towards a point crosses its outline. */
export function edgeOf({ x, y, width, height, type }: Box, towards: Point): Point {
  const [dx, dy] = [towards.x - x, towards.y - y]
  const [across, down] = [Math.abs(dx) / (width / 2 + 2), Math.abs(dy) / (height / 2 + 2)]
  const reach = { decision: Math.max(across, down), chance: Math.hypot(across, down), value: across + down }[type] || 1
  return { x: x + dx / reach, y: y + dy / reach }
}

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 8 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + 8

/** One bend, as slight as takes an arrow around the shapes in its way. It would otherwise seem to end at them. */
function detour(from: Box, to: Box, boxes: readonly Box[]): Point[] {
  const others = boxes.filter((box) => box !== from && box !== to)
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1
  const at = (along: number, aside: number) => ({
    x: from.x + along * (to.x - from.x) - (aside * (to.y - from.y)) / length,
    y: from.y + along * (to.y - from.y) + (aside * (to.x - from.x)) / length,
  })
  const samples = Array.from({ length: 24 }, (_, nth) => nth / 24)
  // The curve reaches two thirds of the way to its bend.
  const isClear = (aside: number) =>
    samples.every((along) => {
      const point = { ...from, ...at(along, (8 / 3) * aside * along * (1 - along)), width: 0, height: 0 }
      return !others.some((other) => overlap(point, other))
    })
  const aside = [0, 30, -30, 60, -60, 90, -90, 130, -130].find(isClear)
  return aside ? [at(0.5, aside)] : []
}

let last: { key: string; graph: InstanceType<typeof graphlib.Graph> } | undefined

/** Most keystrokes change neither a size nor an arrow. */
function ranked(boxes: readonly Box[], arrows: readonly Arrow[]) {
  const key = JSON.stringify([boxes, arrows])
  if (last?.key === key) return last.graph
  const graph = new graphlib.Graph().setGraph({ rankdir: 'LR', nodesep: GAP, ranksep: 44 })
  for (const { id, width, height } of boxes) graph.setNode(id, { width, height })
  for (const { from, to } of arrows) graph.setEdge(from, to, {})
  layout(graph)
  last = { key, graph }
  return graph
}

/** Left to right along the arrows. A shape that was moved stays put, and the others make room for it. */
export function placeShapes(shapes: readonly Sized[], arrows: readonly Arrow[]): DiagramLayout {
  const sized = shapes.map(({ id, type, textWidth }): Box => {
    const [stretch, height] = OUTLINES[type]
    // In steps, so that the drawing does not shift at every letter typed.
    return { id, type, height, width: Math.max(96, Math.ceil((textWidth * stretch + 24) / 16) * 16), x: 0, y: 0 }
  })
  const graph = ranked(sized, arrows)
  const placed = shapes.flatMap(({ position }, nth) => (position ? { ...sized[nth], ...position } : []))
  const displaced = new Set(placed.map(({ id }) => id))
  for (const unplaced of sized.filter(({ id }) => !displaced.has(id))) {
    const { x, y } = graph.node(unplaced.id) as Point
    const box = { ...unplaced, x, y }
    while (placed.some((other) => overlap(box, other))) box.y += GAP
    if (box.y !== y) displaced.add(box.id)
    placed.push(box)
  }
  const boxes = new Map(placed.map((box) => [box.id, box]))
  const routed = arrows.map((arrow) => {
    const [from, to] = [boxes.get(arrow.from)!, boxes.get(arrow.to)!]
    const { points } = graph.edge(from.id, to.id) as { points: Point[] }
    const bends =
      displaced.has(from.id) || displaced.has(to.id) || points.length <= 3
        ? detour(from, to, placed)
        : points.slice(1, -1)
    return { ...arrow, points: [edgeOf(from, bends[0] ?? to), ...bends, edgeOf(to, bends.at(-1) ?? from)] }
  })
  const corners = [
    ...placed.flatMap(({ x, y, width, height }) =>
      [-0.5, 0.5].map((by) => ({ x: x + by * width, y: y + by * height })),
    ),
    ...routed.flatMap(({ points }) => points),
    ...(placed.length === 0 ? [{ x: 0, y: 0 }] : []),
  ]
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
  const [left, top] = [Math.min(...xs) - 4, Math.min(...ys) - 4]
  return { boxes, arrows: routed, bounds: { left, top, right: Math.max(...xs) + 4, bottom: Math.max(...ys) + 4 } }
}

/** The nearest shape in a direction, given as a step of length 1. */
export function neighbourOf({ boxes }: DiagramLayout, from: Box, step: Point): Box | undefined {
  const ahead = ({ x, y }: Box) => (x - from.x) * step.x + (y - from.y) * step.y
  const cost = (box: Box) => ahead(box) + 2 * Math.abs((box.x - from.x) * step.y - (box.y - from.y) * step.x)
  return [...boxes.values()].filter((box) => ahead(box) > 1).sort((a, b) => cost(a) - cost(b))[0]
}
