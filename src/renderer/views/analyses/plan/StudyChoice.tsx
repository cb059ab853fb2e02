import { decisionLabel, laterDecisionsOf } from '@shared/analyses/plan/plan'
import { addressOf, studiedIn } from '@shared/analyses/plan/study'
import type { Solution } from '@shared/tree/solution'
import { t } from '../../../state/language'
import { savedOptions } from '../../../state/options'
import { Select } from '../../../ui/choices'
import './plan.css'

const MOST_LISTED = 200

export function StudyChoice({ solution }: { solution: Solution }) {
  const [, set] = savedOptions(solution.tree, 'study')
  const studied = studiedIn(solution)
  const later = new Set([...laterDecisionsOf(solution).slice(0, MOST_LISTED), studied].filter(Boolean))
  const options = [...later].map((place) => ({ value: String(place), label: t(decisionLabel(solution, place)) }))
  return (
    <label className="study-choice row">
      <span className="hint">{t('plan.study')}</span>
      <Select
        value={String(studied)}
        options={[{ value: '0', label: t('risk.wholeTree') }, ...options]}
        onChange={(place) => set({ decision: addressOf(solution, Number(place)) })}
      />
    </label>
  )
}
