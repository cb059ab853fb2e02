import type { PortfolioResult } from '@shared/analyses/portfolio/result'
import { portfolioAnswer } from '@shared/analyses/portfolio/sentences'
import { formatMoney } from '@shared/format'
import type { Id } from '@shared/id'
import type { Language } from '@shared/locales/translator'
import { message, Refusal } from '@shared/message'
import type { Consequences } from '@shared/project/consequences'
import type { LinkedProject } from '@shared/project/link'
import type { Report } from './drive'
import { wholePortfolio } from './portfolio'

/** Rows are compared by what is funded, since a newer file may list others that are not. */
const planOf = ({ prospects }: PortfolioResult) =>
  prospects
    .flatMap(({ key, row, alternatives, chosen }) =>
      row === undefined || alternatives[chosen].funded ? `${alternatives[chosen].id} ${key}` : [],
    )
    .sort()
    .join('\n')

/** For a portfolio that reads data which is being replaced. */
export async function foreseePortfolio(
  before: LinkedProject,
  after: LinkedProject,
  id: Id,
  language: Language,
  report: Report,
): Promise<Partial<Consequences>> {
  const choiceIn = (project: LinkedProject) =>
    wholePortfolio({ project, portfolio: project.portfolios.get(id)! }, report).then(
      ({ result }) => result,
      (error: unknown) => (error instanceof Refusal ? error.reasons[0] : Promise.reject(error)),
    )
  const old = await choiceIn(before)
  if ('key' in old) return {}
  const [now, { name }] = [await choiceIn(after), old.portfolio]
  if ('key' in now) return { breaks: [message('replacing.portfolioBreaks', { name, why: now })] }
  const [from, to] = [old, now].map(({ value, style }) => formatMoney(value, style, language))
  const known = new Set(old.warnings.map((each) => JSON.stringify(each)))
  const doubts = now.warnings
    .filter((why) => why.key === 'portfolio.rowGone' && !known.has(JSON.stringify(why)))
    .map((why) => message('replacing.portfolioWarns', { name, why }))
  return planOf(old) !== planOf(now)
    ? { doubts, turns: [message('replacing.portfolioTurns', { name, from, answer: portfolioAnswer(now, language) })] }
    : {
        doubts,
        moves: [message(from === to ? 'replacing.portfolioSame' : 'replacing.portfolioMoves', { name, from, to })],
      }
}
