import { message, refuse, type Message } from '../../message'
import type { Forcing, PortfolioPick, PortfolioRule } from '../../project/portfolio-record'
import { signOf } from '../../tree/model'
import { quoted } from '../../tree/names'
import type { Prospect, Slate } from './result'
import { isMarked } from './row-keys'
import type { Knapsack, Limit } from './search/knapsack'

/** A rule, or something forced, in the search's terms. */
export interface Condition {
  words: Message
  closes: number[]
  rows: Knapsack['rules']
}

/** A slate as the search sees it: more value is better, and every limit is a cap. */
export class Posed {
  readonly first: Int32Array
  readonly value: Float64Array
  /** By measure. A floor is a cap on the negative, and a measure with no limit has an infinite cap. */
  readonly limits: Limit[]
  /** Of what is passed over because it names a row or an alternative that has gone. */
  readonly warnings: Message[] = []
  #places: Map<string, number> | undefined

  constructor(readonly slate: Slate) {
    const { prospects, measures } = slate
    this.first = new Int32Array(prospects.length + 1)
    prospects.forEach(({ alternatives }, nth) => (this.first[nth + 1] = this.first[nth] + alternatives.length))
    const each = (sign: number, amount: (alternative: Prospect['alternatives'][number]) => number) => {
      const all = new Float64Array(this.first[prospects.length])
      let option = 0
      for (const { alternatives } of prospects) for (const one of alternatives) all[option++] = sign * amount(one)
      return all
    }
    this.value = each(signOf(slate), ({ value }) => value)
    this.limits = measures.map((measure, nth) => ({
      use: each(-signOf(measure), ({ amounts }) => amounts[nth]),
      cap: measure.limit === null ? Infinity : -signOf(measure) * measure.limit,
    }))
  }

  knapsack(conditions: readonly Condition[], limits = this.limits): Knapsack {
    const open = new Uint8Array(this.value.length).fill(1)
    for (const { closes } of conditions) for (const option of closes) open[option] = 0
    const rules = conditions.flatMap(({ rows }) => rows)
    return { first: this.first, value: this.value, open, rules, limits: limits.filter(({ cap }) => cap < Infinity) }
  }

  conditions(all: readonly (PortfolioRule | Forcing)[]): Condition[] {
    return all.flatMap((rule): Condition[] => {
      const one = this.#picked(rule.choose)
      const other = 'other' in rule ? this.#picked(rule.other) : one
      if (!one || !other) return []
      const kind = 'kind' in rule ? rule.kind : rule.way
      const words = message(`portfolio.${kind}`, { one: one.words, other: other.words })
      const lost = [one, other].filter(({ isLost }) => isLost)
      // A rule that only holds a row back is kept by its going, unless the row may still be there in another guise.
      const needed = kind === 'needs' ? !one.isLost && other.isLost : kind === 'must' || kind === 'in'
      for (const { key } of lost) {
        if (needed || isMarked(key) || this.slate.prospects.some(({ name }) => name === key))
          refuse('portfolio.rowLost', { rule: words, name: key })
        this.warnings.push(message('portfolio.rowGone', { name: key }))
      }
      if (lost.length > 0) return []
      if (!('other' in rule)) return [{ words, closes: kind === 'out' ? one.options : one.others, rows: [] }]
      const weights = new Map(one.options.map((option) => [option, 1]))
      for (const option of other.options) weights.set(option, (weights.get(option) ?? 0) + (kind === 'needs' ? -1 : 1))
      const row = { columns: [...weights.keys()], weights: [...weights.values()], most: kind === 'needs' ? 0 : 1 }
      return [{ words, closes: [], rows: [row] }]
    })
  }

  #picked({ project, alternative }: PortfolioPick) {
    this.#places ??= new Map(this.slate.prospects.map(({ key }, nth) => [key, nth]))
    const place = this.#places.get(project)
    const { prospects, portfolio } = this.slate
    // All rows have the same alternatives.
    const { alternatives } = prospects[place ?? 0]
    const name = portfolio.rows || place === undefined ? project : prospects[place].name
    const named = alternatives.find(({ id }) => id === alternative)
    if (alternative && !named) return void this.warnings.push(message('portfolio.alternativeGone', { name }))
    const where = (wanted: boolean) =>
      alternatives.flatMap((each, nth) =>
        (named ? each === named : each.funded) === wanted ? this.first[place ?? 0] + nth : [],
      )
    const words = quoted(named ? message('portfolio.pick', { name, alternative: named.name }) : name)
    return { key: project, isLost: place === undefined, words, options: where(true), others: where(false) }
  }
}
