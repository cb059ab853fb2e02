import type { Id } from '../id'
import { translator, type Language } from '../locales/translator'
import type { Project } from '../project/document'
import type { LinkedProject } from '../project/link'
import {
  letterheadOf,
  settingsOf,
  type AddedChart,
  type Letterhead,
  type ReportSettings,
} from '../project/report-record'
import type { Edition } from '../project/version'
import { withCharts } from './added-charts'
import { classifierOutline } from './classifier/outline'
import { portfolioOutline } from './portfolio/outline'
import { provenancePart } from './provenance'
import type { Outline, Part } from './report'
import { treeOutline } from './tree/outline'

/** A report as its user has set it up. `parts` has all that it could hold, in the user's order. */
export interface UsersOutline
  extends Outline, Pick<Letterhead, 'author' | 'logo'>, Pick<ReportSettings, 'paper' | 'orientation'> {
  /** The parts that it holds, each with its comment. The sources come last. */
  chosen: readonly Part[]
}

interface Occasion {
  /** A ranking of candidates leads, and by default little else is wanted. */
  ranksFirst?: boolean
  edition?: Edition | null
}

function usualOutline(project: LinkedProject, id: Id, language: Language, ranksFirst?: boolean): Outline {
  const [tree, classifier] = [project.trees.get(id), project.classifiers.get(id)]
  if (tree) return treeOutline(project, tree, language, ranksFirst)
  const portfolio = project.portfolios.get(id)
  if (portfolio) return portfolioOutline(project, portfolio, language)
  if (classifier) return classifierOutline(project, classifier, translator(language))
  return { title: '', subtitle: '', parts: [] }
}

/** Those that `order` names, in that order. Any other follows the part that it usually follows. */
function arranged(usual: readonly Part[], order: readonly string[]): Part[] {
  const placed = [...new Set(order)].flatMap((id) => usual.find((part) => part.id === id) ?? [])
  for (const [nth, part] of usual.entries())
    if (!placed.includes(part)) placed.splice(placed.indexOf(usual[nth - 1]) + 1, 0, part)
  return placed
}

interface Offered extends Outline {
  /** The last part, which names only what the other chosen ones rest on. */
  sourcesOf: (chosen: readonly Part[]) => Part
}

/** All that a report could hold, in the usual order. It is the slower half of `outlineOf`. */
export function offeredOutline(
  project: LinkedProject,
  id: Id,
  charts: readonly AddedChart[],
  language: Language,
  { ranksFirst, edition }: Occasion,
): Offered {
  const usual = usualOutline(project, id, language, ranksFirst)
  const tree = project.trees.get(id)
  const body = tree ? withCharts(usual.parts, charts, project, tree, language) : usual.parts
  return { ...usual, parts: body, sourcesOf: (chosen) => provenancePart(project, id, chosen, language, edition) }
}

export function asSetUp(offered: Offered, project: Project, id: Id): UsersOutline {
  const { title, paper, orientation, order, sections } = settingsOf(project, id)
  const { author, logo } = letterheadOf(project)
  function setUp(part: Part): Part {
    const { shown = null, comment = '' } = sections.find((each) => each.id === part.id) ?? {}
    return { ...part, onRequest: shown === null ? part.onRequest : !shown, comment: comment.trim() || undefined }
  }
  const body = arranged(offered.parts, order).map(setUp)
  const parts = [...body, setUp(offered.sourcesOf(body.filter(({ onRequest }) => !onRequest)))]
  return {
    title: title.trim() || offered.title,
    subtitle: offered.subtitle,
    author: author.trim(),
    logo,
    paper,
    orientation,
    parts,
    chosen: parts.filter(({ onRequest }) => !onRequest),
  }
}

/** The report of a tree, a portfolio or a classifier, with the saved settings applied. Every medium starts here. */
export const outlineOf = (project: LinkedProject, id: Id, language: Language, occasion: Occasion = {}): UsersOutline =>
  asSetUp(offeredOutline(project, id, settingsOf(project, id).charts, language, occasion), project, id)
