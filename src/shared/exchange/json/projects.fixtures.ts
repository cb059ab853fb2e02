import fc from 'fast-check'
import { newClassifier } from '../../bayes/model'
import { FEATURE_KINDS } from '../../bayes/schema'
import { UNITS } from '../../format'
import { newId } from '../../id'
import { inOrder, type Project } from '../../project/document'
import { datasetOf, rawTableOf } from '../../table/dataset'
import { rowsOf, tableFromRows } from '../../table/inline'
import type { Chunk } from '../../table/model'
import { COLUMN_KINDS } from '../../table/schema'
import { newNode, newTree, newVariable, type TreeNode } from '../../tree/model'

const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record(model, { noNullPrototype: true })
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 })
const fewNamed = <T extends { name: string }>(item: fc.Arbitrary<T>) =>
  fc.uniqueArray(item, { maxLength: 3, selector: ({ name }) => name })

const AWKWARD = [
  '',
  '10',
  '2',
  '__proto__',
  'constructor',
  'name',
  '<b>',
  '销路',
  '"\\\n',
  '007',
  '1.50',
  '1,5',
  'null',
]
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 5 }))
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
const formula = fc.oneof(text, number.map(String), fc.constantFrom('#', '2 * price', '¥300万', '-0', '1e999'))
const perClass = few(record({ class: text, value: number }))
const answers = few(record({ feature: text, value: formula }))
const cell = fc.oneof(formula, fc.integer(), fc.constantFrom(null, '123456789012345678', 0.25))

const dataset = record({
  name: text,
  note: text,
  columns: fewNamed(
    record({
      name: text,
      kind: fc.constantFrom(...COLUMN_KINDS),
      decimal: fc.constantFrom('.', ','),
      missing: few(text),
    }),
  ),
  rows: few(fc.tuple(cell, cell, cell)),
})

const kind = fc.constantFrom(...FEATURE_KINDS)
const bins = fc.oneof(
  record({ count: fc.integer({ min: 2, max: 1000 }) }),
  record({ cuts: few(record({ at: number, belongs: fc.constantFrom('below', 'above') })) }),
)

const classifier = record({
  name: text,
  note: text,
  dataset: fc.nat(3),
  target: text,
  alpha: number.map(Math.abs),
  features: few(fc.oneof(record({ column: text, kind }), record({ column: text, kind, bins }))),
  joint: few(few(text)),
  dictionary: few(text),
  classes: few(text),
  priors: perClass,
  likelihoods: few(
    fc.oneof(
      record({
        feature: text,
        kind: fc.constantFrom('categories', 'intervals'),
        rows: few(record({ level: text, values: perClass })),
      }),
      record({
        feature: text,
        kind: fc.constant('normal'),
        rows: few(record({ class: text, mean: number, sd: number })),
      }),
    ),
  ),
  loss: few(record({ action: text, values: perClass })),
  calibrated: fc.constantFrom(true, false, undefined),
  case: answers,
})

const node = record({
  type: fc.constantFrom('decision', 'chance', 'end', 'reuse'),
  name: text,
  note: text,
  event: text,
  variables: few(record({ name: text, value: formula, note: text })),
  cases: fc.option(fc.integer({ min: 1, max: 1e9 })),
  folded: fc.boolean(),
})

const MEASURES = ['m0', 'm1', 'm2']
const amounts = fc.uniqueArray(record({ measure: fc.constantFrom(...MEASURES), amount: formula }), {
  selector: ({ measure }) => measure,
  maxLength: 2,
})

const branch = record({
  branch: text,
  branchNote: text,
  p: formula,
  payoff: formula,
  cashflows: few(
    fc.oneof(
      record({ amount: formula, from: formula, to: formula }),
      record({
        name: fc.constant('Sales'),
        amount: fc.constant(''),
        from: formula,
        to: fc.constant(''),
        amounts: fc.array(formula, { minLength: 1, maxLength: 3 }),
      }),
    ),
  ),
  delay: formula,
  measures: amounts,
  sets: few(record({ name: text, value: formula, note: text })),
})

