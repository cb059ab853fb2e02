import type { Id } from '../id'
import type { LinkedProject } from '../project/link'
import { solveTree } from '../project/solve'
import type { Dataset, Table } from '../table/model'
import { preparedIn } from '../table/steps/plan'
import type { Tree } from '../tree/model'
import { present, type Block } from './blocks'
import type { Analysis, Audience, Job } from './definition'

/** A result in the reader's language. */
export interface Account<ForView = unknown> {
  answer: string
  blocks: Block[]
  forView: ForView
}

/** All that a run needs, with the rows of the datasets that it asks for. */
export async function jobFor<Options>(
  analysis: Analysis<Options>,
  project: LinkedProject,
  tree: Tree,
  load: (dataset: Dataset) => Table | Promise<Table>,
  options = analysis.options(tree),
): Promise<Job<Options>> {
  const tables = new Map<Id, Table>()
  const job = {
    project,
    tree,
    options,
    tables,
    // Most analyses compile a solver of their own, and never read this.
    get solution() {
      return solveTree(project, tree.id)
    },
  }
  for (const id of analysis.datasets?.(job, options) ?? []) {
    const dataset = preparedIn(project, id)
    if (dataset) tables.set(id, await load(dataset))
  }
  return job
}

export const accountOf = <Result>(
  analysis: Analysis<unknown, Result>,
  result: Result,
  audience: Audience,
): Account => ({
  answer: audience.t(analysis.answer(result, audience)),
  blocks: present(analysis.blocks(result, audience)),
  forView: analysis.forView?.(result),
})
