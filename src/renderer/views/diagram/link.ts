import type { Classifier } from '@shared/bayes/model'
import { typedModel } from '@shared/bayes/typed'
import type { Id } from '@shared/id'
import { DiagramDraft } from '@shared/project/edits/diagram'
import { linkTo } from '@shared/project/edits/link'
import { preparedIn } from '@shared/table/steps/plan'
import { proxy } from 'comlink'
import { openTree } from '../../state/editor'
import { worker } from '../../state/jobs'
import { edit, useProject } from '../../state/project'

/** Gives an uncertainty the classes for states, and the classifier's own case to start with. */
export async function linkShape(id: Id, classifier: Classifier): Promise<void> {
  const tree = openTree()?.id ?? ''
  const dataset = preparedIn(useProject.getState(), classifier.dataset)
  const model = dataset
    ? await worker.fitClassifier(
        classifier,
        dataset,
        proxy(() => true),
      )
    : typedModel(classifier)
  edit((draft) => new DiagramDraft(draft, tree).link(id, linkTo(classifier, model), model.classes))
}
