import { curveOf } from '@shared/analyses/portfolio/curve'
import { abridged, choosePortfolio } from '@shared/analyses/portfolio/portfolio'
import { totalRiskAccount } from '@shared/analyses/portfolio/risk/account'
import { totalRisk } from '@shared/analyses/portfolio/risk/risk'
import { portfolioSheet } from '@shared/analyses/portfolio/sheet'
import { slateOf, valueRows } from '@shared/analyses/portfolio/slate'
import type { Id } from '@shared/id'
import { translator, type Language } from '@shared/locales/translator'
import type { LinkedProject } from '@shared/project/link'
import type { Portfolio } from '@shared/project/portfolio-record'
import type { Steps } from '@shared/steps'
import type { SheetFormat } from '@shared/table/formats'
import { preparedIn } from '@shared/table/steps/plan'
import { writeSheet } from '@shared/table/write'
import { drive, type Report } from './drive'
import { optimiserFor } from './optimiser-thread'
import { loadTable } from './tables'

export interface PortfolioRequest {
  project: LinkedProject
  portfolio: Portfolio
  /** The same for as long as nothing changes that the rows' values rest on. */
  valuation?: Id
}

type Valued = ReturnType<typeof valueRows> extends Steps<infer Result> ? Result : never

/** So that a new limit, rule or tab does not value every row again. */
let kept: { valuation: Id; rows: Valued } | undefined

async function slateFor({ project, portfolio, valuation }: PortfolioRequest, report: Report) {
  function* value(...given: Parameters<typeof valueRows>) {
    if (kept && kept.valuation === valuation) return kept.rows
    kept = undefined
    const rows = yield* valueRows(...given)
    if (valuation) kept = { valuation, rows }
    return rows
  }
  const dataset = preparedIn(project, portfolio.rows?.dataset ?? null)
  const table = dataset && (await loadTable(dataset))
  return { table, slate: await drive(slateOf(project, portfolio, table, value), report) }
}

/** For other jobs: the result with all of its prospects, and the table of a portfolio of rows. */
export async function wholePortfolio(request: PortfolioRequest, report: Report) {
  const { slate, table } = await slateFor(request, report)
  return { slate, table, result: await choosePortfolio(slate, optimiserFor(report)) }
}

export const portfolioJobs = {
  choosePortfolio: async (request: PortfolioRequest, report: Report) =>
    abridged((await wholePortfolio(request, report)).result),

  async portfolioCurve(request: PortfolioRequest, measure: Id, report: Report) {
    const { slate } = await slateFor(request, report)
    const { style, objective } = slate
    return { style, objective, curve: await curveOf(slate, measure, optimiserFor(report)) }
  },

  /** The risk of the total, as an `answer` and the `blocks` that follow it. */
  async portfolioRisk(request: PortfolioRequest, language: Language, report: Report) {
    const { result, table } = await wholePortfolio(request, report)
    const risk = await drive(totalRisk(request.project, result, table), report)
    return totalRiskAccount(risk, translator(language), language)
  },

  async writePortfolio(request: PortfolioRequest, language: Language, format: SheetFormat, report: Report) {
    const { result, table } = await wholePortfolio(request, report)
    return drive(writeSheet(portfolioSheet(result, translator(language), table), format), report)
  },
}
