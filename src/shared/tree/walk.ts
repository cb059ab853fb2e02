import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import { childrenOf } from './expand'
import { describeNode } from './names'
import { bestAt } from './policy'
import { recommendation } from './recommendation'
import { quotedNames, worthAt } from './rules'
import type { Solution } from './solution'

export const STEPS = ['draw', 'numbers', 'values', 'prune'] as const

/** The frames that draw the tree and put its numbers on, before any node is worked out. */
const OPENING = 2

/** The four steps replayed as frames: the bare tree, its numbers, each node from right to left, and the result. */
export class Walk {
  readonly length: number
  private readonly order: number[] = []
  /** The frame from which each place shows its value. */
  private readonly valuedAt: Int32Array

  constructor(private readonly solution: Solution) {
    const { size, parent, branch, childCount } = solution
    const depth = new Int32Array(size)
    // What is folded away or reused is not drawn, so it is worked out in one go with the node that stands for it.
    const hidden = new Uint8Array(size)
    for (let index = 0; index < size; index++) {
      if (index > 0) {
        const above = parent[index]
        depth[index] = depth[above] + 1
        hidden[index] = hidden[above] || branch[above].folded || branch[above].type === 'reuse' ? 1 : 0
      }
      if (childCount[index] > 0 && !hidden[index]) this.order.push(index)
    }
    this.order.sort((a, b) => depth[b] - depth[a])
    this.length = OPENING + this.order.length + 1
    this.valuedAt = new Int32Array(size).fill(OPENING - 1)
    for (const [nth, index] of this.order.entries()) this.valuedAt[index] = OPENING + nth
    for (let index = 1; index < size; index++) if (hidden[index]) this.valuedAt[index] = this.valuedAt[parent[index]]
  }

  /** The place that a frame works out, if any. */
  placeAt(frame: number): number | undefined {
    return frame < OPENING ? undefined : this.order.at(frame - OPENING)
  }

  stepAt(frame: number): (typeof STEPS)[number] {
    if (frame < OPENING) return STEPS[frame]
    const index = this.placeAt(frame)
    return index !== undefined && this.solution.node[index].type === 'chance' ? 'values' : 'prune'
  }

  /** What the drawing shows so far. */
  veilAt(frame: number) {
    const { valuedAt } = this
    const { parent, pruned } = this.solution
    return {
      numbers: frame > 0,
      valued: (index: number) => valuedAt[index] <= frame,
      pruned: (index: number) => pruned[index] === 1 && valuedAt[parent[index]] <= frame,
      best: frame === this.length - 1,
    }
  }

  sentenceAt(frame: number, language: Language, onward: boolean): Message {
    const { solution } = this
    if (frame < OPENING) return message(frame === 0 ? 'guidance.sayDraw' : 'guidance.sayNumbers')
    const index = this.placeAt(frame)
    if (index === undefined) return recommendation(solution, language)
    const node = describeNode(solution, index)
    if (Number.isNaN(solution.onward[index] + (onward ? 0 : solution.upstream[index]))) {
      return message('guidance.sayUnknown', { node })
    }
    const worth = worthAt(solution, index, language, onward)
    if (solution.node[index].type === 'chance') {
      const method = solution.riskTolerance === Infinity ? solution.tree.rule : 'certain'
      return message(`guidance.${method}Step`, { node, worth })
    }
    const kept = quotedNames(solution, bestAt(solution, index))
    const losers = childrenOf(solution, index).filter((child) => solution.pruned[child])
    if (losers.length === 0) return message('guidance.sayKeep', { node, kept, worth })
    return message('guidance.sayPrune', { node, kept, worth, pruned: quotedNames(solution, losers) })
  }
}
