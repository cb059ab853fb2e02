import type { Point } from '../../../analyses/charts'
import { around, COLOR, SMALLEST, type Box, type Item, type Stroke } from '../scene'
import { label, widthOf } from '../text'

export type Outline = 'rect' | 'ellipse' | 'diamond' | 'triangle'
export type Standing = 'best' | 'plain' | 'pruned'

export const KEY_HEIGHT = 20
export const GLYPH = 13

export const STROKES: Record<Standing, Stroke> = {
  best: { color: COLOR.accent, width: 2.5 },
  plain: { color: COLOR.muted, width: 1 },
  pruned: { color: COLOR.line, width: 1 },
}

export const glyph = (outline: Outline, at: Point, standing: Standing = 'plain'): Item => ({
  kind: 'shape',
  outline,
  box: around(at, GLYPH),
  fill: standing === 'best' ? COLOR.tint : COLOR.paper,
  stroke: { ...STROKES[standing], width: standing === 'best' ? 1.5 : 1 },
})

export const slashes = ([x, y]: Point): Item => ({
  kind: 'path',
  rings: [-2, 2].map((by) => [
    [x + by - 2, y + 5],
    [x + by + 2, y - 5],
  ]),
  stroke: { color: COLOR.text, width: 1.25 },
})

export const dash = ([x, y]: Point, stroke: Stroke, arrow = false): Item => ({
  kind: 'path',
  rings: [[-11, 11].map((by) => [x + by, y])],
  stroke,
  arrow,
})

export type Sign = readonly [name: string, draw: (at: Point) => Item[]]

/** What the signs mean, along the foot of `box`. */
export function key(signs: readonly Sign[], box: Box): Item[] {
  let x = box.x
  const y = box.y + box.h - 7
  return signs.flatMap(([name, draw]) => {
    const items = [...draw([x + 11, y]), ...label(x + 27, y - 7, { text: name, size: SMALLEST, color: COLOR.muted })]
    x += widthOf(name, SMALLEST) + 44
    return items
  })
}
