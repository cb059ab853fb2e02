import { message } from '../../message'
import type { Categories, LevelCodes } from '../../table/columns'
import { foldText } from '../../table/text'
import { cellsWhere, listCells, type Cases, type Warn } from '../cases'
import type { Kind, Sample } from './kind'
import { describeLevel, levelEvidence, tableOfCounts, type LevelTable } from './levels'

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
function tally(codes: LevelCodes, rows: Uint32Array, counts: Int32Array): void {
  for (let index = 0; index < rows.length; index++) counts[codes[rows[index]] + 1]++
}

function countCodes(codes: LevelCodes, levelOfCode: Int32Array, size: number, { rowsOf }: Sample) {
  const counts = new Uint32Array(size * rowsOf.length)
  const byCode = new Int32Array(levelOfCode.length + 1)
  rowsOf.forEach((rows, label) => {
    tally(codes, rows, byCode.fill(0))
    levelOfCode.forEach((level, code) => level >= 0 && (counts[level * rowsOf.length + label] = byCode[code + 1]))
  })
  return counts
}

/** Each case's level; −1 where it is missing or unseen. The caller must not change them. */
export function readCategories(feature: { name: string; levels: string[] }, cases: Cases, warn: Warn): LevelCodes {
  const { codes, levels } = cases.categories(feature.name)
  const levelOfCode = levelsIn(feature, levels)
  // So it is for the training rows themselves, which then need no second copy.
  if (levelOfCode.every((level, code) => level === code)) return codes
  const levelOfRow = new Int32Array(codes).map((code) => (code < 0 ? -1 : levelOfCode[code]))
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
    return (sample, warn) => {
      const { levels, levelOfCode } = categoriesAmong(categories, sample.rows)
      if (levels.length === 0) return message('bayes.leftOutEmpty')
      const counts = countCodes(categories.codes, levelOfCode, levels.length, sample)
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
