import { awaitedBy } from '@shared/evaluation/later'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { showTab } from '../../../state/navigation'
import { savedOptions } from '../../../state/options'
import { Button } from '../../../ui/Button'
import { JobStatus } from '../../../ui/JobStatus'
import { Offer } from '../../../ui/Notice'
import { View } from '../../../ui/View'
import { CaseColumns, CaseDrift } from '../LaterCases'
import { Pitfalls } from '../Pitfalls'
import type { TabProps } from '../tab'
import { useLaterTable } from './later-table'
import { PlanFields } from './PlanFields'
import { Results } from './Results'

export function AccuracyTab({ classifier, dataset, model, inspector }: TabProps) {
  const [plan, setPlan] = savedOptions(classifier, 'accuracy', ['folds', 'share', 'seed', 'after'])
  const later = useLaterTable(classifier)
  const awaited = awaitedBy(plan, !!later)
  // The model is new whenever the data or a setting that matters is.
  const job = useJob(
    (report) => (dataset && !awaited ? worker.bayesAccuracy({ classifier, dataset, plan, later }, report) : undefined),
    [model, plan, later, classifier.options.rules],
  )
  const settings = (
    <>
      <PlanFields classifier={classifier} columns={dataset?.columns ?? []} plan={plan} onChange={setPlan} />
      {later && <CaseColumns model={model} past={dataset} cases={later} isTest />}
      {inspector}
    </>
  )
  if (awaited)
    return (
      <View answer={t(awaited)} inspector={settings}>
        {null}
      </View>
    )
  return (
    <View answer={job.value && t(job.value.answer)} inspector={settings}>
      <Pitfalls classifier={classifier} dataset={dataset} model={model} />
      <JobStatus job={job} />
      {later && <CaseDrift model={model} past={dataset} cases={later} />}
      {job.value && model.loss.length === 0 && (
        <Offer tone="info" text={t('accuracy.stakes')}>
          <Button onClick={() => showTab('decision')}>{t('accuracy.inMoney')}</Button>
        </Offer>
      )}
      {job.value && <Results {...job.value} />}
    </View>
  )
}
