import { formatNumber } from '../format'
import { message, type Message } from '../message'
import { cellsWhere, listCells, type Cases } from './cases'
import { extentOf } from './extent'
import type { Bell } from './kinds/gaussian'

/** Where a column's past values lie, and how far from them a new one may fall before its score is a guess. */
export interface Range {
  name: string
  low: number
  high: number
  /** Of the past values. A typed-in bell has none. */
  mean?: number
  least: number
  most: number
  /** A positive value below this is on another scale, as 0.08 is among 6 to 16. */
  tiny: number
}

/** A value of a case that is far outside its column's range. */
export interface Outlier {
  range: Range
  value: number
}

interface Ranged {
  ranges: readonly Range[]
}

const LONGEST_TAIL = 5
/** With this many rows, a long tail upwards and nothing negative, 0 is taken as the column's floor. */
const ROWS_FOR_FLOOR = 30
/** A typed-in bell is taken to cover 3 standard deviations, and to say nothing beyond 5. */
const [BELL_COVERS, BELL_ENDS] = [3, 5]

/** Allows one span more on each side: further where the rows are few, and on the side of a long tail. No row is in `rows` twice. */
export function pastRange(name: string, values: Float64Array, rows: Uint32Array): Range {
  const past = rows.length === values.length ? values : new Float64Array(rows.length).map((_, at) => values[rows[at]])
  const { low, high, sum, count } = extentOf(past)
  if (!(low < high)) return { name, low, high, mean: sum / count, least: -Infinity, most: Infinity, tiny: 0 }
  const spans = 1 + 10 / count
  const skew = (high - sum / count) / (sum / count - low)
  const reach = (tail: number) => (high - low) * spans * (tail > 1 ? Math.min(tail, LONGEST_TAIL) : 1)
  const hasFloor = low >= 0 && skew > 2 && count >= ROWS_FOR_FLOOR
  return {
    name,
    low,
    high,
    mean: sum / count,
    least: hasFloor ? 0 : low - reach(1 / skew),
    most: high + reach(skew),
    tiny: low > 0 ? low * Math.min(0.1, (low / high) ** (2 * spans)) : 0,
  }
}

export function typedRange(name: string, bells: readonly Bell[]): Range {
  const below = (sds: number) => Math.min(...bells.map(({ mean, sd }) => mean - sds * sd))
  const above = (sds: number) => Math.max(...bells.map(({ mean, sd }) => mean + sds * sd))
  const [low, high] = [below(BELL_COVERS), above(BELL_COVERS)]
  return { name, low, high, least: below(BELL_ENDS), most: above(BELL_ENDS), tiny: 0 }
}

const isFar = ({ least, most, tiny }: Range, value: number) =>
  value < least || value > most || (value > 0 && value < tiny)

/** Only the columns that have an outlier, so that a table with none costs one pass. */
const farColumns = ({ ranges }: Ranged, cases: Cases) =>
  ranges.flatMap((range) => {
    if (!cases.has(range.name)) return []
    const values = cases.numbers(range.name, () => {})
    const { low, high } = extentOf(values)
    if (low >= range.least && high <= range.most && (range.tiny === 0 || low >= range.tiny)) return []
    for (let row = 0; row < values.length; row++) if (isFar(range, values[row])) return { range, values }
    return []
  })

/** Gives each row's outliers. Undefined where no row has any. */
export function outlierReader(model: Ranged, cases: Cases): ((row: number) => Outlier[]) | undefined {
  const columns = farColumns(model, cases)
  if (columns.length === 0) return undefined
  return (row) =>
    columns.flatMap(({ range, values }) => (isFar(range, values[row]) ? { range, value: values[row] } : []))
}

export const outliersOf = (model: Ranged, oneCase: Cases): Outlier[] => outlierReader(model, oneCase)?.(0) ?? []

const paramsOf = ({ name, low, high }: Range) => ({ feature: name, low: formatNumber(low), high: formatNumber(high) })

export const outlierWarning = ({ range, value }: Outlier): Message =>
  message('bayes.outlier', { ...paramsOf(range), value: formatNumber(value) })

/** What marks a row in a table of results. */
export const outlierMark = (outliers: readonly Outlier[]): string =>
  outliers.map(({ range, value }) => `${range.name} = ${formatNumber(value)}`).join('; ')

/** Names the first rows for which `valueAt` gives an outlier, and counts the rest. */
export function rowsWarning(range: Range, rows: number, valueAt: (row: number) => number | undefined): Message {
  const cells = cellsWhere(
    { rows },
    (row) => valueAt(row) !== undefined,
    (row) => formatNumber(valueAt(row) ?? NaN),
  )
  return message('bayes.outliers', { ...paramsOf(range), cells: listCells(cells) })
}

export const tableWarnings = (model: Ranged, cases: Cases): Message[] =>
  farColumns(model, cases).map(({ range, values }) =>
    rowsWarning(range, cases.rows, (row) => (isFar(range, values[row]) ? values[row] : undefined)),
  )

/** A field that only a row with outliers has. */
export const outliersJson = (outliers: readonly Outlier[] = []) =>
  outliers.length > 0 && {
    outliers: outliers.map(({ range: { name, low, high }, value }) => ({ feature: name, value, low, high })),
  }
