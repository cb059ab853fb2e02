import { message } from '@shared/message'
import { addStep, updateStep } from '@shared/project/edits/steps'
import type { Step } from '@shared/table/steps/schema'
import { EVERY_ROW } from '@shared/table/view'
import { Columns2, Combine, Group, ListFilter, Pencil, SquareFunction } from 'lucide-react'
import type { Command } from '../../../state/command'
import { worker } from '../../../state/jobs'
import { edit } from '../../../state/project'
import { notify } from '../../../state/toasts'
import { openStepEditor } from '../steps/open'
import { afterChanges } from './changes'
import type { Sheet } from './sheet'

/** Makes a step of the filters and the search. */
export const keepShownRows = (sheet: Sheet): Command => ({
  id: 'keepShownRows',
  label: 'grid.keepShown',
  icon: ListFilter,
  enabled: () => sheet.lines > 0 && !sheet.job.pending && !sheet.isEditedSinceQuery,
  async run() {
    const { query } = sheet
    const formula = await worker.formulaOfQuery(await afterChanges(sheet.dataset), query)
    edit((draft) => {
      const last = draft.get('datasets', sheet.dataset.id).steps.at(-1)
      // A second click, while the first was being checked, adds nothing.
      if (last?.type === 'keep' && !last.off && last.formula === formula) return
      addStep(draft, sheet.dataset.id, { type: 'keep', off: false, formula })
    })
    sheet.ask({ ...EVERY_ROW, sort: query.sort })
  },
})

/** The steps that start from a column. */
export function columnCommands(sheet: Sheet, column: number) {
  const { id, columns, steps } = sheet.dataset
  const { name } = columns[column]
  const origin = sheet.origins[column]
  const opening = (type: Step['type']) => () => openStepEditor(id, { type, column: name })

  function drop() {
    const last = steps.at(-1)
    edit((draft) =>
      last?.type === 'drop' && !last.off
        ? updateStep(draft, id, steps.length - 1, { ...last, columns: [...last.columns, name] })
        : addStep(draft, id, { type: 'drop', off: false, columns: [name] }),
    )
    notify('info', [message('grid.dropped', { name })])
  }

  return {
    editStep: {
      id: 'editColumnStep',
      label: 'grid.editStep',
      icon: Pencil,
      enabled: () => 'step' in origin,
      run: () => 'step' in origin && openStepEditor(id, { at: origin.step }),
    },
    add: { id: 'addColumn', label: 'grid.addColumn', icon: SquareFunction, run: opening('add') },
    group: { id: 'groupValues', label: 'grid.groupValues', icon: Group, run: opening('recode') },
    lookUp: { id: 'lookUpColumns', label: 'grid.lookUp', icon: Combine, run: opening('lookup') },
    drop: { id: 'dropColumn', label: 'grid.dropColumn', icon: Columns2, enabled: () => columns.length > 1, run: drop },
  } satisfies Record<string, Command>
}
