import type { ReportSettings } from '@shared/project/report-record'

type Page = Pick<ReportSettings, 'paper' | 'orientation'>

/** In pixels. */
export interface Room {
  width: number
  height: number
}

const MILLIMETRES = { A4: [210, 297], Letter: [215.9, 279.4], A3: [297, 420] }
/** Both sides together, as `@page` in report.css has them. */
const MARGINS = { across: 24, down: 34 }
/** For the headings above a drawing and the key below it. */
const AROUND_DRAWING = 190

const pixels = (millimetres: number) => Math.floor((millimetres * 96) / 25.4)

/** The width of the text, and the height that one drawing may take. */
export function roomOn({ paper, orientation }: Page): Room {
  const [across, down] = orientation === 'portrait' ? MILLIMETRES[paper] : MILLIMETRES[paper].toReversed()
  // Labels may overhang a drawing, and anything wider than the page would shrink every page.
  return { width: pixels(across - MARGINS.across) - 22, height: pixels(down - MARGINS.down) - AROUND_DRAWING }
}

export const pageRule = ({ paper, orientation }: Page) => `@page { size: ${paper} ${orientation} }`
