import type { AnalysisTab } from '@shared/analyses'
import type { LinkedProject } from '@shared/project/link'
import { solveTree } from '@shared/project/solve'
import type { Tree } from '@shared/tree/model'
import { create } from 'zustand'

/** They bring their engines with them, which a tree does not need in order to appear. */
export const useAnalysisTabs = create<{ tabs: readonly AnalysisTab[] }>(() => ({ tabs: [] }))
void import('@shared/analyses').then(({ TABS }) => useAnalysisTabs.setState({ tabs: TABS }))

/** By tab that holds several analyses, the one last shown. */
export const useChosenAnalyses = create<Partial<Record<string, string>>>(() => ({}))
/** Those that have something to say about a tree. */
export const offeredTabs = (tabs: readonly AnalysisTab[], project: LinkedProject, tree: Tree): AnalysisTab[] =>
  tabs.filter((tab) => tab.offered?.({ project, tree, solution: solveTree(project, tree.id) }) ?? true)
