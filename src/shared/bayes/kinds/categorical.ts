import { message } from '../../message'
import type { Strays } from '../../table/columns'
import { foldText } from '../../table/text'
import { CELLS_NAMED, listCells } from '../cases'
import type { Kind } from './kind'

export interface CategoricalFeature {
  kind: 'categorical'
  name: string
  /** The values found among the training rows, in order of first appearance. */
  levels: string[]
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

/** The feature's level for each of `texts`; −1 for one that no training row has. */
export function levelsIn(feature: CategoricalFeature, texts: readonly string[]): number[] {
  const levelOf = new Map(feature.levels.map((text, level) => [foldText(text), level]))
  return texts.map((text) => levelOf.get(foldText(text)) ?? -1)
}

export const categorical: Kind<CategoricalFeature> = {
  learner(training, name) {
    const { codes, levels } = training.categories(name)

    return ({ rows, labels, classes, alpha }, warn) => {
      const levelOfCode = new Int32Array(levels.length).fill(-1)
      const found: number[] = []
      for (let index = 0; index < rows.length && found.length < levels.length; index++) {
        const code = codes[rows[index]]
        if (code >= 0 && levelOfCode[code] < 0) levelOfCode[code] = found.push(code) - 1
      }
      if (found.length === 0) return message('bayes.leftOutEmpty')

      const counts = new Uint32Array(found.length * classes.length)
      const totals = classes.map(() => 0)
      for (let index = 0; index < rows.length; index++) {
        const row = rows[index]
        if (codes[row] < 0) continue
        counts[levelOfCode[codes[row]] * classes.length + labels[row]]++
        totals[labels[row]]++
      }
      const without = classes.filter((_, label) => totals[label] === 0)
      if (without.length > 0) warn(message('bayes.noCategories', { feature: name, classes: without }))
      return { kind: 'categorical', name, levels: found.map((code) => levels[code]), counts, totals, alpha }
    }
  },

  evidence(feature, cases, warn) {
    const width = feature.totals.length
    const { codes, levels } = cases.categories(feature.name)
    const levelOfCode = levelsIn(feature, levels)

    const logs = new Float64Array(levels.length * width)
    levelOfCode.forEach((level, code) => {
      if (level < 0) return
      for (let label = 0; label < width; label++)
        logs[code * width + label] = Math.log(likelihoodOf(feature, level, label))
    })

    if (levelOfCode.includes(-1)) {
      const unseen: Strays = { count: 0, examples: [] }
      codes.forEach((code, row) => {
        if (code >= 0 && levelOfCode[code] < 0 && unseen.count++ < CELLS_NAMED)
          unseen.examples.push({ row, text: levels[code] })
      })
      warn(message('bayes.unseen', { feature: feature.name, cells: listCells(unseen) }))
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
