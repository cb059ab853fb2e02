import { newId } from '../../id'
import { message, type Message } from '../../message'
import type { Amounts, Measure, Tree, TreeNode } from '../../tree/model'
import type { Part } from '../json/part'
import { lines, type Definition, type Definitions, type Scope } from './definitions'
import { savedValue } from './script'
import { readMoneyStyle } from './settings'
import { negated, Untranslatable, type Term } from './terms'
import { attempt } from './translate'

const isZero = (source: string) => source.trim() !== '' && Number(source) === 0

/** Files before 0.8.0 have one payoff where later ones have a pair. */
const pairIn = (part: Part): Part[] => (Array.isArray(part.value) ? part.list() : [part])

/**
 * Turns the two criteria of each branch into a payoff and a measure. A score is ± weight × first ± second, so there the
 * second is the payoff, and the weight is the price of the first.
 */
export class Payoffs {
  /** The criterion that is the payoff. */
  readonly criterion: number
  readonly weight?: Definition
  readonly measure: Measure
  readonly prices: Amounts = []
  /** The branches that have an amount of the measure, with it as it was typed. */
  readonly typed = new Map<TreeNode, string>()

  constructor(
    file: Part,
    data: Part,
    private readonly rule: Pick<Tree, 'objective'> & { signs?: string },
    private readonly definitions: Definitions,
    private readonly warnings: Message[],
  ) {
    const { signs } = rule
    const names = data.field('payoffNames').orAbsent.each((name) => name.orAbsent.text())
    const nameOf = (at: number) => names[at]?.trim() || `#${at + 1}`
    const given = data.field('defaultCriterion1Weight').orAbsent
    const isWeighted = signs !== undefined && given.text() !== 'Infinity'
    this.criterion = Number(signs ? isWeighted : file.field('viewMode').value === 'criterion2')
    const other = 1 - this.criterion
    const objective = !signs ? rule.objective : signs[other] === '-' ? 'min' : 'max'
    const unit = readMoneyStyle(file, other).currency
    this.measure = { id: newId(), name: nameOf(other), position: 0, objective, unit, note: '' }
    if (!signs) return
    const term = (at: number) => `${signs[at] === '-' ? '−' : '+'} “${nameOf(at)}”`
    let score = term(0).replace('+ ', '')
    if (isWeighted) {
      const formula = given.given ? (savedValue(given.value) ?? given.expected('exchange.aNumber')).text : '1'
      this.weight = definitions.define('criterion_weight', definitions.scopes[0], { formula })
      this.prices.push({
        measure: this.measure.id,
        amount: `${signs[0] === '-' ? '-' : ''}${this.weight.reference.text}`,
      })
      score += ` × ${formula} ${term(1)}`
    }
    warnings.push(message('silverDecisions.twoCriteria', { score, name: this.measure.name }))
  }

  read(edge: Part, node: TreeNode, scope: Scope, branch: string): void {
    const given = pairIn(edge.field('payoff'))
    const saved = pairIn(edge.field('computed').field('payoff'))
    const sources = [0, 1].map((at) => (given[at]?.orAbsent.given ? given[at].formula() : '0'))
    const place = () => message('silverDecisions.payoff', { branch })
    const valueOf = (at: number): Term => {
      const { value, note } = this.definitions.field(sources[at], scope, savedValue(saved[at]?.value), place)
      node.branchNote = lines(node.branchNote, note)
      return value
    }
    const { criterion, measure } = this
    const value = valueOf(criterion)
    const isNegated = this.rule.signs?.[criterion] === '-' && !isZero(sources[criterion])
    const payoff = attempt(() => (isNegated ? negated(value) : value))
    if (payoff instanceof Untranslatable) {
      const formula = sources[criterion].slice(0, 80)
      this.warnings.push(message('silverDecisions.unsupportedLost', { place: place(), formula }))
      node.payoff = '?'
      node.branchNote = lines(node.branchNote, sources[criterion])
    } else node.payoff = payoff.text
    if (isZero(sources[1 - criterion])) return
    node.measures = [{ measure: measure.id, amount: valueOf(1 - criterion).text }]
    this.typed.set(node, sources[1 - criterion])
  }

  /** For a criterion that the rule does not use, and whose faults must not keep the tree from being solved. */
  keepAsNotes(): void {
    const { name } = this.measure
    for (const [node, source] of this.typed)
      Object.assign(node, { measures: [], branchNote: lines(node.branchNote, `${name}: ${source}`) })
    this.typed.clear()
    this.warnings.push(message('silverDecisions.otherCriterion', { name }))
  }
}
