import { rowsWarning, type Outlier } from '../../bayes/outliers'
import type { Id } from '../../id'
import { TOLERANCE } from '../../limits'
import { message, refuse, type Message } from '../../message'
import { optionsOf } from '../../options'
import type { Steps } from '../../steps'
import type { Table } from '../../table/model'
import type { CompiledTree } from '../../tree/compile'
import { childrenOf } from '../../tree/expand'
import { measureTotal, totalMeasures } from '../../tree/measures'
import type { Measure, Tree } from '../../tree/model'
import { FormulaScope } from '../../tree/formula-scope'
import { branchName, describeNode } from '../../tree/names'
import { measureOf } from '../../tree/recommendation'
import { firstAlternatives, type Solver } from '../../tree/solver'
import { Linker, questionsOf, type LinkedProject } from '../../project/link'
import { solverFor, solveTree } from '../../project/solve'
import { doubtInRow } from './doubts'
import { choiceNotes, featureNotes, fedVariables, inletsOf, matchColumns, type Feed } from './feeds'
import { caseReader, cellWarnings, namesOf, variableReader, withoutOwnCases } from './rows'

/** One row of the table. With a `reason`, it has no rank and no figures. */
export interface Candidate {
  row: number
  /** Empty where the table has no name for it. */
  name: string
  rank: number
  value: number
  /** The size of the payoffs behind the value, which ties are relative to. */
  scale: number
  /** Places in `alternatives`; several where they tie. */
  best: number[]
  /** How far the best alternative is ahead of the next. */
  margin: number
  values: number[]
  /** The expected total of each of the ranking's `measures`, under its best plan. */
  totals: number[]
  posteriors: number[]
  /** Where asked for: by each of the ranking's `measures`, each alternative's expected total. */
  amounts?: number[][]
  /** The place in `alternatives` that it is given when the rows share limits. */
  chosen?: number
  /** Its values, given or worked out, that are far outside what a classifier knows. */
  outliers?: Outlier[]
  reason?: Message
}

export interface Ranking {
  tree: Tree
  measure: ReturnType<typeof measureOf>
  /** Those that the tree counts. */
  measures: Id[]
  /** Their names and units, in the same order. */
  counted: Pick<Measure, 'name' | 'unit'>[]
  feeds: Feed[]
  /** Of the first node; none unless it is a decision. */
  alternatives: (string | Message)[]
  /** A heading for each of a candidate's `posteriors`. */
  chances: Message[]
  /** Best first, then those without a value. A view may keep only the first; the counts are of them all. */
  candidates: Candidate[]
  counts: { rows: number; ranked: number; first: number; byAlternative: number[] }
  warnings: Message[]
}

const NODES_PER_STEP = 20_000
const REASONS_LISTED = 3

/** The branches of linked nodes, leaving out a node that must repeat the probabilities of an earlier one. */
function linkedBranches({ shape, links }: CompiledTree) {
  const distinct = new Map<string, number>()
  for (const [index, { cells }] of links) {
    const key = JSON.stringify([shape.node[index].from, cells])
    if (!distinct.has(key)) distinct.set(key, index)
  }
  return [...distinct.values()].flatMap((index) =>
    childrenOf(shape, index).map((place) => {
      const params = { state: branchName(shape, place), node: describeNode(shape, index) }
      return { place, heading: message(distinct.size > 1 ? 'candidates.chanceAt' : 'candidates.chance', params) }
    }),
  )
}

function choiceOf(solver: Solver, options: readonly number[], value: number) {
  const values = options.map((place) => solver.valueOf(place))
  const best = [...options.keys()].filter((nth) => !solver.pruned[options[nth]])
  const gap = values.reduce(
    (least, each, nth) => (nth === best[0] ? least : Math.min(least, Math.abs(value - each))),
    Infinity,
  )
  return { values, best, margin: best.length > 1 ? 0 : gap === Infinity ? NaN : gap }
}

/**
 * Ranks as in a race: two that tie for first are followed by the third. All that are turned down tie, so among ties the
 * closest calls come first, and then the table's order holds.
 */
function inRankOrder(valued: Candidate[], { objective }: Tree): Candidate[] {
  valued.sort((a, b) => (objective === 'max' ? b.value - a.value : a.value - b.value))
  let leader = valued[0]
  valued.forEach((each, nth) => {
    const ties = nth > 0 && Math.abs(each.value - leader.value) <= TOLERANCE * Math.max(each.scale, leader.scale)
    each.rank = ties ? leader.rank : nth + 1
    if (!ties) leader = each
  })
  return valued.sort((a, b) => a.rank - b.rank || a.margin - b.margin || a.row - b.row)
}

function failuresOf(failed: readonly Candidate[]): Message[] {
  const listed = failed
    .slice(0, REASONS_LISTED)
    .flatMap(({ row, reason }) => (reason ? message('candidates.failedRow', { row: row + 1, reason }) : []))
  const count = failed.length - listed.length
  return count > 0 ? [...listed, message('candidates.moreFailed', { count })] : listed
}

