import { reasonsFor } from '@shared/message'
import type { Tree } from '@shared/tree/model'
import { FileSpreadsheet } from 'lucide-react'
import { useState } from 'react'
import { closeDialog, openDialog } from '../../state/dialogs'
import { onTree } from '../../state/editor'
import { useJob, worker } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { linkedProject } from '../../state/models'
import { attempt, notify, saveAndSay } from '../../state/toasts'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { JobStatus } from '../../ui/JobStatus'

/** The analyses may take long, so the user can go on without them. */
function Exporting({ tree }: { tree: Tree }) {
  const [withAnalyses, setWithAnalyses] = useState(true)
  const job = useJob(
    async (report) => {
      const written = await worker
        .buildWorkbook(linkedProject(), tree, useLanguage.getState(), withAnalyses, report)
        .catch(reasonsFor)
      if (!(await report(1))) return
      closeDialog()
      if (!(written instanceof Uint8Array)) return notify('error', written)
      const file = { name: tree.name || t('workbook.tree'), extension: 'xlsx', bytes: written } as const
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

export const workbookCommand = onTree({
  id: 'exportWorkbook',
  label: 'workbook.export',
  icon: FileSpreadsheet,
  run: (tree) => openDialog(<Exporting tree={tree} />),
})
