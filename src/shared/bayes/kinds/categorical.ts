import { message } from '../../message'
import type { Categories, LevelCodes } from '../../table/columns'
import { foldText } from '../../table/text'
import { cellsWhere, listCells, type Cases, type Warn } from '../cases'
import type { Kind } from './kind'
import { countLevels, describeLevel, levelEvidence, tableOfCounts, type LevelTable } from './levels'
import { byPart, ROWS_TO_KEEP } from './parts'

/** Learned levels are the values found among the training rows, in order of first appearance. */
export interface CategoricalFeature extends LevelTable {
  kind: 'categorical'
}

/** The level of each of `texts`; −1 for one that is none of them. */
export function levelsIn({ levels }: { levels: readonly string[] }, texts: readonly string[]): number[] {
  const levelOf = new Map(levels.map((text, level) => [foldText(text), level]))
  return texts.map((text) => levelOf.get(foldText(text)) ?? -1)
}

/** The categories that `rows` have, and the level among them of any row of the table. */
export function categoriesAmong({ codes, levels }: Categories, rows: Uint32Array) {
  const levelOfCode = new Int32Array(levels.length).fill(-1)
  const found: string[] = []
  for (let index = 0; index < rows.length && found.length < levels.length; index++) {
    const code = codes[rows[index]]
    if (code >= 0 && levelOfCode[code] < 0) levelOfCode[code] = found.push(levels[code]) - 1
  }
  return { levels: found, levelOfCode, levelAt: (row: number) => (codes[row] < 0 ? -1 : levelOfCode[codes[row]]) }
}

/** Fitting's hot loop. A code is counted one place up, so that a missing value needs no test. */
function tally(codes: LevelCodes, rows: Uint32Array, counts: Int32Array): Int32Array {
  for (let index = 0; index < rows.length; index++) counts[codes[rows[index]] + 1]++
  return counts
}

/** From the tallies of each class, to counts at `level × classes + class`. */
function countsOf(tallies: readonly Int32Array[][], levelOfCode: Int32Array, size: number): Uint32Array {
  const width = tallies.length
  const counts = new Uint32Array(size * width)
  tallies.forEach((parts, label) => {
    for (const byCode of parts)
      for (let code = 0; code < levelOfCode.length; code++)
        if (levelOfCode[code] >= 0) counts[levelOfCode[code] * width + label] += byCode[code + 1]
  })
  return counts
}

/** Each case's level; −1 where it is missing or unseen. The caller must not change them. */
export function readCategories(feature: { name: string; levels: string[] }, cases: Cases, warn: Warn): LevelCodes {
  const { codes, levels } = cases.categories(feature.name)
  const levelOfCode = levelsIn(feature, levels)
  // So it is for the training rows themselves, which then need no second copy.
  if (levelOfCode.every((level, code) => level === code)) return codes
  const levelOfRow = new (feature.levels.length <= 2 ** 7 ? Int8Array : Int32Array)(codes.length)
  for (let row = 0; row < codes.length; row++) levelOfRow[row] = codes[row] < 0 ? -1 : levelOfCode[codes[row]]
  if (levelOfCode.includes(-1)) {
    const unseen = cellsWhere(
      cases,
      (row) => codes[row] >= 0 && levelOfRow[row] < 0,
      (row) => levels[codes[row]],
    )
    warn(message('bayes.unseen', { feature: feature.name, cells: listCells(unseen) }))
  }
  return levelOfRow
}

export const categorical: Kind<CategoricalFeature> = {
  learner(training, name) {
    const categories = training.categories(name)
    const { codes, levels: all } = categories
    const talliesIn = byPart((rows) => tally(codes, rows, new Int32Array(all.length + 1)))
    return (sample, warn) => {
      const { levels, levelOfCode, levelAt } = categoriesAmong(categories, sample.rows)
      if (levels.length === 0) return message('bayes.leftOutEmpty')
      // A tally of so many categories would be larger than the rows that it counts.
      if (all.length > ROWS_TO_KEEP) return { kind: 'categorical', ...countLevels(name, levels, levelAt, sample, warn) }
      const counts = countsOf(talliesIn(sample), levelOfCode, levels.length)
      return { kind: 'categorical', ...tableOfCounts(name, levels, counts, sample, warn) }
    }
  },
  inputs: ({ name, levels }) => [{ name, takes: 'category', levels }],
  evidence: (feature, cases, warn) => levelEvidence(feature, readCategories(feature, cases, warn)),
  describe(feature, oneCase) {
    const [level] = readCategories(feature, oneCase, () => {})
    return level < 0 ? null : describeLevel(feature, level)
  },
}
