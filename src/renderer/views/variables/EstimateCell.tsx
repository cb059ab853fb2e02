import { distributionOf } from '@shared/analyses/simulation/distributions'
import type { Variable } from '@shared/tree/model'
import { t } from '../../state/language'
import { estimateInWords } from './estimate-form'
import { askForEstimate } from './EstimateDialog'

/** A variable's P10, P50 and P90, or the offer to give them. */
export function EstimateCell({ variable, variables }: { variable: Variable; variables: readonly Variable[] }) {
  const { id, name, distribution } = variable
  const found = distribution.trim() ? distributionOf(variable, variables) : undefined
  const text = found ? estimateInWords(variable, variables) : t('estimate.add')
  return (
    <>
      <button
        className="link"
        aria-label={t('estimate.ofVariable', { name, text })}
        title={distribution}
        onClick={() => askForEstimate(id)}
      >
        {text}
      </button>
      {found && 'key' in found && <p className="field-error">{t(found)}</p>}
    </>
  )
}
