import { section, sentence, table, type Blocks, type Cell } from '../../analyses/blocks'
import type { Subject } from '../../analyses/definition'
import { amountCell } from '../../analyses/input-format'
import { variablesDrawn } from '../../analyses/simulation/sampling'
import { formatNumber, formatPercent } from '../../format'
import { compileFormula } from '../../formula/compile'
import { readDistribution } from '../../formula/distributions/text'
import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import { inOrder } from '../../project/document'
import { solverFor } from '../../project/solve'
import { pairsAmong } from '../../tree/correlations'
import { eventNameOf } from '../../tree/events'
import { childrenOf } from '../../tree/expand'
import { isDiscounted } from '../../tree/discounted'
import { FormulaScope } from '../../tree/formula-scope'
import { moneyAt } from '../../tree/measures'
import type { Tree, TreeNode, Variable } from '../../tree/model'
import { branchName } from '../../tree/names'
import type { Solver } from '../../tree/solver'
import { supplyOf } from '../../tree/supplied'
import { headingOf, labelNamed, labelOf } from '../../tree/variable-label'
import { leftOut, shareCell, titledTable } from '../wording'
import type { Reader } from './annual-worth'
import { shapeTables } from './diagram'
import { amountsInWords, measureTable } from './measures'
import { flowInWords, lines, setsInWords } from './wording'
import { workbookSources } from './workbooks'

const MOST_VARIABLES = 100
/** Places are numbered level by level, so those left out are the deepest. */
const MOST_BRANCHES = 150

