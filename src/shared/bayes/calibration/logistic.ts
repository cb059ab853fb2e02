import { finish, type Steps } from '../../steps'

/** A coefficient, with the figures that it multiplies, at `case × classes + class`. */
export interface Term {
  figures: Float64Array
  /** The penalty is stiffness × (coefficient − usual)² / 2. */
  usual: number
  stiffness: number
  lowest: number
  highest: number
}

/** P(class | case) is in proportion to e^(base + Σ coefficient × figure). */
export interface Problem {
  width: number
  actual: Int32Array
  base: Float64Array
  terms: Term[]
  /** A span of cases that have no say. */
  without?: [number, number]
}

const MOST_STEPS = 25
/** In log loss over all the cases. A step that promises less is not worth taking. */
const LEAST_GAIN = 0.01
/** Spent on the curvature, for which some of the cases will do. */
const MOST_CASES = 2500
const MOST_PRODUCTS = 2e7

function addMultiple(sums: Float64Array, figures: Float64Array, times: number): void {
  for (let at = 0; at < sums.length; at++) sums[at] += times * figures[at]
}

/** Four at a time, which reads and writes the sums a quarter as often. */
export function addMultiples(sums: Float64Array, all: readonly Float64Array[], times: readonly number[]): void {
  let nth = 0
  for (; nth + 4 <= all.length; nth += 4) {
    const [a, b, c, d] = all.slice(nth, nth + 4)
    const [p, q, r, s] = times.slice(nth, nth + 4)
    for (let at = 0; at < sums.length; at++) sums[at] = sums[at] + p * a[at] + q * b[at] + r * c[at] + s * d[at]
  }
  for (; nth < all.length; nth++) addMultiple(sums, all[nth], times[nth])
}

/** Of `figures` with each of `others`. Four at a time, so that one addition need not wait for the last. */
function dots(figures: Float64Array, others: readonly Float64Array[]): Float64Array {
  const sums = new Float64Array(others.length + 3)
  for (let nth = 0; nth < others.length; nth += 4) {
    const [a, b = a, c = a, d = a] = others.slice(nth, nth + 4)
    let p = 0
    let q = 0
    let r = 0
    let s = 0
    for (let at = 0; at < figures.length; at++) {
      const figure = figures[at]
      p += figure * a[at]
      q += figure * b[at]
      r += figure * c[at]
      s += figure * d[at]
    }
    sums.set([p, q, r, s], nth)
  }
  return sums.subarray(0, others.length)
}

/** Of a span of the cases, or else of all. */
export function scoresOf(
  { base, terms, width, actual }: Problem,
  coefficients: readonly number[],
  [from, to] = [0, actual.length],
): Float64Array {
  const scores = base.slice(from * width, to * width)
  addMultiples(
    scores,
    terms.map(({ figures }) => figures.subarray(from * width)),
    coefficients,
  )
  return scores
}

/** Turns scores into posteriors in place, all 0 where every class is impossible, and gives each case's log loss. */
export function toPosteriors(scores: Float64Array, { actual, width }: Pick<Problem, 'actual' | 'width'>): Float64Array {
  const losses = new Float64Array(actual.length)
  for (let index = 0, start = 0; index < actual.length; index++, start += width) {
    let highest = -Number.MAX_VALUE
    let total = 0
    for (let at = start; at < start + width; at++) if (scores[at] > highest) highest = scores[at]
    const own = scores[start + actual[index]]
    for (let at = start; at < start + width; at++)
      total += scores[at] = scores[at] === highest ? 1 : Math.exp(scores[at] - highest)
    losses[index] = own === -Infinity ? Infinity : highest - own + Math.log(total)
    for (let at = start; at < start + width; at++) scores[at] /= total || 1
  }
  return losses
}

/** What some coefficients make of every case. */
export interface Fit {
  coefficients: number[]
  posteriors: Float64Array
  losses: Float64Array
}

export function fitOf(problem: Problem, coefficients: number[]): Fit {
  const posteriors = scoresOf(problem, coefficients)
  return { coefficients, posteriors, losses: toPosteriors(posteriors, problem) }
}

/** The penalised log loss. No coefficient helps a case whose class is ruled out, so it has no say. */
function pointAt({ terms, without }: Problem, fit: Fit) {
  const { coefficients, posteriors } = fit
  const losses = without ? fit.losses.slice().fill(Infinity, ...without) : fit.losses
  let loss = terms.reduce(
    (sum, { usual, stiffness }, nth) => sum + (stiffness * (coefficients[nth] - usual) ** 2) / 2,
    0,
  )
  for (let index = 0; index < losses.length; index++) if (losses[index] < Infinity) loss += losses[index]
  return { coefficients, posteriors, losses, loss }
}

type Point = ReturnType<typeof pointAt>

