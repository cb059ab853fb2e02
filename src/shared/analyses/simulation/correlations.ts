import { CholeskyDecomposition, EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { message, type Message } from '../../message'
import { pairsAmong, type Pair } from '../../tree/correlations'
import type { Variable } from '../../tree/model'
import { quoted } from '../../tree/names'
import { labelOf } from '../../tree/variable-label'
import { groupsAmong } from '../groups'

/** Added to the diagonal, so that a correlation of exactly 1 can be factored. */
const SLACK = 1e-12
const MOST_PROJECTIONS = 200
const MOST_TOLD = 10

/** The correlation of two normal scores whose rank correlation is `rank`, and back. */
export const normalCorrelation = (rank: number): number => 2 * Math.sin((Math.PI * rank) / 6)
const rankCorrelation = (normal: number) => (6 / Math.PI) * Math.asin(normal / 2)

/** The sets of variables that correlations tie together, directly or through others. */
export function groupsOf(variables: readonly Variable[]): Variable[][] {
  const tied = pairsAmong(variables).filter(({ rank }) => rank !== 0)
  const pairs = tied.map(({ between }) => between.map((variable) => variables.indexOf(variable)))
  const groups = groupsAmong(variables.length, pairs)
  return [...Map.groupBy(variables, (_, nth) => groups[nth]).values()].filter(({ length }) => length > 1)
}

function matrixOf(group: readonly Variable[], pairs = pairsAmong(group)): Matrix {
  const matrix = Matrix.eye(group.length, group.length, 1 + SLACK)
  for (const { between, rank } of pairs) {
    const [row, column] = between.map((variable) => group.indexOf(variable))
    matrix.set(row, column, normalCorrelation(rank)).set(column, row, normalCorrelation(rank))
  }
  return matrix
}

/** The rows of L, where L Lᵀ holds the normal scores' correlations. Undefined where they cannot all hold. */
export function factorOf(group: readonly Variable[], pairs?: Pair[]): number[][] | undefined {
  const cholesky = new CholeskyDecomposition(matrixOf(group, pairs))
  return cholesky.isPositiveDefinite() ? cholesky.lowerTriangularMatrix.to2DArray() : undefined
}

/** Higham's alternating projections, between the positive semidefinite matrices and those with a diagonal of 1. */
function nearestMatrix(given: Matrix): Matrix {
  let nearest = given
  let correction = Matrix.zeros(given.rows, given.rows)
  for (let step = 0, gap = 1; step < MOST_PROJECTIONS && gap > 1e-4; step++) {
    const corrected = Matrix.sub(nearest, correction)
    const { eigenvectorMatrix: vectors, realEigenvalues } = new EigenvalueDecomposition(corrected, {
      assumeSymmetric: true,
    })
    const kept = realEigenvalues.map((value) => Math.max(value, 0))
    nearest = vectors.clone().mulRowVector(kept).mmul(vectors.transpose())
    correction = Matrix.sub(nearest, corrected)
    gap = Math.max(...nearest.diag().map((value) => Math.abs(value - 1)))
    for (let nth = 0; nth < given.rows; nth++) nearest.set(nth, nth, 1)
  }
  return nearest
}

/** The nearest set that holds when written with two decimals. Rounding may spoil it, so it is shrunk until it does. */
function nearestPairs(group: readonly Variable[]): Pair[] {
  const nearest = nearestMatrix(matrixOf(group))
  for (let shrink = 1; ; shrink -= 0.002) {
    const pairs = group.flatMap((second, row) =>
      group.slice(0, row).map((first, column): Pair => {
        const rank = Math.round(100 * shrink * rankCorrelation(nearest.get(row, column))) / 100 + 0
        return { between: [first, second], rank }
      }),
    )
    if (factorOf(group, pairs)) return pairs
  }
}

export interface Conflict {
  /** Their correlations cannot hold, and without any one of them they can. */
  atFault: Variable[]
  /** What differs in the nearest set that holds. */
  changes: Pair[]
}

/** Of a group that has no factor. */
export function conflictIn(group: readonly Variable[]): Conflict {
  let atFault = [...group]
  for (const variable of group) {
    const others = atFault.filter((other) => other !== variable)
    if (!factorOf(others)) atFault = others
  }
  const given = matrixOf(group)
  const isChanged = ({ between: [first, second], rank }: Pair) =>
    given.get(group.indexOf(first), group.indexOf(second)) !== normalCorrelation(rank)
  return { atFault, changes: nearestPairs(group).filter(isChanged) }
}

export function conflictInWords({ atFault, changes }: Conflict): Message {
  const told = changes.slice(0, MOST_TOLD).map(({ between, rank }) => {
    const [first, second] = between.map(labelOf)
    return message('together.pairAt', { first, second, rank })
  })
  const more = changes.length - told.length
  return message('together.impossible', {
    names: atFault.map((variable) => quoted(labelOf(variable))),
    nearest: more > 0 ? [...told, message('together.morePairs', { more })] : told,
  })
}
