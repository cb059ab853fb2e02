import { formatAmount, formatMoney, formatPercent } from '../../format'
import { linkedNodes } from '../../project/link'
import { chart, hint, notice, section, table } from '../blocks'
import { defineAnalysis, type Audience } from '../definition'
import { findOut as findOutSteps, type CaseFindings, type Worth } from './find-out'
import { changeLines, findOutAnswer } from './sentences'

const MOST_BARS = 12

/** A case's unknowns by the worth of learning them. */
function caseSection({ texts, perfect, ...found }: CaseFindings, title: string, { tree, t, language }: Audience) {
  const unknowns = found.unknowns.map((each) =>
    each.for ? { ...each, name: t('derived.askFor', { names: each.name, name: each.for }) } : each,
  )
  const amount = (value: number) => ({ value, shown: formatAmount(value, tree) })
  const ceiling = { ...perfect, name: t('findOut.perfect') }
  const bars = [...unknowns.slice(0, MOST_BARS), ceiling].map(({ name, worth }) => ({ name, ...amount(worth) }))
  // Calibration, or a case that is drawn twice on one path, can lift a feature above it.
  const isCeiling = unknowns.every(({ worth }) => worth <= perfect.worth * (1 + 1e-9))
  const blocks = [
    unknowns.some(({ worth }) => worth > 0) && chart({ kind: 'bars', title, bars }),
    table({
      title,
      headers: [t('findOut.unknown'), t('findOut.changes'), t('findOut.chance'), t('findOut.worth')],
      rows: [...unknowns, ceiling].map((row) => [
        row.name,
        changeLines(row)
          .map((line) => t(line))
          .join('\n') || t('findOut.none'),
        { value: row.chance, shown: formatPercent(row.chance) },
        amount(row.worth),
      ]),
    }),
    isCeiling && hint(t('findOut.ceiling', { amount: formatMoney(perfect.worth, tree, language) })),
    texts.length > 0 && notice('info', [t('findOut.texts', { names: texts })]),
  ]
  return section(title, blocks, { hint: unknowns.length > 0 ? t('findOut.hint') : undefined })
}

export const findOut = defineAnalysis({
  id: 'findOut',
  title: 'analysis.findOutNext',
  applies: ({ tree, solution }) => tree.rule === 'expected' && linkedNodes(solution).length > 0,
  options: () => ({}),
  run: ({ project, tree }) => findOutSteps(project, tree),
  answer: (findings, { tree, language }) => findOutAnswer(findings, tree, language),
  blocks({ cases, riskAverse }, audience) {
    const { t } = audience
    const several = cases.length > 1
    return [
      several && notice('info', [t('findOut.separate')]),
      ...cases.map((found) =>
        caseSection(found, t(several ? 'findOut.headingFor' : 'findOut.heading', { node: found.node }), audience),
      ),
      riskAverse && hint(t('information.certaintyEquivalents')),
    ]
  },
  inReport: { title: 'report.findOut' },
  json({ cases }, { t }) {
    const inWords = (each: Worth) => ({ ...each, changes: changeLines(each).map((line) => t(line)) })
    return {
      cases: cases.map(({ node, unknowns, perfect, texts }) => ({
        node: t(node),
        unknowns: unknowns.map(inWords),
        perfect: inWords(perfect),
        texts,
      })),
    }
  },
})
