import { hint, list, section, sentence, table, type Blocks } from '../../analyses/blocks'
import type { Subject } from '../../analyses/definition'
import { formatPercent, moneyUnit } from '../../format'
import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import { solverFor } from '../../project/solve'
import { hasTiming } from '../../tree/cash-flows'
import { childrenOf } from '../../tree/expand'
import { branchName } from '../../tree/names'
import { measureOf } from '../../tree/recommendation'
import { rulesOf } from '../../tree/rules'
import type { Solution } from '../../tree/solution'
import { presentValuesIn } from '../../tree/supplied'
import type { Section } from '../report'
import { leftOut, titledTable } from '../wording'
import { annualWorth, money, type Reader } from './annual-worth'
import { measureHeading, pricesInValue, totalCells, totalsHint } from './measures'

const MOST_ALTERNATIVES = 20
const MOST_RULES = 20

/** The first decision's alternatives, best first, each with its value and its measures. */
export function alternativesTable(solution: Solution, reader: Reader) {
  const { tree, node, childCount, payoff, onward, pruned } = solution
  const { t } = reader
  if (node[0].type !== 'decision' || childCount[0] < 2) return false
  const valueOf = (index: number) => payoff[index] + onward[index]
  const gapOf = (index: number) => (pruned[index] ? Math.abs(onward[0] - valueOf(index)) : 0)
  const ranked = childrenOf(solution, 0)
    .sort((a, b) => gapOf(a) - gapOf(b))
    .slice(0, MOST_ALTERNATIVES)
  return {
    title: t('report.alternatives'),
    headers: [
      t('money.alternative'),
      t(`sensitivity.${measureOf(solution)}`),
      t(`report.${tree.objective}Gap`),
      ...solution.measures.map(({ measure }) => measureHeading(measure)),
    ],
    rows: ranked.map((index) => [
      nameInWords(branchName(solution, index), t),
      money(valueOf(index), reader),
      pruned[index] ? money(gapOf(index), reader) : t('report.best'),
      ...totalCells(solution, index),
    ]),
    marked: [...ranked.keys()].filter((row) => !pruned[ranked[row]]),
  }
}

function alternatives(solution: Solution, reader: Reader) {
  const data = alternativesTable(solution, reader)
  const about = solution.measures.length > 0 ? totalsHint(solution.tree, reader.t) : undefined
  return data && titledTable(data, about, [leftOut(solution.childCount[0] - data.rows.length, reader.t)])
}

function plan(solution: Solution, { t, language }: Reader) {
  const { rules, total } = rulesOf(solution, language, MOST_RULES)
  const steps = rules.map((rule) => t(rule.sentence))
  // A rule for the first decision alone would only repeat the answer.
  return (
    rules.some(({ index }) => index > 0) &&
    section(t('report.plan'), [list(steps, true), leftOut(total - rules.length, t)])
  )
}

/** What the bare amounts of tables and charts stand for, where that needs saying. */
export const unitNotes = ({ tree, t, language }: Reader): string[] =>
  tree.currency || tree.unit !== 'one'
    ? [t('report.unit', { unit: tree.currency ? moneyUnit(tree, language) : t(`money.${tree.unit}`) })]
    : []

function basis({ project, solution }: Subject, reader: Reader) {
  const { tree, riskTolerance, discountRate } = solution
  const { t } = reader
  const cells = project.workbooks.size > 0 && solverFor(project, tree).compiled.cells
  const present = [...new Set(cells ? presentValuesIn(cells).values() : [])]
  const points = [
    Number.isFinite(riskTolerance)
      ? t('report.certainRule', { tolerance: money(riskTolerance, reader).shown })
      : t(`report.${tree.rule}Rule`),
    t(`report.${tree.objective}Objective`),
    ...(tree.startYear === null ? [] : [t('cash.yearZero', { year: String(tree.startYear) })]),
    hasTiming(solution) && discountRate !== 0
      ? t('report.discounted', { rate: formatPercent(discountRate, 3) })
      : t(present.length > 0 ? 'sheets.discountedThere' : 'report.undiscounted', { names: present }),
    ...pricesInValue(solution, reader),
    ...unitNotes(reader),
  ]
  return section(t('report.basis'), [list(points)])
}

/** What follows the recommendation itself. */
export function grounds({ project, tree, solution }: Subject, reader: Reader): Blocks {
  const solver = hasTiming(solution) && solverFor(project, tree)
  const worth = solver && annualWorth(solver, solver.solve(), reader)
  return [
    plan(solution, reader),
    tree.note.trim() !== '' && section(reader.t('report.background'), [sentence(tree.note)]),
    alternatives(solution, reader),
    worth && section(worth.lead, [table(worth), hint(reader.t('money.annualHint'))]),
    basis({ project, tree, solution }, reader),
  ]
}

/** The recommendation quotes the key answers of the sections that are there, before the basis that ends it. */
export function withFindings(sections: readonly Section[], t: Translate): readonly Section[] {
  const findings = sections.flatMap(({ isKey, answer }) => (isKey && answer) || [])
  if (findings.length === 0) return sections
  const quoted = section(t('report.findings'), [list(findings)])
  return sections.map((each) =>
    each.id === 'recommendation' ? { ...each, blocks: each.blocks.toSpliced(-1, 0, quoted) } : each,
  )
}
