import { splitAtFigures } from '@shared/format'
import type { Solution } from '@shared/tree/solution'
import type { ZoomTransform } from 'd3'
import { useLanguage } from '../../state/language'
import { fitted, widthOf } from '../../ui/text-width'
import { lineTo, nodesWithin, type Layout, type PlacedNode } from './layout'
import { facesOf, textsOf, type NodeFace, type Revealed } from './node-face'

/** All lengths here are on screen. */
export const FONT_SIZE = 11
const LINE = 13
/** Labels are measured at 12.5 px. */
const SHRINK = FONT_SIZE / 12.5
/** The scale at which the full drawing's labels are as large as these. */
export const READABLE = SHRINK
/** A level narrower than this holds no word, so its captions take the least room from their neighbours. */
const NARROW = 38
const LEAST_ROOM = 56
/** Rows are spread to at most this many times their usual distance, which holds five lines. */
const MOST_SPREAD = 1.3
const MARGIN = 20
/** After the last level, for its values. */
const LAST_ROOM = 44
const MOST_CAPTIONED = 150

/** Some lines of text, in a box that meets no other. */
interface Caption {
  placed: PlacedNode
  kind: 'branch' | 'value' | 'name'
  text: string
  lines: { text: string; y: number }[]
  x: number
  anchor: 'start' | 'end'
  box: { left: number; right: number; top: number; bottom: number }
}

const words = new Intl.Segmenter(undefined, { granularity: 'word' })

function wrapped(text: string, room: number, most: number): string[] {
  const lines = ['']
  const pieces = splitAtFigures(text.trim()).flatMap<Pick<Intl.SegmentData, 'segment' | 'isWordLike'>>((part, nth) =>
    nth % 2 ? { segment: part, isWordLike: true } : [...words.segment(part)],
  )
  for (const { segment, isWordLike } of pieces) {
    const line = lines[lines.length - 1]
    if (line && isWordLike && lines.length < most && widthOf(line + segment) * SHRINK > room) lines.push(segment)
    else lines[lines.length - 1] += segment
  }
  return lines.map((line) => fitted(line.trim(), room / SHRINK))
}

const meet = (a: Caption['box'], b: Caption['box']) =>
  a.left < b.right + 3 && b.left < a.right + 3 && a.top < b.bottom && b.top < a.bottom

interface Spot {
  placed: PlacedNode
  face: NodeFace
  fork: number
  x: number
  y: number
}

/** Nearest the root first. A caption that finds no room on its most lines tries fewer, and then is dropped. */
function captionsOf(plan: readonly Spot[], lastDepth: number): Caption[] {
  const captions: Caption[] = []
  const isLast = ({ placed }: Spot) => placed.depth === lastDepth && placed.children.length === 0
  function add(spot: Spot, kind: Caption['kind'], text: string, room: number, mostLines: number) {
    const isBeside = isLast(spot) && kind === 'value'
    const anchor = kind === 'branch' || isBeside ? 'start' : 'end'
    const wanted = kind === 'branch' ? spot.fork + 4 : spot.x + (isBeside ? 8 : 5)
    for (let most = mostLines; text && most > 0; most--) {
      const texts = wrapped(text, room, most)
      const height = texts.length * LINE
      const top =
        spot.y + { branch: (isLast(spot) ? -7 : -5) - height, value: isBeside ? -LINE / 2 : 6, name: 6 + LINE }[kind]
      const width = Math.max(...texts.map(widthOf)) * SHRINK
      // The root's captions end at it, and may be wider than the margin before it.
      const x = !spot.placed.parent && spot.x > 0 ? Math.max(wanted, width + 4) : wanted
      const left = anchor === 'start' ? x : x - width
      const box = { left, right: left + width, top, bottom: top + height }
      if (captions.some((other) => meet(other.box, box))) continue
      const lines = texts.map((line, nth) => ({ text: line, y: top + nth * LINE + 10.5 }))
      captions.push({ placed: spot.placed, kind, text, lines, x, anchor, box })
      return
    }
  }
  const brief = new Intl.NumberFormat(useLanguage.getState(), { notation: 'compact', maximumSignificantDigits: 4 })
  const roomOf = ({ x, fork }: Spot) => (x - fork < NARROW ? LEAST_ROOM : x - fork + 1)
  for (const spot of plan) {
    const { branch, value } = textsOf(spot.face)
    if (spot.placed.parent) add(spot, 'branch', branch, roomOf(spot) + (isLast(spot) ? LAST_ROOM : 0), 3)
    const isTooWide = widthOf(value) * SHRINK > (isLast(spot) ? LEAST_ROOM : roomOf(spot))
    add(spot, 'value', isTooWide ? brief.format(spot.face.value ?? 0).replace('-', '−') : value, Infinity, 1)
  }
  for (const spot of plan) if (spot.face.type !== 'end') add(spot, 'name', spot.face.name, roomOf(spot), 3)
  return captions
}

export interface Sight {
  solution: Solution
  layout: Layout
  camera: ZoomTransform
  width: number
  height: number
  onward: boolean
  revealed?: Revealed
}

/**
 * A tree from afar, in the room that the camera gives it: its lines, and the best plan in words of a fixed size.
 * Levels share the width equally, and a flat tree is spread over the height that it would leave empty.
 */
export function overviewOf({ solution, layout, camera, width, height, onward, revealed }: Sight) {
  const { left, top, right, bottom } = layout.bounds
  const scale = Math.max(camera.k, Math.min(MOST_SPREAD, (height - 4 * MARGIN) / (bottom - top)))
  const middle = (top + bottom) / 2
  const yOf = (row: number) => camera.applyY(middle) + (row - middle) * scale
  const rowAt = (y: number) => middle + (y - yOf(middle)) / scale

  const first = camera.applyX(left) + MARGIN + 4
  const step = Math.max(1, camera.applyX(right) - LAST_ROOM - first) / Math.max(1, layout.columns.length - 1)
  const columns = layout.columns.map((_, depth) => {
    const x = first + depth * step
    return { x, fork: x - step + Math.min(7, step / 2) }
  })

  const placedNodes = nodesWithin(layout, rowAt(-40), rowAt(height + 40), 2 / scale)
  const faces = facesOf(solution, placedNodes, onward, revealed)
  const pointOf = ({ depth, y }: PlacedNode) => ({ ...columns[depth], y: yOf(y) })
  const spots = placedNodes.map((placed, nth): Spot => ({ placed, face: faces[nth], ...pointOf(placed) }))
  const lines = { pruned: '', plain: '', best: '' }
  for (const { placed, face, y } of spots)
    if (placed.parent)
      lines[face.standing] += lineTo({ depth: placed.depth, y, parent: { y: yOf(placed.parent.y) } }, columns)

  const seen = spots.filter(({ x, fork, y }) => x > -LEAST_ROOM && fork < width && y > 0 && y < height)
  const best = seen.filter(({ face }) => face.standing === 'best')
  // A tree that is unfinished has no plan yet, and is named as far as there is room.
  const plan = (faces[0].standing === 'best' && best.length !== 1 ? best : seen)
    .toSorted((a, b) => a.placed.depth - b.placed.depth)
    .slice(0, MOST_CAPTIONED)
  const isRoomy = scale > 0.2 && step > 16
  return { lines, glyphs: isRoomy ? seen : [], captions: captionsOf(plan, columns.length - 1), pointOf }
}
