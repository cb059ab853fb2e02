import { formatPercent } from '@shared/format'
import { betaQuantile } from '@shared/formula/distributions/quantiles'
import { nameInWords } from '@shared/message'
import { setCases } from '@shared/project/edits/events'
import { readNumber } from '@shared/table/number'
import { childrenOf } from '@shared/tree/expand'
import { branchName } from '@shared/tree/names'
import { MOST_CASES } from '@shared/tree/schema'
import type { Solution } from '@shared/tree/solution'
import { useState } from 'react'
import { leaveOnEnter } from '../../state/editor'
import { t } from '../../state/language'
import { EditField } from '../../ui/Field'

const MOST_TOLD = 5

interface Props {
  solution: Solution
  index: number
  cases: number | null
  onFocus: () => void
}

/** One probability of a Dirichlet is Beta(cases × p, cases × (1 − p)). */
function rangesOf(solution: Solution, index: number, cases: number): string[] {
  return childrenOf(solution, index).flatMap((child, nth) => {
    const p = solution.probability[child]
    if (nth >= MOST_TOLD || !(p > 0 && p < 1)) return []
    const quantile = betaQuantile(cases * p, cases * (1 - p), false)
    const [low, high] = [0.1, 0.9].map((share) => formatPercent(quantile(share)))
    return t('together.casesRange', { state: nameInWords(branchName(solution, child), t), low, high })
  })
}

/** How sure a state node's probabilities are. Blank is certain. */
export function Doubt({ solution, index, cases, onFocus }: Props) {
  const [isWrong, setWrong] = useState(false)
  const error = isWrong ? t('accuracy.wholeBetween', { low: 1, high: MOST_CASES }) : undefined
  return (
    <div className="stack">
      <EditField
        label={t('together.cases')}
        hint={cases ? undefined : t('together.casesHint')}
        error={error}
        inputMode="numeric"
        aria-invalid={isWrong}
        autoFocus={cases === null}
        value={String(cases ?? '')}
        onFocus={onFocus}
        onBlur={() => setWrong(false)}
        onKeyDown={leaveOnEnter}
        onEdit={(draft, text) => {
          const typed = text.trim() ? readNumber(text) : null
          const fits = typed === null || (Number.isInteger(typed) && typed >= 1 && typed <= MOST_CASES)
          setWrong(!fits)
          if (fits) setCases(draft, solution.node[index].id, typed)
        }}
      />
      {cases &&
        rangesOf(solution, index, cases).map((range, nth) => (
          <p key={nth} className="hint">
            {range}
          </p>
        ))}
    </div>
  )
}
