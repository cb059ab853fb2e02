import { flattened } from '@shared/analyses/blocks'
import type { Analysis, Audience } from '@shared/analyses/definition'
import type { Account } from '@shared/analyses/run'
import type { Solution } from '@shared/tree/solution'
import { useMemo, type ReactNode } from 'react'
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
  const chartAt = value?.blocks.findIndex((block) => flattened([block]).some(({ kind }) => kind === 'chart')) ?? -1
  const [upToChart, rest] = useMemo(
    () => [value?.blocks.slice(0, chartAt + 1) ?? [], value?.blocks.slice(chartAt + 1) ?? []],
    [value, chartAt],
  )
  return (
    <View answer={job.value?.answer} inspector={inspector}>
      {before}
      <JobStatus job={job} />
      <Blocks blocks={upToChart} {...actions} />
      {about && chartAt >= 0 && <AddToReport {...about} forView={value?.forView} isStale={pending} />}
      <Blocks blocks={rest} {...actions} />
      {children}
    </View>
  )
}
