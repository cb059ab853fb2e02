import { moveStep } from '@shared/project/edits/steps'
import type { Dataset } from '@shared/table/model'
import { withSteps } from '@shared/table/steps/plan'
import { stepSentence } from '@shared/table/steps/sentences'
import { Ellipsis } from 'lucide-react'
import { useState, type MouseEvent } from 'react'
import { runCommand } from '../../../state/command'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { edit, useProject } from '../../../state/project'
import { IconButton } from '../../../ui/Button'
import { openMenu } from '../../../ui/CommandMenu'
import { Notice } from '../../../ui/Notice'
import { Section } from '../../../ui/View'
import { stepCommands } from './commands'
import { StepOutcome } from './StepOutcome'
import './steps.css'

export function StepList({ dataset }: { dataset: Dataset }) {
  const { steps } = dataset
  const datasets = useProject((project) => project.datasets)
  const prepared = withSteps(dataset, datasets)
  const job = useJob(async () => ({ steps, outcomes: await worker.stepOutcomes(prepared) }), [prepared.columns, steps])
  const [drag, setDrag] = useState<{ from: number; to: number }>()

  return (
    <Section title={t('stepList.title')}>
      <ol className="steps" aria-busy={job.pending}>
        {steps.map((step, at) => {
          const { change, toggle, up, down, remove } = stepCommands(() => at)
          const showMenu = (event: MouseEvent) => openMenu([[change, toggle], [up, down], [remove]], event)
          const outcome = job.value?.outcomes[job.value.steps.indexOf(step)]
          const sentence = t(stepSentence(step, datasets))
          return (
            <li
              key={at}
              draggable
              data-state={step.off ? 'off' : outcome?.state}
              data-drop={drag?.to === at && drag.from !== at ? (drag.from < at ? 'below' : 'above') : undefined}
              onContextMenu={showMenu}
              onDragStart={() => setDrag({ from: at, to: at })}
              onDragOver={(event) => {
                if (!drag) return
                event.preventDefault()
                if (drag.to !== at) setDrag({ ...drag, to: at })
              }}
              onDrop={() => drag && drag.from !== at && edit((draft) => moveStep(draft, dataset.id, drag.from, at))}
              onDragEnd={() => setDrag(undefined)}
            >
              <input
                type="checkbox"
                aria-label={t('stepList.isOn', { number: at + 1 })}
                title={t('stepList.toggle')}
                checked={!step.off}
                onChange={() => runCommand(toggle)}
              />
              <div className="grow">
                <button
                  type="button"
                  data-keys="step"
                  data-step={at}
                  title={sentence}
                  onClick={() => runCommand(change)}
                >
                  {sentence}
                </button>
                {step.off ? (
                  <p className="hint">{t('stepList.off')}</p>
                ) : (
                  outcome && <StepOutcome step={step} outcome={outcome} />
                )}
              </div>
              <IconButton icon={Ellipsis} label={t('stepList.more', { number: at + 1 })} onClick={showMenu} />
            </li>
          )
        })}
      </ol>
      <Notice tone="error" messages={job.reasons} />
    </Section>
  )
}
