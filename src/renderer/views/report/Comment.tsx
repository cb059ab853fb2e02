import type { Id } from '@shared/id'
import { setSection } from '@shared/project/edits/reports'
import { settingsOf } from '@shared/project/report-record'
import { t } from '../../state/language'
import { useProject } from '../../state/project'
import { EditInput } from '../../ui/EditInput'

interface Props {
  report: Id
  section: string
  title: string
  /** The user has asked to write one. */
  isAsked: boolean
  onLeave: () => void
  onEnter: () => void
}

/** The user's words on a section: a field on screen, and a paragraph in print. */
export function Comment({ report, section, title, isAsked, onEnter, onLeave }: Props) {
  const text = useProject((project) => settingsOf(project, report).sections.find(({ id }) => id === section)?.comment)
  if (!isAsked && !text?.trim()) return null
  return (
    <div className="comment" data-blank={text?.trim() ? undefined : true}>
      <EditInput
        multiline
        autoFocus={isAsked}
        aria-label={t('reportSetUp.commentOn', { name: title })}
        value={text ?? ''}
        onEdit={(draft, comment) => setSection(draft, report, section, { comment })}
        onFocus={onEnter}
        onBlur={onLeave}
      />
      <p>{text?.trim()}</p>
    </div>
  )
}
