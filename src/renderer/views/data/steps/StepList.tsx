import { moveStep } from '@shared/project/edits/steps'
import type { PreparedDataset } from '@shared/table/steps/plan'
import { stepSentence } from '@shared/table/steps/sentences'
import { Ellipsis } from 'lucide-react'
import { useEffect, useRef, type MouseEvent } from 'react'
import { runCommand } from '../../../state/command'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { edit, useProject } from '../../../state/project'
import { Button, IconButton } from '../../../ui/Button'
import { CommandButton, openMenu } from '../../../ui/CommandMenu'
import { Notice } from '../../../ui/Notice'
import { useReorder } from '../../../ui/reorder'
import { Section } from '../../../ui/View'
import { stepCommands } from './commands'
import { StepOutcome } from './StepOutcome'
import './steps.css'

/** The last outcomes stay with their steps while the next are worked out. */
export function useOutcomes(dataset: PreparedDataset) {
  const { steps, columns, chunks } = dataset
  const { value, pending, reasons } = useJob(
    async () => (steps.length > 0 ? { steps, outcomes: await worker.stepOutcomes(dataset) } : undefined),
    [steps, columns, chunks],
  )
  return { pending, reasons, outcomes: steps.map((step) => value?.outcomes[value.steps.indexOf(step)]) }
}

interface Props {
  dataset: PreparedDataset
  job: ReturnType<typeof useOutcomes>
}

export function FailedStep({ job: { outcomes, pending } }: Pick<Props, 'job'>) {
  const at = outcomes.findIndex((outcome) => outcome?.problem)
  const why = outcomes[at]?.problem
  if (!why) return null
  const { change, toggle } = stepCommands(() => at)
  return (
    <div className="failed-step" aria-busy={pending}>
      <Notice tone="error">
        <div className="remedy row wrap">
          <p>{t('stepList.stopped', { number: at + 1, why })}</p>
          <CommandButton command={change} variant="plain" />
          <Button onClick={() => runCommand(toggle)}>{t('stepList.switchOff')}</Button>
        </div>
      </Notice>
    </div>
  )
}

export function StepList({ dataset, job }: Props) {
  const { steps } = dataset
  const datasets = useProject((project) => project.datasets)
  const list = useRef<HTMLOListElement>(null)
  const known = useRef(steps)
  useEffect(() => {
    const added = steps.length > known.current.length ? steps.findIndex((step) => !known.current.includes(step)) : -1
    list.current?.children[added]?.scrollIntoView({ block: 'nearest' })
    known.current = steps
  }, [steps])
  const dragging = useReorder((from, to) => edit((draft) => moveStep(draft, dataset.id, from, to)))

  return (
    <Section title={t('stepList.title')}>
      <ol ref={list} className="steps" aria-busy={job.pending}>
        {steps.map((step, at) => {
          const { change, toggle, up, down, remove } = stepCommands(() => at)
          const showMenu = (event: MouseEvent) => openMenu([[change, toggle], [up, down], [remove]], event)
          const outcome = job.outcomes[at]
          const sentence = t(stepSentence(step, datasets))
          return (
            <li key={at} {...dragging(at)} data-state={step.off ? 'off' : outcome?.state} onContextMenu={showMenu}>
              <div className="step-number hint">
                <input
                  type="checkbox"
                  aria-label={t('stepList.isOn', { number: at + 1 })}
                  title={t('stepList.toggle')}
                  checked={!step.off}
                  onChange={() => runCommand(toggle)}
                />
                <span aria-hidden>{at + 1}</span>
              </div>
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
