import { mentionsIn, normalise } from '../../formula/tokens'
import type { Id } from '../../id'
import { foldText } from '../../table/text'
import { expand, Reuses } from '../../tree/expand'
import type { TreeNode } from '../../tree/model'
import type { Project } from '../document'
import type { Draft } from '../patch'

/** A field that holds a formula, or a variable's name. */
export interface Site {
  collection: 'trees' | 'nodes' | 'variables' | 'scenarios'
  id: Id
  /** A field of the record, or a field of an item in one of its lists. */
  path: readonly [string, ...(string | number)[]]
  text: string
}

export const keyOf = ({ id, path }: Pick<Site, 'id' | 'path'>): string => [id, ...path].join('/')

export function writeSite(draft: Draft, { collection, id, path }: Site, text: string): void {
  const written = (part: unknown, [step, ...rest]: readonly (string | number)[]): unknown => {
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

interface Definition {
  name: Site
  /** Its own, and those that scenarios give it. */
  formulas: Site[]
  scope: Scope
}

interface Scope {
  outer?: Scope
  definitions: Map<string, Definition>
  read: Set<string>
  inner: Map<TreeNode, Scope>
}

const newScope = (outer?: Scope): Scope => ({ outer, definitions: new Map(), read: new Set(), inner: new Map() })

function lookUp(name: string, from: Scope): Definition | undefined {
  let scope: Scope | undefined = from
  while (scope && !scope.definitions.has(name)) scope = scope.outer
  return scope?.definitions.get(name)
}

const onNode = ({ id }: TreeNode, text: string, ...path: Site['path']): Site => ({
  collection: 'nodes',
  id,
  path,
  text,
})

const branchSites = (node: TreeNode): Site[] => [
  ...(['p', 'payoff', 'delay'] as const).map((field) => onNode(node, node[field], field)),
  ...node.cashflows.flatMap((flow, item) =>
    (['amount', 'from', 'to'] as const).map((field) => onNode(node, flow[field], 'cashflows', item, field)),
  ),
]

function isNumeric({ classifiers, datasets }: Project, id: Id, name: string): boolean {
  const { likelihoods = [], features = [], dataset } = classifiers.get(id) ?? {}
  const matches = (other: string) => foldText(other) === foldText(name)
  const kind =
    likelihoods.find(({ feature }) => matches(feature))?.kind ??
    features.find(({ column }) => matches(column))?.kind ??
    datasets.get(dataset ?? '')?.columns.find((column) => matches(column.name))?.kind
  return ['intervals', 'normal', 'gaussian', 'kernel', 'binned', 'number'].includes(kind ?? '')
}

/** A linked case's numbers are formulas; its categories and texts are not. */
const caseSites = (project: Project, node: TreeNode): Site[] =>
  (node.from?.case ?? []).flatMap(({ feature, value }, item) =>
    isNumeric(project, node.from?.classifier ?? '', feature)
      ? [onNode(node, value, 'from', 'case', item, 'value')]
      : [],
  )

function globalScope({ variables, scenarios }: Project): Scope {
  const scope = newScope()
  for (const { id, name, value } of variables.values()) {
    const site = (field: string, text: string): Site => ({ collection: 'variables', id, path: [field], text })
    scope.definitions.set(normalise(name), { name: site('name', name), formulas: [site('value', value)], scope })
  }
  for (const { id, overrides } of scenarios.values()) {
    for (const [item, { name, value }] of overrides.entries()) {
      const site: Site = { collection: 'scenarios', id, path: ['overrides', item, 'value'], text: value }
      scope.definitions.get(normalise(name))?.formulas.push(site)
    }
  }
  return scope
}

/**
 * Every name in the project's formulas, by its site and its rank there. A formula is worked out where it is used, so
 * one name may mean several variables. Refuses a tree that passes a limit.
 */
export function mentionsOf(project: Project): Map<string, Mention> {
  const mentions = new Map<string, Mention>()
  const reuses = new Reuses(project.nodes)

  function read(sites: Site[], scope: Scope, owner?: Definition): void {
    const queue = sites.map((site) => ({ site, owner }))
    for (const { site, owner: defined } of queue) {
      if (!/[\p{L}_]/u.test(site.text) || scope.read.has(keyOf(site))) continue
      scope.read.add(keyOf(site))
      for (const [rank, { text: name }] of mentionsIn(site.text).entries()) {
        const key = `${keyOf(site)}#${rank}`
        const mention = mentions.get(key) ?? { site, name, meanings: new Map() }
        mentions.set(key, mention)
        const namesItself = defined && normalise(defined.name.text) === name
        const meant = lookUp(name, namesItself ? (defined.scope.outer ?? defined.scope) : scope)
        if (!meant) continue
        mention.meanings.set(keyOf(meant.name), meant.name)
        for (const formula of meant.formulas) queue.push({ site: formula, owner: meant })
      }
    }
  }

  function readDefinitions(scope: Scope): Scope {
    for (const definition of scope.definitions.values()) read(definition.formulas, scope, definition)
    return scope
  }

  function within(record: TreeNode, outer: Scope): Scope {
    const locals = reuses.localsOf(record)
    const known = locals.length === 0 ? outer : outer.inner.get(record)
    if (known) return known
    const scope = newScope(outer)
    outer.inner.set(record, scope)
    for (const { node, item, name, value } of locals) {
      const formulas = [onNode(node, value, 'variables', item, 'value')]
      scope.definitions.set(normalise(name), { name: onNode(node, name, 'variables', item, 'name'), formulas, scope })
    }
    return readDefinitions(scope)
  }

  const global = readDefinitions(globalScope(project))
  const readFields = <F extends string>(
    collection: Site['collection'],
    record: Record<F | 'id', string>,
    fields: F[],
  ) =>
    read(
      fields.map((field) => ({ collection, id: record.id, path: [field], text: record[field] })),
      global,
    )

  for (const variable of project.variables.values()) readFields('variables', variable, ['low', 'high', 'distribution'])
  for (const tree of project.trees.values()) {
    readFields('trees', tree, ['discountRate', 'riskTolerance'])
    const { branch, node, parent } = expand(project.nodes, tree.root, reuses)
    const scopes: Scope[] = []
    for (const [index, record] of branch.entries()) {
      const outer = scopes[parent[index]] ?? global
      read(branchSites(record), outer)
      scopes.push(within(record, outer))
      read(caseSites(project, node[index]), scopes[index])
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
