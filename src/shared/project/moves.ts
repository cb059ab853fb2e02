import type { FittedModel } from '../bayes/fitted'
import type { Classifier } from '../bayes/model'
import { shownPosterior } from '../bayes/verdict'
import { workCase } from '../bayes/working'
import { formatMoney, formatPercent } from '../format'
import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import { isSameName } from '../table/text'
import type { Tree } from '../tree/model'
import { describeBranch, quoted, quotedBranch } from '../tree/names'
import { policyOf } from '../tree/policy'
import type { Solution } from '../tree/solution'

/** A classifier's models before and after a change. */
export interface Switch {
  classifier: Classifier
  before: FittedModel
  after: FittedModel
  /** Its case as it was, where that has changed too. */
  former?: Classifier['case']
}

export interface Move {
  /** Whether another choice is recommended, and not only another figure. */
  changesChoice: boolean
  sentence: Message
}

/** The first decision that both plans reach and take differently. */
function partingOf(before: Solution, after: Solution) {
  const chosen = new Map(policyOf(before).map(({ index, choose }) => [index, choose[0]]))
  for (const { index, choose } of policyOf(after)) {
    const was = chosen.get(index)
    const name = index === 0 ? quotedBranch : describeBranch
    if (was !== undefined && was !== choose[0]) return { was: name(before, was), now: name(after, choose[0]) }
  }
}

export const treeNamed = ({ name, diagram }: Tree): Message =>
  message(diagram ? 'upgrade.diagram' : 'upgrade.tree', { name })

export function treeMove(tree: Tree, before: Solution, after: Solution, language: Language): Move[] {
  if (Number.isNaN(before.onward[0] + after.onward[0])) return []
  const [from, to] = [before, after].map(({ onward }) => formatMoney(onward[0], tree, language))
  const parting = partingOf(before, after)
  if (!parting && from === to) return []
  const params = { tree: treeNamed(tree), from, to, ...parting }
  return [{ changesChoice: !!parting, sentence: message(parting ? 'upgrade.treeMoved' : 'upgrade.treeStays', params) }]
}

export function caseMove({ classifier, before, after, former = classifier.case }: Switch): Move[] {
  const [old, now] = [workCase(before, former), workCase(after, classifier.case)]
  if (now.terms.length === 0 || old.likeliest.length === 0 || now.likeliest.length === 0) return []
  const name = before.classes[old.likeliest[0]]
  const labels = [old.likeliest[0], after.classes.findIndex((each) => isSameName(each, name))]
  const [was, is] = [old, now].map(({ decision, likeliest }, nth) =>
    decision ? decision.loss[decision.action].action : [before, after][nth].classes[likeliest[0]],
  )
  const [from, to] = [old, now].map((working, nth) => formatPercent(shownPosterior(working)[labels[nth]] ?? 0))
  const stays = isSameName(was, is)
  if (stays && from === to) return []
  const params = { name: classifier.name, was: quoted(was), now: quoted(is), label: name, from, to }
  return [{ changesChoice: !stays, sentence: message(stays ? 'upgrade.caseStays' : 'upgrade.caseMoved', params) }]
}
