import type { Id } from '../id'
import type { Message } from '../message'
import type { Cells } from './cells'
import { childrenOf, expand, Reuses } from './expand'
import { FORMULA_FIELDS, mapFormulas, type Filled, type Role } from './fields'
import { MeasureCells } from './measure-cells'
import type { Measure, Nodes, Tree, TreeNode, Variable } from './model'
import { MoneyCells } from './money'
import { Scopes, type Scope } from './scopes'
import type { Problem, Shape } from './solution'

/** Where a state node with `from` gets its probabilities. */
export interface Link {
  /** Worked out at the node, under the variables in force there. */
  formulas: readonly string[]
  /** One probability for each branch, given the values of `formulas`, or why there are none. */
  probabilities(values: readonly number[]): ArrayLike<number> | Message
  /** Reasons to doubt them. */
  warnings(values: readonly number[]): Message[]
}

export type LinkProvider = (node: TreeNode, branches: readonly TreeNode[]) => Link | Message

export interface TreeSource {
  tree: Tree
  nodes: Nodes
  variables: Iterable<Variable>
  /** In the project's order. Amounts of any other are passed over. */
  measures?: readonly Measure[]
  link?: LinkProvider
}

/** In place of a cell: the field is blank, or is `#`. */
export const BLANK = -1
export const REMAINDER = -2

export const KIND = { end: 0, decision: 1, chance: 2, reuse: 3 } as const

/** The cells of a branch's cash flows and delay. */
export type Timing = Omit<Filled<typeof FORMULA_FIELDS.branch, number>, 'p' | 'payoff' | 'measures' | 'sets'>

/** An amount of a measure at a place: the `item` of its branch's `measures`, or of the tree's `endMeasures`. */
export interface Measured {
  measure: Id
  cell: number
  field: 'measures' | 'endMeasures'
  item: number
}

/** The tree's formulas that are worked out once, under the project's variables. */
const { endPayoff: END_ROLE, endMeasures: _, prices: __, ...SETTINGS } = FORMULA_FIELDS.tree

/** What a tree was derived from, where it was not typed as one. It answers for the faults in the tree's cells. */
export interface Origin {
  /** Those of the last run, placed where they were typed. */
  problems(ofTree: Problem[]): Problem[]
}

/** A tree with all its text resolved to cells, ready to be solved again and again by a `Solver`. */
export interface CompiledTree {
  variables: readonly Variable[]
  tree: Tree
  origin?: Origin
  shape: Shape
  reuses: Reuses
  /** Whether any branch or node gives a variable a value. */
  hasLocals: boolean
  cells: Cells
  money: MoneyCells
  /** Of each place's node. Only a broken reuse is still a reuse. */
  kind: Uint8Array
  probabilityCell: Int32Array
  payoffCell: Int32Array
  /** The tree's payoff formula, at each end. */
  endCell: Int32Array
  timing: (Timing | undefined)[]
  /** By place. Without a provider, `link` is undefined. */
  links: Map<number, { link?: Link | Message; cells: number[] }>
  /** Those that the tree has amounts of, in the project's order. */
  measures: readonly Measure[]
  /** By a global variable's name, the units of the measures that are worked out from it. */
  unitsFed: ReadonlyMap<string, string[]>
  /** By place, for the places that have any. */
  measured: Map<number, Measured[]>
  /** By measure, with the `item` of the tree's `prices`. */
  prices: Map<Id, { cell: number; item: number }>
  settingCells: Filled<typeof SETTINGS, number>
  /** Of a part cut out by `onwardFrom`, which lists all that is by place: the whole, and the delays on the way. */
  before?: { shape: Shape; delays: number[] }
}

/** Where texts seldom repeat, a larger map would cost more than it saves. */
const MOST_REMEMBERED = 2000

