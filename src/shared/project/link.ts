import { oneCase, type Cases, type Warn } from '../bayes/cases'
import { completeCase, derivedWithoutValue, fieldsOf, isInput } from '../bayes/derived'
import type { FittedModel } from '../bayes/fitted'
import type { Classifier } from '../bayes/model'
import { outliersOf, outlierWarning, type Outlier } from '../bayes/outliers'
import { isPitfall } from '../bayes/pitfalls'
import { evidenceFor, scoreRun } from '../bayes/score'
import { diagramOf } from '../diagram/compile'
import type { DiagramNode } from '../diagram/model'
import type { Id } from '../id'
import { message, type Message } from '../message'
import { foldText } from '../table/text'
import type { CompiledTree, Link, LinkProvider } from '../tree/compile'
import { childrenOf, pathTo } from '../tree/expand'
import { FormulaScope } from '../tree/formula-scope'
import { newNode, type Tree, type TreeNode } from '../tree/model'
import { describeNode } from '../tree/names'
import type { Shape } from '../tree/solution'
import type { Project } from './document'

type Answers = Classifier['case']

/** By classifier: its fitted model, or why there is none. */
export type Models = ReadonlyMap<Id, FittedModel | Message>

/** A project with the models of the classifiers that its trees take probabilities from. */
export type LinkedProject = Project & {
  models?: Models
  /** The names of the variables that were given another value for this run, and so are not drawn. */
  fixed?: ReadonlySet<string>
}

/** A diagram's linked node, which its tree may not show, as a record. */
const asLinked = ({ id, type, name, from, table }: DiagramNode): TreeNode[] =>
  type === 'chance' && from && table.length === 0 ? [newNode({ id, type, name, from })] : []

type Question = NonNullable<ReturnType<CompiledTree['links']['get']>> & {
  node: TreeNode
  described: Message
  /** Each state, with its place in a tree or, in a diagram, the cell of its probability. */
  states: { name: string; at: number }[]
}

/** Each case that a compiled tree asks a classifier about. */
export function questionsOf(compiled: CompiledTree): Question[] {
  const { shape, links } = compiled
  const diagram = diagramOf(compiled)
  if (!diagram) {
    return [...links].map(([place, link]) => ({
      ...link,
      node: shape.node[place],
      described: describeNode(shape, place),
      states: childrenOf(shape, place).map((at) => ({ name: shape.branch[at].branch, at })),
    }))
  }
  return diagram.tables.rows.flatMap(({ at, link, chances }) => {
    const node = diagram.structure.nodes[at]
    const states = node.branches.map(({ name }, state) => ({ name, at: chances[state] }))
    return link ? { ...link, node: asLinked(node)[0], described: diagram.structure.describe(at), states } : []
  })
}

const linkedIn = new WeakMap<Shape['node'], TreeNode[]>()

/** Remembered, since several views ask at each keystroke. */
export function linkedNodes({ node, tree }: Shape & { tree?: Tree }): TreeNode[] {
  if (tree?.diagram) return tree.diagram.flatMap(asLinked)
  const linked = linkedIn.get(node) ?? [...new Set(node.filter(({ type, from }) => type === 'chance' && from))]
  linkedIn.set(node, linked)
  return linked
}

/** The classifiers that any tree is linked to. */
export function linkedClassifiers({ nodes, trees, classifiers }: Project): Classifier[] {
  const ids = new Set<Id>()
  for (const { diagram = [] } of trees.values()) for (const { from } of diagram) if (from) ids.add(from.classifier)
  if (classifiers.size > 0) for (const { from } of nodes.values()) if (from) ids.add(from.classifier)
  return [...ids].flatMap((id) => classifiers.get(id) ?? [])
}

/** The answers of a case that are formulas: those for the model's numeric features. */
function formulasIn(model: FittedModel, answers: Answers): Answers {
  const numeric = new Set(fieldsOf(model).flatMap(({ name, takes }) => (takes === 'number' ? foldText(name) : [])))
  return answers.filter(({ feature, value }) => numeric.has(foldText(feature)) && value.trim() !== '')
}

/** The class of each branch. Each class needs one, or the probabilities would not add up. */
function classesOf({ classes }: FittedModel, branches: readonly TreeNode[]): number[] | Message {
  const folded = classes.map(foldText)
  const labels = branches.map(({ branch }) => folded.indexOf(foldText(branch)))
  const stray = labels.findIndex((label, nth) => label < 0 || labels.indexOf(label) < nth)
  if (stray >= 0)
    return message(labels[stray] < 0 ? 'tree.noSuchClass' : 'tree.classTwice', {
      name: branches[stray].branch,
      classes,
    })
  const lacking = classes.filter((_, label) => !labels.includes(label))
  return lacking.length > 0 ? message('tree.classWithoutBranch', { classes: lacking }) : labels
}

