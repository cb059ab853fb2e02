import type { MessageKey } from '../locales/keys'
import { linkedNodes } from '../project/link'
import { hasTiming } from '../tree/cash-flows'
import { candidates } from './candidates/definition'
import { cash } from './cash/definition'
import type { Analysis, Subject } from './definition'
import { findOut } from './find-out/definition'
import { frontier } from './frontier/definition'
import { information } from './information/definition'
import { oneWayAnalysis } from './one-way/definition'
import { studying } from './plan/study'
import { risk } from './risk/definition'
import { scenariosAnalysis } from './scenarios/definition'
import { spiderAnalysis } from './spider/definition'
import { stability } from './stability/definition'
import { tornadoAnalysis } from './tornado/definition'
import { twoWayAnalysis } from './two-way/definition'

/** One of a tree's tabs in the window. */
export interface AnalysisTab {
  id: string
  title: MessageKey
  analyses: readonly Analysis[]
  /** Where absent, the tab is always there. */
  offered?: (subject: Subject) => boolean
  /** Its command answers even where the tab is not offered. */
  answersAlways?: boolean
}

const tab = (analysis: Analysis): AnalysisTab => ({ id: analysis.id, title: analysis.title, analyses: [analysis] })

export const TABS: readonly AnalysisTab[] = [
  tab(studying(risk)),
  { ...tab(studying(cash)), offered: ({ solution }) => hasTiming(solution), answersAlways: true },
  {
    id: 'sensitivity',
    title: 'analysis.sensitivity',
    analyses: [
      studying(tornadoAnalysis),
      studying(oneWayAnalysis),
      studying(twoWayAnalysis),
      studying(spiderAnalysis),
      studying(scenariosAnalysis),
    ],
  },
  { ...tab(frontier), offered: ({ solution }) => solution.measures.length > 0, answersAlways: true },
  tab(studying(information)),
  {
    id: 'evidence',
    title: 'analysis.evidence',
    analyses: [stability, findOut],
    offered: ({ solution }) => linkedNodes(solution).length > 0,
  },
  {
    ...tab(candidates),
    // A table's columns feed variables or a linked case.
    offered: ({ project, solution }) => project.variables.size > 0 || linkedNodes(solution).length > 0,
    answersAlways: true,
  },
]

/** Every analysis of a tree. */
export const ANALYSES = TABS.flatMap(({ analyses }) => analyses)

export function analysisOf(id: string): Analysis {
  const found = ANALYSES.find((analysis) => analysis.id === id)
  if (!found) throw new Error(`No analysis is listed as ${id}`)
  return found
}
