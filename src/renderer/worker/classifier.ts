import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import { fit, prepare } from '@shared/bayes/train'
import type { Dataset } from '@shared/table/model'
import { loadTable } from './tables'

export const fitClassifier = async (classifier: Classifier, dataset: Dataset): Promise<FittedModel> =>
  fit(prepare(classifier, await loadTable(dataset)))
