import { addPortfolio } from '@shared/project/edits/portfolios'
import { Briefcase } from 'lucide-react'
import type { Command } from '../../state/command'
import { t } from '../../state/language'
import { show } from '../../state/navigation'
import { edit } from '../../state/project'
import { hasProject } from '../../state/session'

export const newPortfolio = {
  label: 'portfolioView.newPortfolio',
  icon: Briefcase,
  enabled: hasProject,
  run: () => show({ kind: 'portfolios', id: edit((draft) => addPortfolio(draft, t('portfolioView.name'))) }, 'choice'),
} satisfies Command
