import type { Portfolio } from '@shared/project/portfolio-record'
import { useJob, type Job } from '../../state/jobs'
import { useLinkedProject } from '../../state/models'
import type { Report } from '../../worker/drive'
import type { PortfolioRequest } from '../../worker/portfolio'

/** Runs again at each edit that can change the result, which a portfolio's name and note cannot. */
export function usePortfolioJob<Value>(
  portfolio: Portfolio,
  run: (request: PortfolioRequest, report: Report) => Promise<Value> | Value,
  deps: readonly unknown[] = [],
): Job<Value> {
  const project = useLinkedProject()
  const { portfolios: _, ...inputs } = project
  const { trees, rows, limits, rules, forced } = portfolio
  return useJob(
    (report) => run({ project, portfolio }, report),
    [trees, rows, limits, rules, forced, ...Object.values(inputs), ...deps],
  )
}
