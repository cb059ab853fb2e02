import { helpsNoticeably } from '@shared/evaluation/overconfidence'
import { formatNumber } from '@shared/format'
import { t } from '../../app/language'
import { Button } from '../../ui/Button'
import { JobStatus } from '../../ui/JobStatus'
import { Section } from '../../ui/View'
import type { TrialRequest } from '../../worker/accuracy'
import { useJob, worker } from '../../worker/client'
import { setCalibrated } from './CalibrationSwitch'

/** `logLoss` is that of the classifier as it is set. The same folds are run again with the switch the other way. */
export function CalibrationGain({ request, logLoss }: { request: TrialRequest; logLoss: number }) {
  const { classifier, dataset, plan } = request
  const { id, calibrated } = classifier
  const job = useJob(
    (report) => worker.heldOutLogLoss({ ...classifier, calibrated: !calibrated }, dataset, plan, report),
    [request],
  )
  const other = job.pending ? undefined : job.value
  const [before, after] = calibrated ? [other, logLoss] : [logLoss, other]
  const isKnown = before !== undefined && after !== undefined
  const helps = isKnown && helpsNoticeably(before, after)
  return (
    <Section title={t('calibration.title')}>
      <JobStatus job={job} />
      {isKnown && (
        <div className="row">
          <p data-testid="calibration-gain">
            {t(helps ? 'calibration.lowers' : 'calibration.noHelp', {
              before: formatNumber(before, 3),
              after: formatNumber(after, 3),
            })}
          </p>
          {helps && !calibrated && (
            <Button onClick={() => setCalibrated(id, true)}>{t('calibration.calibrate')}</Button>
          )}
        </div>
      )}
    </Section>
  )
}
