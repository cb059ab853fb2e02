import type { Alternative, PortfolioMeasure } from './result'

const DECLINES =
  /^(?:(?:no|none|not|nothing|do nothing|do not|don['’]?t|skip|pass|reject|decline|ignore|drop|stop|abandon|cancel|shelve|defer|postpone|wait|status quo|as is|leave (?:it|as|alone)|business as usual)(?![\p{L}\d])|不|否|无$|放弃|拒绝|暂不|暂缓|搁置|推迟|(?:维持|保持)现状|什么[都也]不)/iu

/**
 * Marks the alternatives that do nothing: those that are named so and use no more than the others, or else those that
 * come to nothing, or else those that gain nothing and use nothing while another uses something. `cases` has one tree's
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
  const declining = new Set(
    cases.at(0)?.flatMap(({ id, name }) => (typeof name === 'string' && DECLINES.test(name) ? id : [])),
  )
  const signs: ((each: Alternative, all: Alternative[]) => boolean)[] = [
    ({ id, amounts }, all) =>
      declining.has(id) &&
      (budgets.length === 0 || budgets.some((nth) => all.every((other) => amounts[nth] <= other.amounts[nth]))),
    ({ value, amounts }) => value === 0 && amounts.every((amount) => amount === 0),
    (each) => sign * each.value <= 0 && !spends(each) && cases[0].some(spends),
  ]
  for (const isIdle of signs) {
    const idle = [...(cases.at(0) ?? []).keys()].filter((nth) => cases.every((all) => isIdle(all[nth], all)))
    for (const all of cases) for (const nth of idle) all[nth].funded = false
    if (idle.length > 0) return
  }
}
