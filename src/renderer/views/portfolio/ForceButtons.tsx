import { force } from '@shared/project/edits/portfolios'
import type { Portfolio } from '@shared/project/portfolio-record'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'

const WAYS = ['in', 'out'] as const

/** A second click sets the project free again. */
export function ForceButtons({ portfolio, project, name }: { portfolio: Portfolio; project: string; name: string }) {
  const choose = { project, alternative: null }
  const now = portfolio.forced.find((each) => each.choose.project === project && !each.choose.alternative)?.way
  return (
    <span className="force-buttons">
      {WAYS.map((way) => (
        <Button
          key={way}
          variant="quiet"
          aria-pressed={now === way}
          aria-label={t(`portfolioView.force-${way}`, { name })}
          title={t(now === way ? 'portfolioView.release' : `portfolioView.force-${way}`, { name })}
          onClick={() => edit((draft) => force(draft, portfolio.id, choose, now === way ? null : way))}
        >
          {t(`portfolioView.${way}`)}
        </Button>
      ))}
    </span>
  )
}
