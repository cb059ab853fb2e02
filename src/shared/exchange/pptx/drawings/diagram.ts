import { max } from 'd3-array'
import type { Point } from '../../../analyses/charts'
import { placeShapes } from '../../../diagram/layout'
import type { shapesOf } from '../../../report/tree/diagram-shapes'
import type { Drawn } from '../charts'
import { around, COLOR, SMALLEST, type Box, type Item, type Paragraph, type Reader } from '../scene'
import { cut, heightOf, LEADING, plain, widthOf } from '../text'
import { dash, glyph, key, KEY_HEIGHT, STROKES, type Sign } from './key'

const OUTLINES = { decision: 'rect', chance: 'ellipse', value: 'diamond' } as const
/** The share of each outline's width and height that PowerPoint gives its text. */
const TEXT_SHARE = { decision: 0.95, chance: 0.7, value: 0.5 }
/** Smaller, and a shape holds less than a word. */
const LEAST_SCALE = 0.62

/** Null where it has too many shapes for their names to be read. */
export function diagram({ shapes, arrows }: ReturnType<typeof shapesOf>, box: Box, { t }: Reader): Drawn | null {
  const room = { ...box, h: box.h - KEY_HEIGHT - 6 }
  function laidOut(widest: number, keepsPlaces: boolean) {
    const sized = shapes.map(({ name, caption, position, ...shape }) => ({
      ...shape,
      position: keepsPlaces ? position : null,
      textWidth: Math.min(widest, max([name, caption], (text) => widthOf(plain(text), 13, true))! * 1.15),
    }))
    const layout = placeShapes(sized, arrows)
    const { left, top, right, bottom } = layout.bounds
    const scale = Math.min(1.5, room.w / (right - left), room.h / (bottom - top))
    // A wide diagram leaves height to spare, which lets its names wrap.
    const tall = Math.min(1.5, room.h / (bottom - top), 1.5 * scale)
    const place = ({ x, y }: { x: number; y: number }): Point => [
      room.x + room.w / 2 + (x - (left + right) / 2) * scale,
      room.y + room.h / 2 + (y - (top + bottom) / 2) * tall,
    ]
    return { ...layout, scale, tall, place }
  }
  const layouts = [laidOut(170, true), laidOut(170, false), laidOut(110, false), laidOut(70, false)]
  const { boxes, arrows: routed, scale, tall, place } = layouts.find((each) => each.scale >= 0.85) ?? layouts.at(-1)!
  if (scale < LEAST_SCALE) return null

  const notes: string[] = []
  const outlines = shapes.map(({ id, type, name, caption }): Item => {
    const at = boxes.get(id)!
    const frame = around(place(at), at.width * scale, at.height * tall)
    const [w, h] = [frame.w * TEXT_SHARE[type], frame.h * Math.max(0.6, TEXT_SHARE[type])]
    const written = (size: number): Paragraph[] => [
      { text: name, size, bold: true },
      ...(caption ? [{ text: caption, size: Math.max(SMALLEST, size - 2), color: COLOR.accent }] : []),
    ]
    const fits = (size: number) => heightOf(written(size), w) <= h
    const breaksNoWord = (size: number) => name.split(' ').every((word) => widthOf(word, size, true) <= w)
    const size = [14, 12].find((each) => each <= 13 * scale && breaksNoWord(each) && fits(each)) ?? SMALLEST
    const lines = Math.max(1, Math.floor(h / (size * LEADING)))
    const kept = written(size).slice(0, lines)
    if (!fits(size)) notes.push(`${name} ${caption}`)
    return {
      kind: 'shape',
      outline: OUTLINES[type],
      box: frame,
      fill: type === 'decision' ? COLOR.tint : COLOR.paper,
      stroke: { color: type === 'decision' ? COLOR.accent : COLOR.muted, width: 1.25 },
      align: 'center',
      anchor: 'middle',
      paragraphs: fits(size)
        ? written(size)
        : kept.map((each, nth) => ({
            ...each,
            text: cut(each.text, w, size, nth > 0 ? 1 : lines - kept.length + 1, each.bold),
          })),
    }
  })
  const shafts = routed.map(({ to, points }): Item => ({
    kind: 'path',
    rings: [points.map(place)],
    stroke: { ...STROKES.plain, width: 1.25, dashed: boxes.get(to)?.type === 'decision' },
    arrow: true,
  }))
  const signs: Sign[] = [
    ...(['decision', 'chance', 'value'] as const).map((type): Sign => [
      t(`shapes.${type}`),
      (at) => [glyph(OUTLINES[type], at)],
    ]),
    ...[false, true].map((dashed): Sign => [
      t(dashed ? 'shapes.keyKnown' : 'shapes.keyAffects'),
      (at) => [dash(at, { ...STROKES.plain, dashed }, true)],
    ]),
  ]
  return { items: [...shafts, ...outlines, ...key(signs, box)], notes }
}
