import type { Id } from '@shared/id'
import { inOrder, type Project } from '@shared/project/document'
import { leadingPortfolio } from '@shared/project/portfolio-record'
import { create } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { useProject } from './project'

export const LISTS = ['trees', 'portfolios', 'classifiers', 'datasets', 'workbooks'] as const
export type List = (typeof LISTS)[number]

/** A record of one of the sidebar's lists, or the variables. */
export interface Page {
  kind: List | 'variables'
  id?: Id
}

interface Navigation {
  page: Page | null
  /** The tab last chosen on each kind of page. */
  tabs: Partial<Record<Page['kind'], string>>
}

export const useNavigation = create<Navigation>(() => ({ page: null, tabs: {} }))

/** The wanted page or, where its record is gone, the first that there is. */
function resolve(project: Project, wanted: Page | null): Page | null {
  if (wanted && (wanted.kind === 'variables' || project[wanted.kind].has(wanted.id ?? ''))) return wanted
  const leading = wanted ? undefined : leadingPortfolio(project)
  if (leading) return { kind: 'portfolios', id: leading.id }
  const kind = LISTS.find((list) => project[list].size > 0)
  return kind ? { kind, id: inOrder<{ id: Id; position: number }>(project[kind])[0].id } : null
}

export const currentPage = (): Page | null => resolve(useProject.getState(), useNavigation.getState().page)

export function usePage(): Page | null {
  const wanted = useNavigation(({ page }) => page)
  return useProject(useShallow((project) => resolve(project, wanted)))
}

export function show(page: Page, tab?: string): void {
  useNavigation.setState(({ tabs }) => ({ page, tabs: tab ? { ...tabs, [page.kind]: tab } : tabs }))
}

export function showTab(tab: string): void {
  const page = currentPage()
  if (page) show(page, tab)
}

export function useTab(): string | undefined {
  const page = usePage()
  return useNavigation(({ tabs }) => (page ? tabs[page.kind] : undefined))
}
