import { force } from '@shared/project/edits/portfolios'
import type { Portfolio } from '@shared/project/portfolio-record'
import { ruleInWords } from '@shared/project/portfolio-words'
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react'
import { runCommand } from '../../state/command'
import type { Job } from '../../state/jobs'
import { t } from '../../state/language'
import { show } from '../../state/navigation'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { EditField } from '../../ui/Field'
import { JobStatus } from '../../ui/JobStatus'
import { Notice } from '../../ui/Notice'
import { useFirst } from '../../ui/show-more'
import { Section, View } from '../../ui/View'
import { goToLimit, Limits } from './Limits'
import { measuresCommand } from '../tree/measures/commands'
import { isEmpty, NoProjects } from './NoProjects'
import { Projects, takeTrees } from './Projects'
import { remediesFor, type Remedy } from './remedies'
import { changeRule, Rules } from './Rules'

const REASONS_AT_ONCE = 8

export const openTree = (id: string): void => show({ kind: 'trees', id }, 'tree')

/** For a button that goes when it has done its work, and would take the focus with it. */
export const leaving = (run: () => void) => (event: MouseEvent) => {
  const view = event.currentTarget.closest('.view-main')
  view?.querySelector<HTMLElement>('[tabindex="0"], input')?.focus({ preventScroll: true })
  run()
}

function offer(remedy: Remedy, portfolio: Portfolio): [label: string, run: () => void] {
  const project = useProject.getState()
  const { id, trees, rules, forced } = portfolio
  switch (remedy.kind) {
    case 'tree':
      return [t('portfolioView.openTree', { name: remedy.name }), () => openTree(remedy.id)]
    case 'leaveOut':
      return [
        t('portfolioView.leaveOut'),
        () =>
          takeTrees(
            id,
            trees.filter((tree) => tree !== remedy.id),
          ),
      ]
    case 'limit':
      return [t('portfolioView.changeLimit', { name: remedy.name }), () => goToLimit(remedy.id)]
    case 'rule':
      return [
        t('portfolioView.changeThisRule', { rule: ruleInWords(project, portfolio, rules[remedy.nth]) }),
        () => changeRule(portfolio, remedy.nth),
      ]
    case 'forced':
      return [
        t('portfolioView.removeRule', { rule: ruleInWords(project, portfolio, forced[remedy.nth]) }),
        () => edit((draft) => force(draft, id, forced[remedy.nth].choose, null)),
      ]
    case 'measures':
      return [t(measuresCommand.label), () => runCommand(measuresCommand)]
  }
}

/** Why there is no answer, each reason with the way to what it names. */
function Refusals({ portfolio, job }: Pick<Props, 'portfolio' | 'job'>) {
  const project = useProject()
  const [reasons, more] = useFirst(job.reasons, REASONS_AT_ONCE)
  const list = useRef<HTMLDivElement>(null)
  // The button that caused the refusal has gone with the answer.
  useEffect(() => {
    if (job.reasons.length > 0 && document.activeElement === document.body)
      list.current?.querySelector('button')?.focus()
  }, [job.reasons])
  if (reasons.length === 0) return null
  return (
    <div ref={list} className="stack">
      {reasons.map((reason, nth) => (
        <Notice key={nth} tone="error" messages={[reason]}>
          <div className="row wrap portfolio-remedies">
            {remediesFor(reason, project, portfolio).map((remedy, at) => {
              const [label, run] = offer(remedy, portfolio)
              return (
                <Button key={at} onClick={leaving(run)}>
                  {label}
                </Button>
              )
            })}
          </div>
        </Notice>
      ))}
      {more}
    </div>
  )
}

interface Props {
  portfolio: Portfolio
  job: Job<unknown>
  answer?: string
  fills?: boolean
  /** A tab's own part of the inspector. */
  more?: ReactNode
  children?: ReactNode
}

/** What each tab of a portfolio has: its job's progress or refusal, and the limits, rules and projects beside it. */
export function Frame({ portfolio, job, answer, fills, more, children }: Props) {
  const inspector = (
    <>
      <Limits portfolio={portfolio} />
      <Rules portfolio={portfolio} />
      {more}
      <Projects portfolio={portfolio} />
      <Section title={t('app.note')}>
        <EditField
          label={t('portfolioView.noteLabel')}
          multiline
          value={portfolio.note}
          onEdit={(draft, note) => draft.update('portfolios', portfolio.id, { note })}
        />
      </Section>
    </>
  )
  if (isEmpty(portfolio)) {
    return (
      <View inspector={inspector}>
        <NoProjects portfolio={portfolio} />
      </View>
    )
  }
  return (
    <View answer={answer} inspector={inspector} fills={fills}>
      <Refusals portfolio={portfolio} job={job} />
      <JobStatus job={{ ...job, reasons: [] }} />
      {children}
    </View>
  )
}
