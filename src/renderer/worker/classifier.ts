import { tableCases } from '@shared/bayes/cases'
import { dependenceAmong } from '@shared/bayes/dependence'
import { bayesError } from '@shared/bayes/error-rate'
import { rankFeatures } from '@shared/bayes/explain'
import type { FittedModel } from '@shared/bayes/fitted'
import type { Input } from '@shared/bayes/kinds/kind'
import { fitInputs } from '@shared/bayes/fit-inputs'
import { checkedLoss } from '@shared/bayes/losses'
import type { Classifier } from '@shared/bayes/model'
import { fitSteps, prepareSteps } from '@shared/bayes/train'
import { asPart } from '@shared/steps'
import type { Dataset } from '@shared/table/model'
import { repeatedRows } from '@shared/table/repeated-rows'
import { signatureOf } from '@shared/table/steps/plan'
import { drive, type Report } from './drive'
import { loadPreparation, loadTable } from './tables'

/** The latest fits, by all that they depend on. Losses are not learnt, so an edit to them needs no new fit. */
const fits = new Map<string, FittedModel>()
const FITS_KEPT = 4

export async function fitClassifier(classifier: Classifier, dataset: Dataset, report: Report): Promise<FittedModel> {
  const lossless = { ...classifier, loss: [] }
  const key = JSON.stringify([signatureOf(dataset), fitInputs(lossless)])
  const model = fits.get(key) ?? (await learn(lossless, dataset, report))
  fits.delete(key)
  fits.set(key, model)
  for (const old of [...fits.keys()].slice(0, -FITS_KEPT)) fits.delete(old)
  return { ...model, loss: checkedLoss(classifier.loss, model.classes) }
}

async function learn(classifier: Classifier, dataset: Dataset, report: Report): Promise<FittedModel> {
  const training = await drive(asPart(prepareSteps(classifier, await loadTable(dataset)), 0, 2), report)
  return drive(asPart(fitSteps(training), 1, 2), report)
}

/** By their places in the file, which the steps may have changed. */
export async function findRepeatedRows(dataset: Dataset): Promise<Uint32Array> {
  const { table, rawRows } = await loadPreparation(dataset)
  const rows = repeatedRows(table)
  return rawRows ? rows.filter((row) => rawRows[row] >= 0).map((row) => rawRows[row]) : rows
}

export const findDependence = async (inputs: Input[], dataset: Dataset, target: string, report: Report) =>
  drive(dependenceAmong(inputs, tableCases(await loadTable(dataset)), target), report)

export const errorRate = (model: FittedModel, report: Report) => drive(bayesError(model), report)

export const featureRanking = (model: FittedModel, report: Report) => drive(rankFeatures(model), report)
