import { isWorthWatching } from '@shared/analyses/plan/plan'
import type { Solution } from '@shared/tree/solution'
import { worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { useProject } from '../../../state/project'
import { Sentence } from '../../../ui/Sentence'
import { useJobAfterPause } from './after-pause'
import './plan.css'

function Line({ solution }: { solution: Solution }) {
  const { value, pending } = useJobAfterPause(solution, (project, report) =>
    worker.findNearestChange(project, solution.tree, report),
  )
  return (
    <p className="hint nearest-change" data-testid="nearest-change" data-outdated={pending}>
      {value && <Sentence text={t(value)} />}
    </p>
  )
}

export function NearestChange({ solution }: { solution: Solution }) {
  const isShown = useProject((project) => isWorthWatching(project, solution))
  return isShown && <Line solution={solution} />
}
