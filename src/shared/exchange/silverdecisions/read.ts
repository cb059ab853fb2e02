import { LIMITS } from '../../limits'
import { message, type Message } from '../../message'
import { compileTree } from '../../tree/compile'
import { newNode, newTree, newVariable, type Measure, type Tree, type TreeNode, type Variable } from '../../tree/model'
import { Solver } from '../../tree/solver'
import { abridged } from '../diagrams/network'
import { distinctNames } from '../json/names'
import type { Part } from '../json/part'
import { Definitions, type Scope } from './definitions'
import { settleNames } from './naming'
import { Payoffs } from './payoffs'
import { savedValue } from './script'
import { applyAnalyses, checkVersion, keysOf, readMoneyStyle, readRule } from './settings'
import { REFERENCE } from './terms'

const MOST_WARNINGS = 30

/** The fields that are carried over or named elsewhere, and those that only the other program's caches use. */
const KNOWN_KEYS = new Set(
  `SilverDecisions rule viewMode title description lng savetime buildTimestamp format treeDesigner sensitivityAnalysis
  data trees code expressionScope texts payoffNames defaultCriterion1Weight weightLowerBound weightUpperBound type name
  childEdges location folded id computed payoff probability childNode`.split(/\s+/),
)

class Reader {
  readonly warnings: Message[] = []
  readonly aboutFormulas: Message[] = []
  readonly nodes: TreeNode[] = []
  private readonly definitions = new Definitions(this.aboutFormulas)
  private readonly scopeOf = new Map<TreeNode, Scope>()
  private readonly unknownKeys = new Set<string>()
  private readonly data: Part
  private readonly global: Scope
  private readonly payoffs: Payoffs
  private readonly settings: Partial<Tree>

  constructor(private readonly file: Part) {
    checkVersion(file, this.warnings)
    // Before 0.7.0, the model sat at the top level.
    this.data = file.field('data').given ? this.checked(file).field('data') : file
    const { signs, ...rule } = readRule(file, this.warnings)
    this.global = this.definitions.open(this.checked(this.data))
    this.payoffs = new Payoffs(file, this.data, { ...rule, signs }, this.definitions, this.warnings)
    this.settings = { ...rule, ...readMoneyStyle(file, this.payoffs.criterion), prices: this.payoffs.prices }
  }

  trees(): Tree[] {
    const { file, data } = this
    if (!data.field('trees').given) data.field('trees').expected('exchange.aList')
    const parts = data.field('trees').list()
    const roots = parts.map((part) => this.readNodes(part))
    // Even a file with nothing drawn needs a tree to hold its notes.
    if (roots.length === 0) this.nodes.push((roots[0] = newNode({ type: 'decision' })))
    const [title, description] = ['title', 'description'].map((key) => file.field(key).orAbsent.text())
    const trees = roots.map(({ id, name }, position) =>
      newTree({ ...this.settings, root: id, position, name: title || name || 'SilverDecisions' }),
    )
    const names = distinctNames(trees)
    for (const tree of trees) tree.name = names.get(tree.id)!
    const texts = data.field('texts').orAbsent.each((text) => text.field('value').orAbsent.text())
    trees[0].note = [title, description, ...texts, ...this.global.notes].filter(Boolean).join('\n\n')
    return trees
  }

  /** Settles the names, writes them into every formula, and returns the global variables. */
  variables(): Variable[] {
    const { definitions, global, data } = this
    const names = settleNames(definitions.all, definitions.scopes)
    const spell = (text: string) => text.replace(REFERENCE, (_, index: string) => names[Number(index)])
    const renamings = new Set<string>()
    const written = (scope: Scope) =>
      scope.definitions.map((definition) => {
        const name = spell(definition.reference.text)
        if (name !== definition.name) renamings.add(`${definition.name} → ${name}`)
        return { definition, name, value: spell(definition.formula), note: definition.note }
      })
    const byOldName = new Map<string, Variable>()
    const variables = written(global).map(({ definition, ...fields }, position) => {
      const variable = newVariable({ ...fields, position, distribution: spell(definition.distribution) })
      if (definition === this.payoffs.weight) {
        const [low, high] = ['Lower', 'Upper'].map((end) => savedValue(data.field(`weight${end}Bound`).value)?.text)
        if (high) Object.assign(variable, { low: low ?? '0', high })
        else if (low && low !== '0') variable.low = low
      } else byOldName.set(definition.name, variable)
      return variable
    })
    for (const node of this.nodes) Object.assign(node, { p: spell(node.p), payoff: spell(node.payoff) })
    for (const each of [...this.payoffs.prices, ...this.nodes.flatMap(({ measures }) => measures)])
      each.amount = spell(each.amount)
    for (const [node, scope] of this.scopeOf) {
      node.variables = written(scope).map(({ name, value, note }) => ({ name, value, note }))
      node.note = scope.notes.join('\n')
    }
    const distributionOf = (formula: string) => spell(definitions.distribution(formula, global))
    applyAnalyses(this.file.field('sensitivityAnalysis'), byOldName, distributionOf, this.warnings)
    if (renamings.size > 0)
      this.warnings.push(message('silverDecisions.renamed', { names: abridged(renamings, MOST_WARNINGS) }))
    if (this.unknownKeys.size > 0)
      this.warnings.push(message('silverDecisions.unknown', { names: abridged(this.unknownKeys, MOST_WARNINGS) }))
    if (this.file.field('treeDesigner').given) this.warnings.push(message('silverDecisions.appearance'))
    return variables
  }

