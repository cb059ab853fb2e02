import type { Id } from '@shared/id'
import { refuse } from '@shared/message'
import type { TableEdit } from '@shared/table/edits'
import type { Dataset } from '@shared/table/model'
import { preparedIn, type PreparedDataset } from '@shared/table/steps/plan'
import { edit, useProject } from '../../../state/project'
import { inTurn } from '../../../state/session'
import { worker } from '../../../state/jobs'

const numberings = new WeakMap<readonly Id[], object>()

/** The same for two states of a dataset in which a row's number means the same row. */
export const numberingOf = ({ chunks }: Dataset): object => numberings.get(chunks) ?? chunks

/** Edits take turns with each other and with saving, so each builds on the last, and closing waits for them. */
export const changeRows = (seen: Dataset, change: TableEdit): Promise<void> =>
  inTurn(async () => {
    const current = () => useProject.getState().datasets.get(seen.id) ?? refuse('grid.rowsMoved')
    const before = current()
    const isRenumbered = numberingOf(before) !== numberingOf(seen)
    const namesRows = 'deleteRows' in change || change.cells
    const isResized = !('deleteRows' in change) && change.addRows && before.rows !== seen.rows
    if (namesRows && (isRenumbered || isResized)) refuse('grid.rowsMoved')

    const after = await worker.editRows(before, change)
    if (current().chunks !== before.chunks) refuse('grid.rowsMoved')
    if (!('deleteRows' in change)) numberings.set(after.chunks, numberingOf(before))
    edit((draft) => draft.update('datasets', seen.id, after))
  })

/** The dataset once the edits that are under way have been made. */
export const afterChanges = (seen: Dataset): Promise<PreparedDataset> =>
  inTurn(async () => preparedIn(useProject.getState(), seen.id) ?? seen)
