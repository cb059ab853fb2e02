import type { Id } from '../../id'
import { inOrder, type Project } from '../../project/document'
import { FORMULA_FIELDS } from '../../tree/fields'
import type { Measure, Nodes, Tree, TreeNode } from '../../tree/model'
import { writeCase } from './classifiers'
import { writeDiagram } from './diagrams'
import { BRANCH_FORMULAS, writeFormulas } from './formulas'
import { fields, unless, type Written } from './json-writer'
import { distinctNames } from './names'
import { nodesPickedIn, writeOptions } from './options'
import { writeReport } from './reports'
import { writeVariables } from './variables'

function breadthFirst(nodes: Nodes, root: Id): TreeNode[] {
  const queue = [nodes.get(root)!]
  for (const { children } of queue) for (const child of children) queue.push(nodes.get(child)!)
  return queue
}

/** Only nodes that are reused or `picked` need an id. Making it from the name gives the same file each time. */
function labelsOf(nodes: readonly TreeNode[], picked: readonly Id[]): Map<Id, string> {
  const wanted = new Set([...picked, ...nodes.filter(({ type }) => type === 'reuse').map(({ reuse }) => reuse)])
  return distinctNames(
    nodes.filter(({ id }) => wanted.has(id)).map(({ id, name, branch }) => ({ id, name: name || branch || 'node' })),
  )
}

const writeBranch = (node: TreeNode, body: Map<string, Written>, measures: readonly Measure[]): Written =>
  fields({
    name: node.branch,
    note: node.branchNote,
    ...writeFormulas(BRANCH_FORMULAS, node, measures),
    variables: writeVariables(node.sets),
    node: node.type === 'end' && body.size === 1 ? undefined : body,
  })

export function writeTrees(
  project: Project,
  classifierNames: ReadonlyMap<Id, string>,
  datasets: ReadonlyMap<Id, string>,
): Written[] {
  const trees = inOrder(project.trees)
  const measures = inOrder(project.measures)
  const nodes = trees.flatMap(({ root }) => breadthFirst(project.nodes, root))
  const charts = [...project.reports.values()].flatMap((report) => report.charts)
  const labels = labelsOf(nodes, [...trees, ...charts].flatMap(nodesPickedIn))
  const variables = new Map([...project.variables.values()].map(({ id, name }) => [id, name]))

  const writeLink = (link: NonNullable<TreeNode['from']>): Written =>
    new Map([
      ['classifier', classifierNames.get(link.classifier) ?? null],
      ['case', writeCase(link.case)],
    ])

  // Children first, so that each node finds its branches written.
  const bodies = new Map<Id, Map<string, Written>>()
  for (const node of nodes.toReversed()) {
    const body = fields({
      id: labels.get(node.id),
      type: unless('reuse', node.type),
      reuse: node.type === 'reuse' ? (labels.get(node.reuse ?? '') ?? null) : undefined,
      name: node.name,
      note: node.note,
      event: node.event,
      variables: writeVariables(node.variables),
      from: node.from ? writeLink(node.from) : undefined,
      cases: node.cases ?? undefined,
      folded: node.folded,
      branches: node.children.map((child) => writeBranch(project.nodes.get(child)!, bodies.get(child)!, measures)),
    })
    bodies.set(node.id, body)
  }

  const optionsOut = ({ diagram }: Tree, options: Tree['options']) =>
    writeOptions('trees', options, {
      datasets,
      variables,
      measures: distinctNames(measures),
      nodes: labels,
      shapes: diagram?.map(({ id }) => id),
    })

  return trees.map((tree) =>
    fields({
      name: tree.name,
      note: tree.note,
      objective: unless('max', tree.objective),
      rule: unless('expected', tree.rule),
      ...writeFormulas(FORMULA_FIELDS.tree, tree, measures),
      currency: tree.currency,
      unit: unless('one', tree.unit),
      decimals: tree.decimals ?? undefined,
      startYear: tree.startYear ?? undefined,
      hiddenMeasures: [...distinctNames(measures)].flatMap(([id, name]) =>
        tree.hiddenMeasures.includes(id) ? name : [],
      ),
      options: optionsOut(tree, tree.options),
      report: writeReport(project.reports.get(tree.id), measures, (options) => optionsOut(tree, options)),
    }).set(
      tree.diagram ? 'diagram' : 'root',
      tree.diagram ? writeDiagram(tree.diagram, measures, writeLink) : bodies.get(tree.root)!,
    ),
  )
}