/** Whether the text says more than the figure that it comes to. */
const isFormula = (text: string) => /.[-+*/^(]/.test(text.trim()) || compileFormula(text).names.length > 0

function distributionInWords(distribution: string, t: Translate): string {
  const read = readDistribution(distribution)
  const [low, middle, high, ...limits] = 'texts' in read && read.family === 'estimate' ? read.texts : []
  return high && !limits.some(Boolean)
    ? t('report.estimate', { low, middle, high })
    : t('report.distribution', { distribution })
}

function correlations(all: readonly Variable[], solvers: readonly Solver[], t: Translate) {
  const drawn = new Set(solvers.flatMap((solver) => variablesDrawn(solver, all)))
  const pairs = pairsAmong(all.filter((each) => drawn.has(each)))
  const rows = pairs
    .slice(0, MOST_VARIABLES)
    .map(({ between, rank }) => [...between.map(labelOf), { value: rank, shown: formatNumber(rank, 4) }])
  const headers = [t('together.first'), t('together.second'), t('together.rank')]
  const more = leftOut(pairs.length - rows.length, t)
  return rows.length > 0 && titledTable({ title: t('together.title'), headers, rows }, t('together.reportHint'), [more])
}

/** The variables that some trees read. */
export function variableTables(project: Subject['project'], trees: readonly Tree[], t: Translate) {
  const solvers = trees.map((tree) => solverFor(project, tree))
  const used = new Set(
    solvers.flatMap(
      ({
        compiled: {
          cells: { globals, spreads },
        },
      }) => [...globals, ...[...spreads.values()].map(({ variable }) => variable)].map(({ id }) => id),
    ),
  )
  const read = inOrder(project.variables).filter(({ id }) => used.has(id))
  const scope = new FormulaScope(project.variables.values(), project.nodes, [])
  function figure(text: string, defines?: string): Cell {
    const value = (text.trim() || defines) && scope.evaluate(text, defines)
    if (typeof value !== 'number') return (value && value.text) || '–'
    return { value, shown: /[%％]\s*$/.test(text) ? formatPercent(value, 4) : formatNumber(value, 6) }
  }
  const rows = read.slice(0, MOST_VARIABLES).map((variable) => {
    const { name, value, low, high, distribution, note } = variable
    const origin = supplyOf(variable)?.origin
    return [
      headingOf(variable),
      figure(value, name),
      figure(low),
      figure(high),
      lines(
        note,
        labelOf(variable) === name ? '' : t('variables.inFormulas', { name }),
        origin ? t(origin) : '',
        isFormula(value) ? `= ${value}` : '',
        distribution && distributionInWords(distribution, t),
      ),
    ]
  })
  const headers = [
    t('variables.name'),
    t('variables.value'),
    t('variables.low'),
    t('variables.high'),
    t('report.notes'),
  ]
  const more = leftOut(read.length - rows.length, t)
  return [
    rows.length > 0 && titledTable({ title: t('variables.title'), headers, rows }, undefined, [more]),
    correlations(inOrder(project.variables), solvers, t),
    ...workbookSources(project, read, t),
  ]
}

const localsOf = (node: TreeNode, project: Subject['project'], t: Translate) =>
  setsInWords([...node.sets, ...node.variables], project, t)

function detailsOf(
  { project, solution: { branch, node, parent, measures } }: Subject,
  index: number,
  t: Translate,
): string {
  const record = branch[index]
  const { p, payoff, cashflows, delay } = record
  const before = node[parent[index]]
  const chance = before.from ? t('report.fromClassifier') : isFormula(p) ? t('report.pIs', { formula: p }) : ''
  const isFirstState = before.type === 'chance' && before.children[0] === record.id
  const showsPayoff = isFormula(payoff) || (Number(payoff) !== 0 && cashflows.length > 0)
  return lines(
    record.branchNote,
    record.note,
    before.type === 'chance' ? chance : '',
    isFirstState && before.cases ? t('together.casesInReport', { cases: before.cases }) : '',
    showsPayoff ? t('report.payoffIs', { formula: payoff }) : '',
    ...cashflows.map((flow) => flowInWords(flow, t)),
    delay.trim() && t('report.delay', { delay, count: delay.trim() === '1' ? 1 : 2 }),
    ...amountsInWords(record.measures, measures),
    ...localsOf(record, project, t),
  )
}

/** An event that sets values alike in all its places is told once, so that its repeats crowd out no other event. */
function distinctBranches(subject: Subject, t: Translate) {
  const { solution } = subject
  const { node, branch, probability } = solution
  const forks = [...node.keys()].filter((index) => solution.childCount[index] > 0)
  const contentOf = (fork: number) =>
    JSON.stringify(
      childrenOf(solution, fork).map((at) => [
        branch[at].branch,
        probability[at],
        moneyAt(solution, at).branch,
        detailsOf(subject, at, t),
      ]),
    )
  const setsValues = (fork: number) => branch[solution.firstChild[fork]].sets.length > 0
  const repeated = new Set<number>()
  const repeats = new Set<number>()
  for (const [name, [first, ...others]] of Map.groupBy(forks, (fork) => eventNameOf(node[fork]))) {
    if (!name || others.length === 0 || !setsValues(first)) continue
    const content = contentOf(first)
    if (others.some((fork) => contentOf(fork) !== content)) continue
    repeated.add(first)
    for (const fork of others) repeats.add(fork)
  }
  return { repeated, told: forks.filter((fork) => !repeats.has(fork)).flatMap((fork) => childrenOf(solution, fork)) }
}

function branches(subject: Subject, t: Translate) {
  const { solution } = subject
  const { tree, node, parent, firstChild, probability } = solution
  const { told, repeated } = distinctBranches(subject, t)
  const places = told.slice(0, MOST_BRANCHES)
  const forks = [...new Set(places.map((index) => parent[index]))]
  const named = (index: number) => nameInWords(branchName(solution, index), t)
  /** As many of the branches before a node as tell it from its namesakes. */
  function wayTo(index: number, namesakes: number[]): string {
    const alike = namesakes.filter((other) => other > 0 && other !== index && named(other) === named(index))
    if (alike.length === 0 || parent[index] === 0) return named(index)
    return `${wayTo(
      parent[index],
      alike.map((other) => parent[other]),
    )} › ${named(index)}`
  }
  const nodeText = (index: number) =>
    lines(
      node[index].name.trim() || t(node[index].type === 'chance' ? 'report.stateNode' : 'report.decisionNode'),
      repeated.has(index)
        ? t('report.everywhere')
        : index > 0
          ? t('report.after', {
              branch: wayTo(
                index,
                forks.filter((fork) => node[fork].name === node[index].name),
              ),
            })
          : '',
    )
  const amount = (value: number) => amountCell(value, tree)
  const hasPresentValues = places.some((index) => isDiscounted(solution, index))
  const rows = places.map((index) => [
    firstChild[parent[index]] === index ? nodeText(parent[index]) : '',
    named(index),
    node[parent[index]].type === 'chance' ? shareCell(probability[index], 2) : '',
    ...(hasPresentValues ? [solution.branch[index].payoff.trim() && amount(solution.statedPayoff[index])] : []),
    amount(moneyAt(solution, index).branch),
    detailsOf(subject, index, t),
  ])
  const title = t('report.branches')
  const headers = [
    t('report.node'),
    t('sheets.branch'),
    t('editor.probability'),
    t('editor.payoff'),
    ...(hasPresentValues ? [t('money.present')] : []),
    t('report.notes'),
  ]
  const ofRoot = lines(
    tree.endPayoff.trim() &&
      t('report.endPayoff', { formula: labelNamed(subject.project.variables.values(), tree.endPayoff.trim()) }),
    node[0].note,
    ...localsOf(node[0], subject.project, t),
  )
  return section(
    title,
    [ofRoot !== '' && sentence(ofRoot), table({ title, headers, rows }), leftOut(told.length - rows.length, t)],
    { hint: t(hasPresentValues ? 'report.presentValuesHint' : 'report.branchesHint') },
  )
}

export const assumptions = (subject: Subject, reader: Reader): Blocks => [
  ...variableTables(subject.project, [subject.tree], reader.t),
  measureTable(subject.solution, reader),
  ...(subject.tree.diagram ? shapeTables(subject, reader.t) : [branches(subject, reader.t)]),
]
