import { newId } from '@shared/id'
import type { Portfolio } from '@shared/project/portfolio-record'
import { shallow } from 'zustand/shallow'
import { useJob, type Job } from '../../state/jobs'
import { linkedProject, useLinkedProject, whenFitted } from '../../state/models'
import type { Report } from '../../worker/drive'
import type { PortfolioRequest } from '../../worker/portfolio'

let last = { grounds: {}, valuation: newId() }

/** The worker gets a copy of the project, so only the window can tell that the rows' values still hold. */
export function requestFor(portfolio: Portfolio): PortfolioRequest {
  const project = linkedProject()
  const grounds = { ...project, portfolios: undefined, ...portfolio.rows }
  if (!shallow(grounds, last.grounds)) last = { grounds, valuation: newId() }
  return { project, portfolio, valuation: last.valuation }
}

/** Runs again at each edit that can change the result, which a portfolio's name and note cannot. */
export function usePortfolioJob<Value>(
  portfolio: Portfolio,
  run: (request: PortfolioRequest, report: Report) => Promise<Value> | Value,
  deps: readonly unknown[] = [],
): Job<Value | undefined> {
  const { portfolios: _, reports: _reports, letterheads: _letterheads, ...inputs } = useLinkedProject()
  const { trees, rows, limits, rules, forced } = portfolio
  return useJob(
    async (report) => {
      // A classifier that is still learning is no fault of its tree.
      await whenFitted()
      return (await report(0)) ? run(requestFor(portfolio), report) : undefined
    },
    [trees, rows, limits, rules, forced, ...Object.values(inputs), ...deps],
  )
}
