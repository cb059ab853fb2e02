import type { Bins } from '@shared/bayes/kinds/cuts'
import { groupWith } from '@shared/bayes/kinds/joint'
import type { FeatureKind } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import type { Draft } from '@shared/project/patch'
import { findColumn } from '@shared/table/columns'
import type { Dataset } from '@shared/table/model'
import { withSteps } from '@shared/table/steps/plan'
import { foldText } from '@shared/table/text'

/** Settings that name the classes, and so mean nothing for another target. */
const NO_CLASS_SETTINGS = { classes: [], priors: [], loss: [] }

export function setTarget(draft: Draft, id: Id, target: string): void {
  draft.update('classifiers', id, { target, ...NO_CLASS_SETTINGS })
  keepJoined(draft, id, (name) => foldText(name) !== foldText(target))
}

/** Keeps the choices that the new data has columns for. */
export function setDataset(draft: Draft, id: Id, dataset: Dataset): void {
  const { target, features } = draft.get('classifiers', id)
  const prepared = withSteps(dataset, draft.project.datasets)
  const has = (column: string) => findColumn(prepared, column) >= 0
  draft.update('classifiers', id, { dataset: dataset.id, features: features.filter(({ column }) => has(column)) })
  keepJoined(draft, id, has)
  if (!has(target)) setTarget(draft, id, '')
}

export function setKind(draft: Draft, id: Id, column: string, kind: FeatureKind, bins?: Bins): void {
  const others = draft.get('classifiers', id).features.filter((each) => foldText(each.column) !== foldText(column))
  draft.update('classifiers', id, { features: [...others, { column, kind, ...(bins && { bins }) }] })
  if (kind === 'ignore' || kind === 'text') keepJoined(draft, id, (name) => foldText(name) !== foldText(column))
}

function keepJoined(draft: Draft, id: Id, stays: (column: string) => boolean): void {
  const { joint } = draft.get('classifiers', id)
  if (joint.flat().every(stays)) return
  draft.update('classifiers', id, {
    joint: joint.map((group) => group.filter(stays)).filter(({ length }) => length > 1),
  })
}

/** A column that is already in a group brings the whole group with it. */
export function join(draft: Draft, id: Id, columns: readonly string[]): void {
  const { joint } = draft.get('classifiers', id)
  const merged = new Set(columns.map((column) => groupWith(joint, column) ?? [column]))
  draft.update('classifiers', id, { joint: [...joint.filter((group) => !merged.has(group)), [...merged].flat()] })
}

export function part(draft: Draft, id: Id, group: number): void {
  draft.update('classifiers', id, { joint: draft.get('classifiers', id).joint.toSpliced(group, 1) })
}

export function resetSettings(draft: Draft, id: Id): void {
  draft.update('classifiers', id, { features: [], joint: [], likelihoods: [], ...NO_CLASS_SETTINGS })
}

export function setAnswer(draft: Draft, id: Id, feature: string, value: string): void {
  const others = draft.get('classifiers', id).case.filter((each) => foldText(each.feature) !== foldText(feature))
  draft.update('classifiers', id, { case: value === '' ? others : [...others, { feature, value }] })
}
