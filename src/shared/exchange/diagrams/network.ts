import type { DiagramNode } from '../../diagram/model'
import { refuse, type Message } from '../../message'
import { excerpt } from '../../table/text'

/** A node as both formats have it. */
export interface FileNode extends Pick<DiagramNode, 'type' | 'name' | 'note'> {
  /** What the file's other nodes call it. */
  key: string
  states: string[]
  parents: string[]
  /** A row for each combination of the parents, the last of which changes fastest. */
  numbers: number[]
}

export interface Network {
  name: string
  note: string
  nodes: FileNode[]
  warnings: Message[]
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i

export const numbersFrom = (words: readonly string[], name: string): number[] =>
  words.map((word) =>
    NUMBER.test(word) && Number.isFinite(Number(word))
      ? Number(word)
      : refuse('diagramFiles.notNumber', { name, text: excerpt(word) }),
  )

export const abridged = (names: Iterable<string>, most = 12): string[] => {
  const all = [...new Set(names)]
  return all.length > most ? [...all.slice(0, most), '…'] : all
}

export function byKey<T extends { key: string }>(nodes: readonly T[]): Map<string, T> {
  const found = new Map<string, T>()
  for (const node of nodes) {
    if (!node.key) refuse('diagramFiles.unnamed', { number: found.size + 1 })
    if (found.has(node.key)) refuse('diagramFiles.twice', { name: node.key })
    found.set(node.key, node)
  }
  return found
}

/** Each node after its parents, and otherwise as in the file. */
export function parentsFirst<T extends Pick<FileNode, 'key' | 'name' | 'parents'>>(nodes: readonly T[]): T[] {
  const known = byKey(nodes)
  const placed = new Set<T>()
  const waiting = new Set<T>()
  for (const start of nodes) {
    const path = [{ node: start, next: 0 }]
    waiting.add(start)
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const { node } = step
      const key = node.parents.at(step.next++)
      if (key === undefined) {
        placed.add(node)
        waiting.delete(node)
        path.pop()
        continue
      }
      const parent = known.get(key) ?? refuse('diagramFiles.unknownParent', { name: node.name, parent: key })
      if (waiting.has(parent)) {
        const circle = path.slice(path.findIndex((each) => each.node === parent))
        refuse('diagramFiles.circle', { names: abridged(circle.map((each) => each.node.name)) })
      }
      if (placed.has(parent)) continue
      waiting.add(parent)
      path.push({ node: parent, next: 0 })
    }
  }
  return [...placed]
}
