import { oneCase } from '../../bayes/cases'
import { completeCase, fieldsOf } from '../../bayes/derived'
import type { FittedModel } from '../../bayes/fitted'
import type { Classifier } from '../../bayes/model'
import { columnsIn, overColumns, renameColumnsIn } from '../../formula/columns'
import { normalise } from '../../formula/tokens'
import type { Id } from '../../id'
import { readNumber } from '../../table/number'
import { foldText } from '../../table/text'
import { childrenOf } from '../../tree/expand'
import { newNode, newTree, type Nodes, type TreeNode } from '../../tree/model'
import { negated } from '../../tree/prices'
import { nextPosition, unusedName } from '../document'
import type { LinkedProject } from '../link'
import type { Draft } from '../patch'
import { solveTree } from '../solve'
import { sharingProbabilities } from './events'
import { matchBranches, type Fates } from './link-branches'
import { addBranch, pathTo, setType, subtreeOf } from './tree'
import { addVariable } from './variables'

type From = NonNullable<TreeNode['from']>

const treeAround = (nodes: Nodes, { id }: TreeNode) => subtreeOf(nodes, pathTo(nodes, id)[0].id)

function questionOf(from: From): string {
  const given = from.case.filter(({ value }) => value.trim() !== '')
  const answers = given.map(({ feature, value }) => JSON.stringify([foldText(feature), value.trim()]))
  return JSON.stringify([from.classifier, ...answers.sort()])
}

/** The nodes of a tree that are edited together: those that ask one classifier about one case, or share probabilities. */
export function partnersOf(nodes: Nodes, node: TreeNode): TreeNode[] {
  if (!node.from) return sharingProbabilities(nodes, node)
  const question = questionOf(node.from)
  return treeAround(nodes, node).filter(({ from }) => from && questionOf(from) === question)
}

/** A classifier's own case as a link holds it. Numbers are rewritten, since a cell's "(5)" is not a formula's. */
export function linkTo({ id, case: answers }: Classifier, model: FittedModel): From {
  const given = new Map(answers.map(({ feature, value }) => [foldText(feature), value]))
  const usable = fieldsOf(model).flatMap(({ name, takes }) => {
    const text = given.get(foldText(name)) ?? ''
    if (takes !== 'number') return text === '' ? [] : { feature: name, value: text }
    const number = readNumber(text)
    return Number.isNaN(number) ? [] : { feature: name, value: String(number) }
  })
  return { classifier: id, case: usable }
}

/** Links a node and its partners. They start with the case that their tree already asks about, or the classifier's own. */
export function linkNode(draft: Draft, id: Id, classifier: Classifier, model: FittedModel, fates?: Fates): void {
  const { nodes } = draft.project
  const node = draft.get('nodes', id)
  const asked = [node, ...treeAround(nodes, node)].find(({ from }) => from?.classifier === classifier.id)
  const from = asked?.from ?? linkTo(classifier, model)
  for (const place of partnersOf(nodes, node)) {
    // It may have gone with a branch of another place.
    if (!draft.project.nodes.has(place.id)) continue
    setType(draft, place.id, 'chance')
    draft.update('nodes', place.id, { from, name: place.name || model.target })
    matchBranches(draft, place.id, model.classes, fates)
  }
}

/** A blank value makes the feature unknown. */
export function withAnswer(from: From, feature: string, value: string): From {
  const others = from.case.filter((each) => foldText(each.feature) !== foldText(feature))
  return { ...from, case: value === '' ? others : [...others, { feature, value }] }
}

export function answerIn(draft: Draft, places: readonly TreeNode[], feature: string, value: string): void {
  for (const { id } of places) {
    const { from } = draft.get('nodes', id)
    if (from) draft.update('nodes', id, { from: withAnswer(from, feature, value) })
  }
}

/** The probabilities of each linked node that has one set of them: not unknown, and the same wherever it is reused. */
export function numbersToKeep(project: LinkedProject): Map<Id, number[]> {
  const found = new Map<Id, number[]>()
  const unsettled = new Set<Id>()
  for (const tree of project.trees.keys()) {
    const solution = solveTree(project, tree)
    solution.node.forEach(({ id, from }, index) => {
      if (!from) return
      const numbers = childrenOf(solution, index).map((child) => solution.probability[child])
      const first = found.get(id) ?? numbers
      found.set(id, first)
      if (numbers.some((p, nth) => Number.isNaN(p) || p !== first[nth])) unsettled.add(id)
    })
  }
  return new Map([...found].filter(([id]) => !unsettled.has(id)))
}

