import type { Box, Stroke } from '../scene'

export interface NativeAxis {
  min: number
  max: number
  step: number
  /** As Excel writes one. */
  format: string
  log?: boolean
  title?: string
  hidden?: boolean
  grid?: boolean
}

export type Side = 't' | 'b' | 'l' | 'r' | 'ctr' | 'outEnd' | 'inBase'

/** With a `format` it shows the point's own value, and so follows an edit of the data. */
export interface NativeLabel {
  side: Side
  text: string
  format?: string
  bold?: boolean
}

export interface NativeSeries {
  name: string
  /** Null leaves a gap. */
  values: readonly (number | null)[]
  xs?: readonly (number | null)[]
  /** Of its bars or markers. */
  fill?: Paint
  fills?: readonly Paint[]
  line?: Stroke & Paint
  marker?: { symbol: 'circle' | 'diamond'; size: number; hollow?: boolean }
  labels?: readonly (NativeLabel | undefined)[]
  whiskers?: { name: string; less: readonly number[]; more: readonly number[] }
  inLegend?: boolean
}

export interface Paint {
  color: string
  opacity?: number
}

/** A chart as PowerPoint holds one. Its axes and its plot are fixed, so that labels can be placed before it is drawn. */
export type NativeChart = {
  title: string
  series: NativeSeries[]
  /** As shares of the chart's frame. */
  plot: Box
  values: NativeAxis
} & (
  | { kind: 'scatter'; across: NativeAxis }
  | { kind: 'bar' | 'col'; categories: readonly string[]; categoryTitle?: string; stacked?: boolean; base?: number }
)
