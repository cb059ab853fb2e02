import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import { modelOf } from '@shared/bayes/typed'
import type { Dataset } from '@shared/table/model'
import { loadTable } from './tables'

export const fitClassifier = async (classifier: Classifier, dataset: Dataset): Promise<FittedModel> =>
  modelOf(classifier, await loadTable(dataset))
