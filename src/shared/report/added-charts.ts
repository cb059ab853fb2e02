import { analysisOf } from '../analyses'
import { notice } from '../analyses/blocks'
import type { Analysis } from '../analyses/definition'
import { translator, type Language } from '../locales/translator'
import { nameInWords } from '../message'
import { isEqual } from '../project/equal'
import type { LinkedProject } from '../project/link'
import type { AddedChart } from '../project/report-record'
import { solveTree } from '../project/solve'
import type { Tree } from '../tree/model'
import { hasSetUp, namesOfChart } from './chart-set-up'
import type { Part } from './report'
import { analysisPart } from './tree/outline'

function chartPart(
  { id, options }: AddedChart,
  analysis: Analysis,
  project: LinkedProject,
  owner: Tree,
  language: Language,
): Part {
  const t = translator(language)
  const { study: _, ...unstudied } = owner.options
  const tree = { ...owner, options: { ...unstudied, ...options } }
  const subject = { project, tree, solution: { ...solveTree(project, tree.id), tree } }
  const names = analysis.applies(subject) ? namesOfChart(analysis, subject) : undefined
  const kind = t(analysis.title)
  // The analysis itself would fall back on other inputs, under the user's comment on these.
  if (!names) return { id, title: kind, build: () => ({ blocks: [notice('warning', [t('reportSetUp.gone')])] }) }
  const part = analysisPart(analysis, subject, { tree, t, language, medium: 'paper' })
  const title = t('reportSetUp.chart', { kind, names: names.map((name) => nameInWords(name, t)) })
  return { ...part, id, title: names.length > 0 ? title : kind, onRequest: false }
}

/** `usual`, with each added chart after the section of its analysis, which then starts unticked if it could repeat it. */
export function withCharts(
  usual: readonly Part[],
  charts: readonly AddedChart[],
  project: LinkedProject,
  tree: Tree,
  language: Language,
): Part[] {
  const parts = [...usual]
  for (const chart of charts.toReversed()) {
    const analysis = analysisOf(chart.analysis)
    const at = parts.findIndex(({ id }) => id === analysis.id)
    if (at >= 0 && (hasSetUp(analysis.id) || isEqual(chart.options.study, tree.options.study)))
      parts[at] = { ...parts[at], onRequest: true }
    parts.splice(at < 0 ? parts.length : at + 1, 0, chartPart(chart, analysis, project, tree, language))
  }
  return parts
}
