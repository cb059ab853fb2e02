import type { Rectangle } from 'electron'

export const SMALLEST = { width: 1024, height: 700 }
const USUAL = { width: 1360, height: 880 }

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high)

/** Moves a window, and shrinks it if need be, to lie wholly in a screen's work area. A first window is centred. */
export function fitWithin(area: Rectangle, wanted?: Rectangle): Rectangle {
  const width = clamp((wanted ?? USUAL).width, SMALLEST.width, area.width)
  const height = clamp((wanted ?? USUAL).height, SMALLEST.height, area.height)
  const place = (from: number, slack: number, at = from + Math.floor(slack / 2)) => clamp(at, from, from + slack)
  return {
    x: place(area.x, area.width - width, wanted?.x),
    y: place(area.y, area.height - height, wanted?.y),
    width,
    height,
  }
}
