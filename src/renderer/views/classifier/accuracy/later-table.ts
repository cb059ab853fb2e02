import type { Classifier } from '@shared/bayes/model'
import { optionsOf } from '@shared/options'
import { preparedIn } from '@shared/table/steps/plan'
import { useProject } from '../../../state/project'

/** The table that a classifier is set to be tested on, if it is. */
export function useLaterTable(classifier: Classifier | undefined) {
  const plan = classifier && optionsOf(classifier, 'accuracy')
  return useProject((project) => (plan?.method === 'table' ? preparedIn(project, plan.dataset) : undefined))
}
