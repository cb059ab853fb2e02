import type { FittedModel } from '../bayes/fitted'
import { inputsOf } from '../bayes/kinds'
import type { Classifier } from '../bayes/model'
import { isPitfall } from '../bayes/pitfalls'
import { formatMoney } from '../format'
import type { Id } from '../id'
import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import type { Preparation } from '../table/steps/prepare'
import { isSameName } from '../table/text'
import type { Tree } from '../tree/model'
import { quoted } from '../tree/names'
import { messagesOf, type Problem } from '../tree/solution'
import { inOrder } from './document'
import type { Matches } from './edits/datasets'
import { linkedNodes, type LinkedProject } from './link'
import { caseMove, treeMove, treeNamed, type Move } from './moves'
import { solveTree } from './solve'

/** What other data would do to a project. */
export interface Consequences {
  /** What would stop working, and why. */
  breaks: Message[]
  /** Recommendations that would change. */
  turns: Message[]
  /** What deserves a look. */
  doubts: Message[]
  /** Figures that would move, and what would stay. */
  moves: Message[]
}

/** A classifier's model, or why it has none, before and after. */
export interface Refit {
  id: Id
  before: FittedModel | Message
  after: FittedModel | Message
}

interface Change {
  /** Each with its own models. */
  before: LinkedProject
  after: LinkedProject
  matches: Matches
  /** Of the replaced dataset and of those that read it, afterwards. */
  preparations: ReadonlyMap<Id, Preparation>
  refits: readonly Refit[]
}

const causeKey = ({ cause, message: whole }: Problem) => (cause ?? whole).key

const rowsOf = ({ counts }: FittedModel) => counts.reduce((total, count) => total + count, 0)

export function consequencesOf(
  { before, after, matches, preparations, refits }: Change,
  language: Language,
): Consequences {
  const [breaks, turns, doubts, moves]: Message[][] = [[], [], [], []]
  const tell = (found: Move[]) =>
    found.forEach(({ changesChoice, sentence }) => (changesChoice ? turns : moves).push(sentence))
  const calledNow = (renamed: Matches['columns'], name: string) =>
    renamed.find(({ from }) => isSameName(from, name))?.to ?? name

  function ofClassifier(classifier: Classifier, { before: old, after: now }: Refit): void {
    const { name, id, dataset } = classifier
    if ('key' in now) {
      if ('key' in old) return void doubts.push(message('replacing.classifierStillBroken', { name, why: now }))
      const why = preparations.get(dataset ?? '')?.problem ? message('replacing.stepStops') : now
      return void breaks.push(message('replacing.classifierBreaks', { name, why }))
    }
    if ('key' in old) return void moves.push(message('replacing.classifierMends', { name }))
    const was = inputsOf(old.features).map((each) => calledNow(matches.columns, each.name))
    const is = inputsOf(now.features).map((each) => each.name)
    const beyond = (names: string[], others: string[]) =>
      names.filter((each) => !others.some((other) => isSameName(other, each))).map(quoted)
    const [lost, gained] = [beyond(was, is), beyond(is, was)]
    if (lost.length > 0) doubts.push(message('replacing.featuresLost', { name, names: lost }))
    if (gained.length > 0) doubts.push(message('replacing.featuresGained', { name, names: gained }))
    const had = new Set(old.warnings.map(({ key }) => key))
    for (const why of now.warnings.filter(isPitfall))
      if (!had.has(why.key)) doubts.push(message('tree.inClassifier', { name, why }))

    const classes = old.classes.map((each) => (now.classes.includes(each) ? each : calledNow(matches.categories, each)))
    tell(caseMove({ classifier, before: { ...old, classes }, after: now, former: before.classifiers.get(id)?.case }))
    moves.push(message('replacing.relearns', { name, from: rowsOf(old), to: rowsOf(now) }))
  }

  function ofTree(tree: Tree): void {
    const [old, now] = [solveTree(before, tree.id), solveTree(after, tree.id)]
    const linked = refits.filter(({ id }) => linkedNodes(now).some(({ from }) => from?.classifier === id))
    if (linked.length === 0) return
    const [from, to] = [old.onward[0], now.onward[0]]
    const params = { tree: treeNamed(tree), value: formatMoney(Number.isNaN(to) ? from : to, tree, language) }
    if (Number.isNaN(to)) {
      const unfitted = after.classifiers.get(linked.find((each) => 'key' in each.after)?.id ?? '')
      const why = unfitted
        ? message('replacing.needsClassifier', { name: unfitted.name })
        : messagesOf(now, 'error').slice(0, 1)
      if (Number.isNaN(from)) moves.push(message('replacing.treeStillBroken', params))
      else breaks.push(message('replacing.treeBreaks', { ...params, why }))
    } else if (Number.isNaN(from)) moves.push(message('replacing.treeMends', params))
    else {
      const found = treeMove(tree, old, now, language)
      tell(found.length > 0 ? found : [{ changesChoice: false, sentence: message('replacing.treeSame', params) }])
      const had = new Set(old.problems.map(causeKey))
      const fresh = now.problems.find(
        (each) => !had.has(causeKey(each)) && !isPitfall(each.cause ?? each.message),
      )?.message
      if (fresh) doubts.push(message('replacing.treeWarns', { ...params, why: fresh }))
    }
  }

  for (const { problem, warnings } of preparations.values()) {
    if (problem) breaks.push(problem)
    doubts.push(...warnings)
  }
  const ofSteps = breaks.length
  inOrder(after.trees).forEach(ofTree)
  const ofTrees = breaks.splice(ofSteps)
  for (const refit of refits) ofClassifier(after.classifiers.get(refit.id)!, refit)
  return { breaks: [...breaks, ...ofTrees], turns, doubts, moves }
}
