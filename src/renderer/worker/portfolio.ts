import { curveOf } from '@shared/analyses/portfolio/curve'
import { abridged, choosePortfolio } from '@shared/analyses/portfolio/portfolio'
import { totalRiskAccount } from '@shared/analyses/portfolio/risk/account'
import { totalRisk } from '@shared/analyses/portfolio/risk/risk'
import { portfolioSheet } from '@shared/analyses/portfolio/sheet'
import { slateOf } from '@shared/analyses/portfolio/slate'
import type { Id } from '@shared/id'
import { translator, type Language } from '@shared/locales/translator'
import type { LinkedProject } from '@shared/project/link'
import type { Portfolio } from '@shared/project/portfolio-record'
import type { SheetFormat } from '@shared/table/formats'
import { preparedIn } from '@shared/table/steps/plan'
import { writeSheet } from '@shared/table/write'
import { drive, type Report } from './drive'
import { optimiserFor } from './optimiser-thread'
import { loadTable } from './tables'

export interface PortfolioRequest {
  project: LinkedProject
  portfolio: Portfolio
}

async function slateFor({ project, portfolio }: PortfolioRequest, report: Report) {
  const dataset = preparedIn(project, portfolio.rows?.dataset ?? null)
  const table = dataset && (await loadTable(dataset))
  return { table, slate: await drive(slateOf(project, portfolio, table), report) }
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
