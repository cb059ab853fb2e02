import type { Id } from '@shared/id'
import { reasonsFor } from '@shared/message'
import type { Section } from '@shared/report/report'
import { t, useLanguage } from '../../state/language'
import type { LinkedProject } from '@shared/project/link'
import { useJob, worker } from '../../state/jobs'
import { closeDialog } from '../../state/dialogs'
import { linkedProject } from '../../state/models'
import { useTab } from '../../state/navigation'
import { attempt, notify, saveAndSay } from '../../state/toasts'
import { Dialog } from '../../ui/Dialog'
import { JobStatus } from '../../ui/JobStatus'
import { presentEdition } from './edition'

const save = ({ name, bytes }: { name: string; bytes: Uint8Array }) =>
  saveAndSay({ name: name || t('report.title'), extension: 'pptx', bytes }, 'slides.saved')

export const saveSlides = async (project: LinkedProject, id: Id, sections: readonly Section[]) =>
  save(await worker.buildDeck({ project, id, language: useLanguage.getState() }, sections))

/** Works the report out, and saves it as slides with no preview. */
export function ExportingSlides({ id }: { id: Id }) {
  const ranksFirst = useTab() === 'candidates'
  const job = useJob(async (report) => {
    const language = useLanguage.getState()
    const request = { project: linkedProject(), id, language, ranksFirst, edition: await presentEdition() }
    const written = await worker.buildDeck(request, report).catch(reasonsFor)
    if (!(await report(1))) return
    closeDialog()
    if ('bytes' in written) attempt(() => save(written))
    else notify('error', written)
  }, [])
  return (
    <Dialog title={t('slides.making')}>
      <JobStatus job={{ ...job, cancel: closeDialog }} />
    </Dialog>
  )
}
