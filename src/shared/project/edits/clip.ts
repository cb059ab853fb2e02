import { z } from 'zod'
import { normalise, tokenise } from '../../formula/tokens'
import type { Id } from '../../id'
import { refuse } from '../../message'
import { endTextsOf, formulasOf } from '../../tree/fields'
import { newVariable, type TreeNode } from '../../tree/model'
import { measureSchema, nodeSchema, treeSchema, variableSchema } from '../../tree/schema'
import { inOrder, type Project } from '../document'
import { pathTo, reachOf } from './tree'

const clipSchema = z.strictObject({
  branchwiseSubtree: z.literal(1),
  /** The copied node first, then all that its value rests on. */
  nodes: z.array(nodeSchema).min(1),
  /** The global variables that it needs, and the local ones that it inherited, outermost first. */
  globals: z.array(variableSchema),
  inherited: nodeSchema.shape.variables,
  /** Those that it has amounts of. */
  measures: z.array(measureSchema).default(() => []),
  settings: treeSchema
    .pick({
      objective: true,
      discountRate: true,
      endPayoff: true,
      endMeasures: true,
      prices: true,
      currency: true,
      unit: true,
    })
    .strip(),
})

/** A subtree on the clipboard, whole enough to be pasted into another project. */
export type Clip = z.infer<typeof clipSchema>

export const inheritedAt = ({ nodes }: Project, id: Id): TreeNode['variables'] =>
  pathTo(nodes, id).flatMap((node) => (node.id === id ? node.sets : [...node.sets, ...node.variables]))

export function treeAround({ nodes, trees }: Project, id: Id) {
  const [top] = pathTo(nodes, id)
  return [...trees.values()].find(({ root }) => root === top.id) ?? refuse('tree.damaged')
}

const textsOf = (node: TreeNode): string[] => [
  ...[...formulasOf('branch', node), ...formulasOf('node', node)].map(({ text }) => text),
  ...(node.from?.case ?? []).map(({ value }) => value),
]

export const namesIn = (formula: string) => tokenise(formula).flatMap(({ kind, text }) => (kind === 'name' ? text : []))

export function clipOf(project: Project, id: Id): Clip {
  const nodes = reachOf(project.nodes, id)
  const globals = [...project.variables.values()]
  const inherited = inheritedAt(project, id)
  const mentions = new Map<string, string[]>()
  for (const variable of [...globals, ...inherited.map(newVariable)]) {
    const name = normalise(variable.name)
    const formulas = formulasOf('variable', variable).map(({ text }) => text)
    mentions.set(name, [...(mentions.get(name) ?? []), ...formulas.flatMap(namesIn)])
  }
  const tree = treeAround(project, id)
  const isWholeTree = tree.root === id
  const counted = new Set(
    [...nodes.flatMap(({ measures }) => measures), ...(isWholeTree ? tree.endMeasures : [])].map(
      ({ measure }) => measure,
    ),
  )
  const ofTree = isWholeTree ? [...endTextsOf(tree), ...tree.prices.map(({ amount }) => amount)] : []
  const needed = new Set([...nodes.flatMap(textsOf), ...ofTree].flatMap(namesIn))
  for (const name of needed) for (const mentioned of mentions.get(name) ?? []) needed.add(mentioned)
  const isNeeded = ({ name }: { name: string }) => needed.has(normalise(name))
  return {
    branchwiseSubtree: 1,
    nodes,
    globals: globals.filter(isNeeded),
    inherited: inherited.filter(isNeeded),
    measures: inOrder(project.measures).filter((measure) => counted.has(measure.id)),
    settings: clipSchema.shape.settings.parse(tree),
  }
}

/** Each branch must be listed once, by its own parent, and only a decision or a state node may have any. */
function isWhole({ nodes }: Clip): boolean {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const children = nodes.flatMap((node) => node.children)
  return (
    byId.size === nodes.length &&
    new Set(children).size === children.length &&
    nodes.every(
      (node) =>
        node.children.every((child) => byId.get(child)?.parent === node.id) &&
        (node.type === 'reuse' || node.reuse === null) &&
        (node.type === 'decision' || node.type === 'chance' || node.children.length === 0),
    )
  )
}

function readClip(text: string): Clip {
  let clip: Clip
  try {
    clip = clipSchema.parse(JSON.parse(text))
  } catch {
    refuse('structure.badClip')
  }
  return isWhole(clip) ? clip : refuse('structure.badClip')
}

/** One line for each branch. */
export const writeClips = (project: Project, ids: readonly Id[]): string =>
  ids.map((id) => JSON.stringify(clipOf(project, id))).join('\n')

/** None for text that was not copied from a tree. */
export const readClips = (text: string): Clip[] =>
  text.startsWith('{"branchwiseSubtree"') ? text.trim().split('\n').map(readClip) : []
