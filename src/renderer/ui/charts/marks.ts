import type { RenderFunction } from '@observablehq/plot'
import { widthOf } from '../text-width'

/** Half the height of a label, and of a point. */
const [HALF_LINE, RADIUS] = [7, 3]
/** From a point to the middle of its label. */
const LIFT = 16

/** Makes each element of a mark a button. */
export const opening =
  (open: ((nth: number) => void) | undefined): RenderFunction =>
  (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null
    for (const [nth, element] of [...(open && group ? group.children : [])].entries()) {
      element.setAttribute('cursor', 'pointer')
      element.setAttribute('role', 'button')
      element.setAttribute('tabindex', '0')
      element.addEventListener('click', () => open?.(index[nth]))
      element.addEventListener('keydown', (event) => {
        if (event instanceof KeyboardEvent && ['Enter', ' '].includes(event.key)) open?.(index[nth])
      })
    }
    return group
  }

/** Sets each label on its own side of its point, or else on the other. Where neither is free, a later one with a tip is left out. */
export const keptApart =
  (marks: readonly { label?: string; below?: boolean; tip?: string }[]): RenderFunction =>
  (index, scales, values, dimensions, context, next) => {
    const [x, y] = [Array.from(values.x ?? [], Number), Array.from(values.y ?? [], Number)]
    const taken = Array.from(index, (nth) => ({ x: x[nth], y: y[nth], half: RADIUS, rise: RADIUS }))
    const shown = index.filter((nth) => {
      const { label = '', below, tip } = marks[nth]
      if (!label) return false
      const half = widthOf(values.text?.[nth] ?? label) / 2 + 2
      x[nth] = Math.max(
        Math.min(dimensions.marginLeft + half, x[nth] + half),
        Math.min(dimensions.width - half, x[nth]),
      )
      const sides = (below ? [LIFT, -LIFT] : [-LIFT, LIFT]).map((lift) => y[nth] + lift)
      const free = sides.find((level) =>
        taken.every(
          (box) => Math.abs(box.y - level) >= box.rise + HALF_LINE || Math.abs(box.x - x[nth]) >= box.half + half,
        ),
      )
      if (free === undefined && tip && nth > 0) return false
      taken.push({ x: x[nth], y: (y[nth] = free ?? sides[0]), half, rise: HALF_LINE })
      return true
    })
    return next?.(shown, scales, Object.assign({}, values, { x, y }), dimensions, context) ?? null
  }