export const isRemainder = (text: string): boolean => /^\s*(?:[=＝]\s*)?[#＃]\s*$/.test(text)

/** Refuses a tree that passes a limit. Any other fault is left for the solver to report where it matters. */
export function compileTree(
  { tree, nodes, variables: given, measures = [], link: provider }: TreeSource,
  shared?: Scopes,
): CompiledTree {
  const variables = [...given]
  const reuses = new Reuses(nodes)
  const shape = expand(nodes, tree.root, reuses)
  const { size, branch, node, parent } = shape
  const scopes = shared ?? new Scopes(variables, reuses)
  const money = new MoneyCells(scopes.cells, tree)
  const plainCell = (text: string, scope: Scope) => (text.trim() ? scopes.cellOf(text, scope) : BLANK)
  const moneyCell = (text: string, scope: Scope) => money.cellOf(text, () => plainCell(text, scope))
  const amountCell = (text: string, scope: Scope) =>
    money.cellOf(text, () => (text.trim() ? scopes.cellOf(text, scope, true) : BLANK))
  function cellOf(text: string, role: Role, scope: Scope): number {
    if (role === 'money') return moneyCell(text, scope)
    return role === 'probability' && isRemainder(text) ? REMAINDER : plainCell(text, scope)
  }

  /** For the fields that every branch has, which mostly repeat a few texts under the project's variables. */
  function readerOf(role: Role) {
    const known = new Map<string, number>()
    return (text: string, scope: Scope): number => {
      if (text === '') return BLANK
      if (scope !== scopes.global) return cellOf(text, role, scope)
      let cell = known.get(text)
      if (cell === undefined) {
        cell = cellOf(text, role, scope)
        if (known.size < MOST_REMEMBERED) known.set(text, cell)
      }
      return cell
    }
  }
  const roles = FORMULA_FIELDS.branch
  const [probabilityOf, payoffOf] = [readerOf(roles.p), readerOf(roles.payoff)]
  const units = new MeasureCells(scopes, measures)

  const compiled: CompiledTree = {
    variables,
    tree,
    shape,
    reuses,
    hasLocals: false,
    cells: scopes.cells,
    money,
    kind: new Uint8Array(size),
    probabilityCell: new Int32Array(size).fill(BLANK),
    payoffCell: new Int32Array(size).fill(BLANK),
    endCell: new Int32Array(size).fill(BLANK),
    timing: Array<undefined>(size).fill(undefined),
    links: new Map(),
    measures: [],
    unitsFed: new Map(),
    measured: new Map(),
    prices: new Map(
      tree.prices.flatMap(({ measure, amount }, item) =>
        amount.trim() && units.get(measure)
          ? [[measure, { cell: moneyCell(amount, scopes.global), item }] as const]
          : [],
      ),
    ),
    settingCells: mapFormulas(SETTINGS, tree, (text, role) => cellOf(text, role, scopes.global)),
  }

  // Spelt out, since looping over the table makes a tree of cash flows half as slow again to compile.
  function compileBranch(index: number, scope: Scope, above: Scope): void {
    const { p, payoff, cashflows, delay } = branch[index]
    if (compiled.kind[parent[index]] === KIND.chance && !node[parent[index]].from)
      compiled.probabilityCell[index] = probabilityOf(p, above)
    compiled.payoffCell[index] = payoffOf(payoff, scope)
    if (cashflows.length > 0 || delay) compileTiming(index, scope)
  }

  function compileTiming(index: number, scope: Scope): void {
    const { cashflows, delay } = branch[index]
    compiled.timing[index] = {
      cashflows: cashflows.map((flow) => ({
        amount: amountCell(flow.amount, scope),
        amounts: flow.amounts?.map((text) => amountCell(text, scope)) ?? [],
        from: cellOf(flow.from, roles.cashflows[0].from, scope),
        to: cellOf(flow.to, roles.cashflows[0].to, scope),
      })),
      delay: cellOf(delay, roles.delay, scope),
    }
  }

  const provided = new Map<TreeNode, Link | Message | undefined>()
  function compileLink(index: number, scope: Scope): void {
    const record = node[index]
    if (!provided.has(record)) {
      const branches = childrenOf(shape, index).map((child) => branch[child])
      provided.set(record, provider?.(record, branches))
    }
    const link = provided.get(record)
    const formulas = link && 'formulas' in link ? link.formulas : []
    compiled.links.set(index, { link, cells: formulas.map((text) => scopes.cellOf(text, scope)) })
  }

  function compileAmounts(index: number, ofBranch: Scope, ofNode: Scope): void {
    if (branch[index].measures.length + tree.endMeasures.length === 0) return
    const amounts = [
      ...(index > 0 ? units.compile(branch[index].measures, 'measures', ofBranch) : []),
      ...(node[index].type === 'end' ? units.compile(tree.endMeasures, 'endMeasures', ofNode) : []),
    ]
    if (amounts.length > 0) compiled.measured.set(index, amounts)
  }

  scopes.walk(shape, (index, ofBranch, ofNode, above) => {
    if (index > 0) compileBranch(index, ofBranch, above)
    const { type, from } = node[index]
    compiled.kind[index] = type === 'end' ? KIND.end : KIND[type]
    if (ofNode !== above) compiled.hasLocals = true
    if (tree.endPayoff && type === 'end') compiled.endCell[index] = cellOf(tree.endPayoff, END_ROLE, ofNode)
    if (measures.length > 0) compileAmounts(index, ofBranch, ofNode)
    if (type === 'chance' && from) compileLink(index, ofNode)
  })
  money.checkVariables()
  return Object.assign(compiled, units.finish())
}
