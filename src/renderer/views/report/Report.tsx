import type { Id } from '@shared/id'
import { Refusal } from '@shared/message'
import { settingsOf } from '@shared/project/report-record'
import { solveTree } from '@shared/project/solve'
import type { Edition } from '@shared/project/version'
import { asSetUp, offeredOutline } from '@shared/report/outline'
import { withFindings } from '@shared/report/tree/recommendation'
import { Download, Presentation, Printer, X } from 'lucide-react'
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'
import { Dialog, Modal } from 'react-aria-components'
import { request } from '../../state/bridge'
import { closeDialog } from '../../state/dialogs'
import { useJob, type Job } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { linkedProject } from '../../state/models'
import { useTab } from '../../state/navigation'
import { useProject } from '../../state/project'
import { attempt, saveAndSay } from '../../state/toasts'
import { Button, IconButton } from '../../ui/Button'
import { JobStatus } from '../../ui/JobStatus'
import { useSize } from '../../ui/size'
import { Section } from '../../ui/View'
import { presentEdition } from './edition'
import { roomOn } from './page'
import { PageSetUp } from './PageSetUp'
import { Paper } from './Paper'
import { SectionList } from './SectionList'
import { saveSlides } from './slides'
import { usePages } from './use-pages'
import { useSections } from './use-sections'
import './report.css'

/** For a report that the command line has asked for. */
export interface Unattended {
  /** The variables that keep their value, whatever their estimate. */
  fixed?: ReadonlySet<string>
  edition: Edition | null
  onProgress: (stage: 'working' | 'drawing', share: number) => void
  /** Hears once that the whole report is drawn, or why it cannot be. */
  onDone: (refusal?: Refusal) => unknown
}

type Output = 'pdf' | 'slides' | 'print'

/** Printing holds the page up, so what says so must be on screen first. */
const painted = () => new Promise((resolve) => setTimeout(resolve, 200))

/** A preview of the report on the model as it stood when this opened, which follows the report's own settings. */
export function Report({ id, unattended }: { id: Id; unattended?: Unattended }) {
  const language = useLanguage()
  const ranksFirst = useTab() === 'candidates'
  const [model] = useState(() =>
    unattended?.fixed ? { ...linkedProject(), fixed: unattended.fixed } : linkedProject(),
  )
  const { reports, letterheads } = useProject()
  const project = { ...model, reports, letterheads }
  const charts = reports.get(id)?.charts
  const offered = useMemo(
    () => offeredOutline(model, id, charts ?? [], language, { ranksFirst }),
    [model, id, charts, language, ranksFirst],
  )
  const outline = asSetUp(offered, project, id)

  const edition = async () => (unattended ? unattended.edition : presentEdition())
  const { sections, ...figures } = useSections(project, id, outline.chosen, edition)
  const hasTree = sections.some(({ drawing }) => drawing?.kind === 'decisionTree')
  const { pages, ...drawing } = usePages(hasTree ? solveTree(model, id) : undefined, roomOn(outline))
  const unfinished = [figures, drawing].filter(({ isWhole }) => !isWhole).map(({ job }): Job<unknown> => job)
  const stopped = unfinished.find(({ cancelled, reasons, pending }) => !pending && (cancelled || reasons.length > 0))
  const stage = figures.isWhole ? 'drawing' : 'working'

  /** It waits for the whole report. The buttons stay enabled, since a disabled one drops the focus and Escape would go unheard. */
  const [asked, setAsked] = useState<{ output: Output }>()
  if (asked && stopped) setAsked(undefined)
  const due = unfinished.length === 0 ? asked : undefined
  const output = useJob(
    async (report) => {
      if (!due) return
      await Promise.all([document.fonts.ready, painted()])
      try {
        if (!(await report(0))) return
        if (due.output === 'print') return window.print()
        if (due.output === 'slides') return attempt(() => saveSlides(project, id, sections))
        const bytes = await request('printToPdf')
        if (await report(0)) attempt(() => saveAndSay({ name: outline.title, extension: 'pdf', bytes }))
      } catch (error) {
        attempt(() => Promise.reject(error))
      } finally {
        setAsked((latest) => (latest === due ? undefined : latest))
      }
    },
    [due],
  )
  function restart(): void {
    for (const job of unfinished) if (!job.pending) job.restart()
  }
  function ask(wanted: Output): void {
    restart()
    setAsked({ output: wanted })
  }
  function cancel(): void {
    for (const job of unfinished) job.cancel()
    setAsked(undefined)
  }

  const isOver = unfinished.length === 0 || !!stopped
  const progress = unfinished.at(0)?.progress
  const finish = useEffectEvent(() =>
    document.fonts.ready.then(() => unattended?.onDone(stopped && new Refusal(stopped.reasons))),
  )
  useEffect(() => {
    if (isOver) void finish()
  }, [isOver])
  useEffect(() => {
    if (!isOver) unattended?.onProgress(stage, progress ?? 0)
  }, [unattended, isOver, stage, progress])

  const desk = useRef<HTMLDivElement>(null)
  const within = useSize(desk).width
  return (
    <Modal className="report" isOpen onOpenChange={closeDialog}>
      <Dialog aria-label={t('report.preview')}>
        <div className="report-desk" tabIndex={0} role="group" aria-label={t('report.preview')}>
          <div ref={desk}>
            <Paper {...{ id, outline, pages, within }} project={model} sections={withFindings(sections, t)} />
          </div>
        </div>
        <div className="inspector">
          <Section
            title={t('report.preview')}
            actions={<IconButton icon={X} label={t('app.close')} onClick={closeDialog} />}
          >
            <Button autoFocus variant="primary" icon={Download} onClick={() => ask('pdf')}>
              {t('report.savePdf')}
            </Button>
            <Button icon={Presentation} onClick={() => ask('slides')}>
              {t('slides.save')}
            </Button>
            <Button icon={Printer} onClick={() => ask('print')}>
              {t('report.print')}
            </Button>
            {unfinished.length > 0 ? (
              <JobStatus job={{ ...(stopped ?? unfinished[0]), cancel, restart }} label={t(`reportSetUp.${stage}`)} />
            ) : (
              due?.output === 'pdf' && (
                <JobStatus job={{ ...output, progress: undefined, cancel }} label={t('reportSetUp.printing')} />
              )
            )}
          </Section>
          <PageSetUp id={id} usualTitle={offered.title} />
          <SectionList id={id} parts={outline.parts} charts={settingsOf(project, id).charts} />
        </div>
      </Dialog>
    </Modal>
  )
}
