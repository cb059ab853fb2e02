import type { Classifier } from '../../bayes/model'
import type { Id } from '../../id'
import { inOrder, type Project } from '../document'
import type { Draft } from '../patch'

export const classifiersOn = ({ classifiers }: Project, dataset: Id): Classifier[] =>
  inOrder(classifiers).filter((each) => each.dataset === dataset)

/** A dataset, and those whose steps read it, directly or not. */
export function datasetsReading({ datasets }: Project, id: Id): Id[] {
  const found = new Set([id])
  for (const read of found) {
    for (const dataset of inOrder(datasets))
      if (dataset.steps.some((step) => 'dataset' in step && step.dataset === read && !step.off)) found.add(dataset.id)
  }
  return [...found]
}

interface LinkChange {
  answers?: (answers: Classifier['case']) => Classifier['case']
  branch?: (name: string) => string
}

/** Rewrites the case or the branches' names of every node, in a tree or a diagram, that is linked to a classifier. */
export function changeLinks(draft: Draft, classifier: Id, { answers, branch = String }: LinkChange): void {
  const asked = (from: { case: Classifier['case'] }) => ({ classifier, case: answers?.(from.case) ?? from.case })
  for (const { id, diagram } of draft.project.trees.values()) {
    if (!diagram?.some(({ from }) => from?.classifier === classifier)) continue
    const shapes = diagram.map((node) => {
      if (node.from?.classifier !== classifier) return node
      const branches = node.branches.map((each) => ({ ...each, name: branch(each.name) }))
      return { ...node, from: asked(node.from), branches }
    })
    draft.update('trees', id, { diagram: shapes })
  }
  for (const { id, from, children } of draft.project.nodes.values()) {
    if (from?.classifier !== classifier) continue
    if (answers) draft.update('nodes', id, { from: asked(from) })
    for (const child of children) draft.update('nodes', child, { branch: branch(draft.get('nodes', child).branch) })
  }
}
