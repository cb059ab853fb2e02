import { message } from '../../message'
import type { LevelCodes } from '../../table/columns'
import { foldText } from '../../table/text'
import type { Cases, Warn } from '../cases'
import { intervalAt, intervalsBetween, intervalText, readIntervals, type Interval } from './binned'
import { categoriesAmong, readCategories } from './categorical'
import { cutsFor, type Bins } from './cuts'
import type { Kind, Learner, Sample } from './kind'
import { countLevels, fractionText, levelEvidence, likelihoodOf, smoothed, smoothingNote } from './levels'
import type { Counted, LevelTable } from './levels'

interface Part {
  name: string
  levels: string[]
  /** For a column of numbers. */
  intervals?: Interval[]
}

/** Several columns as one. Its levels are every combination of theirs, seen or not, the last column changing fastest. */
export interface JointFeature extends LevelTable {
  kind: 'joint'
  parts: Part[]
  counted: Counted
}

export type Member = { name: string } & ({ takes: 'category' } | { takes: 'number'; bins: Bins })

const MOST_COMBINATIONS = 10_000

export const jointName = (names: readonly string[]): string => names.join(' × ')

export const groupWith = (groups: readonly string[][], column: string) =>
  groups.find((group) => group.some((name) => foldText(name) === foldText(column)))

export function areJoined(groups: readonly string[][], [first, second]: readonly string[]): boolean {
  const group = groupWith(groups, first)
  return group !== undefined && group === groupWith(groups, second)
}

function partLearner(training: Cases, member: Member): (sample: Sample) => [Part, (row: number) => number] {
  const { name } = member
  if (member.takes === 'category') {
    return ({ rows }) => {
      const { levels, levelAt } = categoriesAmong(training.categories(name), rows)
      return [{ name, levels }, levelAt]
    }
  }
  const values = training.numbers(name, () => {})
  return (sample) => {
    const intervals = intervalsBetween(cutsFor(member.bins, values, sample))
    return [{ name, levels: intervals.map(intervalText), intervals }, (row) => intervalAt(intervals, values[row])]
  }
}

/** Counts the rows that have a value in every one of the columns. */
export function jointLearner(training: Cases, members: readonly Member[]): Learner<JointFeature> {
  const learners = members.map((member) => partLearner(training, member))
  const name = jointName(members.map((member) => member.name))
  return (sample, warn) => {
    const learned = learners.map((learn) => learn(sample))
    const parts = learned.map(([part]) => part)
    const combinations = parts.reduce((product, { levels }) => product * levels.length, 1)
    if (combinations > MOST_COMBINATIONS)
      return message('featureKinds.tooManyCombinations', { limit: MOST_COMBINATIONS })
    const combinationAt = (row: number) =>
      learned.reduce((index, [{ levels }, levelAt]) => {
        const level = levelAt(row)
        return index < 0 || level < 0 ? -1 : index * levels.length + level
      }, 0)
    if (!sample.rows.some((row) => combinationAt(row) >= 0)) return message('featureKinds.neverTogether')

    const names = parts
      .map(({ levels }) => levels)
      .reduce((all, next) => all.flatMap((a) => next.map((b) => `${a} · ${b}`)))
    const table = countLevels(name, names, combinationAt, sample, warn)
    const rows = table.counted.totals.reduce((sum, total) => sum + total, 0)
    if (rows < combinations * sample.classes.length)
      warn(message('featureKinds.thinJoint', { name, combinations, rows }))
    return { kind: 'joint', parts, ...table }
  }
}

/** For each part, each case's level, or −1. */
export const readParts = ({ parts }: JointFeature, cases: Cases, warn: Warn): LevelCodes[] =>
  parts.map(({ name, levels, intervals }) => {
    if (!cases.has(name)) return new Int32Array(cases.rows).fill(-1)
    return intervals ? readIntervals({ name, intervals }, cases, warn) : readCategories({ name, levels }, cases, warn)
  })

/** The combinations that agree with what is known. Their sum is the marginal: P(u | ω) = Σᵥ P(u, v | ω). */
export const agreeingWith = ({ parts }: JointFeature, known: readonly number[]): number[] =>
  parts.reduce(
    (found, { levels }, part) => {
      const possible = known[part] < 0 ? [...levels.keys()] : [known[part]]
      return found.flatMap((index) => possible.map((level) => index * levels.length + level))
    },
    [0],
  )

export const joint: Kind<JointFeature> = {
  inputs: ({ parts }) =>
    parts.map(({ name, levels, intervals }) =>
      intervals ? { name, takes: 'number' } : { name, takes: 'category', levels },
    ),

  evidence(feature, cases, warn) {
    const read = readParts(feature, cases, warn)
    // Each pattern of known values that the cases have is one level of a table of marginals.
    const levelOfPattern = new Map([[0, -1]])
    const levels: string[] = []
    const likelihoods: number[] = []
    const levelOfRow = new Int32Array(cases.rows).map((_, row) => {
      const pattern = read.reduce((key, part, at) => key * (feature.parts[at].levels.length + 1) + part[row] + 1, 0)
      let level = levelOfPattern.get(pattern)
      if (level !== undefined) return level
      levelOfPattern.set(pattern, (level = levels.push('') - 1))
      const agreeing = agreeingWith(
        feature,
        read.map((part) => part[row]),
      )
      for (const label of feature.counted.totals.keys())
        likelihoods.push(agreeing.reduce((sum, each) => sum + likelihoodOf(feature, each, label), 0))
      return level
    })
    return levelEvidence({ name: feature.name, levels, likelihoods: Float64Array.from(likelihoods) }, levelOfRow)
  },

  describe(feature, oneCase) {
    const known = readParts(feature, oneCase, () => {}).map(([level]) => level)
    if (known.every((level) => level < 0)) return null
    const agreeing = agreeingWith(feature, known)
    const { counts, totals, alpha } = feature.counted
    const sources = totals.map((total, label) => {
      const count = agreeing.reduce((sum, level) => sum + counts[level * totals.length + label], 0)
      return fractionText(smoothed(count, total, alpha, feature.levels.length, agreeing.length))
    })
    return {
      value: feature.parts.map(({ levels }, part) => levels[known[part]] ?? '?').join(' · '),
      measure: 'probability',
      sources,
      note: known.includes(-1) ? message('featureKinds.marginalNote') : smoothingNote(alpha),
      counted: true,
    }
  },
}
