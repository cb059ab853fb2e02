import { mean, sum } from 'd3-array'
import { asPart, type Steps } from '../../../steps'
import type { Draw, Inputs } from './inputs'
import { addTo, bandOf, momentsOf, type Paths } from './paths'

/** Up to this many rows are each followed through every draw. Of more, this many stand for the rest. */
export const MOST_FOLLOWED = 100
const PROBES = 4
const BLOCKS = 50
/** The paths that are drawn in all, for the rows' own state nodes. */
const MOST_PATHS = 4_000_000
const FEWEST_TOTALS = 200
const ROWS_PER_STEP = 200

type Moments = ReturnType<typeof momentsOf>

const allMoments = ({ results }: Paths): Moments[] => results[0].amounts.map((_, at) => momentsOf(results, at))

/** A row that stands for `weight` rows in how the inputs move them. */
interface Delegate {
  paths: Paths
  weight: number
  usual: Moments[]
}

/** How far each row can move each total, through its own state nodes and the inputs, and which way the inputs move it. */
function* sizesOf(members: readonly number[], pathsOf: (nth: number) => Paths, inputs: Inputs, random: () => number) {
  const draw = inputs.source(random)
  const probes = inputs.isEmpty ? [] : Array.from({ length: PROBES }, draw)
  const rows: { nth: number; lean: number; own: number[]; moved: number[] }[] = []
  for (const nth of members) {
    const paths = pathsOf(nth)
    const usual = allMoments(paths)
    const shifts = (inputs.moves(nth) ? probes : []).flatMap((probe) =>
      inputs.enter(paths, probe) ? [allMoments(paths).map((each, at) => each.mean - usual[at].mean)] : [],
    )
    const moved = usual.map((_, at) => sum(shifts, (shift) => Math.abs(shift[at])))
    rows.push({ nth, lean: (shifts[0]?.[0] ?? 0) / (moved[0] || 1), own: usual.map((each) => each.variance), moved })
    if (rows.length % ROWS_PER_STEP === 0) yield rows.length / members.length
  }
  return rows
}

/** Each row's largest part of any of the totals. */
function partsOf(rows: readonly number[][]): number[] {
  const totals = rows[0].map((_, at) => sum(rows, (row) => row[at]) || 1)
  return rows.map((row) => Math.max(...row.map((size, at) => size / totals[at])))
}

/**
 * Rows too many to follow through every draw. Their own state nodes are drawn beforehand, block by block, and a draw
 * takes one total from each block. How the inputs move them is read from a sample, weighted by size.
 */
export class Crowd {
  /** Rows so large a part of the risk that they are followed after all. */
  readonly large: number[] = []
  readonly delegates: Delegate[] = []
  /** Of the rest, with every input at its usual value. */
  readonly usual: number[]
  /** Each block's totals, less their mean. */
  private readonly blocks: number[][][] = []

  constructor(
    private readonly inputs: Inputs,
    private readonly random: () => number,
    width: number,
  ) {
    this.usual = Array<number>(width).fill(0)
  }

  *gather(members: readonly number[], pathsOf: (nth: number) => Paths, draws: number): Steps<void> {
    const { inputs, random, usual } = this
    const sized = yield* asPart(sizesOf(members, pathsOf, inputs, random), 0, 2)
    const count = members.length
    const [own, moved] = (['own', 'moved'] as const).map((kind) => {
      const byNumber: number[] = []
      partsOf(sized.map((row) => row[kind])).forEach((part, at) => (byNumber[members[at]] = part))
      return byNumber
    })
    const isLarge = (nth: number) => Math.max(own[nth], moved[nth]) > 2 / MOST_FOLLOWED
    for (const { nth } of sized) if (isLarge(nth)) this.large.push(nth)
    const rest = sized.filter(({ nth }) => !isLarge(nth)).sort((a, b) => a.lean - b.lean || moved[a.nth] - moved[b.nth])

    // A row that no probe moved may still be moved by a rarer draw.
    const sizeOf = (nth: number) => (inputs.moves(nth) ? moved[nth] + 0.05 / count : 0)
    const step = sum(rest, ({ nth }) => sizeOf(nth)) / MOST_FOLLOWED
    const length = Math.min(draws, Math.max(FEWEST_TOTALS, Math.ceil(MOST_PATHS / count)))
    let owed = step / 2
    for (const [at, { nth }] of rest.entries()) {
      const paths = pathsOf(nth)
      const moments = allMoments(paths)
      addTo(
        usual,
        moments.map((each) => each.mean),
      )
      const picks = step > 0 ? Math.floor((owed += sizeOf(nth)) / step) : 0
      owed -= picks * step
      if (picks > 0) this.delegates.push({ paths, usual: moments, weight: (picks * step) / sizeOf(nth) })
      if (own[nth] > 0) {
        const chances = paths.results.map(({ p }) => p)
        const block = (this.blocks[at % BLOCKS] ??= Array.from({ length }, () => usual.map(() => 0)))
        for (const total of block) addTo(total, paths.results[bandOf(chances, random())].amounts)
      }
      if (at % ROWS_PER_STEP === 0) yield (1 + at / rest.length) / 2
    }
    this.blocks.forEach((block) => {
      const centre = usual.map((_, at) => -(mean(block, (total) => total[at]) ?? 0))
      for (const total of block) addTo(total, centre)
    })
  }

  /**
   * The rest in one draw: their `means` given the inputs, the `luck` of their own state nodes, and how far each
   * delegate's value has `shifted`. Or the row that the draw leaves without a value.
   */
  in(draw: Draw): { means: number[]; luck: number[]; shifted: number[] } | Paths {
    const means = [...this.usual]
    const [luck, now, before] = [0, 0, 0].map(() => means.map(() => 0))
    const shifted: number[] = []
    for (const { paths, weight, usual } of this.delegates) {
      if (!this.inputs.enter(paths, draw)) return paths
      const moments = allMoments(paths)
      for (const [at, each] of moments.entries()) {
        means[at] += weight * (each.mean - usual[at].mean)
        now[at] += weight * each.variance
        before[at] += weight * usual[at].variance
      }
      shifted.push(moments[0].mean - usual[0].mean)
    }
    this.blocks.forEach((block) => addTo(luck, block[Math.floor(this.random() * block.length)]))
    return {
      means,
      shifted,
      luck: luck.map((each, at) => (before[at] > 0 ? each * Math.sqrt(now[at] / before[at]) : each)),
    }
  }
}