const tree = record({
  name: text,
  note: text,
  objective: fc.constantFrom('max', 'min'),
  rule: fc.constantFrom('expected', 'pessimistic', 'optimistic'),
  discountRate: formula,
  riskTolerance: formula,
  endPayoff: formula,
  endMeasures: amounts,
  prices: amounts,
  hiddenMeasures: fc.subarray([...MEASURES]),
  currency: text,
  unit: fc.constantFrom(...UNITS),
  decimals: fc.option(fc.nat(10)),
  startYear: fc.option(fc.integer({ min: 1900, max: 9999 })),
  grown: fc.array(record({ node, branch, pick: fc.nat(20), link: fc.option(answers) }), {
    minLength: 1,
    size: 'small',
  }),
})

const byId = <T extends { id: string }>(records: T[]) => new Map(records.map((each) => [each.id, each]))

/** Whole projects, mostly unfinished, that use every field and the most awkward names. */
export const anyProject = record({
  variables: few(record({ name: text, value: formula, low: formula, high: formula, distribution: text, note: text })),
  measure: record({ name: text, objective: fc.constantFrom('max', 'min'), unit: text, note: text }),
  rank: fc.integer({ min: -100, max: 100 }),
  scenarios: few(record({ name: text, overrides: few(record({ name: text, value: formula })) })),
  datasets: few(dataset),
  classifiers: few(classifier),
  trees: few(tree),
}).map((plan): { project: Project; chunks: Map<string, Chunk> } => {
  const chunks: Chunk[] = []
  const datasets = plan.datasets.map(({ name, note, columns, rows }, position) => {
    const cells = rows.map((row) => row.slice(0, columns.length))
    const table = tableFromRows(
      columns.map((column) => column.name),
      cells,
      columns,
    )
    chunks.push(...table.chunks)
    return { ...datasetOf(table, { name, position }), note }
  })
  const classifiers = plan.classifiers.map((fields, position) =>
    newClassifier({ ...fields, position, dataset: datasets[fields.dataset]?.id ?? null }),
  )
  const nodes: TreeNode[] = []
  const trees = plan.trees.map(({ grown, ...fields }, position) => {
    const first = nodes.length
    const forks: TreeNode[] = []
    for (const { node, branch, pick, link } of grown) {
      const parent = forks.at(pick % forks.length)
      if (!parent && nodes.length > first) break
      const added = newNode({ ...node, ...(parent && { ...branch, parent: parent.id }) })
      if (node.type === 'reuse') added.reuse = nodes[pick]?.id ?? null
      if (link) added.from = { classifier: classifiers[pick % 4]?.id ?? newId(), case: link }
      if (node.type === 'decision' || node.type === 'chance') forks.push(added)
      parent?.children.push(added.id)
      nodes.push(added)
    }
    return newTree({ ...fields, position, root: nodes[first].id })
  })
  const variables = plan.variables.map((fields, position) => newVariable({ ...fields, position }))
  // A file names a pair's variables, so namesakes have none.
  const [one, other] = variables.filter(({ name }) => variables.filter((each) => each.name === name).length === 1)
  if (other) other.correlations = [{ other: one.id, rank: plan.rank / 100 }]
  const project = {
    trees: byId(trees),
    nodes: byId(nodes),
    variables: byId(variables),
    measures: byId(
      MEASURES.map((id, position) => ({ ...plan.measure, id, position, name: `${plan.measure.name}#${position}` })),
    ),
    workbooks: new Map(),
    portfolios: new Map(),
    reports: new Map(),
    letterheads: new Map(),
    scenarios: byId(plan.scenarios.map((fields, position) => ({ ...fields, position, id: newId() }))),
    datasets: byId(datasets),
    classifiers: byId(classifiers),
  }
  return { project, chunks: byId(chunks) }
})

/** All that a project holds, with each id replaced by its record's place, so that two can be compared. */
export function withoutIds({ project, chunks }: { project: Project; chunks: ReadonlyMap<string, Chunk> }) {
  const trees = inOrder(project.trees)
  const nodes = trees.map(({ root }) => project.nodes.get(root)!)
  for (const { children } of nodes) nodes.push(...children.map((id) => project.nodes.get(id)!))
  const lists = [
    trees,
    nodes,
    inOrder(project.variables),
    inOrder(project.scenarios),
    inOrder(project.measures),
    inOrder(project.classifiers),
    inOrder(project.datasets).map((each) => ({ ...each, chunks: rowsOf(rawTableOf(each, chunks)) })),
  ]
  const places = new Map(lists.flat().map(({ id }, place) => [id, place]))
  return JSON.parse(JSON.stringify(lists), (key, value) =>
    key === 'classifier' ? places.get(value) : (places.get(value) ?? value),
  )
}
