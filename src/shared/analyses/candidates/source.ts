import { greatest } from 'd3-array'
import { optionsOf } from '../../options'
import { inOrder, type Project } from '../../project/document'
import type { LinkedProject } from '../../project/link'
import type { Dataset } from '../../table/model'
import { preparedIn, withSteps } from '../../table/steps/plan'
import type { Tree } from '../../tree/model'
import { columnsWithAdded } from './added'
import { inletsOf, matchColumns } from './feeds'

export const isTraining = ({ classifiers }: Project, id: string | null) =>
  [...classifiers.values()].some(({ dataset }) => dataset === id)

/** A tree's table of candidates: the one chosen or else, of those that no classifier learns from and no step reads, the one that feeds most. */
export function sourceOf(project: LinkedProject, tree: Tree, given?: string) {
  const inlets = inletsOf(project, tree)
  const { dataset: chosen, columns } = optionsOf(tree, 'candidates')
  const columnsOf = (dataset: Dataset) => ({ columns: columnsWithAdded(inlets, dataset.columns, columns) })
  const fedBy = (dataset: Dataset) =>
    matchColumns(inlets, columnsOf(dataset), columns).filter(({ column }) => column >= 0).length
  const lookedUp = new Set(
    [...project.datasets.values()].flatMap(({ steps }) =>
      steps.flatMap((step) => ('dataset' in step ? step.dataset : [])),
    ),
  )
  const likely = inOrder(project.datasets)
    .map((each) => withSteps(each, project.datasets))
    .filter((each) => !isTraining(project, each.id) && !lookedUp.has(each.id) && fedBy(each) > 0)
  const dataset = preparedIn(project, given ?? chosen) ?? greatest(likely, fedBy)
  const table = dataset ? columnsOf(dataset) : { columns: [] }
  return { inlets, dataset, ...table, feeds: dataset ? matchColumns(inlets, table, columns) : [] }
}
