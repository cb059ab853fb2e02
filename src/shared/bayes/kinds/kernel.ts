import { bisectLeft, quantileSorted } from 'd3-array'
import { formatNumber } from '../../format'
import { message } from '../../message'
import { sortedAmong } from './cuts'
import { addFarValue, bellLearner, FAR, LOG_ROOT_TWO_PI, smallestGap, type Bell } from './gaussian'
import type { Kind } from './kind'

/** One class's density: a small bell on each past value. */
export interface Density extends Pick<Bell, 'count' | 'mean'> {
  bandwidth: number
  /** From the lowest up. Values within one step of each other share a centre. */
  centres: Float64Array
  /** They sum to 1. */
  weights: Float64Array
}

export interface KernelFeature {
  kind: 'kernel'
  name: string
  densities: Density[]
}

const STEPS_PER_BANDWIDTH = 32
/** A bell this far below the nearest one, in natural logs, adds nothing worth having. */
const NEGLIGIBLE = 36
/** The lattice's reach from the middle centre, in steps. */
const LATTICE_REACH = 4096

/** Silverman's rule, 0.9 min(sd, IQR / 1.34) n^(−1/5), yet wide enough to bridge values recorded in steps of `gap`. */
function bandwidthOf(sorted: Float64Array, { sd, spread }: Bell, gap: number): number {
  if (spread === 'floor' || spread === 'pooled') return sd
  // d3 reads any indexed list, though its types name only arrays.
  const quartile = (share: number) => quantileSorted(sorted as unknown as number[], share) ?? 0
  const middle = quartile(0.75) - quartile(0.25)
  const rule = 0.9 * Math.min(sd, middle > 0 ? middle / 1.34 : sd) * sorted.length ** -0.2
  return Math.max(rule, Math.min(sd, gap / 2), Number.MIN_VALUE)
}

function centresOf(sorted: Float64Array, bandwidth: number) {
  const centres: number[] = []
  const weights: number[] = []
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    let offsets = 0
    while (++end < sorted.length && sorted[end] - sorted[start] <= bandwidth / STEPS_PER_BANDWIDTH)
      offsets += (sorted[end] - sorted[start]) / bandwidth
    centres.push(sorted[start] + (offsets / (end - start)) * bandwidth)
    weights.push((end - start) / sorted.length)
  }
  return { centres: Float64Array.from(centres), weights: Float64Array.from(weights) }
}

function nearestTo({ centres }: Density, value: number): number {
  const above = bisectLeft(centres, value)
  if (above === 0) return 0
  return above === centres.length || value - centres[above - 1] < centres[above] - value ? above - 1 : above
}

/** ln Σ weight × N(value; centre, bandwidth), summed outward from the nearest centre so that it never underflows. */
export function logDensityAt(density: Density, value: number): number {
  const { centres, weights, bandwidth } = density
  const exponent = (index: number) => Math.min(1e280, ((value - centres[index]) / bandwidth) ** 2 / 2)
  const nearest = nearestTo(density, value)
  const least = exponent(nearest)
  let sum = weights[nearest]
  for (let way = -1; way <= 1 && least < FAR * FAR; way += 2) {
    for (let index = nearest + way; index >= 0 && index < centres.length; index += way) {
      const lower = exponent(index) - least
      if (lower > NEGLIGIBLE) break
      sum += weights[index] * Math.exp(-lower)
    }
  }
  return Math.log(sum) - least - Math.log(bandwidth) - LOG_ROOT_TWO_PI
}

/** `logDensityAt` in constant time: a parabola through the three nearest points of a lattice, filled in as needed. */
function interpolated(density: Density): (value: number) => number {
  const { centres, bandwidth } = density
  const step = bandwidth / STEPS_PER_BANDWIDTH
  const middle = centres[centres.length >> 1]
  // A lattice finer than the doubles around it would be uneven.
  if (!(step > Math.abs(middle) * 1e-10 + 1e-300 && step < 1e300)) return (value) => logDensityAt(density, value)
  const reach = Math.min(LATTICE_REACH, Math.ceil((centres[centres.length - 1] - centres[0]) / step))
  const known = new Float64Array(2 * reach + 1)
  const at = (node: number) => (known[node + reach] ||= logDensityAt(density, middle + node * step))
  return (value) => {
    const position = (value - middle) / step
    const node = Math.round(position)
    if (!(Math.abs(node) < reach)) return logDensityAt(density, value)
    const [before, here, after, offset] = [at(node - 1), at(node), at(node + 1), position - node]
    return here + (offset * (after - before + offset * (after - 2 * here + before))) / 2
  }
}

export const kernel: Kind<KernelFeature> = {
  learner(training, name, warnOfColumn) {
    const values = training.numbers(name, () => {})
    const learnBells = bellLearner(training, name, warnOfColumn)
    return (sample, warn) => {
      const learned = learnBells(sample, warn)
      if ('key' in learned) return learned
      const gap = smallestGap(values, sample.rows)
      const densities = learned.bells.map((bell, label) => {
        const sorted = sortedAmong(values, bell.count > 0 ? sample.rowsOf[label] : sample.rows)
        const bandwidth = bandwidthOf(sorted, bell, gap)
        return { count: bell.count, mean: bell.mean, bandwidth, ...centresOf(sorted, bandwidth) }
      })
      return { kind: 'kernel', name, densities }
    }
  },

  inputs: ({ name }) => [{ name, takes: 'number' }],

  evidence({ name, densities }, cases, warn) {
    const values = cases.numbers(name, warn)
    const width = densities.length
    const curves = densities.map(interpolated)
    const logs = new Float64Array(width)
    return (sums) => {
      for (let index = 0; index < sums.shared.length; index++) {
        const value = values[sums.first + index]
        if (Number.isNaN(value)) continue
        let highest = -Infinity
        for (let label = 0; label < width; label++) highest = Math.max(highest, (logs[label] = curves[label](value)))
        if (highest < -FAR * FAR) {
          // This far out, each class is its nearest bell alone.
          const bells = densities.map((density, label) => {
            const nearest = nearestTo(density, value)
            logs[label] = Math.log(density.weights[nearest])
            return { mean: density.centres[nearest], sd: density.bandwidth }
          })
          addFarValue(bells, value, sums, index)
        }
        for (let label = 0; label < width; label++) sums.byClass[index * width + label] += logs[label]
      }
    }
  },

  describe({ name, densities }, oneCase) {
    const [value] = oneCase.numbers(name, () => {})
    if (Number.isNaN(value)) return null
    return {
      value: formatNumber(value, 12),
      measure: 'density',
      sources: densities.map(({ bandwidth }) => `h ${formatNumber(bandwidth)}`),
      note: message('featureKinds.kernelNote'),
    }
  },
}
