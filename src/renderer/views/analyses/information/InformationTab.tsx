import { information } from '@shared/analyses/information/definition'
import type { Solution } from '@shared/tree/solution'
import { FlaskConical, Telescope } from 'lucide-react'
import { useState } from 'react'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { AnalysisView, useAccount } from '../AnalysisView'
import { NothingToVary } from '../sensitivity/NothingToVary'
import { openAddTest } from './survey/open'

const EVENTS_AT_ONCE = 8

function Events({ solution }: { solution: Solution }) {
  // The ranking comes first, and then a block for each event.
  const [shown, setShown] = useState(1 + EVENTS_AT_ONCE)
  const job = useAccount(information, solution)
  const blocks = job.value?.blocks ?? []
  return (
    <AnalysisView
      job={{ ...job, value: job.value && { ...job.value, blocks: blocks.slice(0, shown) } }}
      actionsFor={(node) => (
        <Button icon={FlaskConical} onClick={() => openAddTest(solution.tree, node)}>
          {t('survey.command')}
        </Button>
      )}
    >
      {blocks.length > shown && (
        <div className="row">
          <Button onClick={() => setShown(shown + EVENTS_AT_ONCE)}>{t('information.showMore')}</Button>
        </div>
      )}
    </AnalysisView>
  )
}

export function InformationTab({ solution }: { solution: Solution }) {
  const uncertain = solution.node.some(({ type }) => type === 'chance')
  if (uncertain && solution.tree.rule === 'expected') return <Events solution={solution} />
  const text = t(uncertain ? 'information.needsExpected' : 'information.noEvents')
  return <NothingToVary icon={Telescope} title={t('information.title')} text={text} />
}
