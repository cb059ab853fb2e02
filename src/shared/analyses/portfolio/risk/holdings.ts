import type { LinkedProject, Linker } from '../../../project/link'
import { solverFor } from '../../../project/solve'
import type { Table } from '../../../table/model'
import { totalMeasures } from '../../../tree/measures'
import type { Solver } from '../../../tree/solver'
import { candidatesIn } from '../../candidates/added'
import { rowSolver } from '../../candidates/candidates'
import type { PortfolioResult } from '../result'
import type { Holding } from './paths'

/** Every project with what was chosen for it, since doing nothing may be a gamble too. `rows` is the solver that rows share. */
export function holdingsOf(
  project: LinkedProject,
  { portfolio, prospects }: PortfolioResult,
  table?: Table,
): { holdings: Holding[]; rows?: Solver } {
  const through = project.trees.get(portfolio.rows?.tree ?? '')
  const rows = through && table && rowSolver(project, through, candidatesIn(project, through, table).table)
  const holdings = prospects.map(({ name, tree, row = 0, factor, chosen }): Holding => {
    const solver = rows?.solver ?? solverFor(project, project.trees.get(tree)!)
    let ownCase: Parameters<Linker['suppose']>[0] | undefined
    const enter =
      rows &&
      (() => {
        const variables = rows.variablesAt(row)
        // A case that is supposed again is not scored again.
        rows.linker.suppose((ownCase ??= rows.caseAt(row)))
        return variables instanceof Map ? variables : new Map()
      })
    function solve(): void {
      solver.run({ variables: enter?.() })
      // Ties between later alternatives are settled by the measures.
      totalMeasures(solver)
    }
    return { name, solver, factor, chosen, enter, solve }
  })
  return { holdings, rows: rows?.solver }
}
