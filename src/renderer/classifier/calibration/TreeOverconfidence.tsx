import { linkedNodes } from '@shared/project/link'
import type { Solution } from '@shared/tree/solution'
import { useProject } from '../../app/project'
import { OverconfidenceNote } from './OverconfidenceNote'

/** Warns under the recommendation, where it is seen with no node selected. */
export default function TreeOverconfidence({ solution }: { solution: Solution }) {
  const classifiers = useProject((project) => project.classifiers)
  const ids = new Set(linkedNodes(solution).flatMap(({ from }) => from?.classifier ?? []))
  return [...ids]
    .flatMap((id) => classifiers.get(id) ?? [])
    .filter(({ calibrated }) => !calibrated)
    .map((classifier) => (
      <div key={classifier.id} className="lives" data-testid="overconfidence">
        <OverconfidenceNote classifier={classifier} />
      </div>
    ))
}
