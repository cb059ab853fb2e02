import type { Point } from '../../analyses/charts'
import type { MoneyStyle } from '../../format'
import type { Language, Translate } from '../../locales/translator'
import type { NativeChart } from './charts/native'

/** Every length is in points. */
export interface Box {
  x: number
  y: number
  w: number
  h: number
}

export const SLIDE = { w: 960, h: 540 }
export const KICKER: Box = { x: 44, y: 22, w: 760, h: 18 }
export const TITLE: Box = { x: 44, y: 42, w: 872, h: 60 }
export const BODY: Box = { x: 44, y: 112, w: 872, h: 388 }
export const COVER_TITLE: Box = { x: 84, y: 150, w: 792, h: 150 }
export const COVER_BYLINE: Box = { x: 84, y: 330, w: 792, h: 90 }

export const SMALLEST = 11
export const TITLE_SIZE = 24

/** The window's light colours. Shapes name them by their place in the theme, so a company's own theme recolours the deck. */
export const THEME = {
  dk1: '1B1C22',
  lt1: 'FFFFFF',
  dk2: '5B5E6B',
  lt2: 'EFF1FC',
  accent1: '3B55D9',
  accent2: 'C2610C',
  accent3: '0C8573',
  accent4: 'B03A8C',
  accent5: '7A6C00',
  accent6: '59677F',
  hlink: '3B55D9',
  folHlink: '59677F',
}
export const COLOR = {
  text: 'tx1',
  muted: 'tx2',
  paper: 'bg1',
  tint: 'bg2',
  accent: 'accent1',
  warning: 'accent2',
  line: '9A9DAA',
  rule: 'DEE0E7',
}
export const seriesColor = (nth: number): string => `accent${(nth % 6) + 1}`

export interface Paragraph {
  text: string
  size: number
  color?: string
  bold?: boolean
  /** A bullet, or its number in a list. */
  mark?: 'bullet' | number
  before?: number
}

export type Align = 'left' | 'center' | 'right'

export interface Stroke {
  color: string
  width: number
  dashed?: boolean
}

export interface TableCell {
  paragraphs: Paragraph[]
  align: Align
  indent: number
}

export type Item =
  | {
      kind: 'shape'
      box: Box
      /** Without one it is a text box. A triangle points left. */
      outline?: 'rect' | 'ellipse' | 'diamond' | 'triangle'
      fill?: string
      stroke?: Stroke
      paragraphs?: Paragraph[]
      align?: Align
      anchor?: 'top' | 'middle' | 'bottom'
      inset?: readonly [across: number, down: number]
    }
  | {
      kind: 'path'
      rings: readonly (readonly Point[])[]
      stroke?: Stroke
      /** It is closed, and tinted with this. */
      fill?: { color: string; opacity: number }
      arrow?: boolean
    }
  | { kind: 'table'; box: Box; title: string; widths: number[]; rows: TableRow[] }
  | { kind: 'chart'; box: Box; chart: NativeChart }

export interface TableRow {
  cells: TableCell[]
  height: number
  marked: boolean
}

export interface Slide {
  /** The small heading over the title. */
  kicker: string
  title: Paragraph
  items: Item[]
  notes: string[]
  inAppendix: boolean
}

export interface Reader {
  t: Translate
  language: Language
  /** A tree's. */
  money?: MoneyStyle
  /** Those of its first decision, best first. */
  alternatives?: readonly string[]
}

/** What is left of a box under its top `height`. */
export const below = (box: Box, height: number): Box => ({ ...box, y: box.y + height, h: box.h - height })

export const around = ([x, y]: Point, w: number, h = w): Box => ({ x: x - w / 2, y: y - h / 2, w, h })

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h