  /** The criterion that is not the payoff, if there is any of it. */
  measures(trees: Tree[], variables: Variable[]): Measure[] {
    const { payoffs } = this
    const measures = [payoffs.measure]
    if (payoffs.weight) return measures
    const nodes = new Map(this.nodes.map((node) => [node.id, node]))
    const isFaulty = (tree: Tree) =>
      new Solver(compileTree({ tree, nodes, variables, measures }))
        .solve()
        .measures.some(({ own }) => own.some(Number.isNaN))
    if (payoffs.typed.size > 0 && trees.some(isFaulty)) payoffs.keepAsNotes()
    return payoffs.typed.size > 0 ? measures : []
  }

  private checked(part: Part): Part {
    if (!part.isObject) part.expected('exchange.anObject')
    for (const key of keysOf(part)) if (!KNOWN_KEYS.has(key) && key[0] !== '$') this.unknownKeys.add(key)
    return part
  }

  private readNodes(root: Part): TreeNode {
    const queue = [{ node: newNode(), part: root, outer: this.global, depth: 0 }]
    for (const { node, part, outer, depth } of queue) {
      this.nodes.push(node)
      const type = this.checked(part).field('type').choice(['decision', 'chance', 'terminal'])
      node.type = type === 'terminal' ? 'end' : type
      node.name = part.field('name').orAbsent.text()
      const edges = part.field('childEdges').list()
      if (type === 'terminal' && edges.length > 0) part.field('childEdges').refuse('exchange.noBranchesHere')
      node.folded = part.field('folded').orAbsent.flag() && edges.length > 0
      const scope = this.definitions.open(part, outer)
      if (scope !== outer) this.scopeOf.set(node, scope)
      for (const edge of edges) {
        if (depth === LIMITS.depth) edge.refuse('exchange.tooDeep', { limit: LIMITS.depth })
        if (queue.length === LIMITS.nodes) root.refuse('exchange.tooManyNodes', { limit: LIMITS.nodes })
        queue.push({
          node: this.readEdge(edge, node, scope),
          part: edge.field('childNode'),
          outer: scope,
          depth: depth + 1,
        })
      }
    }
    return queue[0].node
  }

  private readEdge(edge: Part, parent: TreeNode, scope: Scope): TreeNode {
    const node = newNode({ parent: parent.id, branch: this.checked(edge).field('name').orAbsent.text() })
    parent.children.push(node.id)
    const branch = [parent.name, node.branch || `#${parent.children.length}`].filter(Boolean).join(' › ')
    const p = parent.type === 'chance' ? edge.field('probability').orAbsent.formula().trim() : ''
    if (p === '' || p === '#') node.p = p
    else {
      const saved = savedValue(edge.field('computed').field('probability').value)
      const { value, note } = this.definitions.field(p, scope, saved, () =>
        message('silverDecisions.probability', { branch }),
      )
      node.p = value.text
      node.branchNote = note
    }
    this.payoffs.read(edge, node, scope, branch)
    scope.fields.push(node.p, node.payoff, ...node.measures.map(({ amount }) => amount))
    return node
  }
}

/** Reads a SilverDecisions file (docs/silverdecisions.md). A tree that is invalid there opens with its problems. */
export function readSilverDecisions(file: Part) {
  const reader = new Reader(file)
  const trees = reader.trees()
  const variables = reader.variables()
  const measures = reader.measures(trees, variables)
  const { aboutFormulas, warnings, nodes } = reader
  // One warning for each formula could run to thousands.
  const rest = aboutFormulas.splice(MOST_WARNINGS).length
  if (rest > 0) aboutFormulas.push(message('silverDecisions.more', { number: rest }))
  return { trees, nodes, variables, measures, warnings: [...aboutFormulas, ...warnings] }
}
