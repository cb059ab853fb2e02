import { onceEach } from '@shared/once-each'
import { solverFor } from '@shared/project/solve'
import { hasTiming } from '@shared/tree/cash-flows'
import type { Solution } from '@shared/tree/solution'
import { linkedProject } from '../../state/models'

/** The solver behind the current solution, which knows each amount's year. None for a tree without time in it. */
export const timedSolver = onceEach((solution: Solution) => {
  const solver = hasTiming(solution) ? solverFor(linkedProject(), solution.tree) : undefined
  solver?.run()
  return solver
})
