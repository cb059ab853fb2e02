import { abridged } from '@shared/analyses/portfolio/portfolio'
import { rowTable } from '@shared/analyses/portfolio/row-table'
import { translator, type Language } from '@shared/locales/translator'
import { datasetOf } from '@shared/table/dataset'
import { drive, type Report } from './drive'
import { wholePortfolio, type PortfolioRequest } from './portfolio'
import { holdResults } from './tables'

/** The choice and, for a portfolio of rows, all of them as a table that the grid can read. */
export async function portfolioChoice(request: PortfolioRequest, language: Language, report: Report) {
  const { result, table } = await wholePortfolio(request, report)
  if (!table) return { result }
  const { table: listed, roles, keys } = await drive(rowTable(result, table, translator(language)), report)
  // A run that is no longer wanted must not push out the rows on show.
  if (await report(1)) holdResults(listed.chunks)
  const { id, name } = request.portfolio
  const dataset = { ...datasetOf(listed, { name, position: 0 }), id: `${id} chosen` }
  return { result: abridged(result), rows: { dataset, roles, keys } }
}
