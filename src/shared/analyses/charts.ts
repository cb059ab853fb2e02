import type { MoneyStyle } from '../format'

export type Point = readonly [x: number, y: number]

export interface Axis {
  label?: string
  /** How its ticks are written. Plain numbers where absent. */
  format?: 'percent' | 'signedPercent' | 'whole' | 'year'
  /** Its ticks carry this currency and unit. */
  money?: MoneyStyle
  domain?: readonly [number, number]
  log?: boolean
}

/** A line across the picture, such as today's value. */
export interface Guide {
  at: number
  label?: string
}

/** Horizontal bars, each with its name before it and its figure after it. */
export interface BarsChart {
  kind: 'bars'
  x?: Axis
  bars: readonly {
    name: string
    value: number
    shown: string
    /** Its colour's place in the series. */
    series?: number
    faded?: boolean
    /** Where it starts, as a step of a waterfall. */
    from?: number
    /** How far the value is in doubt. */
    interval?: readonly [number, number]
    /** Neighbours with one group stand together under its name. */
    group?: string
  }[]
}

export interface LinesChart {
  kind: 'lines'
  x: Axis
  y: Axis
  series: readonly { name: string; points: readonly Point[]; dotted?: boolean }[]
  /** Faint bars of one width behind the lines, with a list of heights for each. */
  histogram?: { from: number; width: number; heights: readonly (readonly number[])[] }
  /** Each value holds until the next point. */
  stepped?: boolean
  /** Names the lines at their ends, in place of a legend. */
  namesAtEnds?: boolean
  /** A faint line from (0, 0) to (1, 1). */
  diagonal?: boolean
  /** Upright. */
  guides?: readonly Guide[]
  /** Taller, with room around the outermost marks for their labels. */
  roomy?: boolean
  /** A diamond marks a change of choice, and a ring today's. A label gives way to those before it. */
  marks?: readonly {
    at: Point
    shape: 'dot' | 'diamond' | 'ring'
    label?: string
    /** The label stands under the mark, where there is room. */
    below?: boolean
    faded?: boolean
    /** What a click on it opens in the window. */
    target?: string
    series?: number
    /** A dot's area, as a share of the largest. */
    weight?: number
    tip?: string
  }[]
}

/** An upright bar for each whole step along the axis, with a line from its least to its most. */
export interface ColumnsChart {
  kind: 'columns'
  x: Axis
  y: Axis
  /** Its colour's place in the series. */
  series: number
  columns: readonly { at: number; value: number; range: readonly [number, number] }[]
}

/** Distributions, one above another on a shared axis. */
export interface HistogramsChart {
  kind: 'histograms'
  x: Axis
  rows: readonly {
    name?: string
    /** Its colour's place in the series, where that is not the row's own. */
    series?: number
    /** A `height` of 1 fills the row. */
    bars: readonly { from: number; to: number; height: number; label?: string; tip?: string }[]
    guides?: readonly Guide[]
    /** A shaded interval, with its ends in words. */
    band?: { from: Guide; to: Guide }
  }[]
}

/** How far each input moves a result either way from where it stands. */
export interface TornadoChart {
  kind: 'tornado'
  x: Axis
  base: Required<Guide>
  bars: readonly {
    name: string
    /** Under the name: what the chief mark means. */
    note?: string
    /** What a click on it opens in the window. */
    target: string
    /** Each is a bar from the base, with the input's value beyond its tip. */
    ends: readonly { value: number; label: string; series: number }[]
    /** Diamonds, where the choice changes. */
    marks: readonly number[]
  }[]
}

/** Named regions of a plane. */
export interface MapChart {
  kind: 'map'
  x: Axis
  y: Axis
  regions: readonly {
    name: string
    /** Hatched where absent. */
    series?: number
    /** Each is an outer ring, then its holes. They may overrun the axes a little. */
    polygons: readonly (readonly (readonly Point[])[])[]
    nameAt?: Point
  }[]
  /** Lines of equal value, lowest first. */
  contours: readonly {
    level: number
    label: string
    labelAt: Point
    lines: readonly (readonly Point[])[]
    /** The polygons in which the value is higher. */
    above: readonly (readonly (readonly Point[])[])[]
  }[]
  marks: readonly { at: Point; label: string }[]
  caption?: string
}

/** What a picture shows, free of any way to draw it. */
export type ChartData = { title: string } & (
  BarsChart | LinesChart | ColumnsChart | HistogramsChart | TornadoChart | MapChart
)
