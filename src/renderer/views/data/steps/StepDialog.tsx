import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { matchColumn } from '@shared/project/edits/columns'
import { datasetsReading } from '@shared/project/edits/dependants'
import { addStep, moveStep } from '@shared/project/edits/steps'
import { Draft } from '@shared/project/patch'
import type { Dataset } from '@shared/table/model'
import { planOf, preparedIn, withSteps } from '@shared/table/steps/plan'
import type { Step } from '@shared/table/steps/schema'
import { tidyText } from '@shared/table/text'
import { useEffect, useMemo, useState } from 'react'
import { closeDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { showInspector } from '../../../state/panels'
import { edit, useProject } from '../../../state/project'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { Field } from '../../../ui/Field'
import { Notice } from '../../../ui/Notice'
import { startImport } from '../start-import'
import { AppendEditor } from './AppendEditor'
import { ColumnTicks } from './ColumnTicks'
import { blankStep, changeStep, freeName, isFilledIn, placeFor } from './drafts'
import type { OtherTables } from './editor'
import { FormulaEditor } from './FormulaEditor'
import { GroupEditor } from './GroupEditor'
import { LookupEditor } from './LookupEditor'
import { openStepEditor, type StepRequest } from './open'
import { StepPreview } from './StepPreview'
import './steps.css'

const SIZES: Partial<Record<Step['type'], 'small' | 'wide'>> = { recode: 'wide', drop: 'small' }

/** Nothing in the project changes until the step is confirmed, and then it is one edit. */
function Editing({ record, request }: { record: Dataset; request: StepRequest }) {
  const saved = useProject()
  const [matches, setMatches] = useState<readonly { other: Id; name: string; column: string | null }[]>([])
  const project = useMemo(() => {
    const draft = new Draft(saved)
    for (const { other, name, column } of matches)
      if (saved.datasets.has(other)) matchColumn(draft, other, name, column)
    return draft.project
  }, [saved, matches])
  const { datasets } = project
  const { id, steps } = record
  const isNew = 'type' in request
  const at = isNew ? placeFor(request, steps) : request.at
  const before = useMemo(
    () => withSteps({ ...record, steps: steps.slice(0, at) }, datasets),
    [record, steps, at, datasets],
  )
  const readers = datasetsReading(project, id)
  const choices = inOrder(datasets).filter((other) => !readers.includes(other.id))

  const [typed, setTyped] = useState((): Step => {
    const likely = isNew && request.type === 'lookup' && choices.length === 1 ? choices[0].id : ''
    const first = isNew ? blankStep(request, before.columns, likely) : steps[at]
    if (!request.other || !('dataset' in first)) return first
    return { ...first, dataset: request.other, ...(first.type === 'lookup' && { key: '', take: [] }) }
  })
  const usualName = freeName(
    before.columns,
    typed.type === 'recode' ? t('stepList.groupedName', { column: typed.column }) : t('stepList.newName'),
  )
  const step = useMemo(
    () => ('name' in typed ? { ...typed, name: tidyText(typed.name) || usualName } : typed),
    [typed, usualName],
  )
  const after = useMemo(
    () => withSteps({ ...record, steps: [...steps.slice(0, at), { ...step, off: false }] }, datasets),
    [record, steps, at, step, datasets],
  )
  const isComplete = isFilledIn(step)
  const problem = isComplete ? planOf(after).problems[at] : undefined
  const predict = isNew ? request.predict : undefined

  function confirm() {
    if (!isComplete || problem) return
    closeDialog()
    edit((draft) => {
      for (const { other, name, column } of matches)
        if (step.type === 'append' && other === step.dataset) matchColumn(draft, other, name, column)
      if (!isNew) return changeStep(draft, id, at, step)
      addStep(draft, id, step)
      moveStep(draft, id, steps.length, at)
      if (step.type === 'recode') predict?.(draft, step)
    })
    showInspector()
  }

  const tables: OtherTables = {
    choices,
    chosen: 'dataset' in step ? preparedIn(project, step.dataset) : undefined,
    onImport: () =>
      void startImport({ onImported: (_, other) => void openStepEditor(id, { ...request, other: other.id }) }),
  }
  const nameField = 'name' in typed && (
    <Field label={t('stepList.name')}>
      <input
        className="input"
        autoFocus={typed.type === 'add' && isNew}
        placeholder={usualName}
        value={typed.name}
        onChange={({ target }) => setTyped({ ...typed, name: target.value })}
        onKeyDown={({ key, nativeEvent }) =>
          key === 'Enter' && !nativeEvent.isComposing && typed.type === 'add' && confirm()
        }
      />
    </Field>
  )
  const common = { before, onChange: setTyped }
  const footer = (
    <>
      <Button onClick={closeDialog}>{t('app.cancel')}</Button>
      <Button variant="primary" disabled={!isComplete || !!problem} onClick={confirm}>
        {t(predict ? 'stepList.addAndPredict' : isNew ? 'stepList.confirmNew' : 'stepList.confirm')}
      </Button>
    </>
  )

  return (
    <Dialog
      title={t(`stepList.${step.type}Command`).replace('…', '')}
      size={SIZES[step.type] ?? 'medium'}
      footer={footer}
    >
      {typed.type === 'add' && nameField}
      {'formula' in typed && (
        <FormulaEditor
          {...common}
          step={typed}
          autoFocus={typed.type === 'keep' || !isNew}
          problem={problem}
          onEnter={confirm}
        />
      )}
      {typed.type === 'recode' && <GroupEditor {...common} step={typed} nameField={nameField} />}
      {typed.type === 'lookup' && <LookupEditor {...common} step={typed} tables={tables} />}
      {typed.type === 'append' && (
        <AppendEditor
          {...common}
          step={typed}
          tables={tables}
          onMatch={(name, column) => setMatches((earlier) => [...earlier, { other: typed.dataset, name, column }])}
        />
      )}
      {typed.type === 'drop' && (
        <ColumnTicks
          label={t('stepList.toDrop')}
          columns={before.columns}
          ticked={typed.columns}
          onChange={(columns) => setTyped({ ...typed, columns })}
        />
      )}
      {!('formula' in step) && <Notice tone="error" messages={problem ? [problem] : []} />}
      {step.type !== 'recode' && step.type !== 'drop' && (
        <StepPreview step={step} after={isComplete && !problem ? after : undefined} />
      )}
    </Dialog>
  )
}

export function StepDialog({ id, request }: { id: Id; request: StepRequest }) {
  const record = useProject(({ datasets }) => datasets.get(id))
  // Undo works under a dialog, and may take away the dataset or put another step in this one's place.
  const [opened] = useState(record?.steps)
  const isGone = !record || ('at' in request && record.steps[request.at] !== opened?.[request.at])
  useEffect(() => {
    if (isGone) closeDialog()
  }, [isGone])
  return !isGone && <Editing record={record} request={request} />
}
