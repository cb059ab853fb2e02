import { LIMITS } from '../../limits'
import { message, Refusal, refuse, type Message } from '../../message'
import { inOrder } from '../../project/document'
import type { LinkedProject } from '../../project/link'
import { alternativesOf, type Portfolio } from '../../project/portfolio-record'
import { solverFor, solveTree } from '../../project/solve'
import type { Steps } from '../../steps'
import type { Table } from '../../table/model'
import { childrenOf } from '../../tree/expand'
import { measureTotal } from '../../tree/measures'
import { signOf, type Tree } from '../../tree/model'
import { branchName } from '../../tree/names'
import { messagesOf, type Solution } from '../../tree/solution'
import { candidatesIn } from '../candidates/added'
import { rankCandidates, type Ranking } from '../candidates/candidates'
import { markUnfunded } from './funded'
import { checkUnit, commonMoney, commonYear, readLimit } from './money'
import type { PortfolioMeasure, Prospect, Slate } from './result'
import { rowKeys } from './row-keys'

const within = ({ name }: Tree, problem: Message) => message('portfolio.inTree', { name, problem })

/** Why a tree cannot be one of a portfolio's. */
function faultsOf(solution: Solution): Message[] {
  const { tree, node, riskTolerance } = solution
  const errors = messagesOf(solution, 'error')
  if (errors.length > 0) return [within(tree, errors[0])]
  if (node[0].type !== 'decision') return [message('portfolio.noDecision', { name: tree.name })]
  if (tree.rule !== 'expected') return [message('portfolio.notExpected', { name: tree.name })]
  return riskTolerance === Infinity ? [] : [message('portfolio.riskTolerance', { name: tree.name })]
}

const counts = (solution: Solution, id: string) => solution.measures.some(({ measure }) => measure.id === id)

/** All of a slate but its prospects. Its measures are those that are limited, or that one of the trees counts. */
function termsOf(project: LinkedProject, portfolio: Portfolio, solutions: readonly Solution[]) {
  if (solutions.length === 0) refuse('portfolio.empty')
  const faults = solutions.flatMap(faultsOf)
  if (faults.length > 0) throw new Refusal(faults)
  const { factorOf, ...money } = commonMoney(
    solutions.map(({ tree }) => ({
      tree,
      typed: tree.currency || solutions.length === 1 ? '' : solverFor(project, tree).compiled.money.typedCurrency,
    })),
  )
  const measures = inOrder(project.measures).flatMap((measure): PortfolioMeasure[] => {
    const { id, name, unit, objective } = measure
    const users = solutions.filter((each) => counts(each, id)).map(({ tree }) => tree)
    const typed = portfolio.limits.find((limit) => limit.measure === id)?.amount.trim()
    checkUnit(measure, users)
    const limit = typed ? readLimit(typed, measure, money.style) : null
    return typed || users.length > 0 ? [{ id, name, unit, objective, limit }] : []
  })
  const { discountOf, notes } = commonYear(solutions)
  const warnings = [
    ...notes,
    ...measures.flatMap(({ id, name }) =>
      solutions.some((each) => counts(each, id)) ? [] : message('portfolio.uncounted', { name }),
    ),
  ]
  return {
    factorOf: (each: Solution) => factorOf(each.tree) * discountOf(each),
    terms: { portfolio, ...money, measures, warnings },
  }
}

function* slateOfTrees(project: LinkedProject, portfolio: Portfolio): Steps<Slate> {
  const solutions: Solution[] = []
  for (const id of new Set(portfolio.trees)) {
    if (project.trees.has(id)) solutions.push(solveTree(project, id))
    yield solutions.length / portfolio.trees.length
  }
  const { factorOf, terms } = termsOf(project, portfolio, solutions)
  const prospects = solutions.map((solution): Prospect => {
    const { tree, upstream, onward } = solution
    const factor = factorOf(solution)
    const ids = alternativesOf(project, tree)
    const counted = terms.measures.map(({ id }) => solution.measures.find(({ measure }) => measure.id === id))
    const alternatives = childrenOf(solution, 0).map((place, nth) => ({
      id: ids[nth].id,
      name: branchName(solution, place),
      value: factor * (upstream[place] + onward[place]) + 0,
      amounts: counted.map((values) => (values ? measureTotal(values, place) : 0)),
      funded: true,
    }))
    if (!alternatives.every(({ value, amounts }) => [value, ...amounts].every(Number.isFinite)))
      throw new Refusal([within(tree, message('formula.tooLarge'))])
    markUnfunded([alternatives], terms.measures, signOf(terms))
    terms.warnings.push(...messagesOf(solution, 'warning').map((warning) => within(tree, warning)))
    return { key: tree.id, name: tree.name || message('app.unnamed'), tree: tree.id, factor, alternatives }
  })
  return { ...terms, prospects }
}

/** From a ranking that was asked for its measures. The prospects are in its order, and only rules need their `keys`. */
export function slateOfRanking(
  project: LinkedProject,
  portfolio: Portfolio,
  ranking: Ranking,
  keys: readonly string[] = [],
): Slate {
  const {
    tree,
    candidates,
    alternatives: names,
    counts: { ranked, rows },
  } = ranking
  if (rows > LIMITS.portfolioRows) refuse('portfolio.tooManyRows', { rows, most: LIMITS.portfolioRows })
  const { terms } = termsOf(project, portfolio, [solveTree(project, tree.id)])
  if (ranked === 0)
    throw new Refusal([message(rows ? 'candidates.noneRanked' : 'candidates.noRows'), ...ranking.warnings])
  const ids = alternativesOf(project, tree)
  const places = terms.measures.map(({ id }) => ranking.measures.indexOf(id))
  const prospects = candidates.slice(0, ranked).map(({ row, name, values, amounts = [] }, place): Prospect => ({
    key: keys[place] ?? '',
    name: name || message('candidates.row', { row: row + 1 }),
    tree: tree.id,
    row,
    factor: 1,
    alternatives: values.map((value, nth) => ({
      id: ids[nth].id,
      name: names[nth],
      value,
      amounts: places.map((at) => (at < 0 ? 0 : amounts[at][nth])),
      funded: true,
    })),
  }))
  markUnfunded(
    prospects.map(({ alternatives }) => alternatives),
    terms.measures,
    signOf(terms),
  )
  return { ...terms, prospects }
}

/** The slow part of a portfolio of rows, which its limits and rules do not bear on. */
export function* valueRows(project: LinkedProject, tree: Tree, table: Table) {
  if (table.rows > LIMITS.portfolioRows)
    refuse('portfolio.tooManyRows', { rows: table.rows, most: LIMITS.portfolioRows })
  const added = candidatesIn(project, tree, table)
  const ranking = yield* rankCandidates(project, tree, added.table, true)
  return { ranking, keys: rowKeys(table, ranking.candidates), warnings: [...added.warnings, ...ranking.warnings] }
}

/** Values every alternative of every project. `table` holds the rows of a portfolio of rows. */
export function* slateOf(project: LinkedProject, portfolio: Portfolio, table?: Table, value = valueRows): Steps<Slate> {
  const tree = project.trees.get(portfolio.rows?.tree ?? '')
  if (!tree || !table) return yield* slateOfTrees(project, portfolio)
  const { ranking, keys, warnings } = yield* value(project, tree, table)
  const slate = slateOfRanking(project, portfolio, ranking, keys)
  return { ...slate, warnings: [...slate.warnings, ...warnings] }
}
