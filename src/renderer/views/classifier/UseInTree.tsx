import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import { addLinkedTree, lossPlan, type Plan } from '@shared/project/edits/link'
import { GitFork } from 'lucide-react'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'
import { goToNode } from '../../state/editor'

interface Props {
  classifier: Classifier
  model: FittedModel
}

/** Starts a tree about the classifier's case: the choice in its loss table, or else go or no go. */
export function UseInTree({ classifier, model }: Props) {
  const plan = (): Plan =>
    model.loss.length > 0
      ? lossPlan(model, t('link.lossName', { name: classifier.name }), t('classifier.action'))
      : {
          name: t('link.starterName'),
          decision: t('link.decision'),
          objective: 'max',
          alternatives: [{ branch: t('link.go'), payoffs: [] }, { branch: t('link.noGo') }],
        }
  const start = () => goToNode(edit((draft) => addLinkedTree(draft, classifier, model, plan())))
  return (
    <Button icon={GitFork} className="use-in-tree" onClick={start}>
      {t('link.useInTree')}
    </Button>
  )
}
