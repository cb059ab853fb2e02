import { Unfolded } from '../diagram/compile'
import { Unfinished } from '../diagram/structure'
import type { Id } from '../id'
import { reasonsFor, refuse } from '../message'
import { amendTree } from '../tree/amend'
import { compileTree, type CompiledTree } from '../tree/compile'
import { diagramWithoutBands, offCentre, overruled, undrawn, withoutBands } from '../tree/estimates'
import { rootOnly } from '../tree/expand'
import { newNode, newTree, type Tree } from '../tree/model'
import type { Solution } from '../tree/solution'
import { Solver } from '../tree/solver'
import { inOrder, type Project } from './document'
import { Linker, type LinkedProject } from './link'
import { workbookWarnings } from './workbooks/problems'
import { onwardFrom } from '../tree/onward'

/** A tree that is to be analysed from one of its places on. */
export type StartingAt = Tree & { start?: number }

/** For analyses, which run it with other inputs. Refuses a tree that passes a limit. */
export function solverFor(
  { nodes, variables, measures, models, fixed }: LinkedProject,
  tree: StartingAt,
  linker = new Linker(models),
): Solver {
  const source = { tree, nodes, variables: variables.values(), measures: inOrder(measures), link: linker.provider }
  const whole = tree.diagram
    ? new Unfolded({ ...source, tree: diagramWithoutBands(tree, fixed) }).compiled
    : compileTree(source)
  return new Solver(tree.start ? onwardFrom(whole, tree.start) : whole)
}

/** Each tree as `solveTree` last compiled it. No analysis holds these, so they may be amended. */
const latest = new WeakMap<
  Tree,
  Pick<LinkedProject, 'nodes' | 'variables' | 'measures' | 'models'> & { compiled: CompiledTree }
>()

function solverAfterEdit(project: LinkedProject, tree: Tree): Solver {
  const { nodes, variables, measures, models } = project
  if (tree.diagram) return solverFor(project, tree)
  const last = latest.get(tree)
  const amended =
    last?.variables === variables &&
    last.measures === measures &&
    last.models === models &&
    amendTree(last.compiled, last.nodes, nodes)
  const solver = amended ? new Solver(amended) : solverFor(project, tree)
  latest.set(tree, { nodes, variables, measures, models, compiled: solver.compiled })
  return solver
}

/** What `solveTree` compiled for a diagram's solution, with its cells as that run left them. */
export function compiledBehind(solution: Solution): CompiledTree | undefined {
  return behind.get(solution)
}

const behind = new WeakMap<Solution, CompiledTree>()

function unsolved({ nodes }: Project, tree: Tree, error: unknown): Solution {
  return {
    ...rootOnly(nodes.get(tree.root) ?? newNode()),
    tree,
    problems:
      error instanceof Unfinished
        ? error.problems
        : reasonsFor(error).map((reason) => ({ severity: 'error', message: reason, place: { tree: tree.id } })),
    measures: [],
    probability: Float64Array.of(1),
    payoff: Float64Array.of(0),
    statedPayoff: Float64Array.of(0),
    startYear: Float64Array.of(0),
    endPayoff: Float64Array.of(0),
    upstream: Float64Array.of(0),
    onward: Float64Array.of(NaN),
    pruned: Uint8Array.of(0),
    choice: Int32Array.of(0),
    optimal: Uint8Array.of(1),
    reach: Float64Array.of(1),
    riskTolerance: Infinity,
    discountRate: NaN,
  }
}

// Keyed by the nodes, so that a solution goes when its version of the document does.
const solved = new WeakMap<
  Project['nodes'],
  Map<Id, Pick<LinkedProject, 'variables' | 'measures' | 'models'> & { solution: Solution }>
>()

/** Never throws: a tree that cannot be expanded gives its root alone, with the reason as a problem. */
export function solveTree(project: LinkedProject, treeId: Id): Solution {
  const { nodes, variables, measures, models } = project
  const tree = project.trees.get(treeId) ?? newTree({ id: treeId, root: '' })
  const last = solved.get(nodes)?.get(treeId)
  if (
    last?.solution.tree === tree &&
    last.variables === variables &&
    last.measures === measures &&
    last.models === models
  )
    return last.solution
  let solution: Solution
  try {
    const solver = solverAfterEdit(project, tree)
    solution = solver.solveOnce()
    if (tree.diagram) behind.set(solution, solver.compiled)
    solution.problems.push(...offCentre(solver.compiled, project.fixed), ...undrawn(solver.compiled, project.fixed))
    for (const message of project.fixed ? overruled(solver.compiled, project.fixed) : [])
      solution.problems.push({ severity: 'warning', message, place: { tree: tree.id } })
    if (project.workbooks.size > 0) solution.problems.push(...workbookWarnings(solver.compiled, solution))
  } catch (error) {
    solution = unsolved(project, tree, error)
  }
  solved.set(nodes, (solved.get(nodes) ?? new Map()).set(treeId, { variables, measures, models, solution }))
  return solution
}

/** The project with other formulas for some of its variables, as a scenario or `--set` gives them. */
export function withOverrides(
  project: LinkedProject,
  overrides: readonly { name: string; value: string }[],
): LinkedProject {
  if (overrides.length === 0) return project
  const byName = new Map([...project.variables.values()].map((variable) => [variable.name, variable]))
  const variables = new Map(project.variables)
  for (const { name, value } of overrides) {
    const variable = byName.get(name) ?? refuse('formula.unknownName', { name })
    variables.set(variable.id, { ...variable, value })
  }
  const fixed = new Set([...(project.fixed ?? []), ...overrides.map(({ name }) => name)])
  return { ...project, variables, nodes: withoutBands(project.nodes, fixed), fixed }
}
