import type { Classifier } from '@shared/bayes/model'
import type { Plan } from '@shared/evaluation/folds'
import { contest } from '@shared/evaluation/rivals'
import { compare, findingsOf, testBayes, testTree, trialOf, type Outcome, type Trial } from '@shared/evaluation/trial'
import { translator, type Language } from '@shared/locales/translator'
import { classCurves, learning } from '@shared/report/classifier/accuracy'
import type { Dataset } from '@shared/table/model'
import { signatureOf } from '@shared/table/steps/plan'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

export interface TrialRequest {
  classifier: Classifier
  dataset: Dataset
  plan: Plan
  /** The table that the plan tests, where it tests one. */
  later?: Dataset
}

const loadLater = async (later?: Dataset) => later && { name: later.name, table: await loadTable(later) }

const trialFor = async ({ classifier, dataset, plan, later }: TrialRequest) =>
  trialOf(classifier, await loadTable(dataset), plan, await loadLater(later))

export async function compareClassifiers(request: TrialRequest, rival: Classifier, report: Report) {
  const { classifier, dataset, plan, later } = request
  return drive(contest(classifier, rival, await loadTable(dataset), plan, await loadLater(later)), report)
}

const TESTS = { bayes: testBayes, tree: testTree }
type MethodName = keyof typeof TESTS

/** The posteriors of the latest trial stay here, so that another class's curves need no second run. */
let latest: ({ key: string; trial: Trial } & Partial<Record<MethodName, Outcome>>) | undefined

async function outcomeFor(request: TrialRequest, method: MethodName, report: Report) {
  const key = JSON.stringify([request, signatureOf(request.dataset), request.later && signatureOf(request.later)])
  if (latest?.key !== key) latest = { key, trial: await trialFor(request) }
  const kept = latest
  return { trial: kept.trial, ...(kept[method] ??= await drive(TESTS[method](kept.trial), report)) }
}

export async function bayesAccuracy(request: TrialRequest, report: Report) {
  const { trial, ...outcome } = await outcomeFor(request, 'bayes', report)
  return { request, classes: trial.tested.classes, metrics: outcome.metrics, ...findingsOf(trial, outcome) }
}

export async function treeAccuracy(request: TrialRequest, report: Report) {
  const bayes = await outcomeFor(request, 'bayes', report)
  const tree = await outcomeFor(request, 'tree', report)
  return { metrics: tree.metrics, comparison: compare(tree.trial, bayes, tree) }
}

export async function curvesOfClass(
  request: TrialRequest,
  withTree: boolean,
  label: number,
  language: Language,
  report: Report,
) {
  const outcomes = [await outcomeFor(request, 'bayes', report)]
  if (withTree) outcomes.push(await outcomeFor(request, 'tree', report))
  return drive(classCurves(outcomes[0].trial, outcomes, label, translator(language)), report)
}

export async function bayesLearningCurve(request: TrialRequest, language: Language, report: Report) {
  const { trial, metrics } = await outcomeFor(request, 'bayes', report)
  return drive(learning(trial, metrics, translator(language)), report)
}
