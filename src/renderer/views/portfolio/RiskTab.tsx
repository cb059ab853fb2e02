import type { Portfolio } from '@shared/project/portfolio-record'
import { worker } from '../../state/jobs'
import { useLanguage } from '../../state/language'
import { Blocks } from '../../ui/Blocks'
import { Frame } from './Frame'
import { usePortfolioJob } from './job'

export function RiskTab({ portfolio }: { portfolio: Portfolio }) {
  const language = useLanguage()
  const job = usePortfolioJob(portfolio, (request, report) => worker.portfolioRisk(request, language, report))
  return (
    <Frame portfolio={portfolio} job={job} answer={job.value?.answer}>
      {job.value && <Blocks blocks={job.value.blocks} />}
    </Frame>
  )
}
