import { casesAt } from '../bayes/cases-at'
import { scoreCases } from '../bayes/score'
import { fitSteps, type Training } from '../bayes/train'
import { asPart } from '../steps'
import type { Method } from './predictions'

/** Priors, cuts, vocabulary, the method and its weights all come from `fit`, and so from the fold's own training rows. */
export const bayesMethod = (training: Training, cases = training.cases): Method =>
  function* (train, test, { posterior, predicted }, folds) {
    const model = yield* asPart(fitSteps(training, train, folds, 'verdict'), 0, 2)
    for (const scores of scoreCases(model, casesAt(cases, test), () => {})) {
      posterior.set(scores.posterior, scores.first * model.classes.length)
      predicted.set(scores.predicted, scores.first)
      yield (1 + scores.first / test.length) / 2
    }
  }
