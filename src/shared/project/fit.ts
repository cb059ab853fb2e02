import { isUnchecked, type FittedModel } from '../bayes/fitted'
import type { Classifier } from '../bayes/model'
import { prepare } from '../bayes/train'
import { isPitfall } from '../bayes/pitfalls'
import { modelOf } from '../bayes/typed'
import { overconfidenceOf } from '../evaluation/overconfidence'
import type { Id } from '../id'
import { message, reasonsFor, type Message } from '../message'
import { finish } from '../steps'
import { tableOf } from '../table/dataset'
import type { Chunk } from '../table/model'
import { preparedIn } from '../table/steps/plan'
import type { Project } from './document'
import { linkedClassifiers, type LinkedProject } from './link'
import { withWorkbooks } from './workbooks/link'

export const whyNotFitted = ({ name }: Classifier, error: unknown): Message =>
  message('tree.inClassifier', { name, why: reasonsFor(error)[0] })

/** Links the workbooks, and fits the classifiers that the trees are linked to. One that cannot be fitted is a problem of its nodes. */
export function fitLinked(project: Project, chunks: ReadonlyMap<Id, Chunk>): LinkedProject {
  function fitted(classifier: Classifier): FittedModel | Message {
    const dataset = preparedIn(project, classifier.dataset)
    try {
      const table = dataset && tableOf(dataset, chunks)
      const model = modelOf(classifier, table)
      const doubt = table && isUnchecked(model) && finish(overconfidenceOf(prepare(classifier, table)))
      return doubt ? { ...model, warnings: [...model.warnings, doubt] } : model
    } catch (error) {
      return whyNotFitted(classifier, error)
    }
  }
  return {
    ...withWorkbooks(project),
    models: new Map(linkedClassifiers(project).map((classifier) => [classifier.id, fitted(classifier)])),
  }
}

/** What fitting the linked classifiers warned of, but for the pitfalls, which are problems of the linked nodes. */
export const warningsOfModels = ({ classifiers, models }: LinkedProject): Message[] =>
  [...(models ?? [])].flatMap(([id, model]) =>
    'key' in model
      ? []
      : model.warnings
          .filter((why) => !isPitfall(why))
          .map((why) => message('tree.inClassifier', { name: classifiers.get(id)?.name ?? '', why })),
  )
