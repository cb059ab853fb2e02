import { isSpreadMention, mentionsIn, normalise } from '../../formula/tokens'
import type { Id } from '../../id'
import { preparedIn } from '../../table/steps/plan'
import { foldText } from '../../table/text'
import { isGlobal } from '../../tree/cells'
import { expand, Reuses } from '../../tree/expand'
import { formulasOf, type Owner, type Path } from '../../tree/fields'
import { newNode, type Tree, type TreeNode } from '../../tree/model'
import { lookUp, Scopes, type Binding, type Scope } from '../../tree/scopes'
import type { Project } from '../document'
import type { Draft } from '../patch'

const COLLECTION_OF = {
  variable: 'variables',
  scenario: 'scenarios',
  tree: 'trees',
  diagram: 'trees',
  branch: 'nodes',
  node: 'nodes',
} as const

/** A field that holds a formula, or a variable's name. */
export interface Site {
  collection: (typeof COLLECTION_OF)[Owner]
  id: Id
  /** A field of the record, or a field of an item in one of its lists. */
  path: Path
  text: string
}

export const sitesOf = (owner: Owner, record: { id: Id }): Site[] =>
  formulasOf(owner, record).map(({ path, text }) => ({ collection: COLLECTION_OF[owner], id: record.id, path, text }))

export const keyOf = ({ id, path }: Pick<Site, 'id' | 'path'>): string => [id, ...path].join('/')

/** In place of a field: the names of a workbook's inputs, which its other cells read. */
const THROUGH_WORKBOOK = 'workbook'

const workbookSites = ({ workbooks, variables }: Project): Site[] =>
  [...workbooks.values()].flatMap(({ id: workbook, inputs, outputs }) => {
    const text = inputs.flatMap(({ variable }) => variables.get(variable)?.name ?? []).join(' + ')
    return outputs.map(({ variable: id }): Site => ({
      collection: 'variables',
      id,
      path: [THROUGH_WORKBOOK, workbook],
      text,
    }))
  })

export function writeSite(draft: Draft, { collection, id, path }: Site, text: string): void {
  // A workbook knows its variables by id.
  if (path[0] === THROUGH_WORKBOOK) return
  const written = (part: unknown, [step, ...rest]: Path): unknown => {
    if (step === undefined) return text
    if (Array.isArray(part)) return part.with(Number(step), written(part[Number(step)], rest))
    return { ...(part as object), [step]: written((part as Record<string, unknown>)[step], rest) }
  }
  const record = draft.get(collection, id)
  draft.put(collection, written(record, path) as typeof record)
}

/** A name in a formula, with every variable that it means somewhere. */
export interface Mention {
  site: Site
  name: string
  /** The sites of those variables' names, by their keys. */
  meanings: Map<string, Site>
}

const onNode = ({ id }: TreeNode, text: string, ...path: Site['path']): Site => ({
  collection: 'nodes',
  id,
  path,
  text,
})

function isNumeric(project: Project, id: Id, name: string): boolean {
  const { likelihoods = [], features = [], dataset } = project.classifiers.get(id) ?? {}
  const matches = (other: string) => foldText(other) === foldText(name)
  const kind =
    likelihoods.find(({ feature }) => matches(feature))?.kind ??
    features.find(({ column, kind: chosen }) => matches(column) && chosen !== 'ignore')?.kind ??
    // A column that is left out or dropped may still be what a step's formula reads.
    [preparedIn(project, dataset), project.datasets.get(dataset ?? '')]
      .flatMap((each) => each?.columns ?? [])
      .find((column) => matches(column.name))?.kind
  return ['intervals', 'normal', 'gaussian', 'kernel', 'binned', 'number'].includes(kind ?? '')
}

/** A linked case's numbers are formulas; its categories and texts are not. */
const caseSites = (project: Project, node: TreeNode): Site[] =>
  (node.from?.case ?? []).flatMap(({ feature, value }, item) =>
    isNumeric(project, node.from?.classifier ?? '', feature)
      ? [onNode(node, value, 'from', 'case', item, 'value')]
      : [],
  )

/** The names that a diagram's branches set. */
export const namesSetIn = ({ id, diagram = [] }: Tree): Site[] =>
  diagram.flatMap(({ branches }, at) =>
    branches.flatMap(({ sets }, state) =>
      sets.map(({ name }, item): Site => ({
        collection: 'trees',
        id,
        path: ['diagram', at, 'branches', state, 'sets', item, 'name'],
        text: name,
      })),
    ),
  )

const diagramSites = (project: Project, tree: Tree): Site[] => [
  ...sitesOf('diagram', tree),
  ...(tree.diagram ?? []).flatMap(({ from }, at) =>
    caseSites(project, newNode({ from })).map(({ path, text }): Site => ({
      collection: 'trees',
      id: tree.id,
      path: ['diagram', at, ...path],
      text,
    })),
  ),
]

const nameSite = ({ variable }: Binding): Site =>
  isGlobal(variable)
    ? { collection: 'variables', id: variable.id, path: ['name'], text: variable.name }
    : onNode(variable.node, variable.name, variable.field, variable.item, 'name')

