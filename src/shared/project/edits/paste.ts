import { normalise } from '../../formula/tokens'
import { newId, type Id } from '../../id'
import { LIMITS } from '../../limits'
import { message, refuse, type Message } from '../../message'
import { pairsAmong } from '../../tree/correlations'
import { Reuses } from '../../tree/expand'
import { FORMULA_FIELDS, keysOf } from '../../tree/fields'
import { newVariable, type Nodes, type TreeNode } from '../../tree/model'
import { nodeSchema } from '../../tree/schema'
import { nextPosition, unusedName } from '../document'
import type { Draft } from '../patch'
import { clipOf, inheritedAt, treeAround, type Clip } from './clip'
import { setCorrelation } from './correlations'
import { addEverywhere, moveEverywhere } from './events'
import { amountOf } from './measures'
import { withMeasuresHere } from './paste-measures'
import { reuseAt } from './structure'
import { branchOf, clearNode, copyInto, detachReuse, isBlankEnd, reachOf, subtreeOf, withBlanks } from './tree'

/** Where a paste landed, what came along with it, and what may give it another value than it had. */
export interface Pasted {
  id: Id
  notes: Message[]
  warnings: Message[]
}

/** The clip's nodes, with any circle of reuses cut, so that copying them out comes to an end. */
function sourceOf(clip: Clip): Nodes {
  const reuses = new Reuses(new Map(clip.nodes.map((node) => [node.id, node])))
  if (reuses.measure(clip.nodes[0]).size > LIMITS.nodes) refuse('tree.tooLarge', { limit: LIMITS.nodes })
  const isBroken = (node: TreeNode) => reuses.measure(node).target.type === 'reuse'
  return new Map(clip.nodes.map((node) => [node.id, isBroken(node) ? { ...node, reuse: null } : node]))
}

const contentOf = (node: TreeNode) => JSON.stringify(nodeSchema.parse({ ...node, folded: false }))

/** A reuse stays live where its original is here, unchanged. The others get the copy that the clip carries. */
function settleReuses(draft: Draft, id: Id, source: Nodes): Message[] {
  const intact = new Map<Id, boolean>()
  function isIntact(target: Id): boolean {
    const content = (nodes: Nodes) => reachOf(nodes, target).map(contentOf).join()
    if (!intact.has(target)) intact.set(target, content(source) === content(draft.project.nodes))
    return intact.get(target) === true
  }
  let count = 0
  const waiting = subtreeOf(draft.project.nodes, id)
  for (const node of waiting) {
    if (!node.reuse || !source.has(node.reuse) || isIntact(node.reuse)) continue
    detachReuse(draft, node.id, source)
    for (const copy of subtreeOf(draft.project.nodes, node.id)) waiting.push(copy)
    count++
  }
  return count > 0 ? [message('structure.reusesCopied')] : []
}

/** Without its classifier a linked node has no probabilities, and any typed before the link must not stand in. */
function settleLinks(draft: Draft, id: Id): Message[] {
  const { nodes, classifiers } = draft.project
  const unlinked = subtreeOf(nodes, id).filter(({ from }) => from && !classifiers.has(from.classifier))
  for (const node of unlinked) {
    draft.update('nodes', node.id, { from: null })
    for (const child of node.children) draft.update('nodes', child, { p: '' })
  }
  return unlinked.length > 0 ? [message('structure.linksLost')] : []
}

type Definition = TreeNode['variables'][number]

/** For each name, its formulas from the outermost in. */
function meaningsOf(definitions: readonly Definition[]): Map<string, string> {
  const meanings = new Map<string, string>()
  for (const { name, value } of definitions) {
    meanings.set(normalise(name), `${meanings.get(normalise(name)) ?? ''};${value.replace(/\s/g, '')}`)
  }
  return meanings
}

/** Adds the variables that are unknown at `id` as global ones. One that is known keeps its meaning. */
function bringVariables(draft: Draft, id: Id, { globals, inherited }: Clip): Message[] {
  const known = new Set(meaningsAt(draft, id).keys())
  const names: string[] = []
  let position = nextPosition(draft.project.variables)
  for (const variable of [...globals, ...inherited]) {
    if (known.has(normalise(variable.name))) continue
    draft.put('variables', newVariable({ ...variable, id: newId(), position: position++, correlations: [] }))
    known.add(normalise(variable.name))
    names.push(variable.name)
  }
  const ids = new Map([...draft.project.variables.values()].map(({ name, id: here }) => [normalise(name), here]))
  for (const { between, rank } of pairsAmong(globals)) {
    const [first, second] = between.map(({ name }) => ids.get(normalise(name)))
    if (first && second && between.some(({ name }) => names.includes(name))) setCorrelation(draft, first, second, rank)
  }
  return names.length > 0 ? [message('structure.variablesBrought', { names })] : []
}

const meaningsAt = ({ project }: Draft, id: Id) =>
  meaningsOf([...project.variables.values(), ...inheritedAt(project, id)])

