import { bisectLeft, bisectRight, greatest, range, sum } from 'd3-array'
import { formatNumber, formatPercent } from '../format'
import { gammaTails } from '../incomplete'
import { message, type Message } from '../message'
import type { Steps } from '../steps'
import { findColumn } from './columns'
import type { Table } from './model'
import { asCalledNow, countsOf, sortedNumbersOf, type Counts, type Renamed } from './spread'
import { excerpt } from './text'

/** The usual readings of the population stability index. */
const PSI = { moderate: 0.1, large: 0.25 }
/** The chance that two samples of one population are said to differ in any column. */
const FALSE_ALARMS = 0.01
const MOST_BINS = 10
/** The smaller table must expect this many rows in a bin, for the chi-squared test to hold. */
const LEAST_EXPECTED = 5

/** The rows of the past and of the new table that fall in one bin. */
type Bin = readonly [past: number, now: number]

const totalOf = (bins: readonly Bin[]): Bin => [sum(bins, ([past]) => past), sum(bins, ([, now]) => now)]

/** Joins each thin bin to those after it. */
function thickened(bins: readonly Bin[]): Bin[] {
  const [past, now] = totalOf(bins)
  const least = (LEAST_EXPECTED * (past + now)) / Math.min(past, now)
  const joined: Bin[] = []
  let open: Bin = [0, 0]
  for (const bin of bins) {
    open = totalOf([open, bin])
    if (open[0] + open[1] < least) continue
    joined.push(open)
    open = [0, 0]
  }
  return [...joined.slice(0, -1), totalOf([...joined.slice(-1), open])]
}

/** PSI = Σ (q − p) ln(q / p), where an empty bin counts as half a row; and the p-value of Pearson's test of homogeneity. */
export function stabilityOf(given: readonly Bin[]): { psi: number; p: number } {
  const bins = thickened(given)
  if (bins.length < 2) return { psi: 0, p: 1 }
  const [n, m] = totalOf(bins)
  const psi = sum(bins, ([past, now]) => {
    const [p, q] = [(past || 0.5) / n, (now || 0.5) / m]
    return (q - p) * Math.log(q / p)
  })
  const chiSquared = n * m * sum(bins, ([past, now]) => (past / n - now / m) ** 2 / (past + now))
  return { psi, p: gammaTails(chiSquared / 2, (bins.length - 1) / 2)[1] }
}

interface Comparison {
  bins: Bin[]
  /** What moved, in words. */
  how: () => Message
}

const middleOf = (sorted: Float64Array) => sorted[(sorted.length - 1) >> 1] / 2 + sorted[sorted.length >> 1] / 2

function ofNumbers(past: Float64Array, now: Float64Array): Comparison {
  const deciles = range(1, MOST_BINS).map((nth) => past[Math.ceil((past.length * nth) / MOST_BINS) - 1])
  const edges = [...new Set(deciles)]
  const upTo = (edge: number, bisect = bisectRight): Bin => [bisect(past, edge), bisect(now, edge)]
  // A value that fills whole deciles, such as arrears of 0, is a bin of its own.
  const isHeaped = (edge: number) => deciles.indexOf(edge) < deciles.lastIndexOf(edge)
  const cuts = edges.flatMap((edge) => [...(isHeaped(edge) ? [upTo(edge, bisectLeft)] : []), upTo(edge)])
  const ends: Bin[] = [[0, 0], ...cuts, [past.length, now.length]]
  const bins = ends.slice(1).map(([a, b], nth): Bin => [a - ends[nth][0], b - ends[nth][1]])

  function how() {
    const above = (edge: number) => [past, now].map((values) => 1 - bisectRight(values, edge) / values.length)
    const gapAt = (edge: number) => Math.abs(above(edge)[0] - above(edge)[1])
    const edge = greatest(edges, gapAt) ?? NaN
    const [was, is] = [past, now].map(middleOf)
    // A column that has only spread out, or is mostly one value, keeps its median.
    if (was !== is && gapAt(was) >= gapAt(edge) / 2)
      return message('drift.median', { from: formatNumber(was), to: formatNumber(is) })
    const [from, to] = above(edge).map((share) => formatPercent(share))
    return message('drift.above', { edge: formatNumber(edge), from, to })
  }
  return { bins, how }
}

function ofCategories(former: Counts, now: Counts, renamed: Renamed): Comparison {
  const past = asCalledNow(former, now, renamed)
  const levels = [...new Map([...past, ...now])]
    .map(([key, { name }]) => ({ name, bin: [past.get(key)?.count ?? 0, now.get(key)?.count ?? 0] as Bin }))
    .sort((a, b) => sum(b.bin) - sum(a.bin))
  const bins = levels.map(({ bin }) => bin)
  const [n, m] = totalOf(bins)
  const gain = ({ bin }: (typeof levels)[number]) => bin[1] / m - bin[0] / n
  function how() {
    const [first, second] = levels
      .toSorted((a, b) => Math.abs(gain(b)) - Math.abs(gain(a)))
      .slice(0, 2)
      .map(({ name, bin }) =>
        message('drift.share', { name: excerpt(name), from: formatPercent(bin[0] / n), to: formatPercent(bin[1] / m) }),
      )
    return levels.length > 2 ? message('drift.both', { first, second }) : first
  }
  return { bins, how }
}

export interface Drift {
  column: string
  psi: number
  sentence: Message
}

/** The columns of numbers and categories, among `names`, whose values or gaps differ by more than chance. The gravest comes first. */
export function* driftOf(past: Table, now: Table, names: readonly string[], renamed: Renamed = []): Steps<Drift[]> {
  const found: (Drift & { p: number })[] = []
  for (const [nth, column] of names.entries()) {
    const [old, at] = [findColumn(past, column), findColumn(now, column)]
    const kind = past.columns[old]?.kind
    if (at < 0 || (kind !== 'number' && kind !== 'category')) continue
    const { bins, how } =
      kind === 'number'
        ? ofNumbers(sortedNumbersOf(past, old), sortedNumbersOf(now, at))
        : ofCategories(countsOf(past, old), countsOf(now, at), renamed)
    const filled = totalOf(bins)
    const missing: Bin = [past.rows - filled[0], now.rows - filled[1]]
    const [values, gaps] = [stabilityOf(bins), stabilityOf([filled, missing])]
    const { name } = now.columns[at]
    const [from, to] = [formatPercent(missing[0] / past.rows), formatPercent(missing[1] / now.rows)]
    const key = values.psi >= PSI.large ? 'drift.large' : 'drift.moderate'
    found.push(
      { column, ...values, sentence: message(key, { name, how: values.psi >= PSI.moderate ? how() : [] }) },
      { column, ...gaps, sentence: message('drift.missing', { name, from, to }) },
    )
    yield nth / names.length
  }
  return found
    .filter(({ psi, p }) => psi >= PSI.moderate && p * found.length < FALSE_ALARMS)
    .sort((a, b) => b.psi - a.psi)
}
