import { list, section, sentence, type Blocks } from '../../analyses/blocks'
import type { PortfolioResult } from '../../analyses/portfolio/result'
import { message, nameInWords, type Message } from '../../message'
import type { LinkedProject } from '../../project/link'
import { solveTree } from '../../project/solve'
import type { Tree } from '../../tree/model'
import type { Content } from '../report'
import { assumptions, variableTables } from '../tree/assumptions'
import { pricesInValue } from '../tree/measures'
import { feedsInWords } from '../tree/outline'
import { leftOut, titledTable } from '../wording'
import { figureCells, figureHeaders, type Reader } from './choice'

const MOST_PROJECTS = 40
const MOST_RULES = 100

/** A price names its trees unless all that count its measure have it. */
function pricesAmong(project: LinkedProject, trees: readonly Tree[], reader: Reader): string[] {
  const counted = trees.flatMap((tree) => {
    const solution = solveTree(project, tree.id)
    return solution.measures.map((each) => {
      const [price = ''] = pricesInValue({ ...solution, measures: [each] }, { ...reader, tree })
      return { measure: each.measure.id, name: tree.name, price }
    })
  })
  return [...Map.groupBy(counted, ({ measure }) => measure).values()].flatMap((all) =>
    [...Map.groupBy(all, ({ price }) => price)].flatMap(([price, some]) => {
      const names = some.map(({ name }) => name)
      return !price ? [] : some.length === all.length ? price : reader.t('portfolioReport.priceIn', { names, price })
    }),
  )
}

function ofTrees(project: LinkedProject, result: PortfolioResult, reader: Reader): Blocks {
  const { t } = reader
  const trees = result.prospects.flatMap(({ tree }) => project.trees.get(tree) ?? [])
  const shown = result.prospects.slice(0, MOST_PROJECTS)
  const lines = shown.flatMap(({ name, alternatives, chosen }) =>
    alternatives.map((each, nth) => ({
      isChosen: nth === chosen,
      cells: [nth === 0 ? nameInWords(name, t) : '', nameInWords(each.name, t), ...figureCells(each, result)],
    })),
  )
  const prices = pricesAmong(project, trees, reader)
  return [
    prices.length > 0 && section(t('portfolioReport.prices'), [list(prices)]),
    ...variableTables(project, trees, t),
    titledTable(
      {
        title: t('portfolioReport.alternatives'),
        headers: [t('portfolio.project'), t('money.alternative'), ...figureHeaders(result, reader)],
        rows: lines.map(({ cells }) => cells),
        marked: lines.flatMap(({ isChosen }, row) => (isChosen ? row : [])),
      },
      t('portfolioReport.alternativesHint'),
      [leftOut(trees.length - shown.length, t)],
    ),
  ]
}

function ofRows(project: LinkedProject, { portfolio: { rows } }: PortfolioResult, reader: Reader): Blocks {
  const tree = project.trees.get(rows?.tree ?? '')
  if (!rows || !tree) return []
  const subject = { project, tree, solution: solveTree(project, tree.id) }
  const audience = { ...reader, tree, medium: 'paper' } as const
  return [
    section(reader.t('portfolioReport.rowsBasis'), [list(feedsInWords(project, tree, reader.t, rows.dataset))]),
    sentence(reader.t('portfolioReport.ownFigures')),
    ...assumptions(subject, audience),
  ]
}

export function groundsOfChoice(
  project: LinkedProject,
  result: PortfolioResult,
  rules: readonly Message[],
  reader: Reader,
): Content {
  const { t } = reader
  const { portfolio, counts, measures } = result
  const counted = (what: 'trees' | 'rows' | 'limits' | 'rules', count: number) =>
    count > 0 ? [message(`portfolioReport.${what}`, { count })] : []
  const grounds = [
    ...counted(portfolio.rows ? 'rows' : 'trees', counts.prospects),
    ...counted('limits', measures.filter(({ limit }) => limit !== null).length),
    ...counted('rules', rules.length),
  ]
  return {
    answer: t('portfolioReport.restsOn', { grounds }),
    blocks: [
      rules.length > 0 &&
        section(t('portfolioView.rules'), [
          list(rules.slice(0, MOST_RULES).map((rule) => t(rule))),
          leftOut(rules.length - MOST_RULES, t),
        ]),
      ...(portfolio.rows ? ofRows : ofTrees)(project, result, reader),
    ],
  }
}
