import { compileFormula, type Formula } from '../formula/compile'
import { isGlobal, type Calculation } from './cells'
import { BLANK, type CompiledTree } from './compile'
import type { Amounts, Nodes, TreeNode } from './model'
import { PLAIN_NUMBER } from './scopes'

/** The compiler does not read these. */
const UNREAD = new Set<keyof TreeNode>(['name', 'note', 'branchNote', 'cases', 'folded'])

const isPlain = (text: string) => text === '' || PLAIN_NUMBER.test(text)

const isAlike = (then: string, now: string) => now === then || (PLAIN_NUMBER.test(now) && PLAIN_NUMBER.test(then))

const hasOtherAmounts = (then: Amounts, now: Amounts): boolean =>
  now.length === then.length &&
  now.every(({ measure, amount }, item) => measure === then[item].measure && isAlike(then[item].amount, amount))

const hasOtherNumbersSet = (then: TreeNode['sets'], now: TreeNode['sets']): boolean =>
  now.length === then.length &&
  now.every(({ name, value }, item) => name === then[item].name && isAlike(then[item].value, value))

/** Whether a record differs in words and plain numbers alone, which bear on no scope, currency or other cell's inputs. */
function isRetyped(then: TreeNode, now: TreeNode, hasLinks: boolean): boolean {
  return (Object.keys(now) as (keyof TreeNode)[]).every((field) => {
    if (now[field] === then[field] || UNREAD.has(field)) return true
    if (field === 'p' || field === 'payoff') return isPlain(then[field]) && isPlain(now[field])
    if (field === 'sets') return hasOtherNumbersSet(then.sets, now.sets)
    if (field === 'measures') return hasOtherAmounts(then.measures, now.measures)
    // A link finds its classes by the names of the branches.
    return field === 'branch' && !hasLinks
  })
}

/** Each changed record by its former self, or undefined if any was more than retyped. */
function retypedRecords(before: Nodes, after: Nodes, hasLinks: boolean): Map<TreeNode, TreeNode> | undefined {
  if (before.size !== after.size) return undefined
  const changed = new Map<TreeNode, TreeNode>()
  // An edit keeps the records' order, and walking in step costs far less than looking each up.
  const former = before.values()
  for (const now of after.values()) {
    const then = former.next().value
    if (then === now) continue
    if (!then || !isRetyped(then, now, hasLinks)) return undefined
    changed.set(then, now)
  }
  return changed
}

function amendSetValues({ cells }: CompiledTree, changed: ReadonlyMap<TreeNode, TreeNode>): void {
  const records = new Map([...changed].flatMap(([then, now]) => (then.sets === now.sets ? [] : [[now.id, now]])))
  if (records.size === 0) return
  const formulas = new Map<Calculation, Formula>()
  for (const calculation of cells.named) {
    const { variable } = calculation
    if (!variable || isGlobal(variable) || variable.field !== 'sets') continue
    const value = records.get(variable.node.id)?.sets[variable.item].value
    if (value !== undefined && PLAIN_NUMBER.test(value)) formulas.set(calculation, compileFormula(value))
  }
  cells.rewrite(formulas)
}

/**
 * What compiling `after` would give, from the tree as compiled from `before`, which is used up. Undefined, with
 * nothing touched, where the edit takes a fresh compile.
 */
export function amendTree(compiled: CompiledTree, before: Nodes, after: Nodes): CompiledTree | undefined {
  const changed = retypedRecords(before, after, compiled.links.size > 0)
  if (!changed) return undefined
  const { shape, cells, probabilityCell, payoffCell, measured } = compiled
  const cellOf = (text: string) => (text ? cells.constant(Number(text)) : BLANK)
  // Earlier solutions hold the former arrays.
  const [branch, node] = [shape.branch.slice(), shape.node.slice()]
  for (let index = 0; index < shape.size; index++) {
    const then = branch[index]
    const now = changed.get(then)
    node[index] = (node[index] === then ? now : changed.get(node[index])) ?? node[index]
    if (!now) continue
    branch[index] = now
    if (index === 0) continue
    const { type, from } = node[shape.parent[index]]
    if (now.p !== then.p && type === 'chance' && !from) probabilityCell[index] = cellOf(now.p)
    if (now.payoff !== then.payoff) payoffCell[index] = cellOf(now.payoff)
    if (now.measures === then.measures) continue
    for (const each of measured.get(index) ?? []) {
      if (each.field === 'measures' && now.measures[each.item].amount !== then.measures[each.item].amount)
        each.cell = cellOf(now.measures[each.item].amount)
    }
  }
  amendSetValues(compiled, changed)
  return { ...compiled, shape: { ...shape, branch, node } }
}
