import { curveBlocks } from '@shared/analyses/portfolio/curve-blocks'
import { moreSentence } from '@shared/analyses/portfolio/sentences'
import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { amountOf } from '@shared/project/edits/measures'
import { setLimit } from '@shared/project/edits/portfolios'
import type { Portfolio } from '@shared/project/portfolio-record'
import { useCallback, useMemo, useState } from 'react'
import { worker } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Blocks } from '../../ui/Blocks'
import { Select } from '../../ui/choices'
import { Frame } from './Frame'
import { usePortfolioJob } from './job'
import { limitText } from './limit-figures'

/** Value against one limit. It opens on the first limit that is set. */
export function BudgetTab({ portfolio }: { portfolio: Portfolio }) {
  const language = useLanguage()
  const measures = inOrder(useProject((project) => project.measures))
  const [wanted, setWanted] = useState(() => measures.find(({ id }) => amountOf(portfolio.limits, id).trim())?.id)
  const measure = measures.find(({ id }) => id === wanted) ?? measures[0]
  const job = usePortfolioJob(portfolio, (request, report) => worker.portfolioCurve(request, measure.id, report), [
    measure.id,
  ])
  const found = job.value
  const blocks = useMemo(() => (found?.curve ? curveBlocks(found.curve, found, t, language) : []), [found, language])
  const take = useCallback(
    (step: string) => {
      const { curve } = found ?? {}
      if (!curve) return
      const amount = limitText(curve, Number(step))
      edit((draft) => setLimit(draft, portfolio.id, curve.measure.id, amount))
    },
    [found, portfolio.id],
  )

  function answerOf({ curve, ...terms }: NonNullable<typeof found>): string {
    if (!curve) return t('portfolioView.uncounted', { name: measure.name })
    if (curve.measure.limit === null) return t('portfolioView.unlimited', { name: curve.measure.name })
    return t(moreSentence(curve, terms, language))
  }
  return (
    <Frame portfolio={portfolio} job={job} answer={found && answerOf(found)}>
      <div className="row wrap portfolio-against">
        {measures.length > 1 && (
          <label className="row">
            {t('portfolioView.against')}
            <Select<Id>
              value={measure.id}
              options={measures.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={setWanted}
            />
          </label>
        )}
        {blocks.length > 0 && <span className="hint">{t('portfolioView.stepHint')}</span>}
      </div>
      <Blocks blocks={blocks} onOpen={take} />
    </Frame>
  )
}
