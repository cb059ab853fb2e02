import type { Portfolio } from '@shared/project/portfolio-record'
import type { ReactNode } from 'react'
import { t } from '../../state/language'
import { useProject } from '../../state/project'
import { Tabs } from '../../ui/Tabs'
import { BudgetTab } from './BudgetTab'
import { ChoiceTab } from './ChoiceTab'
import { isEmpty, NoProjects } from './NoProjects'
import { RiskTab } from './RiskTab'
import { fittingTrees } from './sources'
import './portfolio.css'

export default function PortfolioView({ portfolio, actions }: { portfolio: Portfolio; actions: ReactNode }) {
  const hasTrees = useProject((project) => fittingTrees(project).length > 0)
  const hasMeasures = useProject(({ measures }) => measures.size > 0)
  if (isEmpty(portfolio) && !hasTrees) return <NoProjects portfolio={portfolio} />
  const tabs = [
    {
      id: 'choice',
      label: t(portfolio.rows ? 'portfolioView.whichRows' : 'portfolioView.choice'),
      content: <ChoiceTab portfolio={portfolio} />,
    },
    hasMeasures && { id: 'budget', label: t('portfolioView.budget'), content: <BudgetTab portfolio={portfolio} /> },
    { id: 'risk', label: t('analysis.risk'), content: <RiskTab portfolio={portfolio} /> },
  ]
  return <Tabs tabs={tabs.filter((tab) => !!tab)} actions={actions} />
}
