import type { Classifier } from '@shared/bayes/model'
import type { Draft } from '@shared/project/patch'
import type { StepOf } from '@shared/table/steps/schema'
import { Group } from 'lucide-react'
import { t } from '../../state/language'
import { useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { Notice } from '../../ui/Notice'
import { openStepEditor } from '../data/steps/open'
import { setKind, setTarget } from './edits'

const MANY_CLASSES = 5

/** Groups the values of the column to predict, and predicts the groups. */
export function GroupClasses({ classifier: { id, dataset, target } }: { classifier: Classifier }) {
  function predict(draft: Draft, { column, name }: StepOf<'recode'>) {
    setTarget(draft, id, name)
    // The column that the groups are made from would give them away.
    setKind(draft, id, column, 'ignore')
  }
  return (
    <Button
      icon={Group}
      onClick={() => void openStepEditor(dataset ?? '', { type: 'recode', column: target, predict })}
    >
      {t('stepList.recodeCommand')}
    </Button>
  )
}

/** Losses, priors or groups that the user made show that all of them are wanted. */
export function ManyClasses({ classifier, count }: { classifier: Classifier; count: number }) {
  const { dataset, target, loss, priors } = classifier
  const isGrouped = useProject(({ datasets }) =>
    datasets.get(dataset ?? '')?.steps.some((step) => step.type === 'recode' && step.name === target),
  )
  if (!dataset || isGrouped || count < MANY_CLASSES || loss.length + priors.length > 0) return null
  return (
    <Notice tone="info">
      <div className="remedy row wrap">
        <p>{t('stepList.manyClasses', { target, count })}</p>
        <GroupClasses classifier={classifier} />
      </div>
    </Notice>
  )
}
