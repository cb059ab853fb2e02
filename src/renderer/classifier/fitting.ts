import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import type { Dataset } from '@shared/table/model'
import { useJob, worker, type Job } from '../worker/client'

/** Fits in the worker whenever the data or a setting changes; not for the name, the note or the case. */
export function useFitted(classifier: Classifier, dataset: Dataset): Job<FittedModel> {
  const { target, alpha, features, joint, dictionary, classes, priors, likelihoods, loss, calibrated } = classifier
  return useJob(
    (report) => worker.fitClassifier(classifier, dataset, report),
    [
      dataset.chunks,
      dataset.columns,
      target,
      alpha,
      features,
      joint,
      dictionary,
      classes,
      priors,
      likelihoods,
      loss,
      calibrated,
    ],
  )
}