/** What is otherwise here than where the clip was copied. */
function differencesAt(draft: Draft, id: Id, { globals, inherited, measures, settings }: Clip): Message[] {
  const here = meaningsAt(draft, id)
  const names = [...meaningsOf([...globals, ...inherited])].flatMap(([name, was]) =>
    here.get(name) === was ? [] : name,
  )
  const tree = treeAround(draft.project, id)
  const others = (['objective', 'discountRate', 'endPayoff', 'currency', 'unit'] as const)
    .filter((setting) => tree[setting] !== settings[setting])
    .map((setting) => message(`structure.${setting}`))
  const differ = (list: 'prices' | 'endMeasures') =>
    measures.some((each) => amountOf(tree[list], each.id) !== amountOf(settings[list], each.id))
  if (differ('prices')) others.push(message('measure.pricesSetting'))
  if (differ('endMeasures')) others.push(message('measure.endSetting'))
  return [
    ...(names.length > 0 ? [message('structure.variablesDiffer', { names })] : []),
    ...(others.length > 0 ? [message('structure.settingsDiffer', { settings: others })] : []),
  ]
}

function fill(draft: Draft, id: Id, clip: Clip, warnings: Message[] = []): Pasted {
  const source = sourceOf(clip)
  copyInto(draft, id, subtreeOf(source, clip.nodes[0].id))
  const notes = [...settleReuses(draft, id, source), ...bringVariables(draft, id, clip)]
  return { id, notes, warnings: [...warnings, ...settleLinks(draft, id), ...differencesAt(draft, id, clip)] }
}

function branchUnder(draft: Draft, parent: Id | null, top: TreeNode) {
  const { type, children } = draft.get('nodes', parent ?? '')
  const taken = new Map(children.map((id) => [id, { name: draft.get('nodes', id).branch }]))
  const branch = top.branch || top.name
  return { ...branchOf(top), branch: branch && unusedName(taken, branch), p: type === 'chance' ? top.p : '' }
}

function addBeside(draft: Draft, { id, parent }: TreeNode, top: TreeNode): Id {
  const index = draft.get('nodes', parent ?? '').children.indexOf(id) + 1
  return addEverywhere(draft, parent ?? '', branchUnder(draft, parent, top), index)
}

/** The end that is to receive a copy of `top`: the one pasted on, or a new branch. */
function siteFor(draft: Draft, id: Id, top: TreeNode): { site: Id; warnings?: Message[] } {
  const node = draft.get('nodes', id)
  if (node.type === 'decision' || node.type === 'chance') {
    return { site: addEverywhere(draft, id, branchUnder(draft, id, top)) }
  }
  if (isBlankEnd(node))
    draft.update('nodes', id, { ...branchUnder(draft, node.parent, top), sets: withBlanks(top.sets, node.sets) })
  else if (node.type === 'reuse' || top.type === 'end') return { site: addBeside(draft, node, top) }
  else if (keysOf(FORMULA_FIELDS.branch).some((key) => key !== 'p' && top[key].length > 0)) {
    return { site: id, warnings: [message('structure.branchKept', { name: top.branch })] }
  }
  return { site: id }
}

/** An end is replaced and keeps its branch; a node gains a branch. A whole tree takes the place of a blank node. */
export function pasteClip(draft: Draft, id: Id, copied: Clip): Pasted {
  const { clip, notes } = withMeasuresHere(draft, copied)
  const pasted = land(draft, id, clip)
  return { ...pasted, notes: [...pasted.notes, ...notes] }
}

function land(draft: Draft, id: Id, clip: Clip): Pasted {
  const [top] = clip.nodes
  const { type, name, children } = draft.get('nodes', id)
  if (!top.parent && !name && type !== 'reuse' && children.every((child) => isBlankEnd(draft.get('nodes', child)))) {
    if (type !== 'end') clearNode(draft, id)
    const tree = treeAround(draft.project, id)
    for (const key of ['endPayoff', 'endMeasures', 'prices'] as const) {
      if (tree.root === id && tree[key].length === 0 && clip.settings[key].length > 0)
        draft.update('trees', tree.id, { [key]: clip.settings[key] })
    }
    return fill(draft, id, clip)
  }
  const { site, warnings } = siteFor(draft, id, top)
  return fill(draft, site, clip, warnings)
}

export function pasteAsReuse(draft: Draft, id: Id, clip: Clip): Pasted {
  const [top] = clip.nodes
  if (!draft.project.nodes.has(top.id)) refuse('structure.originalGone')
  const { site, warnings = [] } = siteFor(draft, id, top)
  const original = clipOf(draft.project, top.id)
  reuseAt(draft, site, top.id)
  return { id: site, notes: [], warnings: [...warnings, ...differencesAt(draft, site, original)] }
}

export function duplicateBranch(draft: Draft, id: Id): Pasted {
  const clip = clipOf(draft.project, id)
  return fill(draft, addBeside(draft, clip.nodes[0], clip.nodes[0]), clip)
}

/** Several branches stay side by side: under a node, under an end that becomes one, or in place of a blank branch. */
export function pasteAll(draft: Draft, id: Id, clips: readonly Clip[], paste = pasteClip): Pasted[] {
  if (clips.length === 1) return [paste(draft, id, clips[0])]
  const node = draft.get('nodes', id)
  const isBeside = node.type === 'reuse' || isBlankEnd(node)
  if (node.type === 'end' && !isBeside) {
    draft.update('nodes', id, { type: clips.some(({ nodes }) => nodes[0].p) ? 'chance' : 'decision' })
  }
  let last = node
  return clips.map((clip, nth) => {
    if (!isBeside || (nth === 0 && node.type === 'end')) return paste(draft, id, clip)
    const pasted = paste(draft, last.parent ?? '', clip)
    const { children } = draft.get('nodes', last.parent ?? '')
    moveEverywhere(draft, pasted.id, last.parent ?? '', children.indexOf(last.id) + 1)
    last = draft.get('nodes', pasted.id)
    return pasted
  })
}
