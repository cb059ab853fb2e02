import type { Id } from '../id'
import { translator, type Language } from '../locales/translator'
import type { LinkedProject } from '../project/link'
import { classifierOutline } from './classifier/outline'
import { portfolioOutline } from './portfolio/outline'
import type { Outline } from './report'
import { treeOutline } from './tree/outline'

/** The sections that the report of a tree, a portfolio or a classifier can have. */
export function outlineOf(project: LinkedProject, id: Id, language: Language, ranksFirst = false): Outline {
  const [tree, classifier] = [project.trees.get(id), project.classifiers.get(id)]
  if (tree) return treeOutline(project, tree, language, ranksFirst)
  const portfolio = project.portfolios.get(id)
  if (portfolio) return portfolioOutline(project, portfolio, language)
  if (classifier) return classifierOutline(project, classifier, translator(language))
  return { title: '', subtitle: '', parts: [] }
}
