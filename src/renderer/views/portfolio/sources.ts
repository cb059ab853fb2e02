import { sourceOf } from '@shared/analyses/candidates/source'
import type { Id } from '@shared/id'
import { inOrder, type Project } from '@shared/project/document'
import type { LinkedProject } from '@shared/project/link'
import { alternativesOf } from '@shared/project/portfolio-record'
import type { Tree } from '@shared/tree/model'

export const fittingTrees = (project: Project): Tree[] =>
  inOrder(project.trees).filter((tree) => alternativesOf(project, tree).length > 0)

/** The first tree that has candidates, with its table; or else the first tree, with the newest table. */
export function likelyRows(project: LinkedProject): { tree?: Id; dataset?: Id } {
  const trees = fittingTrees(project)
  for (const tree of trees) {
    const { dataset } = sourceOf(project, tree)
    if (dataset) return { tree: tree.id, dataset: dataset.id }
  }
  return { tree: trees.at(0)?.id, dataset: inOrder(project.datasets).at(-1)?.id }
}
