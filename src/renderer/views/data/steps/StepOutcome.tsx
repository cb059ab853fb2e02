import type { Outcome } from '@shared/table/steps/prepare'
import type { Step } from '@shared/table/steps/schema'
import { effectSentence, gapSentences } from '@shared/table/steps/sentences'
import { t } from '../../../state/language'

/** What a step did to the rows, or why it did not run. */
export function StepOutcome({ step, outcome }: { step: Step; outcome: Outcome }) {
  if (outcome.problem) return <p className="field-error">{t('stepList.failed', { why: outcome.problem })}</p>
  if (outcome.state !== 'done') return <p className="hint">{t('stepList.waiting')}</p>
  const gaps = gapSentences(step, outcome)
    .map((gap) => t(gap))
    .join(' ')
  return (
    <>
      <p className="hint">{t(effectSentence(step, outcome))}</p>
      {gaps && (
        <p className="hint step-gap" title={gaps}>
          {gaps}
        </p>
      )}
    </>
  )
}
