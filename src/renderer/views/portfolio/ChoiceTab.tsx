import type { PortfolioResult } from '@shared/analyses/portfolio/result'
import { forcingSentence, leftOutSentence, portfolioAnswer } from '@shared/analyses/portfolio/sentences'
import { inOrder } from '@shared/project/document'
import type { Portfolio } from '@shared/project/portfolio-record'
import { useEffect } from 'react'
import { worker } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { Notice, Offer } from '../../ui/Notice'
import { SaveSheet } from '../../ui/SaveSheet'
import { Sentence } from '../../ui/Sentence'
import { Disclosure, Section } from '../../ui/View'
import { FirstMeasure } from './FirstMeasure'
import { Frame, leaving, openTree } from './Frame'
import { requestFor, usePortfolioJob } from './job'
import { LimitBars } from './LimitBars'
import { goToLimit } from './Limits'
import { ProjectTable } from './ProjectTable'
import { RowGrid } from './RowGrid'

interface SummaryProps {
  result: PortfolioResult
  /** A newer result is on its way. */
  isStale: boolean
}

/** What stands between a new portfolio and a budget: a measure, its amounts, and then a limit. */
function NextStep({ result: { portfolio, measures, prospects }, isStale }: SummaryProps) {
  const named = inOrder(useProject((project) => project.measures))
  const isCounted = prospects.some(({ alternatives }) => alternatives.some(({ amounts }) => amounts.some(Boolean)))
  if (named.length === 0) return <FirstMeasure rows={portfolio.rows} />
  if (!isCounted) {
    if (isStale) return null
    const tree = useProject.getState().trees.get(prospects[0].tree)
    return (
      <Offer tone="info" text={t('portfolioView.giveAmounts', { name: named[0].name })}>
        <Button variant="primary" onClick={() => openTree(prospects[0].tree)}>
          {t('portfolioView.openTree', { name: tree?.name ?? '' })}
        </Button>
      </Offer>
    )
  }
  if (measures.some(({ limit }) => limit !== null)) return null
  return (
    <Offer tone="info" text={t('portfolioView.noLimits')}>
      <Button variant="primary" onClick={() => goToLimit(measures[0].id)}>
        {t('portfolioView.setLimit')}
      </Button>
    </Offer>
  )
}

function Summary({ result, isStale }: SummaryProps) {
  const language = useLanguage()
  const { warnings } = result
  const leftOut = leftOutSentence(result, language)
  return (
    <div className="stack portfolio-summary">
      <NextStep result={result} isStale={isStale} />
      <LimitBars measures={result.measures} />
      {leftOut && (
        <p>
          <Sentence text={t(leftOut)} />
        </p>
      )}
      <Notice tone="warning" messages={warnings.slice(0, 1)}>
        {warnings.length > 1 && (
          <Disclosure title={t('portfolioView.moreWarnings', { count: warnings.length - 1 })}>
            {warnings.slice(1).map((warning, nth) => (
              <p key={nth}>{t(warning)}</p>
            ))}
          </Disclosure>
        )}
      </Notice>
    </div>
  )
}

/** Under the list and always in sight, so that its coming moves no button from under the pointer. */
function CostOfForcing({ result }: { result: PortfolioResult }) {
  const language = useLanguage()
  const { forcing, portfolio } = result
  return (
    <div className="portfolio-forcing" role="status">
      {portfolio.forced.length > 0 && forcing && (
        <Offer tone="info" text={<Sentence text={t(forcingSentence(forcing, result, language))} />}>
          <Button onClick={leaving(() => edit((draft) => draft.update('portfolios', portfolio.id, { forced: [] })))}>
            {t('portfolioView.releaseAll')}
          </Button>
        </Offer>
      )}
    </div>
  )
}

export function ChoiceTab({ portfolio }: { portfolio: Portfolio }) {
  const language = useLanguage()
  const job = usePortfolioJob(portfolio, async (request, report) => worker.portfolioChoice(request, language, report))
  useEffect(() => () => void worker.dropResults(), [])
  const { result, rows } = job.value ?? {}
  const saving = result && (
    <Section title={t('batch.save')} hint={t(rows ? 'portfolioView.saveRowsHint' : 'portfolioView.saveHint')}>
      <SaveSheet
        name={t('portfolioView.fileName', { name: portfolio.name })}
        write={(format, report) => worker.writePortfolio(requestFor(portfolio), language, format, report)}
      />
    </Section>
  )
  return (
    <Frame
      portfolio={portfolio}
      job={job}
      answer={result && t(portfolioAnswer(result, language))}
      fills={!!rows}
      more={saving}
    >
      {result && <Summary result={result} isStale={job.pending} />}
      {result && !rows && <ProjectTable portfolio={portfolio} result={result} />}
      {result && rows && (
        <RowGrid
          key={JSON.stringify([result.portfolio.rows, rows.roles])}
          portfolio={portfolio}
          style={result.style}
          {...rows}
        />
      )}
      {result && <CostOfForcing result={result} />}
    </Frame>
  )
}
