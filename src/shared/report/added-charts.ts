import { ANALYSES } from '../analyses'
import type { Id } from '../id'
import { translator, type Language } from '../locales/translator'
import type { LinkedProject } from '../project/link'
import type { AddedChart } from '../project/report-record'
import { solveTree } from '../project/solve'
import type { Part } from './report'
import { analysisPart } from './tree/outline'

/** `usual`, with each added chart after the section of its analysis. */
export function addedParts(
  usual: readonly Part[],
  charts: readonly AddedChart[],
  project: LinkedProject,
  id: Id,
  language: Language,
): Part[] {
  const parts = [...usual]
  const owner = project.trees.get(id)
  if (!owner) return parts
  for (const chart of charts.toReversed()) {
    const analysis = ANALYSES.find((each) => each.id === chart.analysis)
    if (!analysis) continue
    const tree = { ...owner, options: chart.options }
    const subject = { project, tree, solution: { ...solveTree(project, id), tree } }
    const part = analysisPart(analysis, subject, { tree, t: translator(language), language, medium: 'paper' })
    const at = parts.findIndex((each) => each.id === analysis.id)
    parts.splice(at < 0 ? parts.length : at + 1, 0, { ...part, id: chart.id, onRequest: false })
  }
  return parts
}
