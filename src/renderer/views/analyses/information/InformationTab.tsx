import { information } from '@shared/analyses/information/definition'
import type { Solution } from '@shared/tree/solution'
import { FlaskConical, Telescope } from 'lucide-react'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { useFirst } from '../../../ui/show-more'
import { AnalysisView, useAccount } from '../AnalysisView'
import { NothingToVary } from '../sensitivity/NothingToVary'
import { openAddTest } from './survey/open'

const EVENTS_AT_ONCE = 8

function Events({ solution }: { solution: Solution }) {
  const job = useAccount(information, solution)
  // The ranking comes first, and then a block for each event.
  const [blocks, more] = useFirst(job.value?.blocks ?? [], 1 + EVENTS_AT_ONCE)
  return (
    <AnalysisView
      job={{ ...job, value: job.value && { ...job.value, blocks } }}
      actionsFor={(node) => (
        <Button icon={FlaskConical} onClick={() => openAddTest(solution.tree, node)}>
          {t('survey.command')}
        </Button>
      )}
    >
      {more}
    </AnalysisView>
  )
}

export function InformationTab({ solution }: { solution: Solution }) {
  const uncertain = solution.node.some(({ type }) => type === 'chance')
  if (uncertain && solution.tree.rule === 'expected') return <Events solution={solution} />
  const text = t(uncertain ? 'information.needsExpected' : 'information.noEvents')
  return <NothingToVary icon={Telescope} title={t('information.title')} text={text} />
}
