import type { Classifier } from '@shared/bayes/model'
import { prepareSteps } from '@shared/bayes/train'
import { overconfidenceOf } from '@shared/evaluation/overconfidence'
import type { Project } from '@shared/project/document'
import { automaticClassifiers } from '@shared/project/now-automatic'
import type { Switch } from '@shared/project/moves'
import type { Dataset } from '@shared/table/model'
import { preparedIn } from '@shared/table/steps/plan'
import { fitClassifier } from './classifier'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

export async function findOverconfidence(classifier: Classifier, dataset: Dataset, report: Report) {
  const training = await drive(prepareSteps(classifier, await loadTable(dataset)), report)
  return drive(overconfidenceOf(training), report)
}

/** The automatic classifiers that came out calibrated, each beside its textbook model. */
export async function switchesOf(project: Project, report: Report): Promise<Switch[]> {
  const switches: Switch[] = []
  for (const classifier of automaticClassifiers(project)) {
    const dataset = preparedIn(project, classifier.dataset)
    // One that cannot be fitted says why on its own page.
    const after = dataset && (await fitClassifier(classifier, dataset, report).catch(() => undefined))
    if (!dataset || !after?.calibration.calibrated) continue
    const before = await fitClassifier({ ...classifier, calibrated: false }, dataset, report)
    switches.push({ classifier, before, after })
  }
  return switches
}
