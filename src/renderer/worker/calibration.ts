import type { Classifier } from '@shared/bayes/model'
import { prepareSteps } from '@shared/bayes/train'
import type { Plan } from '@shared/evaluation/folds'
import { overconfidenceOf } from '@shared/evaluation/overconfidence'
import { testBayes, trialOf } from '@shared/evaluation/trial'
import type { Dataset } from '@shared/table/model'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

export async function findOverconfidence(classifier: Classifier, dataset: Dataset, report: Report) {
  const training = await drive(prepareSteps(classifier, await loadTable(dataset)), report)
  return drive(overconfidenceOf(training), report)
}

export async function heldOutLogLoss(classifier: Classifier, dataset: Dataset, plan: Plan, report: Report) {
  const { metrics } = await drive(testBayes(trialOf(classifier, await loadTable(dataset), plan)), report)
  return metrics.logLoss
}
