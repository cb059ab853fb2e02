import { expect, test } from 'vitest'
import { neighbourOf, placeShapes, type Sized } from './layout'

const shapes: Sized[] = ['a', 'b', 'c'].map((id) => ({ id, type: 'decision', position: null, textWidth: 40 }))
const arrows = [{ from: 'a', to: 'b', kind: 'knows' } as const]

test('arrows run left to right, from outline to outline', () => {
  const layout = placeShapes(shapes, arrows)
  const [a, b] = [layout.boxes.get('a')!, layout.boxes.get('b')!]
  expect(layout.arrows[0].points.map(({ x }) => x)).toEqual([a.x + a.width / 2 + 2, b.x - b.width / 2 - 2])
  expect(neighbourOf(layout, a, { x: 1, y: 0 })).toBe(b)
})

test('a moved shape stays put, and another makes room', () => {
  const { x, y, height } = placeShapes(shapes, arrows).boxes.get('b')!
  const { boxes } = placeShapes(shapes.with(2, { ...shapes[2], position: { x, y } }), arrows)
  expect(boxes.get('c')).toMatchObject({ x, y })
  expect(boxes.get('b')!.y - y).toBeGreaterThan(height)
})

test('an arrow bends around a shape in its way', () => {
  const inLine = shapes.map((shape, nth) => ({ ...shape, position: { x: [0, 400, 200][nth], y: 0 } }))
  const {
    boxes,
    arrows: [{ points }],
  } = placeShapes(inLine, arrows)
  expect(Math.abs(points[1].y) * (2 / 3)).toBeGreaterThan(boxes.get('c')!.height / 2)
})
