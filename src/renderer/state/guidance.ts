import type { Language } from '@shared/locales/translator'
import type { Message } from '@shared/message'
import type { Solution } from '@shared/tree/solution'
import { create } from 'zustand'
import { showTab, useNavigation } from './navigation'
import { useProject } from './project'

export const MODES = ['edit', 'policy', 'walk'] as const
/** `whole` shows a diagram as the tree that it stands for. */
export type Mode = (typeof MODES)[number] | 'whole'

/** A plan that need not be the best, as the tree solved under it. */
export interface ShownPlan {
  solution: Solution
  answer: (language: Language) => Message
  hint: Message
}

interface Guidance {
  mode: Mode
  /** Stands in place of the best policy, until the next edit or change of view. */
  plan?: ShownPlan
  /** Of the walk-through. */
  frame: number
  problemsOpen: boolean
}

export const useGuidance = create<Guidance>(() => ({ mode: 'edit', frame: 0, problemsOpen: false }))

export function showPlan(plan: ShownPlan): void {
  showTab('tree')
  useGuidance.setState({ mode: 'policy', plan })
}

function dropPlan(): void {
  if (useGuidance.getState().plan) useGuidance.setState({ mode: 'edit', plan: undefined })
}

useProject.subscribe(dropPlan)

useNavigation.subscribe(({ page }, former) => {
  dropPlan()
  if (page?.id !== former.page?.id) useGuidance.setState({ mode: 'edit' })
})
