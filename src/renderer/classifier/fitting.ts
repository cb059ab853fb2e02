import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import type { Dataset } from '@shared/table/model'
import { useJob, worker, type Job } from '../worker/client'

let running: Promise<unknown> = Promise.resolve()

/** Fits in the worker whenever the data or a setting changes; not for the name, the note or the case. */
export function useFitted(classifier: Classifier, dataset: Dataset): Job<FittedModel> {
  const { target, alpha, features, joint, dictionary, classes, priors, likelihoods, loss } = classifier
  return useJob(
    (report) => {
      // One at a time, so that settings passed through while a large table is being fitted are never fitted at all.
      const fitted = running.then(async () => {
        if (!(await report(0))) throw new Error('No longer wanted')
        return worker.fitClassifier(classifier, dataset)
      })
      running = fitted.catch(() => {})
      return fitted
    },
    [dataset.chunks, dataset.columns, target, alpha, features, joint, dictionary, classes, priors, likelihoods, loss],
  )
}
