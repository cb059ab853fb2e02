import type { Id } from '@shared/id'
import { message } from '@shared/message'
import { modelIn } from '@shared/project/report-record'
import { solveTree } from '@shared/project/solve'
import { messagesOf } from '@shared/tree/solution'
import { isWaiting } from '@shared/tree/supplied'
import { recommendation } from '@shared/tree/recommendation'
import { useState } from 'react'
import { useShallow } from 'zustand/shallow'
import { closeDialog } from '../../state/dialogs'
import { t, useLanguage } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Notice } from '../../ui/Notice'
import { Report } from './Report'
import { ExportingSlides } from './slides'

/** The report of a tree, a portfolio or a classifier, or why there is none yet. */
export default function ReportDialog({ id, asSlides }: { id: Id; asSlides?: boolean }) {
  const project = useLinkedProject()
  const language = useLanguage()
  // Undo reaches past the report's own settings, and the figures must then be worked out anew.
  const model = useProject(useShallow(modelIn))
  const [shown, setShown] = useState({ model, count: 0 })
  if (shown.model !== model) setShown({ model, count: shown.count + 1 })
  const report = asSlides ? <ExportingSlides id={id} /> : <Report key={shown.count} id={id} />
  if (!project.trees.has(id)) return report
  const solution = solveTree(project, id)
  const answer = recommendation(solution, language)
  const errors = messagesOf(solution, 'error')
  if (errors.length === 0 && answer.key !== 'tree.blank') return report
  const isFaulty = errors.length > 0 && !isWaiting(answer)
  return (
    <Dialog title={t('report.title')} footer={<Button onClick={closeDialog}>{t('app.close')}</Button>}>
      <p>{t(isFaulty ? message('report.unsolved') : answer)}</p>
      {isFaulty && <Notice tone="error" messages={errors} />}
    </Dialog>
  )
}
