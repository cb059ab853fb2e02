import type { Classifier, FeatureKind } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import type { Draft } from '@shared/project/patch'
import { findColumn } from '@shared/table/columns'
import type { Dataset } from '@shared/table/model'
import { foldText } from '@shared/table/text'

/** Settings that name the classes, and so mean nothing for another target. */
const NO_CLASS_SETTINGS = { classes: [], priors: [], loss: [] }

export function setTarget(draft: Draft, id: Id, target: string): void {
  draft.update('classifiers', id, { target, ...NO_CLASS_SETTINGS })
}

/** Keeps the choices that the new data has columns for. */
export function setDataset(draft: Draft, id: Id, dataset: Dataset): void {
  const { target, features } = draft.get('classifiers', id)
  const has = (column: string) => findColumn(dataset, column) >= 0
  draft.update('classifiers', id, { dataset: dataset.id, features: features.filter(({ column }) => has(column)) })
  if (!has(target)) setTarget(draft, id, '')
}

export function setKind(draft: Draft, id: Id, column: string, kind: FeatureKind): void {
  const others = draft.get('classifiers', id).features.filter((each) => foldText(each.column) !== foldText(column))
  draft.update('classifiers', id, { features: [...others, { column, kind }] })
}

export function resetSettings(draft: Draft, id: Id): void {
  draft.update('classifiers', id, { features: [], joint: [], likelihoods: [], ...NO_CLASS_SETTINGS })
}

export const answerTo = (answers: Classifier['case'], feature: string): string =>
  answers.find((each) => foldText(each.feature) === foldText(feature))?.value ?? ''

export function setAnswer(draft: Draft, id: Id, feature: string, value: string): void {
  const others = draft.get('classifiers', id).case.filter((each) => foldText(each.feature) !== foldText(feature))
  draft.update('classifiers', id, { case: value === '' ? others : [...others, { feature, value }] })
}
