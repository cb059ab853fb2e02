import { t } from '../state/language'
import type { Job } from '../state/jobs'
import { Button } from './Button'
import { Notice, Offer } from './Notice'

/** A job's progress with its Cancel button, or why it has no answer. A quick job shows nothing. */
export function JobStatus({ job, label = t('app.working') }: { job: Job<unknown>; label?: string }) {
  if (job.pending) {
    return (
      <div className="job-status row" role="status">
        {label}
        <progress aria-label={label} value={job.progress} />
        <Button onClick={job.cancel}>{t('app.cancel')}</Button>
      </div>
    )
  }
  if (!job.cancelled) return <Notice tone="error" messages={job.reasons} />
  return (
    <Offer tone="info" text={t('app.cancelled')}>
      <Button onClick={job.restart}>{t('app.runAgain')}</Button>
    </Offer>
  )
}
