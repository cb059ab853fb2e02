import { message } from '@shared/message'
import { patchTo } from '@shared/project/compare'
import type { Version } from '@shared/project/version'
import { Pencil, Trash2 } from 'lucide-react'
import { useMemo, useState } from 'react'
import { request } from '../../state/bridge'
import { closeDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { useProject } from '../../state/project'
import { attempt } from '../../state/toasts'
import { Button, IconButton } from '../../ui/Button'
import { JobStatus } from '../../ui/JobStatus'
import { Notice, Offer } from '../../ui/Notice'
import { useJob } from '../../state/jobs'
import { Comparison } from './Comparison'
import { dataGoneSince, nameOf, restore } from './history'
import { NameForm } from './NameForm'

export function VersionDetails({ version, onChange }: { version: Version; onChange: () => void }) {
  const { id } = version
  const [asking, setAsking] = useState<'name' | 'delete' | null>(null)
  const reading = useJob(() => request('readVersion', id), [id])
  const earlier = reading.value
  const now = useProject()
  const differs = useMemo(() => earlier && patchTo(now, earlier).length > 0, [now, earlier])
  const deleted = earlier && version.name !== null ? dataGoneSince(earlier, now) : []

  async function rename(name: string) {
    await request('renameVersion', { id, name })
    setAsking(null)
    onChange()
  }

  return (
    <div className="version-details stack">
      <header className="row">
        <h3 className="grow">{nameOf(version)}</h3>
        <IconButton
          icon={Pencil}
          label={t('versions.rename')}
          onClick={() => setAsking(asking === 'name' ? null : 'name')}
        />
        <IconButton icon={Trash2} label={t('versions.delete')} onClick={() => setAsking('delete')} />
        <Button
          variant="primary"
          disabled={!differs}
          onClick={() => attempt(() => earlier && restore(version, earlier).then(closeDialog))}
        >
          {t('versions.restore')}
        </Button>
      </header>
      {asking === 'name' && (
        <NameForm
          label={t('versions.newName')}
          action={t('versions.saveName')}
          initial={version.name ?? ''}
          onName={rename}
        />
      )}
      {asking === 'delete' && (
        <Offer tone="warning" text={t('versions.confirmDelete')}>
          <Button onClick={() => setAsking(null)}>{t('app.cancel')}</Button>
          <Button onClick={() => attempt(() => request('deleteVersion', id).then(onChange))}>{t('app.delete')}</Button>
        </Offer>
      )}
      {deleted.length > 0 && <Notice tone="info" messages={[message('versions.holdsDeleted', { names: deleted })]} />}
      <div className="version-comparison stack" tabIndex={0}>
        <JobStatus job={reading} />
        {earlier && <Comparison earlier={earlier} />}
      </div>
    </div>
  )
}
