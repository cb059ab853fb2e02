import type { PortfolioResult } from '@shared/analyses/portfolio/result'
import { forcingSentence, leftOutSentence, measureText, portfolioAnswer } from '@shared/analyses/portfolio/sentences'
import type { Language, Translate } from '@shared/locales/translator'
import { refuse } from '@shared/message'
import { inOrder, type Project } from '@shared/project/document'
import type { Portfolio } from '@shared/project/portfolio-record'
import type { Measure } from '@shared/tree/model'
import { aligned } from './aligned'
import { UsageError } from './command'

export const LIMIT_OPTIONS = { limit: { type: 'string', multiple: true } } as const

export function measureCalled(project: Project, name: string): Measure {
  const measures = inOrder(project.measures)
  const names = measures.map((each) => each.name)
  return (
    measures.find((each) => each.name === name) ??
    refuse(names.length > 0 ? 'measure.unknown' : 'measure.noneDeclared', { name, names })
  )
}

/** The saved limits, under what --limit NAME=AMOUNT asks for. */
export function limitsFrom(project: Project, saved: Portfolio['limits'], settings: readonly string[] = []) {
  const amounts = new Map(saved.map(({ measure, amount }) => [measure, amount]))
  for (const setting of settings) {
    const [, name, amount] = /^\s*(.+?)\s*=\s*([^=\s][^=]*)$/s.exec(setting) ?? []
    if (name === undefined) throw new UsageError('portfolio.badLimitOption', { setting })
    amounts.set(measureCalled(project, name).id, amount)
  }
  return [...amounts].map(([measure, amount]) => ({ measure, amount }))
}

export const selectionJson = ({ value, objective, proved, gap, measures, counts }: PortfolioResult) => ({
  value,
  objective,
  proved,
  gap,
  funded: counts.funded,
  totals: new Map(measures.map(({ name, total }) => [name, total])),
  left: new Map(measures.flatMap(({ name, left }) => (left === null ? [] : [[name, left]]))),
})

/** The answer, and the measures' totals beside their limits. */
export function selectionText(result: PortfolioResult, t: Translate, language: Language): string {
  const sentences = [
    portfolioAnswer(result, language),
    leftOutSentence(result, language),
    result.forcing && forcingSentence(result.forcing, result, language),
  ]
  const rows = result.measures.map((measure) => [
    measure.name,
    ...[measure.total, measure.limit, measure.left].map((each) => (each === null ? '' : measureText(each, measure))),
  ])
  const headers = (['measure', 'total', 'limit', 'left'] as const).map((key) => t(`portfolio.${key}`))
  const lines = sentences.flatMap((sentence) => (sentence ? t(sentence) : []))
  return [...lines, ...(rows.length > 0 ? ['', aligned([headers, ...rows], 1)] : [])].join('\n')
}
