import { expect, test } from 'vitest'
import { fitWithin } from './fit'

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height })
const desk = box(0, 40, 1920, 1040)

test.each([
  ['a first window is centred', desk, undefined, box(280, 120, 1360, 880)],
  ['a window that fits stays', desk, box(10, 50, 1100, 720), box(10, 50, 1100, 720)],
  ['a window from an unplugged screen comes back', desk, box(2500, -900, 1100, 720), box(820, 40, 1100, 720)],
  ['a window from a larger screen shrinks', desk, box(100, 100, 3000, 2000), desk],
  ['a tiny window grows to the least size', desk, box(1900, 50, 5, 5), box(896, 50, 1024, 700)],
  ['a small screen to the left wins over the least size', box(-800, 0, 800, 600), undefined, box(-800, 0, 800, 600)],
])('%s', (_, area, wanted, expected) => expect(fitWithin(area, wanted)).toEqual(expected))
