import { UNITS } from '../../format'
import { newId, type Id } from '../../id'
import { LIMITS } from '../../limits'
import type { ReportSettings } from '../../project/report-record'
import { FORMULA_FIELDS, keysOf } from '../../tree/fields'
import { newNode, newTree, type Measure, type Tree, type TreeNode } from '../../tree/model'
import { MOST_CASES, nodeSchema, treeSchema } from '../../tree/schema'
import { CALENDAR } from '../../tree/years'
import { readCase } from './classifiers'
import { readDiagram } from './diagrams'
import { BRANCH_FORMULAS, keyInFile, readFormulas } from './formulas'
import { groupByName, namedIn, type ByName } from './names'
import { readOptions } from './options'
import { measureNamed } from './measures'
import type { Part } from './part'
import { readReport } from './reports'
import { readLocalVariables } from './variables'

const TREE_KEYS = [
  'name',
  'note',
  'objective',
  'rule',
  ...keysOf(FORMULA_FIELDS.tree).map(keyInFile),
  'currency',
  'unit',
  'decimals',
  'startYear',
  'hiddenMeasures',
  'options',
  'report',
  'root',
  'diagram',
] as const
const NODE_KEYS = [
  'id',
  'type',
  'name',
  'note',
  'event',
  'reuse',
  'variables',
  'from',
  'cases',
  'folded',
  'branches',
] as const
const BRANCH_KEYS = ['name', 'note', ...keysOf(BRANCH_FORMULAS), 'variables', 'node'] as const

function readTree(part: Part, position: number, root: Id, measures: readonly Measure[]): Tree {
  const field = part.fields(TREE_KEYS)
  return newTree({
    root,
    position,
    name: field('name').text(),
    note: field('note').text(),
    objective: field('objective').choice(treeSchema.shape.objective.options, 'max'),
    rule: field('rule').choice(treeSchema.shape.rule.options, 'expected'),
    ...readFormulas(FORMULA_FIELDS.tree, part, measures),
    hiddenMeasures: field('hiddenMeasures')
      .list()
      .map((each) => measureNamed(measures, each.text(), each).id),
    currency: field('currency').text(),
    unit: field('unit').choice(UNITS, 'one'),
    decimals: field('decimals').orAbsent.given ? field('decimals').wholeNumber(0, 10) : null,
    startYear: field('startYear').orAbsent.given ? field('startYear').wholeNumber(CALENDAR.first, CALENDAR.last) : null,
  })
}

function readBranch(part: Part, parent: Id, measures: readonly Measure[]): TreeNode {
  const field = part.fields(BRANCH_KEYS)
  return newNode({
    parent,
    branch: field('name').text(),
    branchNote: field('note').text(),
    ...readFormulas(BRANCH_FORMULAS, part, measures),
    sets: readLocalVariables(field('variables')),
  })
}

function readLink(part: Part, classifiers: ByName): TreeNode['from'] {
  if (!part.given) return null
  const field = part.fields(['classifier', 'case'])
  // Null is a link whose classifier has been deleted: it leads nowhere, as it did in the project.
  const classifier =
    field('classifier').value === null
      ? newId()
      : namedIn(classifiers, field('classifier'), 'exchange.unknownClassifier')
  return { classifier, case: readCase(field('case')) }
}

/** Fills in what a node has beside the branch that leads to it, and returns its own branches. */
function readNode(part: Part, node: TreeNode, classifiers: ByName): Part[] {
  const field = part.fields(NODE_KEYS)
  const branches = field('branches').list()
  if (field('reuse').given) node.type = field('type').choice(['reuse'], 'reuse')
  else node.type = field('type').choice(nodeSchema.shape.type.options, field('branches').given ? undefined : 'end')
  if (branches.length > 0 && (node.type === 'end' || node.type === 'reuse')) {
    field('branches').refuse('exchange.noBranchesHere')
  }
  node.name = field('name').text()
  node.note = field('note').text()
  node.event = field('event').text()
  node.variables = readLocalVariables(field('variables'))
  node.from = readLink(field('from').orAbsent, classifiers)
  node.cases = field('cases').orAbsent.given ? field('cases').wholeNumber(1, MOST_CASES) : null
  node.folded = field('folded').flag()
  return branches
}

export function readTrees(
  all: Part,
  { classifiers, ...records }: Record<'classifiers' | 'datasets' | 'variables', ByName>,
  measures: readonly Measure[],
): { trees: Tree[]; nodes: TreeNode[]; reports: ReportSettings[] } {
  const nodes: TreeNode[] = []
  const labelled = new Map<string, Id>()
  const reuses: [TreeNode, Part][] = []

  const trees = all.list().map((treePart, position) => {
    // A tree with no root is one that has yet to be drawn.
    const root = newNode({ type: 'decision' })
    const tree = readTree(treePart, position, root.id, measures)
    const diagram = treePart.field('diagram').orAbsent
    if (diagram.given) {
      if (treePart.field('root').orAbsent.given) diagram.refuse('influence.rootAndDiagram')
      root.type = 'end'
      tree.diagram = readDiagram(diagram, measures, (link) => readLink(link, classifiers))
    }
    const queue = [{ node: root, part: treePart.field('root').orAbsent, depth: 0 }]
    for (const { node, part, depth } of queue) {
      nodes.push(node)
      if (!part.given) continue
      const branches = readNode(part, node, classifiers)
      if (queue.length + branches.length > LIMITS.nodes)
        treePart.refuse('exchange.tooManyNodes', { limit: LIMITS.nodes })
      for (const branch of branches) {
        if (depth === LIMITS.depth) branch.refuse('exchange.tooDeep', { limit: LIMITS.depth })
        const child = readBranch(branch, node.id, measures)
        node.children.push(child.id)
        queue.push({ node: child, part: branch.field('node').orAbsent, depth: depth + 1 })
      }
      const label = part.field('id')
      if (label.given) {
        if (labelled.has(label.text())) label.refuse('exchange.repeatedId', { id: label.text() })
        labelled.set(label.text(), node.id)
      }
      const target = part.field('reuse').orAbsent
      if (target.given) reuses.push([node, target])
    }
    return tree
  })

  for (const [node, target] of reuses) {
    node.reuse = labelled.get(target.text()) ?? target.refuse('exchange.unknownNode', { id: target.text() })
  }
  const reports = all.list().flatMap((part, position) => {
    const tree = trees[position]
    const shapes = tree.diagram?.map(({ id }) => id)
    const optionsIn = (options: Part) =>
      readOptions('trees', options, { ...records, measures: groupByName(measures), nodes: labelled, shapes })
    tree.options = optionsIn(part.field('options'))
    return readReport(part.field('report'), tree.id, measures, optionsIn)
  })
  return { trees, nodes, reports }
}
