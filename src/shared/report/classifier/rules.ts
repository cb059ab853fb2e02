import { section, sentence, type Cell } from '../../analyses/blocks'
import { completeCase } from '../../bayes/derived'
import type { FittedModel } from '../../bayes/fitted'
import type { Classifier } from '../../bayes/model'
import { shownPosterior } from '../../bayes/verdict'
import { workCase } from '../../bayes/working'
import { formatCases, leadersOf, summaryOf, verdictsOf } from '../../evaluation/rule-sentences'
import { classifyCase } from '../../induction/classify'
import type { LearnedTree } from '../../induction/model'
import { conditionsOf, outcomeAt, type RuleBook } from '../../induction/rules'
import type { Translate } from '../../locales/translator'
import { message, type Message } from '../../message'
import { leftOut, notices, shareCell, titledTable } from '../wording'
import { shareBars } from './case'

export const RULES_SHOWN = 25
const QUESTIONS_NAMED = 3

export function notesOn({ rows, rowsUsed }: LearnedTree, { columns, priorsAreShares, loss }: FittedModel): Message[] {
  return [
    ...(rowsUsed < rows ? [message('rules.sampled', { rowsUsed, rows })] : []),
    ...(priorsAreShares && loss.length === 0 ? [] : [message('rules.dataOnly')]),
    ...columns.flatMap(({ name, kind, leftOut }) => {
      const reason = kind === 'text' ? message('rules.freeText') : kind === 'ignore' && leftOut
      return reason ? [message('bayes.leftOut', { name, reason })] : []
    }),
  ]
}

/** What the tree and naive Bayes each make of a case. */
export function readingOf(tree: LearnedTree, book: RuleBook, model: FittedModel, answers: Classifier['case']) {
  const found = classifyCase(tree, completeCase(model, answers))
  const bayes = workCase(model, answers)
  const answer = found.isAnswered ? verdictsOf(tree, book, found, model, bayes) : summaryOf(tree, book, model.target)
  const shareAt = new Map(found.isAnswered ? found.visits.map(({ node, share }) => [node, share]) : [])
  const shares = model.classes.map((name) => found.shares[tree.classes.indexOf(name)] ?? 0)
  const sides = [
    { label: message('accuracy.tree'), shares, marked: leadersOf(shares) },
    { label: message('accuracy.bayes'), shares: shownPosterior(bayes), marked: bayes.likeliest },
  ]
  const sidesHint =
    found.unknown.length > 0
      ? message('rules.unknown', { names: found.unknown.slice(0, QUESTIONS_NAMED) })
      : message('rules.opinionsHint')
  return { tree, book, bayes, answer, shareAt, sides, sidesHint }
}

export type Reading = ReturnType<typeof readingOf>

/** The first `most` rules, led by those that apply to the case. */
export function ruleList({ tree, book, shareAt }: Reading, most: number, t: Translate) {
  const shown = book.leaves.toSorted((a, b) => (shareAt.get(b) ?? 0) - (shareAt.get(a) ?? 0)).slice(0, most)
  const rows = shown.map((leaf): Cell[] => {
    const { label, support, right } = outcomeAt(tree.nodes[leaf])
    const conditions = conditionsOf(tree, book, leaf).map((condition) => t(condition))
    const share = shareAt.get(leaf)
    return [
      String(book.numbers[leaf]),
      conditions.length > 0
        ? conditions.reduce((before, condition) => t('rules.and', { before, condition }))
        : t('rules.always'),
      tree.classes[label],
      { value: support, shown: formatCases(support) },
      shareCell(right / support),
      ...(shareAt.size === 0 ? [] : [share ? shareCell(share) : '']),
    ]
  })
  const headers = (['number', 'if', 'outcome', 'support', 'confidence', 'thisCase'] as const).map((key) =>
    t(`rules.${key}`),
  )
  const marked = [...shown.keys()].filter((row) => shareAt.has(shown[row]))
  return titledTable(
    { title: t('rules.list'), headers: headers.slice(0, rows[0].length), rows, marked },
    t('rules.listHint'),
  )
}

export function learnedRules(reading: Reading, model: FittedModel, t: Translate) {
  const { tree, book, shareAt, sides, sidesHint } = reading
  const opinions = sides.map(({ label, shares, marked }) =>
    section(
      t(label),
      marked.length > 0
        ? shareBars(t(label), model.classes, shares, [], t)
        : [sentence(t('classifier.verdictImpossible'))],
    ),
  )
  const blocks = [
    notices('info', notesOn(tree, model), t),
    tree.nodes.length > 1 && section(t('rules.opinions'), opinions, { hint: t(sidesHint) }),
    ruleList(reading, RULES_SHOWN, t),
    leftOut(book.leaves.length - RULES_SHOWN, t),
  ]
  return { answer: t(reading.answer), drawing: { kind: 'learnedTree', tree, shareAt } as const, blocks }
}
