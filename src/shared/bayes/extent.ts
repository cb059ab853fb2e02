/** Of the values that are not missing. With none, `low` is ∞ and `high` −∞. */
interface Extent {
  low: number
  high: number
  sum: number
  count: number
}

const known = new WeakMap<Float64Array, Extent>()

/** V8 compiles a loop better when it is called often than when it runs long. */
const STRETCH = 2 ** 14

function widen(extent: Extent, values: Float64Array): void {
  let { low, high, sum, count } = extent
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    if (value < low) low = value
    if (value > high) high = value
    sum += value
    count++
  }
  Object.assign(extent, { low, high, sum, count })
}

function measure(values: Float64Array): Extent {
  const extent = { low: Infinity, high: -Infinity, sum: 0, count: 0 }
  for (let first = 0; first < values.length; first += STRETCH) widen(extent, values.subarray(first, first + STRETCH))
  return extent
}

/** One pass over a column serves its bell curves, its range and the search for outliers. The values must not change. */
export function extentOf(values: Float64Array): Extent {
  const extent = known.get(values) ?? measure(values)
  known.set(values, extent)
  return extent
}
