import type { Span } from '../formula/syntax'
import type { Id } from '../id'
import type { Message } from '../message'
import type { FieldOf, Path } from './fields'
import type { MeasureValues } from './measures'
import type { Tree, TreeNode } from './model'

/**
 * A tree with its reuses expanded, as flat arrays. Each place has an index: the root is 0, children follow their
 * parents, and the children of one place are consecutive.
 */
export interface Shape {
  size: number
  /** The record whose branch leads to each place. */
  branch: TreeNode[]
  /** The record that supplies each place's type, name and children: for a reuse, its target. */
  node: TreeNode[]
  parent: Int32Array
  firstChild: Int32Array
  childCount: Int32Array
  /** Where a record of this tree stands in its own right, rather than through a reuse. */
  indexOf(id: Id): number | undefined
}

/** One number for each place of a shape. NaN stands wherever a problem leaves it unknown. */
export interface Values {
  /** Of the branch that leads here; 1 below a decision node. */
  probability: Float64Array
  /** The present value of the branch that leads here, with its priced measures. */
  payoff: Float64Array
  /** What its payoff field comes to, before any discounting. */
  statedPayoff: Float64Array
  /** The year that counts as year 0 below here. */
  startYear: Float64Array
  /** At an end, the part of `payoff` that the tree's payoff formula and its priced measures give. */
  endPayoff: Float64Array
  /** The payoffs from the root down to and including this branch. */
  upstream: Float64Array
  /** The value from this node onward. Textbooks print `upstream + onward`. */
  onward: Float64Array
  /** 1 on an alternative that is worse than another at its own decision node. */
  pruned: Uint8Array
  /** At a decision, the one alternative that the plan takes; 0 where that is unknown. */
  choice: Int32Array
  /** 1 on all that the best policy can lead to, tied alternatives included. */
  optimal: Uint8Array
  /** The chance of getting here under the best policy, which follows `choice`. */
  reach: Float64Array
}

export type Field = 'name' | 'branch' | 'reuse' | 'from' | FieldOf<'branch'> | FieldOf<'node'>

export type Place =
  /** Without a field, the node as a whole. `item` counts within `cashflows`, `measures`, `sets` or `variables`. */
  | { node: Id; field?: Field; item?: number }
  | { variable: Id }
  /** In a diagram, `path` leads into a `shape`: to a row, as `['table', 2]`, or a cell, as `['table', 2, 'p', 0]` or `['branches', 1, 'payoff']`. */
  | { tree: Id; field?: FieldOf<'tree'>; item?: number; shape?: Id; path?: Path }

export interface Problem {
  /** An error hides the values that depend on it; a warning hides nothing. */
  severity: 'error' | 'warning'
  /** Names its place, so that it can be read alone. */
  message: Message
  /** The message without its place, to show beside the field itself. */
  cause?: Message
  place: Place
  /** The part of the field's formula that is at fault. */
  span?: Span
}

export interface Solution extends Shape, Values {
  tree: Tree
  problems: Problem[]
  /** Those that the tree has amounts of, under the plan that `reach` follows. */
  measures: MeasureValues[]
  /** Infinity unless a risk tolerance is in force, which makes the values certainty equivalents. */
  riskTolerance: number
  discountRate: number
}

export const messagesOf = ({ problems }: Pick<Solution, 'problems'>, severity: Problem['severity']): Message[] =>
  problems.filter((problem) => problem.severity === severity).map(({ message }) => message)