function outlierWarnings(valued: readonly Candidate[], rows: number): Message[] {
  const found = valued.flatMap(({ row, outliers = [] }) => outliers.map((outlier) => ({ row, ...outlier })))
  return [...Map.groupBy(found, ({ range }) => range)].map(([range, cells]) => {
    const values = new Map(cells.map(({ row, value }) => [row, value]))
    return rowsWarning(range, rows, (row) => values.get(row))
  })
}

/** The tree compiled for a table's rows, with what each row feeds it. */
export function rowSolver(project: LinkedProject, tree: Tree, table: Table) {
  const inlets = inletsOf(project, tree)
  const choices = optionsOf(tree, 'candidates').columns
  const feeds = matchColumns(inlets, table, choices)
  if (feeds.length === 0) refuse('candidates.nothingToFeed')
  if (feeds.every(({ column }) => column < 0)) {
    refuse('candidates.noMatch', { names: [...new Set(feeds.map(({ name }) => name))] })
  }
  const linker = new Linker(project.models)
  const solver = solverFor(...withoutOwnCases(project, tree, inlets, feeds), linker)
  // A variable that only stood for a feature is no longer read, so a blank there is just an unknown feature.
  const read = new Set([...solver.compiled.cells.globals].map(({ name }) => name))
  const needed = fedVariables(feeds).filter(({ name }) => read.has(name))
  const scope = new FormulaScope(project.variables.values(), project.nodes, [])
  const variablesAt = variableReader(table, needed, (name) => scope.isText(name))
  const caseAt = caseReader(table, inlets, feeds)
  return { solver, linker, feeds, choices, needed, variablesAt, caseAt }
}

/** Solves the tree once for each row of the table, and ranks the rows by their value. */
export function* rankCandidates(project: LinkedProject, tree: Tree, table: Table, withAmounts = false): Steps<Ranking> {
  const { solver, linker, feeds, choices, needed, variablesAt, caseAt } = rowSolver(project, tree, table)
  const { shape } = solver.compiled
  const { probability } = solver.branches
  const names = namesOf(table, feeds)
  const options = firstAlternatives(solver)
  const chances = linkedBranches(solver.compiled)

  function candidateAt(row: number): Candidate {
    const known = { row, name: names[row] ?? '', rank: NaN }
    const nothing = { value: NaN, scale: NaN, margin: NaN, best: [], values: [], totals: [], posteriors: [] }
    const variables = variablesAt(row)
    if (!(variables instanceof Map)) return { ...known, ...nothing, reason: variables }
    const outliers: Outlier[] = []
    const doubt = doubtInRow(table, row, needed, variables, solver.compiled)
    if (doubt) return { ...known, ...nothing, reason: doubt }
    linker.suppose(caseAt(row), (outlier) => {
      if (!outliers.some(({ range }) => range.name === outlier.range.name)) outliers.push(outlier)
    })
    const value = solver.run({ variables })
    const measured = totalMeasures(solver)
    const amounts = withAmounts ? measured.map((each) => options.map((place) => measureTotal(each, place))) : undefined
    const isCounted = amounts?.every((each) => each.every(Number.isFinite)) ?? true
    // The rules that ignore probabilities give a value even where those are invalid.
    if (!isCounted || !solver.onward.every(Number.isFinite) || probability.some(Number.isNaN)) {
      const fault = solver.solve({ variables }).problems.find(({ severity }) => severity === 'error')
      if (fault || !isCounted || !Number.isFinite(value)) {
        return { ...known, ...nothing, reason: fault?.message ?? message('formula.tooLarge') }
      }
    }
    const posteriors = chances.map(({ place }) => probability[place])
    return {
      ...known,
      value,
      scale: solver.scaleOf(0),
      totals: measured.map((each) => measureTotal(each)),
      posteriors,
      amounts,
      ...choiceOf(solver, options, value),
      ...(outliers.length > 0 && { outliers }),
    }
  }

  const valued: Candidate[] = []
  const failed: Candidate[] = []
  const byAlternative = options.map(() => 0)
  const rowsPerStep = Math.ceil(NODES_PER_STEP / (shape.size + 20))
  for (let row = 0; row < table.rows; row++) {
    const candidate = candidateAt(row)
    if (candidate.reason) failed.push(candidate)
    else valued.push(candidate)
    if (candidate.best.length === 1) byAlternative[candidate.best[0]]++
    if ((row + 1) % rowsPerStep === 0) yield row / table.rows
  }

  const ranked = inRankOrder(valued, tree)
  const first = ranked.filter(({ rank }) => rank === 1).length
  const classifiers = new Set(questionsOf(solver.compiled).map(({ node }) => node.from?.classifier ?? ''))
  return {
    tree,
    measure: measureOf(solveTree(project, tree.id)),
    measures: solver.compiled.measures.map(({ id }) => id),
    counted: solver.compiled.measures.map(({ name, unit }) => ({ name, unit })),
    feeds,
    alternatives: options.map((place) => branchName(shape, place)),
    chances: chances.map(({ heading }) => heading),
    candidates: ranked.concat(failed),
    counts: { rows: table.rows, ranked: ranked.length, first, byAlternative },
    warnings: [
      ...failuresOf(failed),
      ...outlierWarnings(valued, table.rows),
      ...choiceNotes(feeds, table, choices),
      ...featureNotes(feeds),
      ...cellWarnings(project, classifiers, table, feeds),
    ],
  }
}
