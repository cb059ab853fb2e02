import type { Cases } from '../bayes/cases'
import { scoreCases } from '../bayes/score'
import { fitSteps, type Training } from '../bayes/train'
import { asPart } from '../steps'
import type { Method } from './predictions'

const unheard = () => {}

/** Some rows as cases of their own, so that a fold scores no more than it tests. */
function casesAt(cases: Cases, rows: Uint32Array): Cases {
  function gather<Values extends Float64Array | Int32Array>(from: Values, to: Values): Values {
    for (let index = 0; index < rows.length; index++) to[index] = from[rows[index]]
    return to
  }
  return {
    rows: rows.length,
    has: (name) => cases.has(name),
    numbers: (name) => gather(cases.numbers(name, unheard), new Float64Array(rows.length)),
    texts(name) {
      const all = cases.texts(name)
      return Array.from(rows, (row) => all[row])
    },
    categories(name) {
      const { codes, levels } = cases.categories(name)
      return { codes: gather(codes, new Int32Array(rows.length)), levels }
    },
  }
}

/** Priors, cuts and vocabulary all come from `fit`, and so from the fold's own training rows. */
export const bayesMethod = (training: Training): Method =>
  function* (train, test, { posterior, predicted }) {
    const model = yield* asPart(fitSteps(training, train), 0, 2)
    for (const scores of scoreCases(model, casesAt(training.cases, test), unheard)) {
      posterior.set(scores.posterior, scores.first * model.classes.length)
      predicted.set(scores.predicted, scores.first)
      yield (1 + scores.first / test.length) / 2
    }
  }
