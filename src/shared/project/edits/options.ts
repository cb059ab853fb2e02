import type { Id } from '../../id'
import { OPTIONS, optionsOf, type Options, type Owner } from '../../options'
import { findColumn } from '../../table/columns'
import type { Dataset } from '../../table/model'
import { foldText } from '../../table/text'
import { squeezed, withChoice, type Choice } from '../column-choices'
import type { Project } from '../document'
import type { Draft } from '../patch'
import { forgetInPortfolios } from './portfolios'

export function setOptions<Analysis extends keyof Options>(
  draft: Draft,
  { id }: Owner<NoInfer<Analysis>>,
  analysis: Analysis,
  fields: Partial<Options[Analysis]>,
): void {
  const collection = analysis in OPTIONS.trees ? 'trees' : 'classifiers'
  const options: Partial<Options> = draft.get(collection, id).options
  const before = optionsOf<Analysis>({ id, options }, analysis)
  const after = { ...before, ...fields }
  if (JSON.stringify(after) !== JSON.stringify(before))
    draft.update(collection, id, { options: { ...options, [analysis]: after } })
}

function changeChoices(draft: Draft, change: (choices: Choice[], table?: Dataset) => Choice[]): void {
  for (const tree of draft.project.trees.values()) {
    const { dataset, columns } = optionsOf(tree, 'candidates')
    setOptions(draft, tree, 'candidates', { columns: change(columns, draft.project.datasets.get(dataset ?? '')) })
  }
}

/** What may be a feature of some classifier, but for those that learn from `except`. */
const featureNames = ({ classifiers, datasets }: Project, except?: Id): string[] =>
  [...classifiers.values()].flatMap(({ dataset, likelihoods }) => [
    ...likelihoods.map(({ feature }) => feature),
    ...(dataset === except ? [] : (datasets.get(dataset ?? '')?.columns.map(({ name }) => name) ?? [])),
  ])

const columnNamedFor = ({ columns }: Dataset, kind: Choice['kind'], name: string) =>
  kind === 'feature'
    ? columns[findColumn({ columns }, name)]
    : (columns.find((each) => each.name === name) ?? columns.find((each) => squeezed(each.name) === squeezed(name)))

/** A feature or a variable that has been renamed keeps its candidates' column. With no new name, its choice is dropped. */
export function carryToCandidates(draft: Draft, kind: Choice['kind'], former: string, name?: string): void {
  const hasNamesake = kind === 'feature' && featureNames(draft.project).includes(former)
  changeChoices(draft, (choices, table) => {
    const chosen = choices.find((each) => each.kind === kind && each.name === former)
    const others = hasNamesake ? choices : choices.filter((each) => each !== chosen)
    const column = chosen ? chosen.column : table && columnNamedFor(table, kind, former)?.name
    return name === undefined || column === undefined ? others : withChoice(others, { kind, name, column })
  })
}

/** A column of candidates that is about to be renamed goes on feeding what it fed, by choice or by its name. */
export function carryColumn(draft: Draft, dataset: Dataset, index: number, column: string): void {
  const former = dataset.columns[index]
  const byName = [
    ...featureNames(draft.project, dataset.id).map((name): Choice => ({ kind: 'feature', name, column })),
    ...[...draft.project.variables.values()].map(({ name }): Choice => ({ kind: 'variable', name, column })),
  ].filter(({ kind, name }) => columnNamedFor(dataset, kind, name) === former)

  changeChoices(draft, (choices, table) => {
    if (table?.id !== dataset.id) return choices
    const followed = choices.map((each) =>
      each.column !== null && foldText(each.column) === foldText(former.name) ? { ...each, column } : each,
    )
    return [...byName, ...followed].reduce(withChoice, [])
  })
}

/** Analyses that were set to a table which is being deleted go back to their defaults. */
export function forgetDataset(draft: Draft, id: Id): void {
  forgetInPortfolios(draft, id)
  for (const tree of draft.project.trees.values())
    if (tree.options.candidates?.dataset === id) setOptions(draft, tree, 'candidates', { dataset: null, columns: [] })
  for (const classifier of draft.project.classifiers.values()) {
    const { batch, accuracy } = classifier.options
    if (batch?.dataset === id) setOptions(draft, classifier, 'batch', { dataset: null })
    if (accuracy?.dataset === id) {
      const method = accuracy.method === 'table' ? 'folds' : accuracy.method
      setOptions(draft, classifier, 'accuracy', { dataset: null, method })
    }
  }
}
