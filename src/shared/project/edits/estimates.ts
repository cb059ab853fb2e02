import { normalise } from '../../formula/tokens'
import type { Id } from '../../id'
import { refuse, Refusal } from '../../message'
import { isGlobal } from '../../tree/cells'
import { aboutPair, branchedPairs } from '../../tree/correlations'
import { expand, Reuses } from '../../tree/expand'
import { endTextsOf, formulasOf } from '../../tree/fields'
import { newNode, type Nodes, type Tree, type TreeNode, type Variable } from '../../tree/model'
import { lookUp, Scopes, type Scope } from '../../tree/scopes'
import type { Draft } from '../patch'
import { insertBefore } from './structure'
import { branchOf, addBranch } from './tree'

/** Swanson's rule: these keep the mean of a moderately skewed distribution. */
export const STATES = [
  { share: '10%', p: '0.3' },
  { share: '50%', p: '0.4' },
  { share: '90%', p: '0.3' },
]

/** The branches at whose end a variable is first needed, each with whether its own amounts need it. */
function firstNeeds(nodes: Nodes, tree: Tree, variables: Iterable<Variable>, { id, name }: Variable): Map<Id, boolean> {
  const reuses = new Reuses(nodes)
  const scopes = new Scopes(variables, reuses)
  const shape = expand(nodes, tree.root, reuses)
  const cellsOf = (texts: string[], scope: Scope) => texts.filter(Boolean).map((text) => scopes.cellOf(text, scope))
  const places: { amounts: number[]; ofNode: number[]; isSet: boolean }[] = []
  scopes.walk(shape, (index, ofBranch, ofNode, above) => {
    const [branch, node] = [shape.branch[index], shape.node[index]]
    const amounts = formulasOf('branch', branch).filter(({ path }) => path[0] !== 'p' && path[0] !== 'sets')
    const told = (node.from?.case ?? []).map(({ value }) => value)
    places.push({
      amounts: cellsOf(
        amounts.map(({ text }) => text),
        ofBranch,
      ),
      ofNode: cellsOf(node.type === 'end' ? endTextsOf(tree) : told, ofNode),
      isSet: !isGlobal(lookUp(normalise(name), ofBranch)?.variable),
    })
    if (index > 0) places[shape.parent[index]].ofNode.push(...cellsOf([branch.p], above))
  })
  const settings = cellsOf(
    [tree.discountRate, tree.riskTolerance, ...tree.prices.map(({ amount }) => amount)],
    scopes.global,
  )
  const readers = new Set<number>()
  for (const { cell, inputs, variable } of scopes.cells.named) {
    if ((isGlobal(variable) && variable.id === id) || inputs.some((input) => readers.has(input))) readers.add(cell)
  }
  const reads = (cells: number[]) => cells.some((cell) => readers.has(cell))
  if (reads(settings)) refuse('estimate.inSettings', { name })

  const needs = new Map<Id, boolean>()
  const isKnown: boolean[] = []
  const later = new Set<Id>()
  for (const [index, { amounts, ofNode, isSet }] of places.entries()) {
    const record = shape.branch[index].id
    const wasKnown = isSet || (index > 0 && isKnown[shape.parent[index]])
    const isNeeded = reads(amounts) || reads(ofNode)
    isKnown.push(wasKnown || isNeeded)
    if (wasKnown) later.add(record)
    else if (isNeeded) needs.set(record, needs.get(record) || reads(amounts))
  }
  // A second node on one path would draw the same thing twice.
  const shared = [...needs.keys()].find((record) => later.has(record))
  if (shared) refuse('estimate.reusedBothWays', { name, branch: nodes.get(shared)?.branch ?? '' })
  return needs
}

function insertStates(draft: Draft, id: Id, { name, label }: Variable, names: string[], movesAmounts: boolean): Id {
  const node = draft.get('nodes', id)
  const inserted = insertBefore(draft, id, 'chance')
  const blank = branchOf(newNode())
  const { branch, branchNote, p, sets } = node
  draft.update('nodes', inserted, {
    name: label.trim() || name,
    ...(movesAmounts && { ...blank, branch, branchNote, p, sets }),
  })
  addBranch(draft, inserted)
  const rest: Partial<TreeNode> =
    node.type === 'end' || node.type === 'reuse'
      ? { type: node.type, reuse: node.reuse, variables: node.variables }
      : { type: 'reuse', reuse: id }
  for (const [nth, child] of draft.get('nodes', inserted).children.entries()) {
    draft.update('nodes', child, {
      ...(movesAmounts && branchOf(node)),
      ...(nth > 0 && rest),
      branch: names[nth],
      branchNote: '',
      p: STATES[nth].p,
      sets: [{ name, value: `percentile(${name}, ${STATES[nth].share})`, note: '' }],
    })
  }
  return inserted
}

/**
 * Puts a state node for a variable's P10, P50 and P90 on each path, just where the variable is first needed: no earlier
 * decision gets to see it, and nothing is left that reads its drawn value. `variables` are with their workbooks' formulas.
 */
export function branchOnEstimate(
  draft: Draft,
  tree: Tree,
  variable: Variable,
  names: string[],
  variables: Iterable<Variable> = draft.project.variables.values(),
): Id[] {
  const needs = firstNeeds(draft.project.nodes, tree, variables, variable)
  if (needs.size === 0) refuse('estimate.notRead', { name: variable.name })
  const added = [...needs].map(([id, movesAmounts]) => insertStates(draft, id, variable, names, movesAmounts))
  const { nodes, variables: all } = draft.project
  const pairs = branchedPairs(expand(nodes, draft.get('trees', tree.id).root, new Reuses(nodes)), [...all.values()])
  const pair = [...pairs.values()].find(({ between }) => between.some(({ id }) => id === variable.id))
  if (pair) throw new Refusal([aboutPair('cannotBranch', pair)])
  return added
}
