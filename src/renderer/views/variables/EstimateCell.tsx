import { distributionOf, formatEstimate, isPercent } from '@shared/analyses/simulation/distributions'
import { quantileOf } from '@shared/formula/distributions/families'
import type { Variable } from '@shared/tree/model'
import { t } from '../../state/language'
import { askForEstimate } from './EstimateDialog'

/** A variable's P10, P50 and P90, or the offer to give them. */
export function EstimateCell({ variable, variables }: { variable: Variable; variables: readonly Variable[] }) {
  const { id, name, distribution } = variable
  const found = distribution.trim() ? distributionOf(variable, variables) : undefined
  const text = !found
    ? t('estimate.add')
    : 'key' in found
      ? distribution
      : [0.1, 0.5, 0.9].map((share) => formatEstimate(quantileOf(found)(share), isPercent(variable))).join(' / ')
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
