import type { PortfolioResult } from '@shared/analyses/portfolio/result'
import { measureText } from '@shared/analyses/portfolio/sentences'
import { t } from '../../state/language'
import { barOf } from './limit-figures'

/** Two decimals, so that what is used and what is left add up to the limit. */
const digitsFor = (amount: number) => Math.max(3, Math.floor(Math.log10(Math.abs(amount))) + 3)

/** How much of each limit the choice takes, and what is left of it. */
export function LimitBars({ measures }: Pick<PortfolioResult, 'measures'>) {
  const limited = measures.flatMap(({ limit, left, ...measure }) =>
    limit === null || left === null ? [] : { ...measure, limit, left },
  )
  if (limited.length === 0) return null
  return (
    <ul className="limit-bars" aria-label={t('portfolioView.limits')}>
      {limited.map((measure) => {
        const { id, name, objective, total, limit, left } = measure
        const text = (amount: number) => measureText(amount, measure, digitsFor(amount))
        const { fill, mark } = barOf(total, limit)
        return (
          <li key={id}>
            <span className="ellipsis" title={name}>
              {name}
            </span>
            <span className="limit-bar" aria-hidden>
              <span style={{ width: `${100 * fill}%` }} />
              <i style={{ left: `${100 * mark}%` }} />
            </span>
            <span>
              {t(`portfolioView.used-${objective}`, { total: text(total), limit: measureText(limit, measure, 12) })}
            </span>
            <strong>
              {t(left === 0 ? `portfolioView.spent-${objective}` : `portfolioView.left-${objective}`, {
                left: text(left),
              })}
            </strong>
          </li>
        )
      })}
    </ul>
  )
}
