import { message, type Message, type Param } from '../message'
import type { Shape } from './solution'

/** A branch's name, or "branch 2" where it has none. */
export function branchName({ branch, parent, firstChild }: Shape, index: number): string | Message {
  return branch[index].branch.trim() || message('tree.nthBranch', { nth: index - firstChild[parent[index]] + 1 })
}

export const quoted = (name: string | Message): Message => message('tree.quoted', { name })

export const quotedBranch = (shape: Shape, index: number): Message => quoted(branchName(shape, index))

/** A name's words of substance. Chinese has no spaces, so each pair of characters counts as one. */
const wordsOf = (name: string) =>
  [...name.toLowerCase().matchAll(/(?=(\p{sc=Han}{2}))|(\p{sc=Latin}{4,})/gu)].map(([, pair, word]) => pair ?? word)

export const sharesWord = (one: string, other: string): boolean =>
  wordsOf(one).some((word) => wordsOf(other).includes(word))

const tokensOf = (name: string) =>
  ` ${name
    .toLowerCase()
    .match(/\p{sc=Han}|[\p{sc=Latin}\d]+|\S/gu)
    ?.join(' ')} `

/** Whether a state tells its event, as "Phase I succeeds" or "High demand" does, so that to name both would stutter. */
export function tellsEvent({ node, parent, branch }: Shape, event: string, state: string): boolean {
  if (tokensOf(state).includes(tokensOf(event))) return true
  if (!sharesWord(event, state)) return false
  // "High demand" does not tell "Demand in May" from "Demand in June".
  return branch.every((each, at) => at === 0 || each.branch.trim() !== state || node[parent[at]].name.trim() === event)
}

/** That the state which leads to a place has come about, with its event's name where that adds something. `others` are its siblings. */
export function stateIs(shape: Shape, index: number, others: readonly number[] = []): Message {
  const event = shape.node[shape.parent[index]].name.trim()
  const places = [index, ...others]
  const state = places
    .map((place) => quotedBranch(shape, place))
    .reduce((first, second) => message('tree.either', { first, second }))
  if (!event || places.every((place) => tellsEvent(shape, event, shape.branch[place].branch.trim())))
    return message('tree.stateIs', { state })
  return message(/[?？]$/.test(event) ? 'tree.answerIs' : 'tree.eventIs', { event, state })
}

const MOST_JOINED = 12

/** Conditions that all hold. Chinese joins them with 且, which no list of nouns has. */
export function allOf(conditions: readonly Message[]): Param {
  if (conditions.length < 2 || conditions.length > MOST_JOINED) return conditions
  return conditions.reduce((first, second, nth) =>
    message(nth === conditions.length - 1 ? 'tree.lastCondition' : 'tree.nextCondition', { first, second }),
  )
}

/** A node as a message refers to it: by its name, and by its branch, since the same event often recurs. */
export function describeNode(shape: Shape, index: number): Message {
  const name = shape.node[index].name.trim()
  if (index === 0) return name ? quoted(name) : message('tree.firstNode')
  const branch = branchName(shape, index)
  return name ? message('tree.nodeAfter', { name, branch }) : message('tree.unnamedNodeAfter', { branch })
}

export const describeBranch = (shape: Shape, index: number): Message =>
  message('tree.branchOf', { branch: branchName(shape, index), node: describeNode(shape, shape.parent[index]) })
