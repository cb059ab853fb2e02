import { madeFrom } from '@shared/bayes/derived'
import type { FittedModel } from '@shared/bayes/fitted'
import { inputsOf } from '@shared/bayes/kinds'
import { lossColumns } from '@shared/bayes/losses'
import { casesFor } from '@shared/bayes/matching'
import type { Classifier } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import type { Language } from '@shared/locales/translator'
import { message, reasonsFor, type Message } from '@shared/message'
import { consequencesOf, type Refit } from '@shared/project/consequences'
import {
  changesBetween,
  unmatchedCategories,
  unmatchedClasses,
  unmatchedInCases,
} from '@shared/project/dataset-changes'
import type { Project } from '@shared/project/document'
import { replaceDataset, renameColumns, type Matches, type Rows } from '@shared/project/edits/datasets'
import { classifiersOn, datasetsReading } from '@shared/project/edits/dependants'
import type { LinkedProject } from '@shared/project/link'
import { Draft } from '@shared/project/patch'
import { driftOf } from '@shared/table/drift'
import type { Dataset } from '@shared/table/model'
import { preparedIn, rawOf } from '@shared/table/steps/plan'
import type { Preparation } from '@shared/table/steps/prepare'
import { foldText } from '@shared/table/text'
import { fitClassifier } from './classifier'
import { drive, type Report } from './drive'
import { loadPreparation, loadTable } from './tables'

/** A file that is being previewed, in the place of a dataset. */
export interface Replacement {
  project: LinkedProject
  id: Id
  rows: Rows
  matches: Matches
}

function edited(project: Project, edit: (draft: Draft) => void): Project {
  const draft = new Draft(project)
  edit(draft)
  return draft.project
}

const replaced = ({ project, id, rows, matches }: Replacement) =>
  edited(project, (draft) => replaceDataset(draft, id, rows, matches))

async function tablesIn(project: Project, id: Id) {
  const dataset = preparedIn(project, id)!
  return { raw: await loadTable(rawOf(dataset)), prepared: await loadPreparation(dataset) }
}

interface Comparison {
  categories: ReturnType<typeof unmatchedCategories>
  changes: Message[]
  drift?: Message[]
}

/** How the file differs from the data that it replaces: as the steps leave both or, where one stops, as the files have them. */
export async function compareWithPast(replacement: Replacement, report: Report): Promise<Comparison> {
  const { project, id, matches } = replacement
  const renamed = edited(project, (draft) => renameColumns(draft, id, matches.columns))
  const before = await tablesIn(renamed, id).catch(() => undefined)
  if (!before) return { categories: [], changes: [message('data.cannotCompare')] }
  const after = await tablesIn(replaced(replacement), id)
  const areSound = !before.prepared.problem && !after.prepared.problem
  const [past, now] = [before, after].map(({ raw, prepared }) => (areSound ? prepared.table : raw))

  const classifiers = classifiersOn(renamed, id)
  const targets = new Set(classifiers.map(({ target }) => foldText(target)))
  const names = now.columns.map(({ name }) => name).filter((name) => !targets.has(foldText(name)))
  const drift = await drive(driftOf(past, now, names, matches.categories), report)
  return {
    categories: unmatchedCategories(renamed, id, before.raw, after.raw),
    changes: changesBetween(past, now, classifiers, matches.categories),
    drift: drift.map(({ sentence }) => sentence),
  }
}

/** Runs the steps, the classifiers and the trees on the file. Nothing where no step or classifier would read it. */
export async function foreseeReplacing(replacement: Replacement, language: Language, report: Report) {
  const { project: before, id, matches } = replacement
  const after = replaced(replacement)
  const readers = datasetsReading(after, id)
  const learners = readers.flatMap((each) => classifiersOn(after, each)).filter(({ target }) => target !== '')
  if (learners.length === 0 && readers.every((each) => after.datasets.get(each)?.steps.length === 0)) return undefined

  const preparations = new Map<Id, Preparation>()
  for (const each of readers) preparations.set(each, await loadPreparation(preparedIn(after, each)!))
  let fitted = 0
  async function fitIn(project: Project, classifier: Classifier) {
    const ofPart = (share: number) => report((fitted + share) / (2 * learners.length))
    const model = await fitClassifier(classifier, preparedIn(project, classifier.dataset)!, ofPart).catch(
      (error: unknown) => reasonsFor(error)[0],
    )
    if (!(await ofPart(1))) throw new Error('Cancelled')
    fitted++
    return model
  }
  const refits: Refit[] = []
  for (const classifier of learners) {
    const old = await fitIn(before, before.classifiers.get(classifier.id)!)
    refits.push({ id: classifier.id, before: old, after: await fitIn(after, classifier) })
  }
  return consequencesOf({ before, after, matches, preparations, refits }, language)
}

export const findRenamedClasses = async (classifier: Classifier, dataset: Dataset) =>
  unmatchedClasses(classifier, await loadTable(dataset))

const featureNames = ({ features }: FittedModel) => inputsOf(features).map(({ name }) => name)

/** The columns that a model needs, and a table of cases may have under other names. A test needs the outcomes too. */
export async function findRenamedColumns(
  model: FittedModel,
  past: Dataset | undefined,
  cases: Dataset,
  isTest: boolean,
) {
  const read = [...(isTest ? [model.target] : []), ...featureNames(model), ...lossColumns(model.loss)]
  const lacking = read.filter((name) => !cases.columns.some((column) => foldText(column.name) === foldText(name)))
  const wanted = new Set(lacking.flatMap((name) => madeFrom(model, name) ?? name))
  const found = unmatchedInCases([...wanted], past && (await loadTable(rawOf(past))), await loadTable(rawOf(cases)))
  const known = new Set([...read, ...(past?.columns.map(({ name }) => name) ?? [])].map(foldText))
  return { ...found, added: found.added.filter((name) => !known.has(foldText(name))) }
}

/** How the features of a table of cases differ from those that the model learnt from. */
export async function driftOfCases(model: FittedModel, past: Dataset, cases: Dataset, report: Report) {
  const { table } = casesFor(model, await loadTable(cases))
  const drift = await drive(driftOf(await loadTable(past), table, featureNames(model)), report)
  return drift.map(({ sentence }) => sentence)
}
