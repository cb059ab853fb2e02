import { renameColumnsIn } from '../../formula/columns'
import type { Id } from '../../id'
import { message, type Message } from '../../message'
import { findColumn } from '../../table/columns'
import type { Column, Dataset } from '../../table/model'
import { foldText, isSameName, tidyText } from '../../table/text'
import type { Step } from '../../table/steps/schema'
import type { Draft } from '../patch'
import { changeLinks, classifiersOn } from './dependants'
import { carryColumn, carryToCandidates, setOptions } from './options'

export function updateColumn(draft: Draft, id: Id, index: number, fields: Partial<Column>): void {
  const { columns } = draft.get('datasets', id)
  draft.update('datasets', id, { columns: columns.with(index, { ...columns[index], ...fields }) })
}

export function columnNameProblem({ columns }: Dataset, index: number, name: string): Message | undefined {
  const folded = foldText(name)
  if (folded === '') return message('grid.nameEmpty')
  const other = columns.find((column, at) => at !== index && foldText(column.name) === folded)
  return other && message('grid.nameTaken', { name: other.name })
}

/** A column goes by one more name, so that what was learnt under that name can read it. Null takes the name away. */
export function matchColumn(draft: Draft, id: Id, name: string, column: string | null): void {
  const columns = draft.get('datasets', id).columns.map(({ standsFor = [], ...each }) => {
    const names = standsFor.filter((other) => foldText(other) !== foldText(name))
    if (each.name === column && foldText(column) !== foldText(name)) names.push(name)
    return names.length > 0 ? { ...each, standsFor: names } : each
  })
  draft.update('datasets', id, { columns })
}

/** Pairs of datasets, the second of which is read by the first's column names: as cases, as a test, or appended. */
const readAs = ({ classifiers, datasets }: Draft['project']): (Id | null | undefined)[][] => [
  ...[...classifiers.values()].flatMap(({ dataset, options }) => [
    [dataset, options.batch?.dataset],
    [dataset, options.accuracy?.dataset],
  ]),
  ...[...datasets.values()].flatMap(({ id, steps }) =>
    steps.flatMap((step) => (step.type === 'append' ? [[id, step.dataset]] : [])),
  ),
]

/** All that names a column of the dataset, the file's or a step's, takes its new name. */
export function followColumn(draft: Draft, id: Id, former: string, name: string): void {
  const isOld = (column: string) => isSameName(column, former)
  const follow = (column: string) => (isOld(column) ? name : column)
  const followAll = <Each extends { feature: string }>(list: Each[]) =>
    list.map((each) => ({ ...each, feature: follow(each.feature) }))
  const followIn = (formula: string) => renameColumnsIn(formula, (column) => (isOld(column) ? name : undefined))

  function ownStep(step: Step): Step {
    if ('formula' in step) return { ...step, formula: followIn(step.formula) }
    if (step.type === 'recode') return { ...step, column: follow(step.column) }
    if (step.type === 'lookup') return { ...step, on: follow(step.on) }
    return step.type === 'drop' ? { ...step, columns: step.columns.map(follow) } : step
  }
  const othersStep = (step: Step): Step =>
    step.type === 'lookup' && step.dataset === id
      ? { ...step, key: follow(step.key), take: step.take.map((each) => ({ ...each, column: follow(each.column) })) }
      : step
  for (const dataset of draft.project.datasets.values()) {
    const steps = dataset.steps.map(dataset.id === id ? ownStep : othersStep)
    if (JSON.stringify(steps) !== JSON.stringify(dataset.steps)) draft.update('datasets', dataset.id, { steps })
  }
  const { widths } = draft.get('datasets', id)
  if (widths) draft.update('datasets', id, { widths: widths.map((each) => ({ ...each, column: follow(each.column) })) })

  for (const [reader, read] of readAs(draft.project)) {
    const other = reader === id && read !== id && draft.project.datasets.get(read ?? '')
    const column = other && findColumn(other, name) < 0 && other.columns[findColumn(other, former)]
    if (column) matchColumn(draft, other.id, name, column.name)
  }

  const classifiers = classifiersOn(draft.project, id)
  if (classifiers.length > 0) carryToCandidates(draft, 'feature', former, name)
  for (const classifier of classifiers) {
    const { accuracy } = classifier.options
    draft.update('classifiers', classifier.id, {
      target: follow(classifier.target),
      features: classifier.features.map((feature) => ({ ...feature, column: follow(feature.column) })),
      joint: classifier.joint.map((group) => group.map(follow)),
      likelihoods: followAll(classifier.likelihoods),
      loss: classifier.loss.map(({ action, values }) => ({
        action,
        values: values.map((cell) =>
          typeof cell.value === 'number' ? cell : { ...cell, value: followIn(cell.value) },
        ),
      })),
      case: followAll(classifier.case),
    })
    if (accuracy?.column) setOptions(draft, classifier, 'accuracy', { column: follow(accuracy.column) })
    changeLinks(draft, classifier.id, { answers: followAll })
  }
}

/** Its steps and classifiers follow, and so do their linked nodes and the matching of other tables. */
export function renameColumn(draft: Draft, id: Id, index: number, typed: string): void {
  const dataset = draft.get('datasets', id)
  if (columnNameProblem(dataset, index, typed)) return
  const [former, name] = [dataset.columns[index].name, tidyText(typed)]
  carryColumn(draft, dataset, index, name)
  updateColumn(draft, id, index, { name })
  followColumn(draft, id, former, name)
  if (readAs(draft.project).some(([reader, read]) => read === id && reader !== id)) matchColumn(draft, id, former, name)
}
