import { bandText } from '@shared/analyses/simulation/bands'
import { formatAmount, formatNumber } from '@shared/format'
import type { Id } from '@shared/id'
import { isDiscounted } from '@shared/tree/discounted'
import { pathTo } from '@shared/tree/expand'
import type { TreeNode } from '@shared/tree/model'
import { moneyAt } from '@shared/tree/measures'
import type { Solution } from '@shared/tree/solution'
import { t } from '../../state/language'
import { labelOf, withUnit } from '@shared/tree/variable-label'
import { useProject } from '../../state/project'
import type { PlacedNode } from './layout'
import { amountLines, totalLines, type MeasureLine } from './measures/drawn'

type Standing = 'pruned' | 'plain' | 'best'

/** How much of the working is shown so far, as when it is replayed step by step. */
export interface Revealed {
  /** Probabilities and payoffs. */
  numbers: boolean
  valued(index: number): boolean
  pruned(index: number): boolean
  /** The heavy line, and the chances of reaching its ends. */
  best: boolean
}

const NO_LINES: readonly MeasureLine[] = []

const ALL_REVEALED: Revealed = { numbers: true, valued: () => true, pruned: () => true, best: true }

/** All that one node shows of a solution. Each field compares by identity, so a node that is as it was is not drawn again. */
export interface NodeFace {
  record: TreeNode
  /** The type and name of its target, for a reuse. */
  type: TreeNode['type']
  name: string
  standing: Standing
  isSlashed: boolean
  showsNumbers: boolean
  /** Each of these is null where it is not shown, and NaN where it is unknown. */
  probability: number | null
  value: number | null
  reach: number | null
  payoff: number
  /** The payoff as typed, where `payoff` is a present value. */
  stated: number | null
  decimals: number | null
  /** The fields that hold an error, between spaces; `node` for the node as a whole. */
  faults: string
  /** The project's, where the branch sets values: their labels, units and estimates are shown. */
  variables: object | null
  /** The branch's amounts of measures, and the node's totals of them. */
  amounts: readonly MeasureLine[]
  totals: readonly MeasureLine[]
}

/** One for each of `placedNodes`, which are in reading order. */
export function facesOf(
  solution: Solution,
  placedNodes: readonly PlacedNode[],
  onward: boolean,
  revealed = ALL_REVEALED,
): NodeFace[] {
  const faults = new Map<Id, string>()
  for (const { severity, place } of solution.problems) {
    if (severity === 'error' && 'node' in place)
      faults.set(
        place.node,
        `${faults.get(place.node) ?? ''} ${place.field ?? 'node'}${place.field === 'sets' ? place.item : ''}`,
      )
  }
  const liesBehindPruning = pathTo(solution, placedNodes[0].index).some((at) => solution.pruned[at])
  const hasMeasures = solution.measures.length > 0
  const cutOff = new Set<PlacedNode | null>(liesBehindPruning ? [null] : [])

  return placedNodes.map((placed) => {
    const { index, parent } = placed
    const [record, node, reach] = [solution.branch[index], solution.node[index], solution.reach[index]]
    const isEnd = record.type === 'end'
    const isPruned = solution.pruned[index] === 1 && revealed.pruned(index)
    if (isPruned || cutOff.has(parent)) cutOff.add(placed)
    // Chances follow the first of tied alternatives, so an end behind another of them has none to show.
    const hasReach = reach > 0 || (reach === 0 && !solution.optimal[index])
    const before = onward && !isEnd ? 0 : solution.upstream[index]
    return {
      record,
      type: node.type,
      name: node.name,
      standing: cutOff.has(placed) ? 'pruned' : solution.optimal[index] && revealed.best ? 'best' : 'plain',
      isSlashed: parent !== null && isPruned,
      showsNumbers: revealed.numbers,
      probability: parent && solution.node[parent.index].type === 'chance' ? solution.probability[index] : null,
      value: revealed.valued(index) ? before + solution.onward[index] : null,
      reach: isEnd && revealed.best && hasReach ? reach : null,
      payoff: moneyAt(solution, index).branch,
      stated: isDiscounted(solution, index) ? solution.statedPayoff[index] : null,
      decimals: solution.tree.decimals,
      faults: faults.get(record.id) ?? '',
      variables: record.sets.length > 0 ? useProject.getState().variables : null,
      amounts: hasMeasures && revealed.numbers && parent ? amountLines(solution, index) : NO_LINES,
      totals: hasMeasures && revealed.best ? totalLines(solution, index, onward && !isEnd) : NO_LINES,
    }
  })
}

/** A node's labels and value in words. A number that is unknown shows as it was typed. */
export function textsOf({ record, name, probability: p, payoff, stated, value, decimals }: NodeFace) {
  const amount = (money: number) => (Number.isNaN(money) ? '?' : formatAmount(money, { decimals }))
  const hasMoney = record.payoff.trim() !== '' || record.cashflows.length > 0
  function money() {
    if (stated === null) return amount(payoff)
    const figures = { stated: amount(stated), value: amount(payoff) }
    if (record.cashflows.length === 0) return t('editor.statedAndPresent', figures)
    // Cash flows have no one figure that was typed.
    return t(stated === 0 ? 'editor.presentValue' : 'editor.statedWithFlows', figures)
  }
  return {
    branch: record.branch,
    p: p === null ? '' : Number.isNaN(p) ? record.p.trim() : formatNumber(p, p < 0.01 ? 1 : p < 0.1 ? 2 : 3),
    payoff: !hasMoney ? '' : Number.isNaN(payoff) ? record.payoff.trim() || '?' : money(),
    name,
    value: value === null ? '' : amount(value),
  }
}

/** A value that a branch sets, with the label and unit of the project's variable of that name. */
export function valueText({ name, value }: TreeNode['sets'][number]): string {
  const variables = [...useProject.getState().variables.values()]
  const variable = variables.find((each) => each.name === name)
  const typed = bandText({ name, value }, variables) ?? (value.trim() || '…')
  return `${variable ? labelOf(variable) : name} = ${/^-?[\d.,]+$/.test(typed) ? withUnit(typed, variable?.unit) : typed}`
}

/** Which of a node's labels are marked as wrong, and whether the node itself is. */
export function wrongIn({ faults, probability }: NodeFace) {
  const inAny = (...fields: string[]) => faults.split(' ').some((field) => fields.includes(field))
  return {
    branch: inAny('branch'),
    p: inAny('p') || Number.isNaN(probability),
    payoff: inAny('payoff', 'cashflows', 'delay'),
    name: false,
    sets: (item: number) => inAny(`sets${item}`),
    node: inAny('node', 'variables', 'reuse', 'from'),
  }
}
