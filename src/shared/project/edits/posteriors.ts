import { isName, normalise, replaceName } from '../../formula/tokens'
import type { Id } from '../../id'
import { isRemainder } from '../../tree/compile'
import type { TreeNode } from '../../tree/model'
import type { Draft } from '../patch'
import { pathTo, subtreeOf } from './tree'

/** Bayes' rule. An impossible result teaches nothing, and leaves the prior. */
export const posteriorFormula = (prior: string, reliability: string, result: string): string =>
  `if(${result} > 0, ${prior} * ${reliability} / ${result}, ${prior})`

const POSTERIOR = /^if\((\S+) > 0, (\S+) \* \S+ \/ \1, \2\)$/

/** For each variable that a test among these nodes updates, the variable that it updates it from. */
export const updatesIn = (nodes: Iterable<TreeNode>): Map<string, string> =>
  new Map(
    [...nodes]
      .flatMap(({ variables }) => variables)
      .flatMap(({ name, value }) => {
        const prior = POSTERIOR.exec(value)?.[2]
        return prior ? [[name, prior] as const] : []
      }),
  )

/** The variables from a branch's probability back to its prior, one step for each test. Of length 1 without a test. */
export function chainOf(updates: ReadonlyMap<string, string>, p: string): string[] {
  const chain = new Set([p.trim()])
  for (const name of chain) chain.add(updates.get(name) ?? name)
  return [...chain]
}

export const remainderFormula = (others: readonly string[], sharing = 1): string =>
  sharing > 1 ? `(${['1', ...others].join(' - ')}) / ${sharing}` : ['1', ...others].join(' - ')

/**
 * A probability typed on a tested event's branch goes to its prior, since a number on the branch itself would shut out
 * the posteriors. False for any other branch.
 */
export function editPrior(draft: Draft, id: Id, text: string): boolean {
  const { nodes, variables } = draft.project
  const { p, parent } = draft.get('nodes', id)
  const name = p.trim()
  if (!parent || !isName(name)) return false
  const path = pathTo(nodes, parent)
  const updates = updatesIn(subtreeOf(nodes, path[0].id))
  const chain = chainOf(updates, name)
  const prior = [...variables.values()].find((variable) => variable.name === chain.at(-1))
  const isAfterResult = chain.some((each) => updatesIn(path).has(each))
  if (chain.length === 1 || !prior || isAfterResult) return false
  if ([name, prior.name].includes(normalise(text.trim()))) return true

  const siblings = draft.get('nodes', parent).children.filter((child) => child !== id)
  const others = siblings.map((child) => chainOf(updates, draft.get('nodes', child).p))
  const priorsOfOthers = others.map((each) => each[each.length - 1])
  const typed = others.reduce((whole, [own], nth) => replaceName(whole, own, priorsOfOthers[nth]), text)
  const value = isRemainder(text) ? remainderFormula(priorsOfOthers) : replaceName(typed, name, `(${prior.value})`)
  draft.update('variables', prior.id, { value })
  return true
}
