import type { Id } from '@shared/id'
import { Refusal } from '@shared/message'
import { outlineOf } from '@shared/report/outline'
import type { Section as Built } from '@shared/report/report'
import { withFindings } from '@shared/report/tree/recommendation'
import { proxy } from 'comlink'
import { Download, Presentation, Printer } from 'lucide-react'
import { useEffect, useMemo, useRef, useState } from 'react'
import { Dialog, Modal } from 'react-aria-components'
import { request } from '../../state/bridge'
import { closeDialog } from '../../state/dialogs'
import { useJob, worker } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { linkedProject } from '../../state/models'
import { useTab } from '../../state/navigation'
import { attempt, saveAndSay } from '../../state/toasts'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/choices'
import { JobStatus } from '../../ui/JobStatus'
import { Section } from '../../ui/View'
import { Paper } from './Paper'
import { saveSlides } from './slides'
import './report.css'

interface Props {
  id: Id
  /** The variables that keep their value, whatever their estimate. */
  fixed?: ReadonlySet<string>
  /** Hears once that the whole report is drawn, or why it cannot be. */
  onDone?: (refusal?: Refusal) => unknown
}

/** A preview of the report on the project as it stood when this opened. */
export function Report({ id, fixed, onDone }: Props) {
  const language = useLanguage()
  const ranksFirst = useTab() === 'candidates'
  const [project] = useState(() => (fixed ? { ...linkedProject(), fixed } : linkedProject()))
  const outline = useMemo(() => outlineOf(project, id, language, { ranksFirst }), [project, id, language, ranksFirst])
  const [omitted, setOmitted] = useState(() => outline.parts.flatMap((part) => (part.onRequest ? part.id : [])))
  const ticked = outline.parts.map((part) => part.id).filter((each) => !omitted.includes(each))

  // Sections show as they arrive, and are kept, so that a tick builds only its own.
  const [built, setBuilt] = useState<Partial<Record<string, Built>>>({})
  const keyOf = (section: string) => `${language} ${section}`
  const keep = (section: Built) => setBuilt((before) => ({ [keyOf(section.id)]: section, ...before }))
  const missing = ticked.filter((each) => !built[keyOf(each)])
  const job = useJob(
    async (report) => (await worker.buildReport(project, id, missing, language, report, proxy(keep))).forEach(keep),
    [language, omitted],
  )

  /** What waits for the job. The buttons stay enabled, since a disabled one drops the focus and Escape would go unheard. */
  const waiting = useRef(onDone)
  useEffect(() => {
    if (job.pending) return
    const action = waiting.current
    waiting.current = undefined
    if (action && !job.cancelled)
      attempt(() =>
        document.fonts.ready.then(() => action(job.reasons.length > 0 ? new Refusal(job.reasons) : undefined)),
      )
  })
  function whenWhole(action: () => unknown): void {
    if (missing.length === 0) return attempt(action)
    waiting.current = (refusal) => refusal ?? action()
    if (!job.pending) job.restart()
  }

  const savePdf = async () => saveAndSay({ name: outline.title, extension: 'pdf', bytes: await request('printToPdf') })

  const sections = ticked.flatMap((each) => built[keyOf(each)] ?? [])
  /** An action that waited must see the sections that came since. */
  const whole = useRef(sections)
  useEffect(() => void (whole.current = sections))
  return (
    <Modal className="report" isOpen onOpenChange={closeDialog}>
      <Dialog aria-label={t('report.preview')}>
        <div className="report-desk" tabIndex={0} role="group" aria-label={t('report.preview')}>
          <Paper outline={outline} sections={withFindings(sections, t)} />
        </div>
        <div className="inspector">
          <Section title={t('report.preview')}>
            <Button autoFocus variant="primary" icon={Download} onClick={() => whenWhole(savePdf)}>
              {t('report.savePdf')}
            </Button>
            <Button icon={Presentation} onClick={() => whenWhole(() => saveSlides(project, id, whole.current))}>
              {t('slides.save')}
            </Button>
            <Button icon={Printer} onClick={() => whenWhole(() => window.print())}>
              {t('report.print')}
            </Button>
            <Button onClick={closeDialog}>{t('app.close')}</Button>
          </Section>
          <Section title={t('report.sections')}>
            {outline.parts.map((part) => (
              <Checkbox
                key={part.id}
                label={part.title}
                checked={ticked.includes(part.id)}
                onChange={(wanted) =>
                  setOmitted(wanted ? omitted.filter((other) => other !== part.id) : [...omitted, part.id])
                }
              />
            ))}
            {missing.length > 0 && <JobStatus job={job} />}
          </Section>
        </div>
      </Dialog>
    </Modal>
  )
}
