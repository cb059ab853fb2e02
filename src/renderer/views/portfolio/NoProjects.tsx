import { addTree } from '@shared/project/edits/tree'
import { setPortfolioTrees } from '@shared/project/edits/portfolios'
import type { Portfolio } from '@shared/project/portfolio-record'
import { Briefcase, GitFork } from 'lucide-react'
import { t } from '../../state/language'
import { show } from '../../state/navigation'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { Empty } from '../../ui/View'
import { takeTrees } from './Projects'
import { fittingTrees } from './sources'

export const isEmpty = ({ rows, trees }: Portfolio): boolean => !rows && trees.length === 0

export function NoProjects({ portfolio: { id } }: { portfolio: Portfolio }) {
  const count = useProject((project) => fittingTrees(project).length)
  function drawFirst() {
    const tree = edit((draft) => {
      const made = addTree(draft, t('app.treeName'))
      setPortfolioTrees(draft, id, [made])
      return made
    })
    show({ kind: 'trees', id: tree }, 'tree')
  }
  return (
    <Empty icon={Briefcase} title={t('portfolioView.emptyTitle')} text={t('portfolioView.emptyText')}>
      <Button variant="primary" icon={GitFork} onClick={count > 0 ? () => takeTrees(id) : drawFirst}>
        {count > 0 ? t('portfolioView.takeTrees', { count }) : t('portfolioView.drawFirst')}
      </Button>
    </Empty>
  )
}
