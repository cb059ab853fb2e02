import { sum } from 'd3-array'
import { newDiagramBranch, newDiagramNode, type DiagramNode, type Row } from '../../diagram/model'
import { LIMITS, TOLERANCE } from '../../limits'
import { message, refuse, type Message } from '../../message'
import { emptyProject } from '../../project/document'
import { newNode, newTree } from '../../tree/model'
import type { ImportedModel } from '../json/model'
import { distinctNames } from '../json/names'
import { readBifxml } from './bifxml'
import { parseXml } from './element'
import { abridged, parentsFirst, type FileNode } from './network'
import { readXdsl } from './xdsl'

/** A row this near to 1 was rounded in writing, as three times 0.333 is. */
const ROUNDING = 0.001 + TOLERANCE

function shapeOf({ type, name, note, states, parents }: FileNode): DiagramNode {
  if (type !== 'value' && states.length === 0) refuse('diagramFiles.noStates', { name })
  if (new Set(parents).size < parents.length) refuse('diagramFiles.parentTwice', { name })
  return newDiagramNode({ type, name, note, branches: states.map((state) => newDiagramBranch({ name: state })) })
}

function tableOf({ type, name, states, numbers }: FileNode, parents: DiagramNode[], rounded: string[]): Row[] {
  const width = type === 'value' ? 1 : states.length
  const rows = parents.reduce((count, { branches }) => count * branches.length, 1)
  if (numbers.length !== rows * width)
    refuse('diagramFiles.tableSize', { name, found: numbers.length, needed: rows * width })
  if (rows * parents.length > LIMITS.nodes) refuse('diagramFiles.tableTooLarge', { name, rows })
  return Array.from({ length: rows }, (_, row) => {
    const when: Row['when'] = {}
    let span = rows
    for (const { id, branches } of parents) {
      span /= branches.length
      when[id] = branches[Math.floor(row / span) % branches.length].id
    }
    if (type === 'value') return { when, p: [], payoff: String(numbers[row]), measures: [] }
    const given = numbers.slice(row * width, (row + 1) * width)
    const total = sum(given)
    const isRounded = Math.abs(total - 1) > TOLERANCE && Math.abs(total - 1) <= ROUNDING
    if (isRounded) rounded.push(name)
    return {
      when,
      p: given.map((p) => String(isRounded ? Number((p / total).toPrecision(12)) : p)),
      payoff: '',
      measures: [],
    }
  })
}

/** Where ours, which are taken in turn and remember, differ from the file's. `nodes` come parents first. */
function aboutDecisions(nodes: readonly FileNode[]): Message[] {
  const decisions = nodes.filter(({ type }) => type === 'decision')
  const forgetful: string[] = []
  const seen = new Set<string>()
  for (const { key, name, parents } of decisions) {
    for (const parent of parents) seen.add(parent)
    if (seen.size > parents.length) forgetful.push(name)
    seen.add(key)
  }
  // By node, the latest decision with a path to it.
  const latest = new Map<string, number>()
  let [turn, isOrdered] = [0, true]
  for (const { key, type, parents } of nodes) {
    const after = parents.reduce((most, parent) => Math.max(most, latest.get(parent)!), 0)
    if (type === 'decision' && after < turn) isOrdered = false
    latest.set(key, type === 'decision' ? ++turn : after)
  }
  return [
    !isOrdered && message('diagramFiles.order', { names: abridged(decisions.map(({ name }) => name)) }),
    forgetful.length > 0 && message('diagramFiles.remembers', { names: abridged(forgetful) }),
  ].filter((each) => each !== false)
}

/** Reads an influence diagram in BIFXML or GeNIe's XDSL. One whose rows do not sum to 1 opens with its problems. */
export function readDiagramFile(bytes: Uint8Array, fileName: string): ImportedModel {
  const xml = parseXml(bytes)
  if (xml?.tag !== 'bif' && xml?.tag !== 'smile') refuse('diagramFiles.notDiagram')
  const network = xml.tag === 'bif' ? readBifxml(xml) : readXdsl(xml)
  // Decisions that no arrows put in order keep the file's.
  const rank = ({ type }: FileNode) => Number(type !== 'decision')
  const nodes = parentsFirst(network.nodes.toSorted((a, b) => rank(a) - rank(b)))
  if (nodes.length === 0) refuse('diagramFiles.empty')
  if (!nodes.some(({ type }) => type === 'decision')) refuse('diagramFiles.noDecision')

  const shapes = new Map(nodes.map((node) => [node.key, shapeOf(node)]))
  const rounded: string[] = []
  for (const node of nodes) {
    const shape = shapes.get(node.key)!
    const parents = node.parents.map((key) => shapes.get(key)!)
    const value = parents.find(({ type }) => type === 'value')
    if (value) refuse('diagramFiles.afterValue', { name: node.name, parent: value.name })
    if (node.type === 'decision') {
      shape.knows = parents.filter(({ type }) => type === 'chance').map(({ id }) => id)
      continue
    }
    const table = tableOf(node, parents, rounded)
    if (node.type === 'value' || parents.length > 0) shape.table = table
    else for (const [nth, branch] of shape.branches.entries()) branch.p = table[0].p[nth]
  }
  const diagram = [...shapes.values()]
  const names = distinctNames(diagram)
  for (const shape of diagram) shape.name = names.get(shape.id)!

  const warnings = aboutDecisions(nodes)
  if (!nodes.some(({ type }) => type === 'value')) warnings.push(message('diagramFiles.noValue'))
  if (rounded.length > 0) warnings.push(message('diagramFiles.rounded', { names: abridged(rounded) }))
  const root = newNode()
  const tree = newTree({ root: root.id, name: network.name || fileName, note: network.note, diagram })
  const project = { ...emptyProject(), trees: new Map([[tree.id, tree]]), nodes: new Map([[root.id, root]]) }
  return { project, chunks: new Map(), warnings: [...warnings, ...network.warnings] }
}
