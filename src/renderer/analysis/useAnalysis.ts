import type { Project } from '@shared/project/document'
import type { Solution } from '@shared/tree/solution'
import { useProject } from '../app/project'
import { useJob, type Job } from '../worker/client'
import type { Report } from '../worker/drive'

/** A job that runs again at each edit to the tree, its variables, the scenarios or `deps`. */
export function useAnalysis<Value>(
  solution: Solution,
  run: (project: Project, report: Report) => Promise<Value> | Value,
  deps: readonly unknown[] = [],
): Job<Value> {
  const project = useProject()
  return useJob((report) => run(project, report), [solution, project.scenarios, ...deps])
}
