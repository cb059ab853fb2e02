import { tried, type Message } from '@shared/message'
import { addressOf, cellAt } from '@shared/workbook'
import { deserving, type Swing } from '@shared/workbook/guide/swings'
import { labelOf } from '@shared/tree/variable-label'
import { useState } from 'react'
import { closeDialog } from '../../state/dialogs'
import { goToShape } from '../../state/editor'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Segmented } from '../../ui/choices'
import { Dialog } from '../../ui/Dialog'
import { Notice } from '../../ui/Notice'
import { ObjectiveChoice, objectiveFor, type Linked } from './BranchDialog'
import { diagramOfInputs } from './diagram-plan'
import { nameAt } from './links'

const MOST_OFFERED = 30

const ROLES = { fixed: 'sheets.staysFixed', decision: 'sheets.makeDecision', chance: 'sheets.makeChance' } as const
type Role = keyof typeof ROLES

/** Makes a diagram with a shape for each chosen input, and the result as its value. */
export function DiagramDialog({ inputs, ...linked }: Linked & { inputs: readonly Swing[] }) {
  const { book, result } = linked
  const offered = inputs.slice(0, MOST_OFFERED)
  const [roles, setRoles] = useState(() => {
    const uncertain = deserving(offered.filter(({ choices }) => !choices))
    const decided = offered.find(({ choices, swing }) => choices && swing > 0)
    return offered.map((input): Role =>
      input === decided ? 'decision' : uncertain.includes(input) ? 'chance' : 'fixed',
    )
  })
  const label = labelOf(result.variable)
  const [objective, setObjective] = useState(objectiveFor(label))
  const [failure, setFailure] = useState<readonly Message[]>([])
  const chosen = roles.flatMap((type, nth) => {
    const cell = cellAt(book, offered[nth].place)
    return cell && type !== 'fixed' ? { cell, type } : []
  })

  function make() {
    const { value: id, reasons = [] } = tried(() => edit((draft) => diagramOfInputs(draft, linked, chosen, objective)))
    if (!id) return setFailure(reasons)
    closeDialog()
    goToShape(id, null)
  }

  const confirm = { label: t('sheets.makeDiagram'), disabled: chosen.length === 0, run: make }
  const options = (['fixed', 'decision', 'chance'] as const).map((value) => ({ value, label: t(ROLES[value]) }))
  return (
    <Dialog title={t('sheets.diagramOf', { label })} size="medium" confirm={confirm}>
      <div className="row">
        <p className="grow">{t('sheets.becomesValue', { label })}</p>
        <ObjectiveChoice label={label} value={objective} onChange={setObjective} />
      </div>
      <Notice tone="error" messages={failure} />
      <p className="hint">{t('sheets.diagramHint')}</p>
      {offered.map(({ place, label: own }, nth) => (
        <div key={addressOf(book, place)} className="row">
          <span className="grow ellipsis">
            {own} <span className="hint">{addressOf(book, place)}</span>
          </span>
          <Segmented
            label={nameAt(book, place)}
            value={roles[nth]}
            options={options}
            onChange={(role) => setRoles(roles.with(nth, role))}
          />
        </div>
      ))}
    </Dialog>
  )
}
