import { flattened } from '@shared/analyses/blocks'
import type { Analysis, Audience } from '@shared/analyses/definition'
import type { Account } from '@shared/analyses/run'
import type { Solution } from '@shared/tree/solution'
import type { ReactNode } from 'react'
import { useJob, worker, type Job } from '../../state/jobs'
import { useLanguage } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { Blocks, type BlockActions } from '../../ui/Blocks'
import { JobStatus } from '../../ui/JobStatus'
import { View } from '../../ui/View'
import { AddToReport } from './AddToReport'

type AccountJob<ForView = unknown> = Job<Account<ForView>> & { about?: { analysis: Analysis; solution: Solution } }

/** Runs an analysis in the worker, and again at each edit that can change its result. */
export function useAccount<ForView>(
  analysis: Analysis<unknown, unknown, ForView>,
  solution: Solution,
  medium: Audience['medium'] = 'window',
): AccountJob<ForView> {
  const { id } = analysis
  const project = useLinkedProject()
  const language = useLanguage()
  const audience = { tree: solution.tree, language, medium }
  const job = useJob(
    (report) => worker.analyse(id, project, audience, report) as Promise<Account<ForView>>,
    [id, solution, project.scenarios, project.datasets, project.classifiers],
  )
  return { ...job, about: { analysis, solution } }
}

interface Props extends BlockActions {
  job: AccountJob
  inspector?: ReactNode
  /** Controls that stand above the result. */
  before?: ReactNode
  /** Those that follow it. */
  children?: ReactNode
}

export function AnalysisView({ job, inspector, before, children, ...actions }: Props) {
  const { about, value, pending } = job
  const hasChart = flattened(value?.blocks ?? []).some(({ kind }) => kind === 'chart')
  return (
    <View answer={job.value?.answer} inspector={inspector}>
      {before}
      <JobStatus job={job} />
      {about && hasChart && <AddToReport {...about} forView={value?.forView} isStale={pending} />}
      {value && <Blocks blocks={value.blocks} {...actions} />}
      {children}
    </View>
  )
}
