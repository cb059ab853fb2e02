import type { Id } from '@shared/id'
import { inletsOf, matchColumns, type Choices, type Inlets } from '@shared/project/candidates/feeds'
import { inOrder, type Project } from '@shared/project/document'
import type { Dataset } from '@shared/table/model'
import type { Solution } from '@shared/tree/solution'
import { useMemo } from 'react'
import { create } from 'zustand'
import { useLinkedProject } from '../../app/models'
import { worker } from '../../worker/client'
import { useAnalysis } from '../useAnalysis'

/** For each tree, the table last chosen and the changes made to its matching. */
const useChosen = create<Partial<Record<Id, { dataset: Id; choices?: Choices }>>>(() => ({}))

export const isTraining = ({ classifiers }: Project, { id }: Dataset) =>
  [...classifiers.values()].some(({ dataset }) => dataset === id)

/** The table that feeds the most, of those that no classifier learns from. */
function likeliestTable(project: Project, inlets: Inlets): Dataset | undefined {
  return inOrder(project.datasets)
    .filter((dataset) => !isTraining(project, dataset))
    .map((dataset) => ({ dataset, fed: matchColumns(inlets, dataset).filter(({ column }) => column >= 0).length }))
    .filter(({ fed }) => fed > 0)
    .sort((a, b) => b.fed - a.fed)
    .at(0)?.dataset
}

export const chooseCandidates = (tree: Id, dataset: Id, choices?: Choices): void =>
  useChosen.setState({ [tree]: { dataset, choices } })

/** A tree's table of candidates and their ranking, the same in the tab and in the report. */
export function useRanking(solution: Solution) {
  const { tree } = solution
  const project = useLinkedProject()
  const inlets = useMemo(() => inletsOf(project, tree), [project, tree])
  const chosen = useChosen((trees) => trees[tree.id])
  const dataset = project.datasets.get(chosen?.dataset ?? '') ?? likeliestTable(project, inlets)
  const choices = chosen?.dataset === dataset?.id ? chosen?.choices : undefined
  const job = useAnalysis(
    solution,
    (linked, report) => dataset && worker.rankDataset({ project: linked, tree, dataset, choices }, report),
    [dataset, choices],
  )
  return { inlets, dataset, choices, feeds: dataset ? matchColumns(inlets, dataset, choices) : [], job }
}
