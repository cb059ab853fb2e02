import type { Classifier } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import { message } from '@shared/message'
import { optionsOf } from '@shared/options'
import { inOrder } from '@shared/project/document'
import { pairByName, reliabilityOf } from '@shared/analyses/survey/screening'
import { preparedIn } from '@shared/table/steps/plan'
import { useState } from 'react'
import { t } from '../../../../state/language'
import { useProject } from '../../../../state/project'
import { SelectField } from '../../../../ui/choices'
import { JobStatus } from '../../../../ui/JobStatus'
import { Notice } from '../../../../ui/Notice'
import { useJob, worker } from '../../../../state/jobs'
import { useLaterTable } from '../../../classifier/accuracy/later-table'
import { headings } from './grid'

/** Cross-validates a classifier, and lays out its record as the reliability of a test of `event`. */
export function useScreening(classifier: Classifier | undefined, event: Id, states: readonly string[]) {
  const dataset = useProject((project) => preparedIn(project, classifier?.dataset))
  const later = useLaterTable(classifier)
  const job = useJob(
    (report) =>
      classifier &&
      dataset &&
      worker.bayesAccuracy({ classifier, dataset, plan: optionsOf(classifier, 'accuracy'), later }, report),
    [classifier, dataset, later],
  )
  const [pairings, setPairings] = useState<ReadonlyMap<string, number[]>>(new Map())
  const tested = !job.pending && job.value?.request.classifier.id === classifier?.id ? job.value : undefined
  if (!tested) return { job }
  const { classes, metrics, caveats } = tested
  if (classes.length !== states.length)
    return { job, misfit: message('screening.misfit', { classes, states: [...states] }) }

  const key = JSON.stringify([event, classifier?.id])
  const byName = pairByName(states, classes)
  const labels = pairings.get(key) ?? byName.labels
  /** The state that had the class gets this state's, so that each class is always used once. */
  function pair(state: number, label: number) {
    const swapped = labels.with(labels.indexOf(label), labels[state]).with(state, label)
    setPairings(new Map(pairings).set(key, swapped))
  }
  const rows = reliabilityOf(metrics, labels).map((cells, row) => [
    row < labels.length ? t('survey.pointsTo', { state: classes[labels[row]] }) : t('accuracy.noAnswer'),
    ...cells,
  ])
  const pairing = byName.matches ? undefined : { classes, labels, pair }
  return { job, caveats, labels, pairing, grid: [headings(states), ...rows] }
}

interface Props {
  value: Id
  onChange: (classifier: Id) => void
  states: readonly string[]
  screening: ReturnType<typeof useScreening>
}

export function ScreeningFields({ value, onChange, states, screening: { job, misfit, caveats, pairing } }: Props) {
  const learned = inOrder(useProject(({ classifiers }) => classifiers)).filter(({ dataset }) => dataset)
  if (learned.length === 0) return null
  const options = [
    { value: '', label: t('screening.none') },
    ...learned.map(({ id, name }) => ({ value: id, label: name })),
  ]
  return (
    <>
      <div className="survey-fields">
        <SelectField label={t('screening.use')} value={value} options={options} onChange={onChange} />
        {pairing?.labels.map((label, nth) => (
          <SelectField
            key={nth}
            label={t('screening.classFor', { state: states[nth] })}
            value={String(label)}
            options={pairing.classes.map((name, each) => ({ value: String(each), label: name }))}
            onChange={(chosen) => pairing.pair(nth, Number(chosen))}
          />
        ))}
      </div>
      {value && <JobStatus job={job} />}
      <Notice tone="error" messages={misfit && [misfit]} />
      <Notice tone="warning" messages={[...(pairing ? [message('screening.checkPairs')] : []), ...(caveats ?? [])]} />
    </>
  )
}