/** Supplies linked nodes with their posteriors. The models and the case can be swapped between runs of one solver. */
export class Linker {
  #models: Models | undefined
  #supposed: Answers = []
  #onOutlier: ((outlier: Outlier) => void) | undefined
  #version = 0

  constructor(models: Models | undefined) {
    this.#models = models
  }

  /** Other fits of the same classifiers, with the same classes. */
  use(models: Models): void {
    this.#models = models
    this.#version++
  }

  /** Plain values that take the place of every link's own, by feature. A blank one is unknown. `onOutlier` hears of those that the runs after it meet. */
  suppose(answers: Answers, onOutlier?: (outlier: Outlier) => void): void {
    this.#onOutlier = onOutlier
    this.#supposed = answers
  }

  readonly provider: LinkProvider = ({ from }, branches) => {
    const model = from && this.#models?.get(from.classifier)
    if (!model) return message('tree.noClassifier')
    if ('key' in model) return model
    const labels = classesOf(model, branches)
    if ('key' in labels) return labels

    const used = fieldsOf(model).map(({ name }) => name)
    const given = from.case.filter(({ value }) => value.trim() !== '')
    const notAmong = (names: string[]) =>
      given.filter(({ feature }) => !names.some((name) => foldText(name) === foldText(feature)))
    const [unknown] = notAmong([
      ...used,
      ...[...model.columns, ...(model.derivation?.inputs ?? [])].map(({ name }) => name),
    ])
    if (unknown) return message('tree.noSuchFeature', { name: unknown.feature, features: used })
    const idle = notAmong(used).map(({ feature }) => message('tree.featureLeftOut', { name: feature }))
    const doubts = [...model.warnings.filter(isPitfall), ...idle]
    return this.#link(from.classifier, given, formulasIn(model, given), labels, doubts)
  }

  #link(classifier: Id, given: Answers, formulas: Answers, labels: number[], doubts: Message[]): Link {
    const posteriorOf = (
      values: readonly number[],
      warn?: Warn,
      onOutlier?: (outlier: Outlier) => void,
    ): number[] | Message => {
      const model = this.#models?.get(classifier) ?? message('tree.noClassifier')
      if ('key' in model) return model
      const worked = formulas.map(({ feature }, nth) => ({ feature, value: String(values[nth]) }))
      const outright = this.#supposed.filter(({ feature }) => !isInput(model, feature))
      const complete = completeCase(model, [...given, ...worked, ...this.#supposed])
      if (warn) derivedWithoutValue(model, complete).forEach(warn)
      const cases: Cases = oneCase([...complete, ...outright])
      if (onOutlier) for (const outlier of outliersOf(model, cases)) onOutlier(outlier)
      const { posterior, predicted } = scoreRun(model, evidenceFor(model, cases, warn ?? (() => {})), 0, 1)
      return predicted[0] < 0 ? message('tree.noClassPossible') : labels.map((label) => posterior[label])
    }

    // Most runs of an analysis vary something else, or come back to a case that was supposed before.
    const known = new WeakMap<Answers, { version: number; values: readonly number[]; found: number[] | Message }>()
    return {
      formulas: formulas.map(({ value }) => value),
      probabilities: (values) => {
        let last = known.get(this.#supposed)
        if (last?.version !== this.#version || last.values.some((value, nth) => value !== values[nth])) {
          last = { version: this.#version, values, found: posteriorOf(values, undefined, this.#onOutlier) }
          known.set(this.#supposed, last)
        }
        return last.found
      },
      warnings(values) {
        const warnings = [...doubts]
        const warn: Warn = (warning) => warnings.push(warning)
        posteriorOf(values, warn, (outlier) => warn(outlierWarning(outlier)))
        return warnings
      },
    }
  }
}

/** A linked node's case with its formulas worked out, where the node first stands. One that has no value is unknown. */
export function caseAt({ variables, nodes, models }: LinkedProject, shape: Shape, node: TreeNode): Answers {
  const model = models?.get(node.from?.classifier ?? '')
  const answers = node.from?.case ?? []
  if (!model || 'key' in model) return answers
  const index = shape.indexOf(node.id) ?? shape.node.findIndex(({ id, from }) => id === node.id || from === node.from)
  const scope = new FormulaScope(
    variables.values(),
    nodes,
    [0, ...pathTo(shape, index)].map((place) => shape.branch[place]),
  )
  return workedOut(model, answers, scope)
}

export function workedOut(model: FittedModel, answers: Answers, scope: FormulaScope): Answers {
  const formulas = formulasIn(model, answers)
  return answers.map((answer) => {
    if (!formulas.includes(answer)) return answer
    const value = scope.evaluate(answer.value)
    return { ...answer, value: typeof value === 'number' ? String(value) : '' }
  })
}