/**
 * Every name in the project's formulas, by its site and its rank there. A formula is worked out where it is used, so
 * one name may mean several variables. Refuses a tree that passes a limit.
 */
export function mentionsOf(project: Project): Map<string, Mention> {
  const mentions = new Map<string, Mention>()
  const reuses = new Reuses(project.nodes)
  const scopes = new Scopes(project.variables.values(), reuses)
  const overrides = Map.groupBy(
    [...project.scenarios.values()].flatMap((scenario) => sitesOf('scenario', scenario)),
    ({ id, path: [, item] }) => normalise(project.scenarios.get(id)!.overrides[Number(item)].name),
  )
  const throughWorkbooks = Map.groupBy(workbookSites(project), ({ id }) => id)
  const readIn = new Map<Scope, Set<string>>()

  /** A variable's own formula, and those that scenarios and workbooks give it. */
  function valueSites(binding: Binding): Site[] {
    const name = nameSite(binding)
    const own = { ...name, path: name.path.with(-1, 'value'), text: binding.variable.value }
    if (!isGlobal(binding.variable)) return [own]
    return [own, ...(overrides.get(binding.name) ?? []), ...(throughWorkbooks.get(name.id) ?? [])]
  }

  function read(sites: Site[], scope: Scope, owner?: Binding): void {
    const done = readIn.get(scope) ?? new Set()
    readIn.set(scope, done)
    const queue = sites.map((site) => ({ site, reader: owner }))
    for (const { site, reader } of queue) {
      if (!/[\p{L}_]/u.test(site.text) || done.has(keyOf(site))) continue
      done.add(keyOf(site))
      for (const [rank, token] of mentionsIn(site.text).entries()) {
        const name = token.text
        const key = `${keyOf(site)}#${rank}`
        const mention = mentions.get(key) ?? { site, name, meanings: new Map() }
        mentions.set(key, mention)
        const isSpread = isSpreadMention(site.text, token)
        const meant = isSpread ? lookUp(name, scopes.global) : lookUp(name, scope, reader)
        // A branch that sets the variable to one of its percentiles keeps its name.
        const namesake = isSpread ? lookUp(name, scope) : undefined
        if (namesake) mention.meanings.set(keyOf(nameSite(namesake)), nameSite(namesake))
        if (!meant) continue
        const meaning = nameSite(meant)
        mention.meanings.set(keyOf(meaning), meaning)
        for (const formula of isSpread ? [] : valueSites(meant)) queue.push({ site: formula, reader: meant })
      }
    }
  }

  /** A variable's formula goes first, since only there does its own name mean another variable. */
  function readDefinitions(scope: Scope): void {
    if (!readIn.has(scope)) for (const binding of scope.bindings.values()) read(valueSites(binding), scope, binding)
  }

  readDefinitions(scopes.global)
  for (const variable of project.variables.values()) read(sitesOf('variable', variable), scopes.global)
  for (const tree of project.trees.values()) {
    const ofTree = Object.groupBy(sitesOf('tree', tree), ({ path }) =>
      path[0] === 'endPayoff' || path[0] === 'endMeasures' ? 'ends' : 'settings',
    )
    read(ofTree.settings ?? [], scopes.global)
    read(diagramSites(project, tree), scopes.global)
    const shape = expand(project.nodes, tree.root, reuses)
    scopes.walk(shape, (index, ofBranch, ofNode, above) => {
      readDefinitions(ofBranch)
      for (const site of sitesOf('branch', shape.branch[index])) {
        if (site.path[0] !== 'sets') read([site], site.path[0] === 'p' ? above : ofBranch)
      }
      readDefinitions(ofNode)
      const node = shape.node[index]
      const others = sitesOf('node', node).filter(({ path }) => path[0] !== 'variables')
      read([...others, ...caseSites(project, node)], ofNode)
      if (node.type === 'end') read(ofTree.ends ?? [], ofNode)
    })
  }
  // What a diagram sets holds throughout it, and in the variables that it reads.
  for (const tree of project.trees.values()) {
    const set = Map.groupBy(namesSetIn(tree), ({ text }) => normalise(text))
    for (const { site, name, meanings } of set.size > 0 ? mentions.values() : []) {
      if (site.id !== tree.id && site.collection !== 'variables') continue
      for (const meaning of set.get(name) ?? []) meanings.set(keyOf(meaning), meaning)
    }
  }
  return mentions
}

/** For each of the project's own variables, by id, the fields that name it. */
export function usesOf(project: Project): Map<Id, Site[]> {
  const uses = new Map<Id, Map<string, Site>>()
  for (const { site, meanings } of mentionsOf(project).values()) {
    for (const { collection, id } of meanings.values()) {
      if (collection === 'variables') uses.set(id, (uses.get(id) ?? new Map<string, Site>()).set(keyOf(site), site))
    }
  }
  return new Map([...uses].map(([id, sites]) => [id, [...sites.values()]]))
}
