import { madeFrom } from '@shared/bayes/derived'
import type { FittedModel } from '@shared/bayes/fitted'
import { inputsOf } from '@shared/bayes/kinds'
import { lossColumns } from '@shared/bayes/losses'
import { casesFor } from '@shared/bayes/matching'
import type { Classifier } from '@shared/bayes/model'
import { unmatchedClasses, unmatchedInCases } from '@shared/project/dataset-changes'
import { driftOf } from '@shared/table/drift'
import type { Dataset } from '@shared/table/model'
import { rawOf } from '@shared/table/steps/plan'
import { foldText, isSameName } from '@shared/table/text'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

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
  const lacking = read.filter((name) => !cases.columns.some((column) => isSameName(column.name, name)))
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
