import { formatCases } from '../../../evaluation/rule-sentences'
import { formatAmount, formatMoney, formatPercent } from '../../../format'
import type { LearnedTree } from '../../../induction/model'
import { formatThreshold, outcomeAt, ruleBook } from '../../../induction/rules'

import { hasTiming } from '../../../tree/cash-flows'
import { childrenOf, pathTo } from '../../../tree/expand'
import { moneyAt } from '../../../tree/measures'
import { quotedBranch } from '../../../tree/names'
import { nameInWords } from '../../../message'
import type { Solution } from '../../../tree/solution'
import type { Drawn } from '../charts'
import type { Box, Reader } from '../scene'
import { branchesIn, type Branching } from './branches'
import { dash, glyph, key, KEY_HEIGHT, slashes, STROKES, type Sign } from './key'

const OUTLINES = { decision: 'rect', chance: 'ellipse', end: 'triangle' } as const

const MOST_STEPS = 6

const aboveKey = (box: Box): Box => ({ ...box, h: box.h - KEY_HEIGHT })

/** Why a reader's own sums along a path might not come to its value. */
function basisOf(solution: Solution, { t, language }: Reader): string[] {
  const { tree, measures, riskTolerance, discountRate } = solution
  const names = measures.flatMap(({ measure, price }) => (price === 0 ? [] : measure.name))
  return [
    Number.isFinite(riskTolerance) && t('risk.onTree', { tolerance: formatMoney(riskTolerance, tree, language) }),
    hasTiming(solution) && discountRate !== 0 && t('slides.presentValues'),
    names.length > 0 && t('slides.priced', { names }),
  ].filter((note) => note !== false)
}

/** From `root` on. Where the best plan has a decision that is not drawn, it goes on in a sequel. */
export function decisionTree(solution: Solution, box: Box, reader: Reader, root = 0): Drawn {
  const { t } = reader
  const { tree, node, branch, parent, probability, optimal, pruned, reach, upstream, onward } = solution

  const behind = new Uint32Array(solution.size)
  const decides = new Uint8Array(solution.size)
  for (let index = solution.size - 1; index > 0; index--) {
    behind[parent[index]] += behind[index] + 1
    if (node[index].type === 'decision') decides[index] = 1
    decides[parent[index]] |= decides[index] &= optimal[index]
  }
  const amount = (value: number) => (Number.isNaN(value) ? '' : formatAmount(value, tree))

  const shortfall = (index: number) => Math.abs(onward[parent[index]] - solution.payoff[index] - onward[index])
  const branching: Branching = {
    root,
    childrenOf: (index) => childrenOf(solution, index),
    // A tied alternative is never reached, and nor is a state whose chance is unknown, but both are part of the plan.
    weightOf: (index) => (optimal[index] ? (reach[index] || 0) + Number.MIN_VALUE : -shortfall(index)),
    others: (number) => t('slides.otherBranches', { number }),
    faceOf(index) {
      const type = node[index].type as keyof typeof OUTLINES
      const chance = index > root && node[parent[index]].type === 'chance' && probability[index] >= 0
      const own = moneyAt(solution, index).branch
      const reached = reach[index] > 0 ? formatPercent(reach[index]) : ''
      return {
        outline: OUTLINES[type],
        standing: optimal[index] ? 'best' : 'pruned',
        isSlashed: pruned[index] === 1,
        branch: index > root ? branch[index].branch : '',
        figures: [chance && formatPercent(probability[index]), index > root && own && amount(own)]
          .filter(Boolean)
          .join(' · '),
        name: type === 'end' ? '' : node[index].name,
        value: amount(upstream[index] + onward[index]),
        after: type === 'end' ? reached : t('slides.folded', { count: behind[index] }),
      }
    },
  }
  const { items, isWhole, notes, ends } = branchesIn(branching, aboveKey(box))
  const signs: Sign[] = [
    ...(['decision', 'chance', 'end'] as const).map((type): Sign => [
      t(`editor.${type}`),
      (at) => [glyph(OUTLINES[type], at)],
    ]),
    [t('guidance.policy'), (at) => [dash(at, STROKES.best)]],
    [t('pictures.pruned'), (at) => [dash(at, STROKES.pruned), slashes(at)]],
  ]
  const path = pathTo(solution, root)
    .filter((index) => index > 0)
    .map((index) => nameInWords(quotedBranch(solution, index), t))
  const way = (path.length > MOST_STEPS ? ['…', ...path.slice(-MOST_STEPS)] : path).join(' › ')
  const sequels = ends
    .filter((index) => index !== root && decides[index])
    .sort((a, b) => reach[b] - reach[a])
    .map((index) => (room: Box) => decisionTree(solution, room, reader, index))
  const footnote = [
    root > 0 ? t('slides.continued', { way }) : t('slides.treeKey'),
    ...basisOf(solution, reader),
    isWhole ? '' : t('slides.restFolded'),
  ]
  return { items: [...items, ...key(signs, box)], notes, footnote: footnote.join(' '), sequels }
}

export function learnedTree(tree: LearnedTree, shareAt: ReadonlyMap<number, number>, box: Box, { t }: Reader): Drawn {
  const { nodes, features, classes } = tree
  const { parents, numbers } = ruleBook(tree)
  function answerAt(index: number): string {
    const { test, children } = nodes[parents[index]]
    if (!test || index === 0) return ''
    const nth = children.indexOf(index)
    return 'threshold' in test
      ? `${nth === 0 ? '≤' : '>'} ${formatThreshold(test.threshold)}`
      : (features[test.feature].levels?.[test.levels[nth]] ?? '')
  }
  const branching: Branching = {
    root: 0,
    childrenOf: (index) => nodes[index].children,
    weightOf: (index) => outcomeAt(nodes[index]).support + (shareAt.get(index) === 1 ? tree.rows : 0),
    others: (number) => t('slides.otherBranches', { number }),
    faceOf(index) {
      const { test } = nodes[index]
      const { label, support, right } = outcomeAt(nodes[index])
      const figures = { right: formatCases(right), cases: formatCases(support), number: numbers[index] }
      return {
        outline: test ? 'rect' : 'triangle',
        standing: shareAt.has(index) ? 'best' : 'plain',
        branch: answerAt(index),
        figures: '',
        name: test ? features[test.feature].name : classes[label],
        value: '',
        after: t(test ? 'rules.folded' : 'rules.leaf', figures),
      }
    },
  }
  const { items, notes } = branchesIn(branching, aboveKey(box))
  const signs: Sign[] = shareAt.size > 0 ? [[t('slides.thisCase'), (at) => [dash(at, STROKES.best)]]] : []
  return { items: [...items, ...key(signs, box)], notes }
}
