import { greatest, least } from 'd3-array'
import { formatNumber } from '../format'
import { cellValue, findColumn } from '../table/columns'
import type { Table } from '../table/model'
import { excerpt } from '../table/text'
import type { Cases } from './cases'
import type { FittedModel } from './fitted'
import { inputsOf } from './kinds'
import { emptySums, evidenceFor, hasValue, type Scores } from './score'
import { verdictAt, type Verdict } from './verdict'
import { caseWeights } from './weighting'

/** What a feature adds to the natural logarithm of the odds of one class against another. */
export interface Reason {
  /** Its place among the model's features. */
  feature: number
  weight: number
}

/** Less than this is rounding. */
const LEAST_WEIGHT = 1e-12

/** Where posteriors have all rounded to 0, the joints still tell the classes apart. */
function rivalAt({ posterior, logJoint }: Scores, start: number, width: number, label: number): number {
  let rival = -1
  for (let at = start; at < start + width; at++) {
    if (at === start + label) continue
    if (rival < 0 || (posterior[at] - posterior[rival] || logJoint[at] - logJoint[rival]) > 0) rival = at
  }
  return rival
}

/** Reasons speak for the likeliest class, or for the action of least risk where a case has one. */
export type Explained = 'class' | 'action'

/**
 * Against the next best action, the class that adds most to the chosen action's lead, and the one that takes most from
 * it. Undefined where the action is best whatever the class.
 */
function classesAtStake({ posterior, logJoint }: Verdict, { loss, risks, action }: NonNullable<Verdict['decision']>) {
  const savedBy = (one: number, other: number) =>
    loss[other].values.map((value, label) => value - loss[one].values[label])
  const contenders = [...loss.keys()].filter((other) => savedBy(other, action).some((saved) => saved > 0))
  const next = least(contenders, (other) => risks[other])
  if (next === undefined) return undefined
  const [label, rival] = [savedBy(action, next), savedBy(next, action)].map((saved) =>
    greatest(
      [...saved.keys()].filter((each) => saved[each] > 0),
      (a, b) => posterior[a] * saved[a] - posterior[b] * saved[b] || logJoint[a] - logJoint[b] || 0,
    ),
  )
  return label === undefined || rival === undefined ? undefined : { label, rival }
}

/** For each case of a run, up to `most` features that speak for it, the strongest first. They are `weighCase`'s terms, worked out for the whole run at once. */
export function reasonReader(
  model: FittedModel,
  cases: Cases,
  most: number,
  explained: Explained = 'class',
): (scores: Scores) => Reason[][] {
  const evidence = most > 0 ? evidenceFor(model, cases, () => {}) : []
  const width = model.classes.length
  return (scores) => {
    const { first, predicted } = scores
    const rivals = predicted.map((label, index) => (label < 0 ? -1 : rivalAt(scores, index * width, width, label)))
    const favoured = predicted.slice()
    const size = evidence.length
    if (explained === 'action' && size > 0 && model.loss.length > 0)
      for (let index = 0; index < predicted.length; index++) {
        const verdict = verdictAt(model, scores, index)
        if (!verdict.decision) continue
        const atStake = classesAtStake(verdict, verdict.decision)
        favoured[index] = atStake?.label ?? -1
        rivals[index] = atStake ? index * width + atStake.rival : -1
      }
    const known = new Uint8Array(predicted.length * size)
    const logRatios = new Float64Array(known.length)
    evidence.forEach((add, feature) => {
      const sums = emptySums(first, predicted.length, width)
      add?.(sums)
      for (let index = 0; index < predicted.length; index++) {
        if (rivals[index] < 0) continue
        known[index * size + feature] = Number(hasValue(sums, index, width))
        logRatios[index * size + feature] = sums.byClass[index * width + favoured[index]] - sums.byClass[rivals[index]]
      }
    })
    return Array.from(predicted, (_, index) => {
      const kept: Reason[] = []
      const given =
        size > 0 && model.weighting && caseWeights(model.weighting, known.subarray(index * size, (index + 1) * size))
      for (let feature = 0; feature < size; feature++) {
        const log = logRatios[index * size + feature]
        const weight = given && log < Infinity ? log * given.weights[feature] : log
        if (!(weight > (kept.length < most ? LEAST_WEIGHT : kept[most - 1].weight))) continue
        let place = Math.min(kept.length, most - 1)
        for (; place > 0 && kept[place - 1].weight < weight; place--) kept[place] = kept[place - 1]
        kept[place] = { feature, weight }
      }
      return kept
    })
  }
}

function brief(cell: string | number): string | number {
  // A worked-out ratio has more digits than anyone would write.
  if (typeof cell === 'number') return /\.\d{7}/.test(String(cell)) ? formatNumber(cell) : cell
  return /\s|.{20}/.test(cell) ? excerpt(cell) : cell
}

/** Words a reason as the row's own cells, such as “income = 2,400”. */
export function reasonWording({ features }: FittedModel, table: Table): (row: number, reason: Reason) => string {
  const columns = features.map((feature) =>
    inputsOf([feature])
      .map(({ name }) => findColumn(table, name))
      .filter((column) => column >= 0),
  )
  return (row, { feature }) =>
    columns[feature]
      .map((column) => `${table.columns[column].name} = ${brief(cellValue(table, row, column))}`)
      .join(', ')
}
