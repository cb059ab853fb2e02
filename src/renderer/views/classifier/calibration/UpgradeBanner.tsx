import { automaticClassifiers, movesOf } from '@shared/project/now-automatic'
import type { Switch } from '@shared/project/moves'
import { quoted } from '@shared/tree/names'
import { useMemo, useState } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { t, useLanguage } from '../../../state/language'
import { useLinkedProject } from '../../../state/models'
import { edit, useProject } from '../../../state/project'
import { useSession } from '../../../state/session'
import { Button } from '../../../ui/Button'
import { Notice } from '../../../ui/Notice'
import { useJob, worker } from '../../../state/jobs'
import './calibration.css'

const close = () => useSession.setState({ wasUpgraded: false })

function Moves({ switches }: { switches: readonly Switch[] }) {
  const project = useLinkedProject()
  const language = useLanguage()
  const moves = useMemo(() => movesOf(project, switches, language), [project, switches, language])
  const count = moves.filter(({ changesChoice }) => changesChoice).length
  function goBack(): void {
    edit((draft) => {
      for (const { classifier } of switches) draft.update('classifiers', classifier.id, { calibrated: false })
    })
    close()
  }
  return (
    <div className="upgrade-banner" data-testid="upgrade">
      <Notice tone={count > 0 ? 'warning' : 'info'}>
        <div className="row">
          <div className="grow">
            <strong>
              {t('upgrade.calibrated', { names: switches.map(({ classifier }) => quoted(classifier.name)) })}{' '}
              {count > 0 ? t('upgrade.choicesMoved', { count }) : t('upgrade.noneMoved')}
            </strong>
            <ul tabIndex={moves.length > 3 ? 0 : undefined}>
              {moves.map(({ sentence }, nth) => (
                <li key={nth}>{t(sentence)}</li>
              ))}
            </ul>
          </div>
          <Button onClick={goBack}>{t('upgrade.goBack')}</Button>
          <Button variant="primary" onClick={close}>
            {t('upgrade.keep')}
          </Button>
        </div>
      </Notice>
    </div>
  )
}

/** On first opening a file of an earlier format: what it changed that its classifiers became automatic. */
export default function UpgradeBanner() {
  const [opened] = useState(useProject.getState)
  const job = useJob((report) => worker.switchesOf(opened, report), [opened])
  const stillAutomatic = useProject(useShallow((project) => automaticClassifiers(project).map(({ id }) => id)))
  const switches = (job.value ?? []).filter(({ classifier }) => stillAutomatic.includes(classifier.id))
  return switches.length > 0 && <Moves switches={switches} />
}
