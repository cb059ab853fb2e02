import { message, type Message } from '../../message'
import type { TreeNode } from '../../tree/model'
import type { Part } from '../json/part'
import { lines, type Definition, type Definitions, type Scope } from './definitions'
import { savedValue } from './script'
import { binary, negated, Untranslatable, type Term } from './terms'
import { attempt } from './translate'

const isZero = (source: string) => source.trim() !== '' && Number(source) === 0

/** Files before 0.8.0 have one payoff where later ones have a pair. */
const pairIn = (part: Part): Part[] => (Array.isArray(part.value) ? part.list() : [part])

/** Turns the two criteria of each branch into one payoff: the criterion in view, or the weighted score. */
export class Payoffs {
  /** The criterion that counts, where only one does. */
  readonly criterion: number
  readonly weight?: Definition
  private readonly names: string[]
  private namedUnused = false

  constructor(
    file: Part,
    data: Part,
    private readonly signs: string | undefined,
    private readonly definitions: Definitions,
    private readonly warnings: Message[],
  ) {
    this.names = data.field('payoffNames').orAbsent.each((name) => name.orAbsent.text())
    this.criterion = !signs && file.field('viewMode').value === 'criterion2' ? 1 : 0
    if (!signs) return
    const given = data.field('defaultCriterion1Weight').orAbsent
    const [first, second] = [0, 1].map((at) => `${signs[at] === '-' ? '−' : '+'} “${this.nameOf(at)}”`)
    if (given.text() === 'Infinity') {
      warnings.push(message('silverDecisions.twoCriteria', { score: first.replace('+ ', '') }))
      return
    }
    const formula = given.given ? (savedValue(given.value) ?? given.expected('exchange.aNumber')).text : '1'
    this.weight = definitions.define('criterion_weight', definitions.scopes[0], { formula })
    warnings.push(
      message('silverDecisions.twoCriteria', { score: `${first.replace('+ ', '')} × ${formula} ${second}` }),
    )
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
    const { signs = '+', weight, criterion } = this
    const values = weight ? [valueOf(0), valueOf(1)] : [valueOf(criterion)]
    const score = attempt(() => {
      const factor = weight && (signs[0] === '-' ? negated(weight.reference) : weight.reference)
      if (factor) return binary(binary(factor, '*', values[0]), signs[1], values[1])
      return signs[0] === '-' ? negated(values[0]) : values[0]
    })
    if (score instanceof Untranslatable) {
      this.warnings.push(
        message('silverDecisions.unsupportedLost', { place: place(), formula: sources[0].slice(0, 80) }),
      )
      node.payoff = '?'
      node.branchNote = lines(...sources)
    } else node.payoff = weight && sources.every(isZero) ? '0' : score.text
    if (!weight) this.noteUnused(sources[1 - criterion], node)
  }

  private noteUnused(source: string, node: TreeNode): void {
    if (isZero(source)) return
    const name = this.nameOf(1 - this.criterion)
    node.branchNote = lines(node.branchNote, `${name}: ${source}`)
    if (!this.namedUnused) this.warnings.push(message('silverDecisions.otherCriterion', { name }))
    this.namedUnused = true
  }

  private nameOf(criterion: number): string {
    return this.names[criterion] || `#${criterion + 1}`
  }
}