/** Types in the `kept` probabilities, to enough digits that they still add up to 1. Any others are left blank. */
export function unlink(draft: Draft, places: readonly TreeNode[], kept?: ReadonlyMap<Id, number[]>): void {
  for (const { id, children } of places) {
    const numbers = kept?.get(id)
    draft.update('nodes', id, { from: null })
    children.forEach((child, nth) =>
      draft.update('nodes', child, { p: numbers ? String(Number(numbers[nth].toPrecision(12))) : '' }),
    )
  }
}

export interface Plan {
  name: string
  decision: string
  objective: 'max' | 'min'
  /** The payoffs are given as losses, and go into the tree with their signs turned. */
  turnsSigns?: boolean
  /** One with `payoffs`, by class, leads to a linked node. Text is a formula of the case's columns. */
  alternatives: { branch: string; payoffs?: readonly (number | string)[] }[]
}

/** The past cases' average, to three figures. NaN for a column that is no feature. */
const usualValue = ({ ranges }: FittedModel, column: string): number =>
  Number(ranges.find(({ name }) => foldText(name) === foldText(column))?.mean?.toPrecision(3))

/** A new variable for each column, with the case's value or else the usual one. Gives a column's variable. */
function addColumnVariables(draft: Draft, columns: readonly string[], model: FittedModel, answers: Classifier['case']) {
  const names = new Map<string, string>()
  const cases = oneCase(completeCase(model, answers))
  for (const column of columns) {
    if (names.has(foldText(column))) continue
    const stem = normalise(column)
      .trim()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')
      .replace(/^(?![\p{L}_])/u, '_')
    const taken = new Set([...draft.project.variables.values()].map(({ name }) => normalise(name)))
    let name = stem
    for (let nth = 2; taken.has(name); nth++) name = `${stem}_${nth}`
    const [given] = cases.numbers(column, () => {})
    const value = Number.isNaN(given) ? usualValue(model, column) : given
    draft.update('variables', addVariable(draft, name), { value: Number.isNaN(value) ? '' : String(value) })
    names.set(foldText(column), name)
  }
  return (column: string) => names.get(foldText(column))
}

/** A tree of one decision about a classifier's case. Returns its first alternative. */
export function addLinkedTree(draft: Draft, classifier: Classifier, model: FittedModel, plan: Plan): Id {
  const { trees } = draft.project
  const root = draft.put('nodes', newNode({ type: 'decision', name: plan.decision }))
  const name = unusedName(trees, plan.name)
  const tree = newTree({ root, name, objective: plan.objective, position: nextPosition(trees) })
  draft.put('trees', tree)
  const formulas = plan.alternatives.flatMap(({ payoffs = [] }) => payoffs.filter((each) => typeof each === 'string'))
  const variableOf = addColumnVariables(draft, formulas.flatMap(columnsIn), model, classifier.case)
  function written(payoff: number | string = ''): string {
    if (typeof payoff === 'number') return String(plan.turnsSigns ? -payoff : payoff)
    const formula = renameColumnsIn(payoff, variableOf)
    return plan.turnsSigns ? negated(formula, tree) : formula
  }
  // One variable then moves both the loss and the probabilities.
  const from = fieldsOf(model).reduce(
    (link, { name: feature, takes }) => {
      const variable = takes === 'number' && variableOf(feature)
      return variable ? withAnswer(link, feature, variable) : link
    },
    linkTo(classifier, model),
  )
  for (const { branch, payoffs } of plan.alternatives) {
    const id = addBranch(draft, root, { branch, payoff: payoffs ? '' : '0' })
    if (!payoffs) continue
    draft.update('nodes', id, { type: 'chance', name: model.target, from })
    model.classes.forEach((state, label) => addBranch(draft, id, { branch: state, payoff: written(payoffs[label]) }))
  }
  return draft.get('nodes', root).children[0]
}

/**
 * Each action's expected cost in this tree is its conditional risk, Σ loss(action, class) × P(class | case). A table with
 * gains in it makes a tree of profit, as its accuracy is told.
 */
export function lossPlan(model: FittedModel, name: string, decision: string): Plan {
  const alternatives = model.loss.map(({ action, values, formulas }) => ({
    branch: action,
    payoffs: values.map((value, label) => formulas?.[label] ?? value),
  }))
  const usual = (loss: number | string) =>
    typeof loss === 'number' ? loss : overColumns(loss, (column) => [usualValue(model, column) || 1])(0)
  const earns = alternatives.some(({ payoffs }) => payoffs.some((loss) => usual(loss) < 0))
  return { name, decision, objective: earns ? 'max' : 'min', turnsSigns: earns, alternatives }
}
