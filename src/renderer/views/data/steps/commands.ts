import type { Id } from '@shared/id'
import { message } from '@shared/message'
import { addStep, moveStep, removeStep, updateStep } from '@shared/project/edits/steps'
import type { Step } from '@shared/table/steps/schema'
import {
  ArrowDown,
  ArrowUp,
  Columns3,
  CopyMinus,
  FilePlus,
  Filter,
  Group,
  Pencil,
  Power,
  Sigma,
  TextSearch,
  Trash2,
} from 'lucide-react'
import type { Command, CommandGroups } from '../../../state/command'
import { currentPage } from '../../../state/navigation'
import { showInspector } from '../../../state/panels'
import { edit, useProject } from '../../../state/project'
import { notify } from '../../../state/toasts'
import { openStepEditor } from './open'

const ICONS = {
  add: Sigma,
  recode: Group,
  lookup: TextSearch,
  keep: Filter,
  drop: Columns3,
  distinct: CopyMinus,
  append: FilePlus,
}

const openId = (): Id => currentPage()?.id ?? ''
const openSteps = (): readonly Step[] | undefined => useProject.getState().datasets.get(openId())?.steps

const newStep = (type: Step['type']): Command => ({
  id: `${type}Step`,
  label: `stepList.${type}Command`,
  icon: ICONS[type],
  enabled: () => openSteps() !== undefined,
  run() {
    if (type !== 'distinct') return openStepEditor(openId(), { type })
    edit((draft) => addStep(draft, openId(), { type, off: false }))
    return showInspector()
  },
})

export const NEW_STEPS: CommandGroups = [
  [newStep('add'), newStep('recode'), newStep('lookup')],
  [newStep('keep'), newStep('drop'), newStep('distinct')],
  [newStep('append')],
]

const focusStep = (at: number) => document.querySelector<HTMLElement>(`button[data-step="${at}"]`)?.focus()

/** What can be done with the step at `place()` in the open dataset's list. */
export function stepCommands(place: () => number) {
  const stepAt = (offset = 0) => openSteps()?.[place() + offset]
  const ofStep = { within: 'step', enabled: () => stepAt() !== undefined }
  const moving = (by: number) => ({
    ...ofStep,
    enabled: () => stepAt() !== undefined && stepAt(by) !== undefined,
    run() {
      const from = place()
      edit((draft) => moveStep(draft, openId(), from, from + by))
      focusStep(from + by)
    },
  })
  return {
    change: {
      ...ofStep,
      id: 'editStep',
      label: 'stepList.edit',
      icon: Pencil,
      keys: ['Enter'],
      enabled: () => stepAt() !== undefined && stepAt()?.type !== 'distinct',
      run: () => openStepEditor(openId(), { at: place() }),
    },
    toggle: {
      ...ofStep,
      id: 'toggleStep',
      label: 'stepList.toggle',
      icon: Power,
      keys: ['Space'],
      run() {
        const step = stepAt()
        if (step) edit((draft) => updateStep(draft, openId(), place(), { ...step, off: !step.off }))
      },
    },
    up: { id: 'moveStepUp', label: 'stepList.up', icon: ArrowUp, keys: ['Alt+ArrowUp'], ...moving(-1) },
    down: { id: 'moveStepDown', label: 'stepList.down', icon: ArrowDown, keys: ['Alt+ArrowDown'], ...moving(1) },
    remove: {
      ...ofStep,
      id: 'deleteStep',
      label: 'stepList.delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      run() {
        const at = place()
        if (!stepAt(1)) focusStep(at - 1)
        edit((draft) => removeStep(draft, openId(), at))
        notify('info', [message('stepList.deleted')])
      },
    },
  } satisfies Record<string, Command>
}

const focusedStep = () => Number(document.activeElement?.getAttribute('data-step') ?? NaN)

export const STEPS_MENU: CommandGroups = [...NEW_STEPS, Object.values(stepCommands(focusedStep))]
