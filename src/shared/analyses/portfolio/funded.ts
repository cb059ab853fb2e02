import { greatest } from 'd3-array'
import { signOf } from '../../tree/model'
import type { Alternative, PortfolioMeasure, PortfolioResult, Slate } from './result'

/** A whole name that can only mean doing nothing. */
const NOTHING =
  /^(?:no|none|nothing|do nothing|no action|no[ -]go|skip|pass|reject|decline|status quo|as is|business as usual|否|无|不[做建投买]?|不投资|放弃|拒绝|(?:维持|保持)现状|什么[都也]不做)$/iu

/** A start that may mean it, as in "No upgrade", or may not, as in "No-frills plant" and 不锈钢. */
const DECLINES =
  /^(?:(?:no|none|not|nothing|do nothing|do not|don['’]?t|skip|pass|reject|decline|ignore|drop|stop|abandon|cancel|shelve|defer|postpone|wait|status quo|as is|leave (?:it|as|alone)|business as usual)(?![\p{L}\d-])|不|否|放弃|拒绝|暂不|暂缓|搁置|推迟|(?:维持|保持)现状|什么[都也]不)/iu

/**
 * Marks the alternatives that do nothing: those that are plainly named so, or may be and use none of what another does;
 * or else those that come to nothing; or else those that gain nothing and use nothing while another uses something. This
 * decides what a project is said to do, and what forcing it in means, but no value or amount. `cases` has one tree's
 * alternatives, once or for each row.
 */
export function markUnfunded(
  cases: readonly Alternative[][],
  measures: readonly PortfolioMeasure[],
  sign: number,
): void {
  const costs = [...measures.keys()].filter((nth) => measures[nth].objective === 'min')
  const budgets = costs.filter((nth) => measures[nth].limit !== null)
  const spends = ({ amounts }: Alternative) => (budgets.length > 0 ? budgets : costs).some((nth) => amounts[nth] > 0)
  const named = (pattern: RegExp) =>
    new Set(cases.at(0)?.flatMap(({ id, name }) => (typeof name === 'string' && pattern.test(name.trim()) ? id : [])))
  const [plain, declining] = [named(NOTHING), named(DECLINES)]
  const used = costs.filter((nth) => cases.some((all) => all.some(({ amounts }) => amounts[nth] > 0)))
  const signs: ((each: Alternative) => boolean)[] = [
    ({ id, amounts }) =>
      plain.has(id) || (declining.has(id) && (used.length === 0 || used.some((nth) => amounts[nth] <= 0))),
    ({ value, amounts }) => value === 0 && amounts.every((amount) => amount === 0),
    (each) => sign * each.value <= 0 && !spends(each) && cases[0].some(spends),
  ]
  for (const isIdle of signs) {
    const idle = [...(cases.at(0) ?? []).keys()].filter((nth) => cases.every((all) => isIdle(all[nth])))
    for (const all of cases) for (const nth of idle) all[nth].funded = false
    if (idle.length > 0) return
  }
}

/** What a project that is left out would have been. */
export function bestMissed(
  { alternatives, chosen }: PortfolioResult['prospects'][number],
  terms: Pick<Slate, 'objective'>,
) {
  const ways = alternatives[chosen].funded ? [] : alternatives.filter(({ funded }) => funded)
  return greatest(ways, ({ value }) => signOf(terms) * value)
}
