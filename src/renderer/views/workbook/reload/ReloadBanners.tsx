import type { Workbook } from '@shared/project/workbook-record'
import { useEffect } from 'react'
import { t } from '../../../state/language'
import { useProject } from '../../../state/project'
import { attempt } from '../../../state/toasts'
import { Button } from '../../../ui/Button'
import { Offer } from '../../../ui/Notice'
import { offerReload, pickOriginal } from './command'
import { lookAtOriginal, noteSighting, useOriginals } from './originals'

function Banner({ workbook: { id, file, base64 } }: { workbook: Workbook }) {
  useEffect(() => {
    const look = () => void lookAtOriginal(id)
    look()
    window.addEventListener('focus', look)
    return () => window.removeEventListener('focus', look)
  }, [id, file])

  const sighting = useOriginals((all) => all[id])
  if (sighting?.file !== file || sighting.isPutOff || sighting.original?.base64 === base64) return null
  const { original, failure = '' } = sighting
  const text = original ? t('reload.changed', { file }) : t('reload.unread', { why: failure })
  return (
    <div className="save-banner" data-testid="original">
      <Offer tone={original ? 'warning' : 'info'} text={text}>
        <Button onClick={() => noteSighting(id, { ...sighting, isPutOff: true })}>{t('reload.later')}</Button>
        <Button
          variant="primary"
          onClick={() => attempt(() => (original ? offerReload(id, original) : pickOriginal({ id, file })))}
        >
          {t(original ? 'reload.review' : 'reload.fromShort')}
        </Button>
      </Offer>
    </div>
  )
}

/** Stays across the window for as long as a workbook's original differs from the project's copy. */
export function ReloadBanners() {
  const workbooks = useProject((project) => project.workbooks)
  return [...workbooks.values()].map((workbook) => <Banner key={workbook.id} workbook={workbook} />)
}
