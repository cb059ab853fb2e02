import { message } from '../../message'
import { tallyCells } from '../cases'
import type { Kind } from './kind'

export interface CategoricalFeature {
  kind: 'categorical'
  name: string
  /** The values found among the training rows, in order of first appearance. */
  levels: string[]
  /** What a case's value is matched against, for each level. */
  keys: string[]
  /** Whether the levels are numbers, so that 1.0 is the level 1. */
  numeric: boolean
  /** At `level × classes + class`. */
  counts: Uint32Array
  /** The rows of each class that have a value. */
  totals: number[]
  alpha: number
}

/** (count + α) / (the class's rows + α × levels). With no rows at all, its limit: every level is as likely. */
export function likelihoodFraction(feature: CategoricalFeature, level: number, label: number): [number, number] {
  const { counts, totals, levels, alpha } = feature
  if (totals[label] === 0) return [1, levels.length]
  return [counts[level * totals.length + label] + alpha, totals[label] + alpha * levels.length]
}

export function likelihoodOf(feature: CategoricalFeature, level: number, label: number): number {
  const [above, below] = likelihoodFraction(feature, level, label)
  // Only smoothing near the largest double overflows, and that drowns every count.
  return below === Infinity ? 1 / feature.levels.length : above / below
}

export const categorical: Kind<CategoricalFeature> = {
  learner(training, name) {
    const numeric = training.holdsNumbers(name)
    const { codes, levels, keys } = training.categories(name, numeric)

    return ({ rows, labels, classes, alpha }, warn) => {
      const levelOfCode = new Int32Array(levels.length).fill(-1)
      const found: number[] = []
      for (const row of rows) {
        const code = codes[row]
        if (code >= 0 && levelOfCode[code] < 0) levelOfCode[code] = found.push(code) - 1
      }
      if (found.length === 0) return message('bayes.leftOutEmpty')

      const counts = new Uint32Array(found.length * classes.length)
      const totals = classes.map(() => 0)
      for (const row of rows) {
        if (codes[row] < 0) continue
        counts[levelOfCode[codes[row]] * classes.length + labels[row]]++
        totals[labels[row]]++
      }
      const without = classes.filter((_, label) => totals[label] === 0)
      if (without.length > 0) warn(message('bayes.noCategories', { feature: name, classes: without }))
      return {
        kind: 'categorical',
        name,
        levels: found.map((code) => levels[code]),
        keys: found.map((code) => keys[code]),
        numeric,
        counts,
        totals,
        alpha,
      }
    }
  },

  evidence(feature, cases, warn) {
    const width = feature.totals.length
    const { codes, levels, keys } = cases.categories(feature.name, feature.numeric)
    const levelOfKey = new Map(feature.keys.map((key, level) => [key, level]))
    const levelOfCode = Int32Array.from(keys, (key) => levelOfKey.get(key) ?? -1)

    const logs = new Float64Array(levels.length * width)
    levelOfCode.forEach((level, code) => {
      if (level < 0) return
      for (let label = 0; label < width; label++)
        logs[code * width + label] = Math.log(likelihoodOf(feature, level, label))
    })

    if (levelOfCode.includes(-1)) {
      const unseen = tallyCells(cases, (row) => (levelOfCode[codes[row]] === -1 ? levels[codes[row]] : null))
      if (unseen) warn(message('bayes.unseen', { feature: feature.name, ...unseen }))
    }

    return ({ first, byClass, shared }) => {
      for (let index = 0; index < shared.length; index++) {
        const code = codes[first + index]
        if (code < 0) continue
        for (let label = 0; label < width; label++) byClass[index * width + label] += logs[code * width + label]
      }
    }
  },
}
