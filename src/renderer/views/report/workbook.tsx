import { reasonsFor } from '@shared/message'
import type { Portfolio } from '@shared/project/portfolio-record'
import type { Tree } from '@shared/tree/model'
import { FileSpreadsheet } from 'lucide-react'
import { useState } from 'react'
import type { Command } from '../../state/command'
import { closeDialog, openDialog } from '../../state/dialogs'
import { openTree } from '../../state/editor'
import { useJob, worker } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { linkedProject } from '../../state/models'
import { currentPage } from '../../state/navigation'
import { useProject } from '../../state/project'
import { attempt, notify, saveAndSay } from '../../state/toasts'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { JobStatus } from '../../ui/JobStatus'

/** The analyses may take long, so the user can go on without them. */
function Exporting({ subject }: { subject: Tree | Portfolio }) {
  const [withAnalyses, setWithAnalyses] = useState(true)
  const job = useJob(
    async (report) => {
      const written = await worker
        .buildWorkbook(linkedProject(), subject, useLanguage.getState(), withAnalyses, report)
        .catch(reasonsFor)
      if (!(await report(1))) return
      closeDialog()
      if (!(written instanceof Uint8Array)) return notify('error', written)
      const file = { name: subject.name || t('workbook.tree'), extension: 'xlsx', bytes: written } as const
      attempt(() => saveAndSay(file, 'workbook.saved'))
    },
    [withAnalyses],
  )
  return (
    <Dialog
      title={t('report.export')}
      footer={<Button onClick={() => setWithAnalyses(false)}>{t('report.skipAnalyses')}</Button>}
    >
      <JobStatus job={{ ...job, cancel: closeDialog }} />
    </Dialog>
  )
}

const openSubject = () => openTree() ?? useProject.getState().portfolios.get(currentPage()?.id ?? '')

export const workbookCommand: Command = {
  id: 'exportWorkbook',
  label: 'workbook.export',
  icon: FileSpreadsheet,
  enabled: () => openSubject() !== undefined,
  run: () => openDialog(<Exporting subject={openSubject()!} />),
}
