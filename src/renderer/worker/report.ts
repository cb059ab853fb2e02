import { deckOf } from '@shared/exchange/pptx'
import { treeWorkbook } from '@shared/exchange/xlsx'
import { portfolioWorkbook } from '@shared/exchange/xlsx/portfolio'
import type { Id } from '@shared/id'
import { translator, type Language } from '@shared/locales/translator'
import type { LinkedProject } from '@shared/project/link'
import type { Portfolio } from '@shared/project/portfolio-record'
import type { Edition } from '@shared/project/version'
import { outlineOf } from '@shared/report/outline'
import { sectionsOf, type Part, type Section } from '@shared/report/report'
import type { Tree } from '@shared/tree/model'
import { drive, pacing, type Report } from './drive'
import { optimiserFor } from './optimiser-thread'
import { loadTable } from './tables'

interface Request {
  project: LinkedProject
  id: Id
  language: Language
  edition?: Edition | null
  ranksFirst?: boolean
}

type Listener = (section: Section) => void

function build(parts: readonly Part[], project: LinkedProject, language: Language, report: Report, onBuilt?: Listener) {
  // One clock for all the parts, or a run of quick ones would never report.
  const pause = pacing(report)
  return sectionsOf(
    parts,
    project,
    loadTable,
    translator(language),
    { optimiser: optimiserFor(report), drive: (steps) => drive(steps, report, pause) },
    onBuilt,
  )
}

/** The `wanted` sections of the report on a tree, a portfolio or a classifier. */
export function buildReport(
  { project, id, language, edition }: Request,
  wanted: string[],
  report: Report,
  onBuilt: Listener,
) {
  const parts = outlineOf(project, id, language, { edition }).parts.filter((part) => wanted.includes(part.id))
  return build(parts, project, language, report, onBuilt)
}

/** The slides of some sections that are already built or, given where to report progress, of those that the report starts with. */
export async function buildDeck({ project, id, language, ...occasion }: Request, from: readonly Section[] | Report) {
  const outline = outlineOf(project, id, language, occasion)
  const sections = typeof from === 'function' ? await build(outline.chosen, project, language, from) : from
  return { name: outline.title, bytes: await deckOf(project, id, outline, sections, language) }
}

export const buildWorkbook = (
  project: LinkedProject,
  subject: Tree | Portfolio,
  language: Language,
  withAnalyses: boolean,
  report: Report,
) =>
  'limits' in subject
    ? portfolioWorkbook(project, subject, language, (parts) =>
        build(withAnalyses ? parts : parts.slice(0, 1), project, language, report),
      )
    : treeWorkbook(project, subject, language, (parts) => build(withAnalyses ? parts : [], project, language, report))
