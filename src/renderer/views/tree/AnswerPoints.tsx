import { firstObstacle, pointsOf } from '@shared/tree/recommendation'
import type { Solution } from '@shared/tree/solution'
import { t, useLanguage } from '../../state/language'
import { Sentence } from '../../ui/Sentence'
import './guidance/guidance.css'

/** Under the recommendation: by how much it wins, and what to do next. While there is none, what stands in its way. */
export function AnswerPoints({ solution }: { solution: Solution }) {
  const points = [...firstObstacle(solution), ...pointsOf(solution, useLanguage())]
  if (points.length === 0) return null
  return (
    <ul className="answer-points" data-testid="answer-points">
      {points.map((point, nth) => (
        <li key={nth}>
          <Sentence text={t(point)} />
        </li>
      ))}
    </ul>
  )
}
