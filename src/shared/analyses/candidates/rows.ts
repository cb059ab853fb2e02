import type { Value } from '../../formula/syntax'
import { timesPowerOfTen } from '../../amount/read'
import { tableCases, type Cases, type Warn } from '../../bayes/cases'
import { unitMismatchesOf } from '../../bayes/matching'
import { evidenceFor } from '../../bayes/score'
import { message, type Message } from '../../message'
import { categoriesOf, cellText, findColumn, numbersOf, textsOf } from '../../table/columns'
import type { Table } from '../../table/model'
import { readNumber } from '../../table/number'
import { excerpt, foldText } from '../../table/text'
import { unitDoubts } from '../../table/unit-doubts'
import { unitOf } from '../../table/units'
import type { Tree, TreeNode } from '../../tree/model'
import { labelOf } from '../../tree/variable-label'
import type { LinkedProject } from '../../project/link'
import { fedVariables, follows, type Feed, type Inlets } from './feeds'

/** A candidate inherits nothing of the tree's own case: only formulas of its own variables stay in the links. */
export function withoutOwnCases(
  project: LinkedProject,
  tree: Tree,
  inlets: Inlets,
  feeds: readonly Feed[],
): [LinkedProject, Tree] {
  const fed = fedVariables(feeds)
  const kept = inlets.features.flatMap(({ name, formulas }, nth) =>
    feeds[nth].column >= 0 ? [] : formulas.filter((each) => follows(each, fed)).map((each) => ({ ...each, name })),
  )
  function emptied<Node extends Pick<TreeNode, 'id' | 'from'>>(node: Node): Node {
    if (!node.from) return node
    const answers = new Map(kept.filter((each) => each.node.id === node.id).map(({ name, text }) => [name, text]))
    return { ...node, from: { ...node.from, case: [...answers].map(([feature, value]) => ({ feature, value })) } }
  }
  const nodes = new Map([...project.nodes].map(([id, node]) => [id, emptied(node)]))
  return [{ ...project, nodes }, tree.diagram ? { ...tree, diagram: tree.diagram.map(emptied) } : tree]
}

/** Gives each row's case. A case is read with a decimal point, whatever mark its column has. */
export function caseReader(table: Table, inlets: Inlets, feeds: readonly Feed[]) {
  const columns = inlets.features.flatMap(({ name, numeric, madeFrom }, nth) => {
    const { column, formulas } = feeds[nth]
    // An input with no column is unknown, which a step must not take for a blank cell.
    if (column < 0) return madeFrom && formulas.length === 0 ? { feature: name, texts: [] } : []
    const texts = textsOf(table, column)
    if (numeric) {
      numbersOf(table, column).forEach((value, row) => {
        if (readNumber(texts[row]) !== value) texts[row] = Number.isNaN(value) ? '' : String(value)
      })
    }
    return { feature: name, texts }
  })
  return (row: number) => columns.map(({ feature, texts }) => ({ feature, value: texts.at(row) ?? '' }))
}

/** A tree knows nothing of a scale in a column's name, so $12m is not made 12 unless bare figures stand beside it. */
function variableValues(table: Table, column: number): Float64Array {
  const { power, forms } = unitOf(table, column)
  const numbers = numbersOf(table, column)
  return power !== 0 && forms.every(({ scale }) => scale)
    ? numbers.map((value) => timesPowerOfTen(value, power))
    : numbers
}

/** Gives each row's variables, or why it has none. */
export function variableReader(table: Table, fed: readonly Feed[], isText?: (name: string) => boolean) {
  const columns = fed.map(({ name, label, column }) => {
    const values: ArrayLike<Value> = isText?.(name)
      ? textsOf(table, column).map((text) => text.trim() || NaN)
      : variableValues(table, column)
    return { name, label, column, values }
  })
  return (row: number): Map<string, Value> | Message => {
    const gap = columns.find(({ values }) => Number.isNaN(values[row]))
    if (!gap) return new Map(columns.map(({ name, values }) => [name, values[row]]))
    const text = excerpt(cellText(table, row, gap.column))
    const params = { column: table.columns[gap.column].name, name: labelOf(gap), text }
    return message(text ? 'candidates.notNumber' : 'candidates.blank', params)
  }
}

/** The first column that feeds nothing and tells most rows apart. Numbers count only as a leading ID. */
export function namesOf(table: Table, feeds: readonly Feed[]): string[] {
  const column = table.columns.findIndex(
    ({ kind }, index) =>
      (kind !== 'number' || index === 0) &&
      !feeds.some((feed) => feed.column === index) &&
      categoriesOf(table, index).levels.length > table.rows / 2,
  )
  return column < 0 ? [] : textsOf(table, column).map(excerpt)
}

/** The cells that the classifiers cannot use, such as a category never seen, with their rows. */
export function cellWarnings(project: LinkedProject, classifiers: Iterable<string>, table: Table, feeds: Feed[]) {
  const fed = feeds.filter(({ kind, column }) => kind === 'feature' && column >= 0)
  const columns = new Map(fed.map(({ name, column }) => [foldText(name), table.columns[column].name]))
  const columnOf = (feature: string) => columns.get(foldText(feature)) ?? ''
  const own = tableCases(table)
  const cases: Cases = {
    rows: table.rows,
    has: (name) => columns.has(foldText(name)),
    numbers: (name, warn) => own.numbers(columnOf(name), warn),
    categories: (name) => own.categories(columnOf(name)),
    texts: (name) => own.texts(columnOf(name)),
  }
  const warnings = new Map<string, Message>()
  const warn: Warn = (warning) => warnings.set(JSON.stringify(warning), warning)
  for (const id of classifiers) {
    const model = project.models?.get(id)
    if (!model || 'key' in model) continue
    unitMismatchesOf(model, table, (name) => (cases.has(name) ? findColumn(table, columnOf(name)) : -1)).forEach(warn)
    evidenceFor(model, cases, warn)
  }
  for (const { column } of fedVariables(feeds)) unitDoubts(table, column).forEach(warn)
  return [...warnings.values()]
}
