import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import { calibrationNote } from '@shared/bayes/temperature'
import { message, type Message } from '@shared/message'
import { t } from '../../app/language'
import { useLinkedProject } from '../../app/models'
import { useProject } from '../../app/project'
import { Button } from '../../ui/Button'
import { Notice } from '../../ui/Notice'
import { useJob, worker } from '../../worker/client'
import './calibration.css'
import { setCalibrated } from './CalibrationSwitch'

/** A model is new whenever its data or a setting is, so each is measured once. */
const measured = new WeakMap<FittedModel, Message | null>()

/**
 * For a classifier that a tree is linked to: a warning where calibrating would help, or word that it is calibrated.
 * Typed-in figures have no past cases to be checked against.
 */
export function OverconfidenceNote({ classifier }: { classifier: Classifier }) {
  const { id, name, calibrated } = classifier
  const dataset = useProject(({ datasets }) => datasets.get(classifier.dataset ?? ''))
  const fitted = useLinkedProject(({ models }) => models?.get(id))
  const model = dataset && fitted && !('key' in fitted) ? fitted : undefined
  const job = useJob(
    async (report) => {
      if (!dataset || !model || calibrated) return null
      if (!measured.has(model)) measured.set(model, await worker.findOverconfidence(classifier, dataset, report))
      return measured.get(model)
    },
    [model],
  )
  if (!model) return null
  if (calibrated) return <p className="hint">{t(calibrationNote(model.temperature))}</p>
  const why = job.pending ? undefined : job.value
  if (!why) return null
  return (
    <Notice tone="warning">
      <div className="overconfidence">
        <p>{t(message('tree.inClassifier', { name, why }))}</p>
        <Button onClick={() => setCalibrated(id, true)}>{t('calibration.calibrate')}</Button>
      </div>
    </Notice>
  )
}
