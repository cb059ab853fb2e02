import type { Id } from '@shared/id'
import type { Original } from '@shared/ipc'
import { message, type Message } from '@shared/message'
import type { Project } from '@shared/project/document'
import { replaceWorkbook } from '@shared/project/edits/workbooks'
import { Draft } from '@shared/project/patch'
import { withWorkbooks } from '@shared/project/workbooks/link'
import { firstAnswer, placeOf, relinked, type Followed } from '@shared/project/workbooks/reload'
import { labelOf } from '@shared/tree/variable-label'
import { cellAt, type Book, type Place } from '@shared/workbook'
import { spelledOut } from '@shared/workbook/guide/display'
import { labelAt } from '@shared/workbook/guide/labels'
import { useState } from 'react'
import { request } from '../../../state/bridge'
import { closeDialog } from '../../../state/dialogs'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { useLinkedProject } from '../../../state/models'
import { edit, useProject } from '../../../state/project'
import { attempt, notify } from '../../../state/toasts'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { Field } from '../../../ui/Field'
import { JobStatus } from '../../../ui/JobStatus'
import { Notice } from '../../../ui/Notice'
import { Table } from '../../../ui/Table'
import { Section } from '../../../ui/View'
import { Recommendations } from '../../versions/Comparison'
import '../../versions/versions.css'
import { useBook } from '../use-book'
import { noteSighting } from './originals'

interface Props {
  id: Id
  original: Original
  isPicked: boolean
}

const storedAt = (book: Book, place: Place | undefined) => {
  const cell = place && cellAt(book, place)
  return { value: cell?.value, text: spelledOut(book, cell, cell?.value) || t('versionComparison.blank') }
}

function nameOf({ variables }: Project, { variable, cell }: Followed): string {
  const found = variables.get(variable)
  return found ? labelOf(found) : cell
}

function doubtAbout(newer: Book, { cell, label, now }: Followed): Message {
  if (!now) return message('reload.gone', { cell })
  const other = labelAt(newer, now)
  return message(label && other && other !== label ? 'reload.besideOther' : 'reload.inDoubt', { cell, label, other })
}

interface QuestionProps {
  name: string
  newer: Book
  followed: Followed
  answer: string
  onAnswer: (cell: string) => void
}

function Question({ name, newer, followed, answer, onAnswer }: QuestionProps) {
  const { cell, now } = followed
  const place = placeOf(newer, answer)
  const holds = place && { label: labelAt(newer, place) || answer, value: storedAt(newer, place).text }
  return (
    <Field label={name} hint={`${t(doubtAbout(newer, followed))} ${holds ? '' : t('reload.typeCell')}`}>
      <span className="row">
        <span>
          <input className="input" aria-label={name} value={answer} onChange={({ target }) => onAnswer(target.value)} />
        </span>
        <strong className="grow">{holds && t('reload.holds', holds)}</strong>
        {now && answer !== cell && <Button onClick={() => onAnswer(cell)}>{t('reload.keep', { cell })}</Button>}
      </span>
    </Field>
  )
}

interface ReviewProps extends Props {
  earlier: Book | undefined
  newer: Book
  followed: readonly Followed[]
}

function Review({ id, original, isPicked, earlier, newer, followed }: ReviewProps) {
  const project = useProject()
  const linked = useLinkedProject()
  const [typed, setTyped] = useState<Record<Id, string | undefined>>({})
  const answers = followed.map((each) => typed[each.variable] ?? firstAnswer(newer, each))
  const moved = relinked(newer, followed, answers)

  function preview() {
    const draft = new Draft(project)
    replaceWorkbook(draft, id, original, moved)
    return { ...withWorkbooks(draft.project), models: linked.models }
  }

  async function reload() {
    closeDialog()
    if (isPicked) await request('keepOriginal', id)
    noteSighting(id, { file: original.file, original })
    edit((draft) => replaceWorkbook(draft, id, original, moved))
    notify('info', [message('reload.done', { file: original.file })])
  }

  const rows = followed.flatMap((each, nth) => {
    const [before, after] = [
      storedAt(earlier ?? newer, earlier && each.before),
      storedAt(newer, placeOf(newer, answers[nth])),
    ]
    const isSame = typeof before.value === 'number' ? before.value === after.value : before.text === after.text
    return isSame ? [] : [[nameOf(project, each), before.text, after.text]]
  })
  const confirm = { label: t('reload.confirm'), disabled: !moved, run: () => attempt(reload) }
  return (
    <Dialog title={t('reload.title', { file: original.file })} size="medium" confirm={confirm}>
      {followed.some(({ isSure }) => !isSure) && <Notice tone="warning" messages={[message('reload.questions')]} />}
      {followed.map(
        (each, nth) =>
          !each.isSure && (
            <Question
              key={each.variable}
              name={nameOf(project, each)}
              newer={newer}
              followed={each}
              answer={answers[nth]}
              onAnswer={(cell) => setTyped({ ...typed, [each.variable]: cell })}
            />
          ),
      )}
      {!moved && <p className="hint">{t('reload.unanswered')}</p>}
      {moved && project.trees.size > 0 && (
        <Section title={t('versions.recommendations')}>
          <Recommendations earlier={linked} now={preview()} />
        </Section>
      )}
      {moved && (
        <Section title={t('reload.cells')} hint={rows.length === 0 ? t('reload.sameCells') : undefined}>
          {rows.length > 0 && (
            <Table
              label={t('reload.cells')}
              headers={[t('setting.variable'), t('versions.then'), t('versions.now')]}
              rows={rows}
            />
          )}
        </Section>
      )}
    </Dialog>
  )
}

/** What a newer copy of a workbook would change, and where its linked cells have gone. */
export function ReloadDialog(props: Props) {
  const workbook = useProject(({ workbooks }) => workbooks.get(props.id))
  const { base64, file } = props.original
  const [earlier, newer] = [useBook(workbook?.base64 ?? base64), useBook(base64)]
  const search = useJob(() => workbook && worker.followInto(workbook, base64), [workbook, base64])
  if (search.value && newer.value && !search.pending && !earlier.pending)
    return <Review {...props} earlier={earlier.value?.book} newer={newer.value.book} followed={search.value} />
  return (
    <Dialog title={t('reload.title', { file })} size="medium">
      <JobStatus job={newer.value ? search : newer} />
    </Dialog>
  )
}
