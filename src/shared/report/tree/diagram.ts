import { section, sentence, table, type Blocks } from '../../analyses/blocks'
import type { Subject } from '../../analyses/definition'
import type { DiagramNode } from '../../diagram/model'
import type { Rule } from '../../diagram/results'
import type { Id } from '../../id'
import type { Translate } from '../../locales/translator'
import { diagramResults } from '../../project/diagram'
import { amountOf } from '../../project/edits/measures'
import { leftOut, shareCell, titledTable } from '../wording'
import { measureHeading } from './measures'
import { onlyAfter } from './diagram-shapes'
import { flowInWords, lines, setsInWords } from './wording'

const MOST_ROWS = 40

function namesIn(diagram: readonly DiagramNode[], t: Translate) {
  const all = diagram.flatMap((shape) => [shape, ...shape.branches])
  const names = new Map(all.map(({ id, name }) => [id, name.trim() || t('app.unnamed')]))
  return { has: (id: Id) => names.has(id), of: (id: Id) => names.get(id) ?? '' }
}

/** The first `most` rows of what a decision does under the best plan. */
export function ruleTable(diagram: readonly DiagramNode[], { given, rows }: Rule, most: number, t: Translate) {
  const names = namesIn(diagram, t)
  const named = (id: Id | null) => (id ? names.of(id) : t('shapes.absent'))
  return {
    headers: [...given.map(named), t('shapes.choose'), t('shapes.chanceOf')],
    rows: rows
      .slice(0, most)
      .map(({ when, choose, p }) => [...when.map(named), choose.map(named).join(' / '), shareCell(p)]),
  }
}

/** Each decision that turns on what came before, as a table. */
export function decisionRules({ project, tree }: Subject, t: Translate): Blocks {
  const { diagram = [] } = tree
  return Array.from(diagramResults(project, tree.id).rules, ([id, rule]) => {
    const data = { title: namesIn(diagram, t).of(id), ...ruleTable(diagram, rule, MOST_ROWS, t) }
    return rule.given.length > 0 && titledTable(data, undefined, [leftOut(rule.rows.length - MOST_ROWS, t)])
  })
}

/** Each shape as it was typed. The tree's revised probabilities follow from these, and are no assumptions. */
export function shapeTables({ project, tree, solution }: Subject, t: Translate): Blocks {
  const { diagram = [], endPayoff } = tree
  const names = namesIn(diagram, t)
  const measures = solution.measures.map(({ measure }) => measure)
  const chance = (text: string) => (text.trim() === '#' ? t('report.remainder') : text)

  function branchTable({ id, type, branches, table: rows, from }: DiagramNode) {
    const columns = [
      [
        t(type === 'chance' ? 'shapes.branch-chance' : 'shapes.branch-decision'),
        ...branches.map((each) => names.of(each.id)),
      ],
      [
        t('editor.probability'),
        ...branches.map(({ p }) => (type === 'chance' && rows.length === 0 && !from ? chance(p) : '')),
      ],
      [t('editor.payoff'), ...branches.map(({ payoff }) => payoff)],
      ...measures.map((each) => [
        measureHeading(each),
        ...branches.map((branch) => amountOf(branch.measures, each.id)),
      ]),
      [
        t('report.notes'),
        ...branches.map(({ note, cashflows, sets }) =>
          lines(note, ...cashflows.map((flow) => flowInWords(flow, t)), ...setsInWords(sets, project, t)),
        ),
      ],
    ].filter((column) => column.slice(1).some(Boolean))
    const headers = columns.map(([header]) => header)
    const cells = branches.map((_, nth) => columns.map((column) => column[nth + 1]))
    return (columns.length > 1 || rows.length === 0) && table({ title: names.of(id), headers, rows: cells })
  }

  function rowTable({ id, type, branches, table: all }: DiagramNode) {
    const parents = [...new Set(all.flatMap(({ when }) => Object.keys(when)))].filter(names.has)
    const given = measures.filter((each) => all.some((row) => amountOf(row.measures, each.id)))
    const rows = all
      .slice(0, MOST_ROWS)
      .map(({ when, p, payoff, measures: amounts }) => [
        ...parents.map((parent) => (when[parent] ? names.of(when[parent]) : t('shapes.any'))),
        ...(type === 'value' ? [payoff] : branches.map((_, nth) => chance(p[nth] ?? ''))),
        ...given.map((each) => amountOf(amounts, each.id)),
      ])
    const own = type === 'value' ? [t('editor.payoff')] : branches.map((branch) => names.of(branch.id))
    const isOrdered = all.some(({ when }) => parents.some((parent) => !when[parent]))
    return [
      table({ title: names.of(id), headers: [...parents.map(names.of), ...own, ...given.map(measureHeading)], rows }),
      leftOut(all.length - rows.length, t),
      isOrdered && sentence(t('report.firstRow')),
    ]
  }

  const shapes = diagram.map((shape) => {
    const { id, type, note, knows, only, from } = shape
    const after = onlyAfter(only, diagram, t)
    const about = [
      t(`shapes.${type}`),
      knows.length > 0 && t('report.knows', { names: knows.filter(names.has).map(names.of) }),
      after.length > 0 && t('shapes.onlyCaption', { branches: after }),
      from && t('report.fromClassifier'),
    ]
    return section(
      names.of(id),
      [
        note.trim() !== '' && sentence(note),
        type !== 'value' && branchTable(shape),
        ...(shape.table.length > 0 ? rowTable(shape) : []),
      ],
      { hint: about.filter(Boolean).join(' · ') },
    )
  })
  return [...shapes, endPayoff.trim() !== '' && sentence(t('report.endPayoff', { formula: endPayoff }))]
}