/** Posterior less outcome, at `case × classes + class`. */
function residualsAt({ width, actual }: Problem, { posteriors, losses }: Point): Float64Array {
  const residuals = posteriors.slice()
  for (let index = 0, start = 0; index < actual.length; index++, start += width) {
    if (losses[index] < Infinity) residuals[start + actual[index]]--
    else for (let at = start; at < start + width; at++) residuals[at] = 0
  }
  return residuals
}

function contrastsOf(
  figures: Float64Array,
  starts: number[],
  width: number,
  shares: Float64Array,
  roots: Float64Array,
) {
  const contrasts = new Float64Array(shares.length)
  for (let nth = 0, to = 0; nth < starts.length; nth++)
    for (let label = 1, mean = figures[starts[nth]]; label < width; label++, to++) {
      const distance = figures[starts[nth] + label] - mean
      mean += shares[to] * distance
      contrasts[to] = roots[to] * distance
    }
  return contrasts
}

/**
 * A covariance is a sum over each class but the first, of its distance from the mean of those before it. With P the
 * posterior of those and p its own, it moves the mean by p / (P + p) of the distance, and counts P p / (P + p) times.
 */
function contrastsAt({ width, actual, terms }: Problem, { posteriors, losses }: Point, stride: number) {
  const starts: number[] = []
  for (let index = 0; index < actual.length; index += stride) if (losses[index] < Infinity) starts.push(index * width)
  const shares = new Float64Array(starts.length * (width - 1))
  const roots = new Float64Array(shares.length)
  let place = 0
  for (const start of starts)
    for (let at = start + 1, before = posteriors[start]; at < start + width; before += posteriors[at++], place++) {
      shares[place] = posteriors[at] / (before + posteriors[at]) || 0
      roots[place] = Math.sqrt(stride * before * shares[place])
    }
  return terms.map(({ figures }) => contrastsOf(figures, starts, width, shares, roots))
}

/** The slope is Σ (expected − actual figure), and the curvature Σ the figures' covariance under the posterior. */
function shapeAt(problem: Problem, point: Point) {
  const { actual, base, terms } = problem
  const size = terms.length
  const residuals = residualsAt(problem, point)
  const slope = dots(
    residuals,
    terms.map(({ figures }) => figures),
  ).map((sum, nth) => terms[nth].stiffness * (point.coefficients[nth] - terms[nth].usual) + sum)
  const stride = Math.ceil(Math.max(actual.length / MOST_CASES, (base.length * size * size) / 2 / MOST_PRODUCTS))
  const contrasts = contrastsAt(problem, point, stride)
  const curvature = new Float64Array(size * size)
  terms.forEach(({ stiffness }, nth) => {
    dots(contrasts[nth], contrasts.slice(0, nth + 1)).forEach(
      (sum, other) => (curvature[nth * size + other] = curvature[other * size + nth] = sum),
    )
    curvature[nth * size + nth] += stiffness
  })
  return { slope, curvature }
}

/** The move to the lowest point of the quadratic within the bounds, one coefficient at a time, and about what it gains. */
function newtonMove(problem: Problem, point: Point) {
  const { terms } = problem
  const { slope, curvature } = shapeAt(problem, point)
  const size = terms.length
  const reached = Float64Array.from(point.coefficients)
  const left = slope.slice()
  for (let sweeps = Math.min(2000, MOST_PRODUCTS / size ** 2), largest = 1; sweeps > 0 && largest > 1e-5; sweeps--) {
    largest = 0
    for (let nth = 0; nth < size; nth++) {
      const ideal = reached[nth] - left[nth] / curvature[nth * size + nth]
      const change = Math.max(terms[nth].lowest, Math.min(terms[nth].highest, ideal)) - reached[nth]
      reached[nth] += change
      for (let other = 0; other < size; other++) left[other] += change * curvature[nth * size + other]
      largest = Math.max(largest, Math.abs(change))
    }
  }
  const move = point.coefficients.map((coefficient, nth) => reached[nth] - coefficient)
  return { move, gain: -move.reduce((sum, change, nth) => sum + (change * (slope[nth] + left[nth])) / 2, 0) }
}

/** The coefficients of least penalised log loss, which is convex, by Newton's method; and how much they take off it. */
export function* minimiseSteps(
  problem: Problem,
  start: number[] | Fit,
  steps = MOST_STEPS,
): Steps<Fit & { gain: number }> {
  let point = pointAt(problem, Array.isArray(start) ? fitOf(problem, start) : start)
  const before = point.loss
  for (let step = 0; step < steps; step++) {
    const { move, gain } = newtonMove(problem, point)
    if (!(gain > LEAST_GAIN)) break
    const from = point
    for (let share = 1; point === from && share > 1e-4; share /= 3) {
      const coefficients = from.coefficients.map((coefficient, nth) => coefficient + share * move[nth])
      const next = pointAt(problem, fitOf(problem, coefficients))
      if (next.loss < from.loss) point = next
    }
    if (point === from) break
    yield step / steps
  }
  return { ...point, gain: before - point.loss }
}

export const minimise = (problem: Problem, start: number[] | Fit, steps?: number) =>
  finish(minimiseSteps(problem, start, steps))
